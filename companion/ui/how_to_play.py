"""A short illustrated "how to play", a page at a time. Each game supplies its pages in `lessons`."""

from functools import partial

from companion.language import _
from companion.ui import frame, theme
from companion.ui.lesson import draw_lesson
from companion.ui.page import Page, Steady
from companion.ui.screen import Navigator, Screen


class HowToPlayScreen(Screen):
    def __init__(self, app: Navigator, game: str) -> None:
        super().__init__(app)
        lessons = app.games[game].lessons
        assert lessons
        self._lessons = lessons
        self._index = 0

    def draw(self, page: Page) -> None:
        lessons = self._lessons()
        lesson = lessons[self._index]
        box = frame.header(page, self.app, _("How to play"))
        buttons, box = draw_lesson(page, box, lesson).cut_bottom(56)
        page.target(box, "say again", self.app.say_again)
        title, text = box.cut_top(68, gap=4)
        page.text(title, lesson.title, theme.SENTENCE, bold=True)
        page.text(text, lesson.text, 20, top=True)
        earlier, dots, later = buttons.columns(3)
        last = self._index == len(lessons) - 1
        page.icon_button(
            earlier, "earlier", "arrow", Steady(partial(self._turn, -1)) if self._index else None, turn=-90
        )
        page.text(dots, f"{self._index + 1} / {len(lessons)}", colour=theme.SOFT_INK, align="centre")
        if last:
            page.icon_button(later, "finish", "check", self.app.close_all, theme.PRIMARY)
        else:
            page.icon_button(later, "later", "arrow", Steady(partial(self._turn, +1)), theme.PRIMARY, turn=90)

    def _turn(self, pages: int) -> None:
        self._index += pages
