"""The blocks that show what lies on the table, and the places that a phone can go to."""

from collections.abc import Iterator

from companion.frozen import Frozen, replace
from companion.games.purrrlock.phone.blocks import Answers, Case, Chase, Holding, Stand, Stands
from companion.games.purrrlock.phone.pictures import card_picture, icon, sign, token_picture
from companion.games.purrrlock.rules.actions import Clue
from companion.games.purrrlock.rules.cards import Card, Claim, answer_name
from companion.games.purrrlock.rules.state import State
from companion.games.purrrlock.session import labels
from companion.games.purrrlock.session.news import Scene, Verdict
from companion.games.purrrlock.session.notebook import NotebookView
from companion.games.purrrlock.session.view import PurrrlockView
from companion.language import Text, _, joined
from companion.looks import Look
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.ui.portraits import portrait
from companion.web.blocks import (
    Banner,
    Block,
    Button,
    Paragraph,
    Picture,
)
from companion.web.moves import button_for
from companion.web.play_blocks import Instruction, Part

# Places. What follows a slash is a page within one.
NOTEBOOK, GUESS, PAWS, PLAYER, SECRET, TOKENS = "notebook", "guess", "paws", "player", "secret", "tokens"

_FURRIARTY = Picture(artwork("furriarty"), "Furriarty")


class Pieces(Frozen):
    """What a game in play and a review both show."""

    @property
    def table(self) -> State:
        raise NotImplementedError

    @property
    def looks(self) -> tuple[Look, ...]:
        raise NotImplementedError

    def picture(self, card: Card | Claim) -> Picture:
        return card_picture(card, self.table.options.dog_name)

    def face(self, seat: int) -> Picture:
        return Picture(portrait(self.looks[seat]))

    def chase(self) -> Chase:
        table, trail = self.table, self.table.trail
        steps = [
            *map(self.face, trail.holders),
            *map(self.token, range(len(trail.holders), len(trail.values))),
        ]
        steps.insert(trail.furriarty, _FURRIARTY)
        return Chase(
            labels.round_of(table), labels.distance(trail), table.final_round, steps, trail.furriarty
        )

    def case(self, seat: int, newest: Clue | None = None) -> Case:
        one = self.table.detectives[seat]

        def side(lead: bool) -> Answers:
            cards = [shown.card for shown in one.evidence if shown.lead == lead]
            is_new = newest is not None and newest.seat == seat and cards[-1:] == [newest.card]
            return Answers(answer_name(lead), sign(lead), [self.picture(card) for card in cards], is_new)

        label, card = labels.clues_of(self.table.names[seat]), self.picture(one.case) if one.case else None
        return Case(label, self.face(seat), self.looks[seat].colour, card, side(True), side(False))

    def token(self, place: int) -> Picture:
        return token_picture(self.table.trail.values[place], face_up=self.table.trail.face_up(place))

    def winnings(self, seat: int) -> list[Picture]:
        pictures = [self.token(place) for place in self.table.trail.places_of(seat)]
        if seat == self.table.trail.catcher:
            pictures.append(_FURRIARTY)
        if self.table.detectives[seat].called_paws:
            pictures.append(Picture(artwork("paw", theme.WRONG), labels.HAS_CALLED_PAWS))
        return pictures


class Tabletop(Pieces):
    game: PurrrlockView
    seat: int | None  # The reader's.

    @property
    def table(self) -> State:
        return self.game.table

    @property
    def looks(self) -> tuple[Look, ...]:
        return self.game.looks

    @property
    def notes(self) -> NotebookView | None:
        return None if self.seat is None else self.game.notes[self.seat]

    @property
    def guess_place(self) -> str:
        """It names the round, so that a phone which slept through a turn does not wake to the next guess."""
        return f"{GUESS}/{self.table.round}"

    def bare_picture(self, card: Card | Claim) -> Picture:
        """For a card whose name stands beside it."""
        return replace(self.picture(card), alt="")

    def banner(self) -> Banner:
        game = self.game
        face = Picture(portrait(game.acting_look)) if game.acting_look else icon("furriarty")
        return Banner(game.sentence, game.detail, face, game.colour, game.yours)

    def heading(self, title: Text, detail: Text = "", art: str = "notebook") -> Banner:
        """For a page beside the main one. It says so when it is the reader's turn."""
        if self.seat == self.table.active:
            return Banner(title, detail, icon(art), self.game.looks[self.table.active].colour, yours=True)
        return Banner(title, detail, icon(art))

    def buttons(self) -> list[Button]:
        """The way to the guess that is open to the reader, and whatever the view offers."""
        game, buttons = self.game, []
        if game.last_call and game.main:
            place = PAWS if game.callers else None
            buttons.append(Button(labels.PAWS, place=place, picture=icon("paw"), style="primary"))
        elif game.may_guess(self.table.active):
            guess = Button(labels.GUESS, place=self.guess_place, picture=icon("bulb"))
            buttons.append(replace(guess, style="yes") if game.should_guess else guess)
        for offer in game.offers:
            button = button_for(game, offer)
            if offer == game.main and not offer.icon:
                next_up = icon("furriarty") if self.table.last_turn else self.face(self.table.next_seat)
                button = replace(button, picture=next_up)
            buttons.append(replace(button, style="caution") if game.last_call else button)
        return buttons

    def stands(self) -> Stands:
        return Stands([self._stand(seat) for seat in self.table.seats])

    def scene(self, scene: Scene) -> Instruction:
        """It takes the place of a case, so that a form which somebody is filling in stays where it is."""
        if not isinstance(scene, Verdict):
            return Instruction([Part(icon("furriarty"), 1.4), Part(icon("arrow"), turn=90)])
        told = (self.face(scene.seat), self.picture(scene.card or Claim()), sign(scene.right))
        won = [self.token(place) for place in scene.taken]
        if scene.caught:
            won.append(icon("furriarty"))
        return Instruction([*(Part(one, 1) for one in told), *(Part(one, 0.9) for one in won)])

    def own_tokens(self) -> Iterator[Block]:
        if self.seat is not None and (winnings := self.winnings(self.seat)):
            yield Holding(_("Your Paw Prints"), winnings)

    def player_page(self, seat: int) -> Iterator[Block]:
        table = self.table
        yield Banner(
            table.names[seat], labels.paws_left(table, seat), self.face(seat), self.game.looks[seat].colour
        )
        yield self.case(seat)
        if places := table.trail.places_of(seat):
            yield Holding(labels.paw_prints(table, seat), [self.token(place) for place in places])
        yield Paragraph(labels.cases_completed(table, seat))

    def _stand(self, seat: int) -> Stand:
        table, one = self.table, self.table.detectives[seat]
        return Stand(
            table.names[seat],
            self.face(seat),
            self.picture(one.case) if one.case else None,
            len(table.trail.places_of(seat)),
            one.called_paws,
            joined([labels.paw_prints(table, seat), labels.HAS_CALLED_PAWS if one.called_paws else ""], ", "),
            self.game.looks[seat].colour,
            current=seat == table.active,
            place=f"{PLAYER}/{seat}",
        )
