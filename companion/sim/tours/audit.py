"""The rules that every screen must keep, checked on what was really drawn."""

from itertools import combinations

from companion.ui import theme
from companion.ui.page import Page, Text
from companion.ui.stage import Stage
from companion.ui.text_fitting import fit_text


def faults(stage: Stage) -> list[str]:
    page = stage.page
    texts = [mark for mark in page.marks if isinstance(mark, Text)]
    found = [f"clipped: {text.text!r}" for text in stage.painter.clipped]
    found += [f"smaller than {theme.SMALL} px: {text.text!r}" for text in texts if text.least < theme.SMALL]
    found += [
        f"overlap: {a.text!r} and {b.text!r}" for a, b in combinations(texts, 2) if a.box.overlaps(b.box)
    ]
    found += [
        f"overlap: {a.name!r} and {b.name!r}"
        for a, b in combinations(page.targets, 2)
        if a.box.overlaps(b.box)
    ]
    found += [
        f"too small to tap: {target.name!r}"
        for target in page.targets
        if min(target.box[2:]) < theme.TARGET - 0.5
    ]
    return found + _window_faults(stage) + _off_the_page(page, texts)


def fullness(stage: Stage) -> tuple[int, int]:
    """By how many points its different texts had to shrink to fit, and how many letters they have."""
    texts = {mark.text: mark for mark in stage.page.marks if isinstance(mark, Text) and not mark.shorten}
    shrunk = sum(
        max(0, text.size - fit_text(words, *text.box[2:], text.size, text.least, text.bold, 1).pixels)
        for words, text in texts.items()
    )
    return shrunk, sum(map(len, texts))


def _off_the_page(page: Page, texts: list[Text]) -> list[str]:
    found, inside = [], page.box.inset(-0.5)
    for name, box in [*((text.text, text.box) for text in texts), *((t.name, t.box) for t in page.targets)]:
        if not (inside.holds(box.x, box.y) and inside.holds(box.right, box.bottom)):
            found.append(f"off the screen: {name!r}")
    return found


def _window_faults(stage: Stage) -> list[str]:
    """The sizes above are in units of the page, so they hold only while a unit is at least a pixel."""
    painter, box = stage.painter, stage.page.box
    (left, top), (right, bottom) = painter.to_window(0, 0), painter.to_window(box.right, box.bottom)
    found = [f"shrunk: the page is drawn at {painter.scale:.0%}"] if painter.scale < 1 else []
    if min(left - stage.x, stage.right - right, bottom - stage.y, stage.top - top) < -0.51:
        found.append("off the screen: the page")
    return found
