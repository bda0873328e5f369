"""The moment of a new sticker: it pops up beside whoever has won it, and a tap gives it the whole screen."""

from collections.abc import Sequence
from functools import partial

from companion.cues import Cue
from companion.language import _, ngettext
from companion.looks import Look
from companion.table.stickers import Sticker
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.ui.box import Box
from companion.ui.page import Page, Steady
from companion.ui.portraits import portrait
from companion.ui.screen import Navigator, Screen


def draw_new_stickers(page: Page, app: Navigator, box: Box, name: str, look: Look) -> None:
    """A little pile of them in a square box, if that player has any."""
    stickers = app.view.new_stickers.get(name, ())
    if not stickers:
        return
    page.art(box.inset(-box.width / 5), "burst", theme.GOLD)
    for depth, sticker in reversed(list(enumerate(stickers[-1:-4:-1]))):
        place = box.moved(2 * depth, -box.height / 5 * depth)
        page.svg(place, artwork(sticker.art), turn=-8 + 14 * depth, pops_as=(name, sticker.art))
    page.target(
        box,
        f"stickers {name}",
        app.opener(partial(NewStickerScreen, name=name, look=look, stickers=stickers)),
    )
    page.sound(Cue.STAR, (app.view.opened, "stickers"))
    count = sum(map(len, app.view.new_stickers.values()))  # The same words for all, so they are said once.
    page.say(ngettext("A new sticker! Tap it.", "New stickers! Tap them.", count))


class NewStickerScreen(Screen):
    """One after the other."""

    def __init__(self, app: Navigator, name: str, look: Look, stickers: Sequence[Sticker]) -> None:
        super().__init__(app)
        self._name, self._look, self._left = name, look, list(stickers)

    @property
    def moment(self) -> object:
        return len(self._left)

    def draw(self, page: Page) -> None:
        sticker = self._left[-1]
        page.panel(page.box, theme.NIGHT, radius=0)
        page.svg(page.box.cut_top(page.box.width * 0.075)[0], artwork("bunting"))
        words, stage = page.box.inset(12, 10).cut_bottom(118, gap=0)
        who, stage = stage.cut_top(44, gap=0)[1].cut_left(210, gap=0)
        way_on, middle = stage.cut_right(210, gap=0)
        page.svg(who.centred(136), portrait(self._look))
        name = who.centred(200, 34).moved(down=90)
        page.text(name, self._name, theme.LARGE, colour=theme.WHITE, bold=True, align="centre", shorten=True)
        page.art(middle.centred(330), "burst", theme.GOLD)
        page.svg(middle.centred(220), artwork(sticker.art), turn=-6, pops_as=("new", sticker.art))
        page.target(middle, "say again", Steady(self.app.say_again))
        key = page.key(way_on.centred(130, 110), _("Next"), self._go_on, theme.PRIMARY)
        page.art(
            key.centred(56),
            "arrow" if self._left[1:] else "check",
            theme.WHITE,
            turn=90 * bool(self._left[1:]),
        )
        title, task = words.cut_top(60, gap=0)
        page.text(title, sticker.title, 44, colour=theme.WHITE, bold=True, align="centre")
        page.text(task, sticker.task, theme.LARGE, colour=theme.WHITE, align="centre")
        page.say(sticker.title, sticker.task)
        occasion = (self.app.screens_opened, sticker.art)
        page.celebrate(occasion)
        page.sound(Cue.STAR, occasion)

    def _go_on(self) -> None:
        if self._left[1:]:
            self._left.pop()
        else:
            self.app.back()
