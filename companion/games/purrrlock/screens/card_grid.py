"""All sixty cards, a row for each Suspect and a column for each Hour."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.games.purrrlock.rules.cards import DECK, HOURS, Card, Claim, Suspect
from companion.games.purrrlock.rules.help import Notes
from companion.games.purrrlock.rules.words import suspect_name
from companion.games.purrrlock.screens.answer_sides import draw_sign
from companion.games.purrrlock.screens.pieces import draw_suspect
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.theme import ButtonStyle

_GAP = 2
_LABEL_WIDTH = 122


def card_cells(box: Box) -> dict[Card, Box]:
    """Cells are large enough to tap in a box of at least 598 x 248."""
    return dict(zip(DECK, box.grid(len(HOURS), len(Suspect), gap=_GAP), strict=True))


def draw_cell(
    page: Page,
    cell: Box,
    card: Card,
    on_tap: Callable[[], object] | None,
    *,
    style: ButtonStyle | None = None,
    faded: bool = False,
    answer: bool | None = None,
) -> None:
    """A small card in its Suspect's colour. With an `answer`, the sign takes the Suspect's place."""
    style = style or (theme.FADED if faded else theme.SUSPECT_STYLES[card.suspect])
    face = cell._replace(height=cell.height - 3)
    page.panel(cell, style.edge, radius=8)
    page.panel(face, style.face, radius=8)
    if on_tap:
        page.target(cell, str(card), on_tap)
    hour, picture = face.inset(0, 1).cut_bottom(19, gap=-1)
    if answer is None:
        page.art(picture, f"suspect-{card.suspect}", opacity=0.42 if style is theme.FADED else 1)
    else:
        draw_sign(page, picture, answer)
    page.text(hour, str(card.hour), 19, colour=style.ink, bold=True, align="centre")


def draw_noted_cell(
    page: Page,
    cell: Box,
    card: Card,
    on_tap: Callable[[], object] | None,
    notes: Notes,
    style: ButtonStyle | None = None,
) -> None:
    """As a player's notebook has it: their own evidence with its sign, and what is crossed out faded."""
    answer = next((shown.lead for shown in notes.notebook.evidence if shown.card == card), None)
    draw_cell(
        page, cell, card, on_tap, style=style, faded=answer is not None or card in notes.struck, answer=answer
    )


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
