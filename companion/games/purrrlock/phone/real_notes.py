"""The notebook's pages for real cards: noting what only its owner sees, and correcting an answer."""

from collections.abc import Iterator

from companion.frozen import replace
from companion.games.purrrlock.phone.blocks import Cell
from companion.games.purrrlock.phone.controls import AMEND, NOTE, NOTEBOOK, RETRACT
from companion.games.purrrlock.phone.notebook import notebook_page, sheet, splits
from companion.games.purrrlock.phone.pictures import icon
from companion.games.purrrlock.phone.tabletop import Tabletop
from companion.games.purrrlock.rules.cards import Card, Claim
from companion.games.purrrlock.rules.notebook import Answer
from companion.games.purrrlock.rules.words import answer_name, card_name, claim_name
from companion.games.purrrlock.session.own_side import OwnSide
from companion.games.purrrlock.session.view import PurrrlockView
from companion.language import _, joined
from companion.web.blocks import Action, Block, Button, Buttons, Item, Items, Section

_SEEN, _ANSWERS = "seen", "answers"


def notebook_pages(game: PurrrlockView, table: Tabletop, own: OwnSide, page: str) -> Iterator[Block]:
    owners = {f"{_SEEN} {seat}": seat for seat in range(len(game.players))}
    notebook = own.notes.notebook
    if page in owners:
        return _noting(game, table, own, owners[page])
    if page == _ANSWERS and notebook.answers:
        return _corrections(game, table, own)
    correct = f"{NOTEBOOK}/{_ANSWERS}" if notebook.answers else None
    links = [
        Button(_("Cards I see"), place=f"{NOTEBOOK}/{_SEEN} {own.seat}", picture=icon("eye")),
        Button(
            _("Correct"),
            place=correct,
            picture=icon("pencil"),
            style="plain" if notebook.candidates else "primary",
        ),
    ]
    return notebook_page(table, own.notes, page, links)


def _noting(game: PurrrlockView, table: Tabletop, own: OwnSide, owner: int) -> Iterator[Block]:
    title = _("Which card is on the stand of {name}?").format(name=table.players[owner].name)
    yield table.heading(
        _("Which cards do you hold?") if owner == own.seat else title, _("Only this phone shows them."), "eye"
    )
    choices = [
        Button(
            _("Your hand") if seat == own.seat else one.name,
            place=f"{NOTEBOOK}/{_SEEN} {seat}",
            picture=icon("cards") if seat == own.seat else one.face,
            style="chosen" if seat == owner else "plain",
        )
        for seat, one in enumerate(table.players)
        if seat == own.seat or not game.players[seat].refereed  # The referee's cards are noted already.
    ]
    if len(choices) > 1:
        yield Buttons(choices, columns=min(len(choices), 3))
    marks = dict.fromkeys(own.noted, icon("eye")) | dict.fromkeys(own.hand, icon("cards"))
    marks |= {card: table.players[seat].face for seat, card in own.stands.items()}

    def noting(cell: Cell, cards: list[Card]) -> Cell:
        if cards[1:] or (card := cards[0]) in game.face_up:
            return cell
        is_noted = card in own.noted
        return replace(
            cell,
            label=joined([cell.label, _("noted") if card in marks else ""], ", "),
            nudged=is_noted,
            picture=marks.get(card),
            action=Action(NOTE, {"card": str(card), "owner": owner, "there": not is_noted}, queues=True),
        )

    yield sheet(table, own.notes, noting)
    yield from splits(table, own.notes)


def _corrections(game: PurrrlockView, table: Tabletop, own: OwnSide) -> Iterator[Block]:
    notebook = own.notes.notebook
    yield table.heading(
        _("Which answer was wrong?"), _("Tap one to change it. Later turns stay as they are."), "pencil"
    )
    for answer in sorted(notebook.answers, key=lambda answer: answer not in notebook.doubtful):
        yield _correction(
            table, answer, doubtful=answer in notebook.doubtful, vouched=game.players[own.seat].refereed
        )


def _correction(table: Tabletop, answer: Answer, *, doubtful: bool, vouched: bool) -> Section:
    buttons = []
    if isinstance(answer, Claim):
        title, picture = joined([claim_name(answer, table.dog_name), _("Wrong")], ": "), table.picture(answer)
        retract = Action(RETRACT, {"guess": str(answer)}, then=NOTEBOOK)
    else:
        card = answer.card
        title, picture = (
            joined([card_name(card, table.dog_name), answer_name(answer.lead)], ": "),
            table.picture(card),
        )
        retract = Action(RETRACT, {"card": str(card)}, then=NOTEBOOK)
        amend = Action(AMEND, {"card": str(card), "lead": not answer.lead}, then=NOTEBOOK)
        buttons += [Button(_("It is a Dead End") if answer.lead else _("It is a Lead"), amend)] * (
            not vouched
        )
    buttons.append(Button(_("Take it out of the notebook"), retract))
    item = Item(
        title, _("This one could be wrong.") if doubtful else "", replace(picture, alt=""), current=doubtful
    )
    return Section("", [Items([item]), Buttons(buttons, columns=len(buttons))])
