"""A short illustrated "how to play", a page at a time. Each game supplies its pages in `lessons`."""

from functools import partial

from companion.language import _
from companion.table.events import LeaveGame, StartLesson
from companion.ui import frame, theme
from companion.ui.lesson import draw_lesson
from companion.ui.page import Page, Steady
from companion.ui.player_tiles import known_people
from companion.ui.screen import Navigator, Screen


class HowToPlayScreen(Screen):
    def __init__(self, app: Navigator, game: str) -> None:
        super().__init__(app)
        lessons = app.games[game].lessons
        assert lessons
        self._game, self._lessons = game, lessons
        self._index = 0

    def draw(self, page: Page) -> None:
        lessons = self._lessons()
        lesson = lessons[self._index]
        box = frame.header(page, self.app, _("How to play"), spare=160)
        if self.app.games[self._game].lesson and not self.app.view.game:
            key = frame.header_corner(page, 160)
            page.button(key, _("Try it"), self._try_it, theme.PRIMARY, icon="play", size=20)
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

    def _try_it(self) -> None:
        learner = next(iter(known_people(self.app.view)), self.app.view.settings.wording.say(_("Guest")))
        self.app.send(StartLesson(self._game, (learner,), then=LeaveGame()))

    def _turn(self, pages: int) -> None:
        self._index += pages
