"""The pages on which a player tells the app about real cards and tokens."""

from collections.abc import Iterator

from companion.frozen import replace
from companion.games.purrrlock.phone.blocks import Cell
from companion.games.purrrlock.phone.guess import answer_field, card_fields
from companion.games.purrrlock.phone.notebook import ANSWERS, SEEN, glance, quick_action, sheet, tellings
from companion.games.purrrlock.phone.pages import BACK, YOUR_HAND, Pages
from companion.games.purrrlock.phone.pictures import icon, token_picture
from companion.games.purrrlock.phone.tabletop import NOTEBOOK, SECRET, TOKENS
from companion.games.purrrlock.rules.actions import AskLead, CardsLeft, Clue, Hide, RetractClue, ShowToken
from companion.games.purrrlock.rules.cards import Card, Claim, answer_name
from companion.games.purrrlock.rules.notation import ANSWER
from companion.games.purrrlock.rules.trail import TOKEN_VALUES
from companion.games.purrrlock.session import labels
from companion.games.purrrlock.session.events import NoteCard
from companion.games.purrrlock.session.notebook import NotebookView
from companion.games.purrrlock.session.view import CountedView, EnterToken, TellReferee
from companion.language import _, joined, labelled, pgettext
from companion.web.blocks import (
    Banner,
    Block,
    Button,
    Buttons,
    Form,
    Item,
    Items,
    LastPick,
    Paragraph,
    Section,
)
from companion.web.moves import action_for, form_action
from companion.web.play_blocks import Controls, Instruction, Part

# Translators: A stand holds a player's hidden card, facing the others.
_WHICH_ON_THE_STAND = _("Which card is on the stand of {name}?")


