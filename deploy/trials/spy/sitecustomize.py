"""On the app's path in the network trial. It writes down each page, so that the trial can read the screen."""

import json
from pathlib import Path

from companion.ui.page import Page, Text
from companion.ui.touch import Touches

PAGE = Path("/run/table-companion/page.json")
_show = Touches.show


def show(self: Touches, page: Page, now: float, *, unasked: bool = False) -> None:
    _show(self, page, now, unasked=unasked)
    texts = [mark.text for mark in page.marks if isinstance(mark, Text)]
    targets = {target.name: [*target.box.centre, target.is_steady] for target in page.targets}
    PAGE.with_suffix(".new").write_text(json.dumps({"texts": texts, "targets": targets}))
    PAGE.with_suffix(".new").replace(PAGE)


Touches.show = show  # type: ignore[method-assign]
