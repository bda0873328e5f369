"""One reader's view of either kind of game in one form, and the blocks that show what lies on the table."""

from collections.abc import Iterator, Sequence

from companion.frozen import Frozen
from companion.games.purrrlock.phone.blocks import Answers, Case, Chase, Holding, Stand, Stands
from companion.games.purrrlock.phone.controls import GO_ON, GUESS, NO_PAWS, PAWS, PLAYER
from companion.games.purrrlock.phone.pictures import card_picture, icon, sign, token_picture
from companion.games.purrrlock.rules.actions import Clue
from companion.games.purrrlock.rules.cards import Card, Claim, Evidence
from companion.games.purrrlock.rules.help import Notes
from companion.games.purrrlock.rules.trail import Trail
from companion.games.purrrlock.rules.words import answer_name
from companion.games.purrrlock.session.events import NoPaws
from companion.games.purrrlock.session.scenes import Scene, Verdict
from companion.language import Text, _, joined, ngettext
from companion.looks import Look
from companion.table.view import GameView, Offer
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.ui.portraits import portrait
from companion.web.blocks import Action, Banner, Block, Button, Paragraph, Picture
from companion.web.play_blocks import Instruction, Part


class Player(Frozen):
    name: str
    look: Look
    case: Card | Claim | None  # A claim without details if the reader cannot see it.
    evidence: Sequence[Evidence]
    cases: int
    called_paws: bool

    @property
    def face(self) -> Picture:
        return Picture(portrait(self.look))


class Tabletop(Frozen):
    game: GameView
    players: Sequence[Player]
    trail: Trail  # With the values of the reader's own tokens.
    round: int
    active: int
    dog_name: str
    seat: int | None  # The reader's. The rest is that seat's alone.
    notes: Notes | None
    hand: Sequence[Card]

    @property
    def guess_place(self) -> str:
        """It names the round, so that a phone which slept through a turn does not wake to the next guess."""
        return f"{GUESS}/{self.round}"

    def picture(self, card: Card | Claim) -> Picture:
        return card_picture(card, self.dog_name)

    def banner(self, sentence: Text, detail: Text = "", *, yours: bool = False) -> Banner:
        """In the colour of the reader if it is `yours`, and else of whoever the game addresses."""
        colour = self.players[self.seat].look.colour if yours and self.seat is not None else self.game.colour
        face = next((one.face for one in self.players if one.look.colour == colour), icon("furriarty"))
        return Banner(sentence, detail, face, colour, yours=yours)

    def heading(self, title: Text, detail: Text = "", art: str = "notebook") -> Banner:
        """For a page beside the main one. It says so when the game is waiting for the reader."""
        if self.seat == self.active:
            return Banner(title, detail, icon(art), self.players[self.active].look.colour, yours=True)
        return Banner(title, detail, icon(art))

    def last_call_buttons(self, answer: Offer | None, *, may_call: bool) -> list[Button]:
        if answer is None:
            return []
        action = Action(NO_PAWS if isinstance(answer.event, NoPaws) else GO_ON)
        paws = Button(_("Paws!"), place=PAWS if may_call else None, picture=icon("paw"), style="primary")
        return [paws, Button(answer.label, action, picture=icon("furriarty"), style="caution")]

    def chase(self) -> Chase:
        trail = self.trail
        steps = [self.players[holder].face for holder in trail.holders]
        steps += [self._token(place) for place in range(len(steps), len(trail.values))]
        steps.insert(trail.furriarty, Picture(artwork("furriarty"), "Furriarty"))
        distance = ngettext("The next token catches him!", "{count} more tokens catch him", trail.to_catch)
        return Chase(
            _("Round {round} of {rounds}").format(round=self.round, rounds=self.round + trail.ahead),
            distance.format(count=trail.to_catch),
            final=not trail.ahead,
            steps=steps,
            furriarty=trail.furriarty,
        )

    def stands(self) -> Stands:
        return Stands([self._stand(seat) for seat in range(len(self.players))])

    def case(self, seat: int, newest: Clue | None = None) -> Case:
        one = self.players[seat]

        def side(lead: bool) -> Answers:
            cards = [shown.card for shown in one.evidence if shown.lead == lead]
            is_new = newest is not None and newest.seat == seat and cards[-1:] == [newest.card]
            return Answers(answer_name(lead), sign(lead), [self.picture(card) for card in cards], is_new)

        label = _("The clues of {name}").format(name=one.name)
        card = self.picture(one.case) if one.case else None
        return Case(label, one.face, one.look.colour, card, side(True), side(False))

    def scene(self, scene: Scene, solved: Card | None = None) -> Instruction:
        """In place of a case, so that a form which somebody is filling in stays where it is."""
        if not isinstance(scene, Verdict):
            return Instruction([Part(icon("furriarty"), 1.4), Part(icon("arrow"), turn=90)])
        named = solved or (scene.claim if isinstance(scene.claim, Claim) else Claim())
        won = [*map(self._token, scene.taken), *[icon("furriarty")] * scene.caught]
        parts = [Part(self.picture(named), 1), Part(sign(scene.right), 1), *(Part(one, 0.9) for one in won)]
        return Instruction([Part(self.players[scene.seat].face, 1), *parts])

    def winnings(self, seat: int) -> list[Picture]:
        paws = Picture(artwork("paw", theme.WRONG), _("Has called Paws: 1 point less"))
        return [
            *map(self._token, self.trail.places_of(seat)),
            *[Picture(artwork("furriarty"), "Furriarty")] * (seat == self.trail.catcher),
            *[paws] * self.players[seat].called_paws,
        ]

    def own_tokens(self) -> Iterator[Block]:
        if self.seat is not None and (winnings := self.winnings(self.seat)):
            yield Holding(_("Your Paw Prints"), winnings)

    def player_page(self, seat: int) -> Iterator[Block]:
        one = self.players[seat]
        paws = _("Has called Paws: 1 point less") if one.called_paws else _("May still call Paws")
        yield Banner(one.name, paws, one.face, one.look.colour)
        yield self.case(seat)
        if places := self.trail.places_of(seat):
            yield Holding(_("Paw Prints: {count}").format(count=len(places)), [*map(self._token, places)])
        yield Paragraph(_("Cases completed: {count}").format(count=one.cases))

    def _token(self, place: int) -> Picture:
        return token_picture(self.trail.values[place], face_up=self.trail.face_up(place))

    def _stand(self, seat: int) -> Stand:
        one, tokens = self.players[seat], len(self.trail.places_of(seat))
        paws = _("Has called Paws: 1 point less") if one.called_paws else ""
        return Stand(
            one.name,
            one.face,
            self.picture(one.case) if one.case else None,
            tokens,
            one.called_paws,
            joined([_("Paw Prints: {count}").format(count=tokens), paws], ", "),
            one.look.colour,
            current=seat == self.active,
            place=f"{PLAYER}/{seat}",
        )