class CountedPages(Pages):
    game: CountedView

    def main_page(self) -> Iterator[Block]:
        game, prompt = self.game, self.game.prompt
        yield self.banner()
        if isinstance(prompt, TellReferee) and self.seat is not None and prompt.helper == self.seat:
            place, face = f"{SECRET}/{prompt.seat}", self.face(prompt.seat)
            yield Buttons(
                [Button(_("Enter it in secret"), place=place, picture=face, style="primary")], large=True
            )
            if game.entering_for is not None:
                yield replace(self._clue_form(game.entering_for), only_if_begun=True)
            buttons = []
        else:
            yield from self._own_part()
            buttons = self.buttons()
        if not game.table.over:
            yield self.chase()
            yield self.stands()
            yield from glance(self, self.guess_place if game.may_guess(game.table.active) else None)
        yield from self.own_tokens()
        yield from self.after_the_end()
        if buttons:
            yield Controls(buttons)

    def _own_part(self) -> Iterator[Block]:
        game, table, prompt = self.game, self.game.table, self.game.prompt
        if game.scene:
            yield self.scene(game.scene)
        elif table.enters_clues(game.focus) and not table.over:
            yield self.case(game.focus, game.answer)
        if game.entering_for is not None:
            yield self._clue_form(game.entering_for)
        elif isinstance(prompt, EnterToken) and prompt.seat == self.seat:
            yield self._token_question(prompt.place)
        if game.may(CardsLeft) and self.seat == table.active:
            yield Paragraph(_("The cards may be running out. Count them at the table’s screen."), quiet=True)

    def after_the_end(self) -> Iterator[Block]:
        if any(self.table.trail.values[place] for place in self._own_places):
            yield Button(_("Change a value"), place=TOKENS, picture=icon("pencil"))

    def side_page(self, place: str) -> Iterator[Block]:
        notes, seats = self.notes, self.table.seats
        secrets = {f"{SECRET}/{seat}": seat for seat in seats}
        owners = {f"{NOTEBOOK}/{SEEN} {seat}": seat for seat in seats}
        if notes and place in secrets:
            return self._secret_page(secrets[place])
        if notes and place in owners and self.game.may(NoteCard):
            return self._noting_page(notes, owners[place])
        if (
            notes
            and place == f"{NOTEBOOK}/{ANSWERS}"
            and notes.notebook.answers
            and self.game.may(RetractClue)
        ):
            return self._corrections_page(notes)
        if place == TOKENS and self._own_places:
            return self._tokens_page()
        return super().side_page(place)

    def player_page(self, seat: int) -> Iterator[Block]:
        """It adds what the main page does not ask: a skipped clue, or a card that was entered wrongly."""
        yield from super().player_page(seat)
        if seat == self.seat and not self.table.over:
            yield Section(labels.ENTER_A_CLUE, [self._clue_form(seat)])
        elif self.game.may(Hide, seat=seat):
            label = labels.tell_the_referee(again=self.table.detectives[seat].refereed)
            yield Button(label, place=f"{SECRET}/{seat}", picture=icon("whistle"))

    def _clue_form(self, seat: int) -> Form:
        """Clues are most of what is entered, so the last thing to be named also sends it."""
        (suspect, hour), one = card_fields(self.game.dog_name), self.table.detectives[seat]
        about = f"{one.cases} {len(one.evidence)}"
        action = form_action(self.game, AskLead if one.refereed else Clue, seat=seat, then="", about=about)
        if one.refereed:
            return Form(action, [suspect, LastPick(hour.name, hour.label, hour.options, hour.columns)])
        return Form(action, [suspect, hour, answer_field(ANSWER, answer_name)])

    def _secret_page(self, owner: int) -> Iterator[Block]:
        """Only its reader opens and leaves it, so a tap that is meant for it can never enter a clue."""
        game, one, name, face = (
            self.game,
            self.table.detectives[owner],
            self.table.names[owner],
            self.face(owner),
        )
        if self.seat is not None and game.may(Hide, seat=owner):
            detail = _("Do not let {name} see this.").format(name=name)
            if one.refereed:
                detail = _("The referee has a card already. This one replaces it.")
            question, colour = _WHICH_ON_THE_STAND.format(name=name), game.looks[self.seat].colour
            yield Banner(question, detail, self.face(self.seat), colour, yours=True)
            yield Instruction([Part(face, 1), Part(icon("case-stand"), 1), Part(self.picture(Claim()))])
            action = form_action(game, Hide, seat=owner, then="", about=str(one.cases))
            yield Form(action, card_fields(game.dog_name), labels.tell_the_referee(again=False), face)
        else:
            yield self.heading(_("The referee does not need this card now."), art="whistle")
        yield BACK

    @property
    def _own_places(self) -> list[int]:
        """Those of the reader's own Paw Prints, once their values may be entered."""
        places = self.table.trail.places_of(self.seat) if self.seat is not None and self.table.over else ()
        return [place for place in places if self.game.may(ShowToken, place=place)]

    def _tokens_page(self) -> Iterator[Block]:
        yield Banner(_("Change a value"), picture=icon("pencil"))
        yield from map(self._token_question, self._own_places)
        yield BACK

    def _token_question(self, place: int) -> Section:
        buttons = [
            Button(
                str(value),
                action_for(self.game, ShowToken(place, value)),
                picture=token_picture(value),
                style="chosen" if value == self.table.trail.values[place] else "plain",
                picture_only=True,
            )
            for value in TOKEN_VALUES
        ]
        return Section(
            labels.token_question(self.table.trail, place), [Buttons(buttons, columns=3, large=True)]
        )

    def _noting_page(self, notes: NotebookView, owner: int) -> Iterator[Block]:
        game, table, me = self.game, self.game.table, notes.seat
        title = (
            _("Which cards do you hold?")
            if owner == me
            else _WHICH_ON_THE_STAND.format(name=table.names[owner])
        )
        yield self.heading(title, _("Only this phone shows them."), "eye")
        # The referee's cards are noted already.
        owners = [seat for seat, one in enumerate(table.detectives) if seat == me or not one.refereed]
        if len(owners) > 1:
            yield Buttons([self._owner_button(seat, owner) for seat in owners], columns=min(len(owners), 3))
        marks = dict.fromkeys(game.noted, icon("eye")) | dict.fromkeys(
            table.detectives[me].hand, icon("cards")
        )
        marks |= {one.case: self.face(seat) for seat, one in enumerate(table.detectives) if one.case}

        def noting(cell: Cell, card: Card) -> Cell:
            if card in game.face_up:
                return cell
            label, is_noted = (
                joined([cell.label, pgettext("state of a card", "noted") if card in marks else ""], ", "),
                card in game.noted,
            )
            action = quick_action(self, NoteCard(me, card, owner, not is_noted))
            return replace(cell, label=label, nudged=is_noted, picture=marks.get(card), action=action)

        yield sheet(notes, noting)
        yield from tellings(self, notes)

    def _owner_button(self, seat: int, chosen: int) -> Button:
        is_own = seat == self.seat
        return Button(
            YOUR_HAND if is_own else self.table.names[seat],
            place=f"{NOTEBOOK}/{SEEN} {seat}",
            picture=icon("cards") if is_own else self.face(seat),
            style="chosen" if seat == chosen else "plain",
        )

    def _corrections_page(self, notes: NotebookView) -> Iterator[Block]:
        yield self.heading(labels.WHICH_WAS_WRONG, labels.TAP_TO_CORRECT, "pencil")
        for entry in notes.entries():
            title, doubt = labelled(entry.name, entry.verdict), _("This one could be wrong.")
            item = Item(
                title,
                doubt if entry.is_doubtful else "",
                self.bare_picture(entry.card),
                current=entry.is_doubtful,
            )
            offers = filter(None, (entry.amend, entry.retract))
            buttons = [
                Button(offer.label, action_for(self.game, offer.event, then=NOTEBOOK)) for offer in offers
            ]
            yield Section("", [Items([item]), Buttons(buttons, columns=len(buttons))])
