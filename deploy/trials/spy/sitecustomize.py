"""On the app's path in the booted trials. It writes down each page, so that the trial can read the screen."""

import json
import time
from collections.abc import Hashable
from pathlib import Path

from companion.ui.page import Page, Point, Target, Text
from companion.ui.touch import Touches

PAGE = Path("/run/table-companion/page.json")
_show, _up = Touches.show, Touches.up
_lifted = 0.0  # When the app last felt a finger leave.


def show(self: Touches, page: Page, now: float, *, unasked: bool = False) -> None:
    _show(self, page, now, unasked=unasked)
    write_down(page)


def write_down(page: Page) -> None:
    texts = [mark.text for mark in page.marks if isinstance(mark, Text)]
    targets = {}
    for target in page.targets:
        x, y = target.box.centre
        x = min(x, target.box.x + 30)  # On a board, a square at the edge.
        targets[target.name] = [x / page.box.width, y / page.box.height, target.is_steady]
    seen = {"texts": texts, "targets": targets, "drawn": time.monotonic(), "lifted": _lifted}
    PAGE.with_suffix(".new").write_text(json.dumps(seen))
    PAGE.with_suffix(".new").replace(PAGE)


def up(self: Touches, finger: Hashable, point: Point, now: float) -> Target | None:
    global _lifted
    _lifted = time.monotonic()
    acted = _up(self, finger, point, now)
    if acted and acted.only_sends:  # After any other tap, a page is shown at once.
        write_down(self.page)
    return acted


Touches.show, Touches.up = show, up  # type: ignore[method-assign]
