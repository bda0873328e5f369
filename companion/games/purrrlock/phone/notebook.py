"""A player's own notebook, at their level of help."""

from collections.abc import Callable, Iterator, Sequence

from companion.frozen import replace
from companion.games.purrrlock.phone.blocks import Cell, Column, Glance, GlanceRow, Sheet
from companion.games.purrrlock.phone.controls import CARDS, CROSS, CROSS_LINE, HELP, NOTEBOOK
from companion.games.purrrlock.phone.pictures import icon, sign, suspect_picture
from companion.games.purrrlock.phone.tabletop import Tabletop
from companion.games.purrrlock.rules.cards import DECK, HOURS, Card, Claim, Evidence, Suspect
from companion.games.purrrlock.rules.help import Help, Notes
from companion.games.purrrlock.rules.notebook import best_guesses, most_telling
from companion.games.purrrlock.rules.words import answer_name, card_name, claim_name
from companion.games.purrrlock.screens.notebook_words import (
    HELP_LEVELS,
    nudge_words,
    one_of_claims,
    warning_words,
    why_not,
)
from companion.language import Text, _, joined, ngettext
from companion.web.blocks import Action, Block, Button, Buttons, Item, Items, Paragraph, Section

_LEVELS, _NUDGE = "levels", "nudge"
MOST_AS_CARDS = 5


def notebook_page(table: Tabletop, notes: Notes, page: str, links: Sequence[Button] = ()) -> Iterator[Block]:
    """`page` is what follows the notebook's place. `links` lead to further pages of this kind of game."""
    if page == _LEVELS or notes.level is Help.NONE:
        yield from _levels(table, notes)
        return
    change = Button(_("Help"), place=f"{NOTEBOOK}/{_LEVELS}", picture=icon("notebook"))
    if notes.level is Help.FULL:
        yield from _deduced(table, notes, CARDS.get(page), links)
    else:
        yield from _crossed_by_hand(table, notes, page, links)
    yield change


