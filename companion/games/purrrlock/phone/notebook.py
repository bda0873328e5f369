"""A player's own notebook, at their level of help."""

from collections.abc import Callable, Iterator

from companion.frozen import replace
from companion.games.purrrlock.phone.blocks import Cell, Column, Glance, GlanceRow, Sheet
from companion.games.purrrlock.phone.pictures import icon, sign, suspect_picture
from companion.games.purrrlock.phone.tabletop import NOTEBOOK, Tabletop
from companion.games.purrrlock.rules.actions import RetractClue, UseNotebook
from companion.games.purrrlock.rules.cards import (
    DECK,
    HOURS,
    Card,
    Claim,
    Evidence,
    Suspect,
    answer_name,
    card_name,
    claim_name,
)
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.session import labels
from companion.games.purrrlock.session.events import CrossLine, CrossPrivately, NoteCard
from companion.games.purrrlock.session.notebook import (
    HELP_LEVELS,
    MOST_AS_CARDS,
    NO_CARD_FITS,
    Advice,
    NotebookView,
)
from companion.language import Text, _, joined, labelled, ngettext, pgettext
from companion.rules.events import Event
from companion.web.blocks import (
    Action,
    Block,
    Button,
    Buttons,
    Item,
    Items,
    Paragraph,
    Section,
)
from companion.web.moves import action_for

CARDS = {str(card): card for card in DECK}  # As they stand in a place.
# Pages within the notebook.
SEEN, ANSWERS, _LEVELS, _NUDGE = "seen", "answers", "levels", "nudge"

_HOW_TO_CROSS = Advice(_("Tap a card, a Suspect or an Hour to cross it out or bring it back."), "notebook")


def notebook_page(top: Tabletop, notes: NotebookView, page: str) -> Iterator[Block]:
    """`page` is what follows the notebook's place."""
    if page == _LEVELS or notes.level is Help.NONE:
        yield from _levels(top, notes)
        return
    if notes.level is Help.FULL:
        yield from _deduced(top, notes, CARDS.get(page))
    else:
        yield from _crossed_by_hand(top, notes, page)
    yield Button(labels.HELP, place=f"{NOTEBOOK}/{_LEVELS}", picture=icon("notebook"))


def glance(top: Tabletop, guess_at: str | None = None) -> Iterator[Block]:
    """When the app has left only a few cards, those are shown, and a tap on one names it at `guess_at`."""
    notes = top.notes
    if notes is None or notes.level is Help.NONE:
        return
    left = notes.left
    if guess_at and notes.few_left:
        cards = [
            Button(
                card_name(one, notes.dog_name),
                place=f"{guess_at}/{one}",
                picture=top.bare_picture(one),
                picture_only=True,
            )
            for one in left
        ]
        yield Section(_cards_left(len(left)), [Buttons(cards, columns=MOST_AS_CARDS)])
        return
    rows = [
        GlanceRow(suspect, suspect_picture(suspect), [card.hour for card in left if card.suspect is suspect])
        for suspect in Suspect
    ]
    yield Glance(labelled(labels.NOTEBOOK, _cards_left(len(left))), rows, NOTEBOOK)


def sheet(
    notes: NotebookView,
    finish: Callable[[Cell, Card], Cell],
    on_heading: Callable[[Claim], Action | None] = lambda _heading: None,
) -> Sheet:
    """`finish` adds to a card's cell what a tap on it does."""
    answers = {shown.card: shown.lead for shown in notes.notebook.evidence}

    def heading(claim: Claim) -> Cell:
        out, action = notes.struck.issuperset(claim.cards), on_heading(claim)
        if claim.suspect:
            label = claim_name(claim, notes.dog_name)
            return Cell("", label, out, picture=suspect_picture(claim.suspect), action=action)
        # Voice control needs the number that is shown, and some languages spell out "one o'clock".
        return Cell(str(claim.hour), str(claim.hour), out, action=action)

    def cell(card: Card) -> Cell:
        out, shown = card in notes.struck, card in answers
        about = (
            answer_name(answers[card]) if shown else "",
            pgettext("state of a card", "crossed out") if out else "",
        )
        label = joined([card_name(card, notes.dog_name), *about], ", ")
        return finish(Cell(str(card.hour), label, out, picture=sign(answers[card]) if shown else None), card)

    return Sheet(
        [heading(Claim(hour=hour)) for hour in HOURS],
        [Column(one, heading(Claim(one)), [cell(Card(one, hour)) for hour in HOURS]) for one in Suspect],
    )


