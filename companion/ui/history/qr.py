"""The QR code that hands a finished game to BG Stats."""

from companion.language import _
from companion.storage.history import Summary
from companion.table.history.bg_stats import play_link
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.history.parts import game_of
from companion.ui.page import Page
from companion.ui.qr import draw_code
from companion.ui.screen import Navigator, Screen


def draw_qr(page: Page, app: Navigator, box: Box, result: Summary) -> None:
    draw_code(page, box, play_link(result, str(game_of(app, result).title)))


class QrScreen(Screen):
    def __init__(self, app: Navigator, result: Summary) -> None:
        super().__init__(app)
        self._result = result

    def draw(self, page: Page) -> None:
        code, side = page.box.cut_right(page.box.height, gap=0)
        page.panel(code, theme.WHITE, radius=0)
        draw_qr(page, self.app, code, self._result)
        page.panel(side, theme.NIGHT, radius=0)
        top, words = side.inset(theme.GAP, 6).cut_top(52, gap=24)
        button, title = top.cut_left(60, gap=14)
        page.icon_button(button, "back", "arrow", self.app.back, turn=-90)
        page.text(title, "BG Stats", theme.SENTENCE, colour=theme.WHITE, bold=True)
        how, note = words.inset(12, 0).cut_top(170)
        text = _("Point your phone’s camera at the code to log this game in the BG Stats app.")
        page.text(how, text, theme.LARGE, colour=theme.WHITE, bold=True, top=True)
        page.text(note, _("The code holds the date, the names and the scores."), colour=theme.SHADE, top=True)