def glance(table: Tabletop, guess_at: str | None = None) -> Iterator[Block]:
    """When the app has left only a few cards, those are shown, and a tap on one names it at `guess_at`."""
    if table.notes is None or table.notes.level is Help.NONE:
        return
    left = [card for card in DECK if card not in table.notes.struck]
    if guess_at and table.notes.level is Help.FULL and 0 < len(left) <= MOST_AS_CARDS:
        cards = [
            Button(
                card_name(one, table.dog_name),
                place=f"{guess_at}/{one}",
                picture=replace(table.picture(one), alt=""),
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
    yield Glance(joined([_("Notebook"), _cards_left(len(left))], ": "), rows, NOTEBOOK)


def sheet(table: Tabletop, notes: Notes, finish: Callable[[Cell, list[Card]], Cell]) -> Sheet:
    """`finish` says what a tap does, given a cell and the cards that it stands for."""
    answers = {shown.card: shown.lead for shown in notes.notebook.evidence}

    def heading(claim: Claim) -> Cell:
        cards, picture = (
            list(filter(claim.fits, DECK)),
            suspect_picture(claim.suspect) if claim.suspect else None,
        )
        out = notes.struck.issuperset(cards)
        return finish(
            Cell(str(claim.hour or ""), claim_name(claim, table.dog_name), out, picture=picture), cards
        )

    def cell(card: Card) -> Cell:
        out, shown = card in notes.struck, card in answers
        about = (answer_name(answers[card]) if shown else "", _("crossed out") if out else "")
        label = joined([card_name(card, table.dog_name), *about], ", ")
        return finish(
            Cell(str(card.hour), label, out, picture=sign(answers[card]) if shown else None), [card]
        )

    return Sheet(
        [heading(Claim(hour=hour)) for hour in HOURS],
        [Column(one, heading(Claim(one)), [cell(Card(one, hour)) for hour in HOURS]) for one in Suspect],
    )


def splits(table: Tabletop, notes: Notes) -> Iterator[Block]:
    """Which card of the hand tells most."""
    if notes.level is not Help.FULL or not table.hand or not notes.notebook.candidates:
        return
    ranked, items = most_telling(notes.notebook.candidates, table.hand), []
    for split in ranked:
        tells = bool(split.if_lead and split.if_dead_end)
        best = tells and len(ranked) > 1 and split.expected == ranked[0].expected
        verdict = _("Tells most") if best else "" if tells else _("Tells nothing new")
        counts = (
            _("Lead: {count} left").format(count=split.if_lead),
            _("Dead End: {count} left").format(count=split.if_dead_end),
        )
        title = joined([card_name(split.card, table.dog_name), verdict], ": ")
        items.append(
            Item(title, joined(counts, " · "), replace(table.picture(split.card), alt=""), current=best)
        )
    yield Section(_("Which card tells most?"), [Items(items)])


def _cards_left(count: int) -> Text:
    return ngettext("{count} card is left", "{count} cards are left", count).format(count=count)


def _levels(table: Tabletop, notes: Notes) -> Iterator[Block]:
    yield table.heading(_("How much help do you want?"))
    for level, (name, about) in HELP_LEVELS.items():
        choose = Action(HELP, {"level": level.value}, then="" if level is Help.NONE else NOTEBOOK)
        button = Button(name, choose, style="chosen" if level is notes.level else "plain")
        yield Section("", [button, Paragraph(about, quiet=True)])


def _deduced(table: Tabletop, notes: Notes, asked: Card | None, links: Sequence[Button]) -> Iterator[Block]:
    notebook, names = notes.notebook, [one.name for one in table.players]
    if asked:
        detail = why_not(asked, notebook.why_out(asked), names, table.dog_name)
    else:
        detail = (
            _("Tap a card to see why.")
            if notebook.candidates
            else _("No card fits, so one answer was wrong.")
        )
    yield table.heading(_cards_left(len(notebook.candidates)), detail)
    yield from _row_of(links)

    def explained(cell: Cell, cards: list[Card]) -> Cell:
        return cell if cards[1:] else replace(cell, nudged=cards == [asked], place=f"{NOTEBOOK}/{cards[0]}")

    yield sheet(table, notes, explained)
    items = []
    for title, odds in zip(
        (_("Best Suspect"), _("Best Hour"), _("Both")), best_guesses(notebook.candidates), strict=False
    ):
        certain = odds.hits == odds.out_of
        chance = _("certain") if certain else _("{hits} in {count}").format(hits=odds.hits, count=odds.out_of)
        best = joined([title, one_of_claims(odds.claims, table.dog_name)], ": ")
        items.append(Item(best, chance, replace(table.picture(odds.claims[0]), alt=""), current=certain))
    yield Items(items)
    yield from splits(table, notes)


def _crossed_by_hand(table: Tabletop, notes: Notes, page: str, links: Sequence[Button]) -> Iterator[Block]:
    """A nudge stands until it has been followed. The next one must be asked for, so its page names it."""
    nudge = notes.nudge if notes.level is Help.NUDGE else None
    reason = nudge.reason if nudge else None
    its_page = f"{_NUDGE} {reason.card if isinstance(reason, Evidence) else f'not {reason}'}"
    shown = nudge if page == its_page else None
    if shown:
        yield table.heading(_("Nudge"), nudge_words(shown, table.dog_name), "bulb")
    elif notes.mistakes:
        yield table.heading(_("Notebook"), warning_words(notes.mistakes), "warning")
    elif notes.level is Help.NUDGE and not nudge:
        yield table.heading(_("Notebook"), _("You have crossed out all that the clues rule out."), "star")
    else:
        yield table.heading(
            _("Notebook"), _("Tap a card, a Suspect or an Hour to cross it out or bring it back.")
        )
    assert table.seat is not None
    yield table.case(table.seat)
    ask = Button(
        _("Nudge"),
        place=f"{NOTEBOOK}/{its_page}" if nudge and not shown else None,
        picture=icon("bulb"),
        style="caution",
    )
    yield from _row_of([*[ask] * (notes.level is Help.NUDGE), *links])

    def crossing(cell: Cell, cards: list[Card]) -> Cell:
        nudged = shown is not None and cards[0] in shown.cards
        if cards[1:]:  # The table decides which way, so that two taps always cancel each other.
            line = cell.text or str(cards[0].suspect)
            return replace(cell, action=Action(CROSS_LINE, {"line": line}, queues=True, repeats=True))
        cross = Action(CROSS, {"cards": [str(cards[0])], "out": not cell.out}, queues=True)
        return replace(cell, nudged=nudged, action=cross)

    yield sheet(table, notes, crossing)


def _row_of(buttons: Sequence[Button]) -> Iterator[Block]:
    if buttons:
        yield Buttons(buttons, columns=len(buttons))
