"""All sixty cards, a row for each Suspect and a column for each Hour."""

from collections.abc import Callable, Collection, Container, Iterator, Sequence
from functools import partial

from companion.games.purrrlock.rules.cards import DECK, HOURS, Card, Claim, Suspect, suspect_name
from companion.games.purrrlock.rules.help import Help, Notes, Nudge
from companion.games.purrrlock.rules.notebook import Notebook
from companion.games.purrrlock.screens.card_picture import ASPECT, draw_sign
from companion.games.purrrlock.screens.pieces import draw_suspect
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.page import Page, Point
from companion.ui.theme import ButtonStyle

_GAP = 2
_LABEL_WIDTH = 122
_NO_NOTES = Notes(Help.NONE, Notebook())


def draw_grid(
    page: Page,
    box: Box,
    notes: Notes = _NO_NOTES,
    on_card: Callable[[Card], object] | None = None,
    *,
    lit: Container[Card | None] = (),
    closed: Container[Card] = (),
    in_play: Collection[Card] = DECK,
) -> dict[Card, Box]:
    """As a notebook has them: its own evidence with a sign, and what is crossed out faded.

    `closed` cards are faded and take no tap. Only Suspects and Hours that are `in_play` get room. All
    sixty cells are large enough to tap in a box of at least 598 x 248.
    """
    answers, cells = {shown.card: shown.lead for shown in notes.notebook.evidence}, {}
    suspects, hours = sorted({one.suspect for one in in_play}), sorted({one.hour for one in in_play})
    width, height = box.width / len(hours), box.height / len(suspects)
    box = box.centred(min(width, height * 1.3) * len(hours), min(height, width / ASPECT) * len(suspects))
    laid_out = (Card(suspect, hour) for suspect in suspects for hour in hours)
    for card, cell in zip(laid_out, box.grid(len(hours), len(suspects), gap=_GAP), strict=True):
        if card not in in_play:
            page.panel(cell, theme.FADED.face, radius=8)
            continue
        is_faded = card in closed or card in answers or card in notes.struck
        style = theme.PRIMARY if card in lit else theme.FADED if is_faded else None
        draw_cell(page, cell, card, style, answers.get(card))
        if on_card and card not in closed:
            page.target(cell, str(card), partial(on_card, card))
        cells[card] = cell
    return cells


def draw_cell(
    page: Page, cell: Box, card: Card, style: ButtonStyle | None = None, answer: bool | None = None
) -> None:
    """A small card in its Suspect's colour. With an `answer`, the sign takes the Suspect's place."""
    style = style or theme.SUSPECT_STYLES[card.suspect]
    face = Box(cell.x, cell.y, cell.width, cell.height - 3)
    page.panel(cell, style.edge, radius=8)
    page.panel(face, style.face, radius=8)
    size = round(max(19, min(cell.width * 0.4, cell.height * 0.3)))
    hour, picture = face.inset(0, 1).cut_bottom(size, gap=-1)
    if answer is None:
        page.art(picture, f"suspect-{card.suspect}", opacity=0.42 if style is theme.FADED else 1)
    else:
        draw_sign(page, picture, answer)
    page.text(hour, str(card.hour), size, colour=style.ink, bold=True, align="centre")


def draw_crossing_grid(
    page: Page,
    box: Box,
    notes: Notes,
    nudge: Nudge | None,
    cross: Callable[[Sequence[Card]], object] | None,
    in_play: Collection[Card] = DECK,
) -> None:
    """A tap gives `cross` one card, and a swipe all in the rectangle that it spans."""
    cells = draw_grid(page, box, notes, lit=nudge.cards if nudge else (), in_play=in_play)
    for card, cell in cells.items():
        if card in notes.struck and card not in notes.shown:
            page.art(cell.cut_top(cell.height * 0.62)[0].square().inset(4), "cross", theme.SOFT_INK)
    if cross:
        page.surface(box, "cards", lambda *ends: cross(_spanned(cells, *ends)), partial(_cell_at, cells))


def _cell_at(cells: dict[Card, Box], point: Point) -> Box | None:
    return next((cell for cell in cells.values() if cell.holds(*point)), None)


def _spanned(cells: dict[Card, Box], down: Point, up: Point) -> list[Card]:
    (left, right), (top, bottom) = sorted((down[0], up[0])), sorted((down[1], up[1]))
    spanned = Box(left, top, right - left, bottom - top).inset(-1)
    return [card for card, cell in cells.items() if cell.overlaps(spanned, by=0.9)]


def draw_headings(
    page: Page, box: Box, dog_name: str, on_tap: Callable[[Claim], object], chosen: Claim | None = None
) -> Box:
    """A button for each Hour along the top and each Suspect down the left. Returns the room for the cards."""
    labels, right = box.cut_left(_LABEL_WIDTH, gap=6)
    hours, grid = right.cut_top(theme.TARGET, gap=6)
    for claim, cell in _headings(hours, labels._replace(y=grid.y, height=grid.height)):
        style = theme.PRIMARY if claim == chosen else theme.PLAIN
        face = page.key(cell, str(claim), partial(on_tap, claim), style)
        if claim.suspect:
            picture, words = face.inset(3).cut_left(38, gap=4)
            draw_suspect(page, picture, claim.suspect)
            page.text(words, suspect_name(claim.suspect, dog_name), colour=style.ink, bold=True, shorten=True)
        else:
            page.text(face, str(claim.hour), theme.LARGE, colour=style.ink, bold=True, align="centre")
    return grid


def _headings(hours: Box, suspects: Box) -> Iterator[tuple[Claim, Box]]:
    yield from zip((Claim(hour=hour) for hour in HOURS), hours.columns(len(HOURS), _GAP), strict=True)
    yield from zip(map(Claim, Suspect), suspects.rows(len(Suspect), _GAP), strict=True)