def tellings(top: Tabletop, notes: NotebookView) -> Iterator[Block]:
    """Which card of the hand tells most."""
    hand = top.table.detectives[notes.seat].hand
    if notes.level is Help.FULL and hand and notes.notebook.candidates:
        items = [
            Item(
                labelled(card_name(one.card, notes.dog_name), one.verdict),
                joined([one.if_lead, one.if_dead_end], " · "),
                top.bare_picture(one.card),
                current=one.is_best,
            )
            for one in notes.tellings(hand)
        ]
        yield Section(labels.WHICH_TELLS_MOST, [Items(items)])


def quick_action(top: Tabletop, event: Event, *, repeats: bool = False) -> Action | None:
    """For a sheet, on which one tap follows another before the table has answered."""
    action = action_for(top.game, event)
    return action and replace(action, queues=True, repeats=repeats or None)


def _cards_left(count: int) -> Text:
    return ngettext("{count} card is left", "{count} cards are left", count).format(count=count)


def _levels(top: Tabletop, notes: NotebookView) -> Iterator[Block]:
    yield top.heading(_("How much help do you want?"))
    for level, (name, about) in HELP_LEVELS.items():
        choose = action_for(
            top.game, UseNotebook(notes.seat, level), then="" if level is Help.NONE else NOTEBOOK
        )
        button = Button(name, choose, style="chosen" if level is notes.level else "plain")
        yield Section("", [button, Paragraph(about, quiet=True)])


def _deduced(top: Tabletop, notes: NotebookView, asked: Card | None) -> Iterator[Block]:
    detail = NO_CARD_FITS if notes.is_stuck else _("Tap a card to see why.")
    yield top.heading(_cards_left(len(notes.left)), notes.why_not(asked) if asked else detail)
    yield from _links(top, notes, [])
    yield sheet(notes, lambda cell, card: replace(cell, nudged=card == asked, place=f"{NOTEBOOK}/{card}"))
    yield Items(
        [
            Item(
                labelled(best.title, best.name),
                best.odds,
                top.bare_picture(best.claim),
                current=best.share == 1,
            )
            for best in notes.best_guesses()
        ]
    )
    yield from tellings(top, notes)


def _crossed_by_hand(top: Tabletop, notes: NotebookView, page: str) -> Iterator[Block]:
    """A nudge stands until it has been followed. The next one must be asked for, so its page names it."""
    seat, nudge = notes.seat, notes.nudge if notes.level is Help.NUDGE else None
    reason = nudge.reason if nudge else None
    its_page = f"{_NUDGE} {reason.card if isinstance(reason, Evidence) else f'not {reason}'}"
    asked = nudge if page == its_page else None
    yield top.heading(labels.NUDGE if asked else labels.NOTEBOOK, *(notes.advice(asked) or _HOW_TO_CROSS))
    yield top.case(seat)
    place = f"{NOTEBOOK}/{its_page}" if nudge and not asked else None
    ask = Button(labels.NUDGE, place=place, picture=icon("bulb"), style="caution")
    yield from _links(top, notes, [ask] if notes.level is Help.NUDGE else [])

    def crossing(cell: Cell, card: Card) -> Cell:
        if card in notes.shown:
            return cell
        action = quick_action(top, CrossPrivately(seat, (card,), not cell.out))
        return replace(cell, nudged=asked is not None and card in asked.cards, action=action)

    yield sheet(notes, crossing, lambda heading: quick_action(top, CrossLine(seat, heading), repeats=True))


def _links(top: Tabletop, notes: NotebookView, buttons: list[Button]) -> Iterator[Block]:
    """These buttons, and those that lead to the further pages for real cards."""
    if top.game.may(NoteCard):
        buttons.append(Button(_("Cards I see"), place=f"{NOTEBOOK}/{SEEN} {notes.seat}", picture=icon("eye")))
    if top.game.may(RetractClue):
        place = f"{NOTEBOOK}/{ANSWERS}" if notes.notebook.answers else None
        correct = Button(labels.CORRECT, place=place, picture=icon("pencil"))
        buttons.append(replace(correct, style="primary") if notes.is_stuck else correct)
    if buttons:
        yield Buttons(buttons, columns=len(buttons))
