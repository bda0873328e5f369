"""The trail: Paw Prints that zigzag through the night, with Furriarty among them."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.games.purrrlock.rules.state import State
from companion.games.purrrlock.rules.trail import Trail
from companion.games.purrrlock.screens.pieces import draw_token
from companion.games.purrrlock.session import labels
from companion.language import _
from companion.looks import Look
from companion.ui import theme
from companion.ui.artwork import artwork, document
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.portraits import portrait

_WIDEST_TOKEN = 62
_FURRIARTY_ZOOM = 1.25
_LOWEST_ZIGZAG = 60


def slots(box: Box, trail: Trail) -> list[Box]:
    """One for each Paw Print and one for Furriarty, from the start. In a low box they form a line."""
    rows = 2 if box.height >= _LOWEST_ZIGZAG else 1
    count = len(trail.values) + 1
    size = min(_WIDEST_TOKEN, box.height / rows, box.width / count * rows)
    pitch, top = (box.width - size) / (count - 1), box.y + (box.height - rows * size) / 2
    return [
        Box(box.x + index * pitch, top + size * ((index + 1) % rows), size, size) for index in range(count)
    ]


def draw_trail(
    page: Page,
    box: Box,
    trail: Trail,
    looks: Sequence[Look],
    *,
    just_taken: range = range(0),
    just_moved: bool = False,
    on_token: Callable[[int], object] | None = None,
) -> None:
    """A token that has been taken leaves its holder's face behind."""
    boxes = slots(box, trail)
    page.svg(box, _path(box, boxes))
    for place, value in enumerate(trail.values):
        slot, face_up = boxes[place + (place >= trail.furriarty)], trail.face_up(place)
        if place in just_taken or (just_moved and place == trail.furriarty - 1):
            page.panel(slot.inset(-slot.width * 0.07), theme.WHITE, radius=slot.width)
        if place < len(trail.holders) and place not in just_taken:
            page.svg(slot.centred(max(24, slot.width * 0.6)), portrait(looks[trail.holders[place]]))
            continue
        draw_token(page, slot, value, face_up=face_up)
        if place in just_taken:
            corner = slot.centred(slot.width * 0.6).moved(slot.width * 0.35, slot.width * 0.2)
            page.svg(corner, portrait(looks[trail.holders[place]]), pops_as=("taken", place))
        elif on_token and face_up:
            page.target(slot, f"token {place + 1}", partial(on_token, place))
    his = _enlarged(boxes[trail.furriarty], box)
    came_from = _enlarged(boxes[trail.furriarty - 1], box).inset(-his.width / 2) if just_moved else None
    moved = ("furriarty", trail.furriarty) if just_moved else None
    page.svg(his, artwork("furriarty"), pops_as=moved, flies_from=came_from)


def draw_chase(
    page: Page,
    box: Box,
    table: State,
    looks: Sequence[Look],
    *,
    just_taken: range = range(0),
    just_moved: bool = False,
    on_token: Callable[[int], object] | None = None,
) -> None:
    """The trail on a panel, with how far the game has got. A box under 100 high gets it all in one line."""
    trail = table.trail
    if table.options.easier_trail:
        label, box = box.cut_right(96, gap=4)
        page.panel(label, theme.WARNING)
        page.text(label, _("House rule"), theme.SMALL, bold=True, align="centre")
    page.panel(box, theme.NIGHT)
    if box.height < 100:
        rounds, box = box.inset(6, 3).cut_left(132, gap=6)
        _draw_round(page, rounds, table, theme.SMALL)
    else:
        status, box = box.inset(12, 6).cut_top(28, gap=2)
        rounds, tokens = status.cut_left(200)
        _draw_round(page, rounds, table, 20)
        page.text(tokens, labels.distance(trail), 20, colour=theme.GOLD, bold=True, align="right")
    draw_trail(
        page, box.inset(6, 0), trail, looks, just_taken=just_taken, just_moved=just_moved, on_token=on_token
    )


def _draw_round(page: Page, box: Box, table: State, size: int) -> None:
    page.panel(box, theme.WRONG if table.final_round else theme.DUSK, radius=14)
    page.text(box, labels.round_of(table), size, colour=theme.WHITE, bold=True, align="centre")


def _enlarged(slot: Box, box: Box) -> Box:
    """Furriarty is larger than a token, and is moved towards the middle so that he stays inside the box."""
    size = slot.width * _FURRIARTY_ZOOM
    offset = box.centre[1] - slot.centre[1]
    limit = (size - slot.height) / 2
    return slot.centred(size).moved(down=max(-limit, min(limit, offset)))


def _path(box: Box, stops: list[Box]) -> str:
    points = " ".join(f"{stop.centre[0] - box.x:.0f},{stop.centre[1] - box.y:.0f}" for stop in stops)
    width = stops[0].width * 0.35
    stroke = (
        f'stroke="{theme.DUSK}" stroke-width="{width:.0f}" stroke-linecap="round" stroke-linejoin="round"'
    )
    return document(f'<polyline points="{points}" fill="none" {stroke}/>', box.width, box.height)
