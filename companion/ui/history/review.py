"""Stepping through a game. Each game draws its own moments."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.language import _, pgettext
from companion.table.history.events import ShowReview
from companion.table.history.view import Moment
from companion.ui import frame, theme
from companion.ui.box import Box
from companion.ui.history.parts import history_of
from companion.ui.history.practice import PracticeScreen
from companion.ui.page import Page, Point, Steady
from companion.ui.screen import Navigator, Screen


class ReviewScreen(Screen):
    """Of the stored game with that number, or else of the game on the table."""

    def __init__(self, app: Navigator, number: int | None = None) -> None:
        super().__init__(app)
        self._number, self._at = number, 0
        app.send(ShowReview(number))

    def draw(self, page: Page) -> None:
        review = history_of(self.app).review
        if review is None or review.number != self._number:
            frame.header(page, self.app, _("Review"))
            return
        moments = review.moments
        self._at = min(self._at, len(moments) - 1)
        game = self.app.games[review.game].history
        box = game.draw_moment(
            page,
            self.app.view.settings,
            self._draw_banner(page, review.game, moments[self._at]),
            moments[self._at],
        )
        if box.height > 2 * theme.TARGET:
            steps, box = box.cut_bottom(box.height - 2 * (theme.TARGET + theme.GAP))
            jump, line = box.rows(2)
            earlier, later = steps.cut_left(steps.width * 0.36)
        else:
            later, box = box.cut_right(110)
            earlier, box = box.cut_right(70)
            jump, line = box.cut_left(210)
        self._draw_timeline(page, line, moments)
        page.button(
            jump, game.next_mark, self._goer(review.mark_after(self._at), moments), theme.CAUTION, icon="star"
        )
        page.icon_button(earlier, "earlier", "arrow", self._goer(self._at - 1, moments), turn=-90)
        page.icon_button(later, "later", "arrow", self._goer(self._at + 1, moments), theme.PRIMARY, turn=90)

    def _goer(self, index: int | None, moments: Sequence[Moment]) -> Callable[[], object] | None:
        is_elsewhere = index in range(len(moments)) and index != self._at
        return Steady(partial(setattr, self, "_at", index)) if is_elsewhere else None

    def _draw_banner(self, page: Page, game: str, moment: Moment) -> Box:
        strip, rest = page.box.cut_top(theme.BANNER, gap=0)
        colour = theme.paint(moment.colour)
        page.panel(strip, colour, radius=0)
        button, words = strip.inset(theme.GAP, 1).cut_left(60, gap=14)
        page.icon_button(button.centred(60, 52), "back", "arrow", self.app.back, turn=-90)
        button, words = words.cut_right(92)
        practise = partial(PracticeScreen, game=game, number=self._number, moment=moment)
        if moment.venues:
            frame.draw_practice(
                page,
                page.key(
                    button.centred(92, 60),
                    pgettext("button: begin a practice game", "Practise"),
                    Steady(self.app.opener(practise)),
                ),
                pgettext("button: begin a practice game", "Practise"),
            )
        page.say(moment.sentence, moment.detail, important=bool(moment.mark))
        if not frame.notice(page, self.app, words.inset(0, 5)):
            page.target(words, "say again", Steady(self.app.say_again))
            page.text(words, moment.sentence, 32, least=theme.LARGE, colour=theme.ink_on(colour), bold=True)
        return rest

    def _draw_timeline(self, page: Page, box: Box, moments: Sequence[Moment]) -> None:
        """Coloured by who acted, with each mark above. A touch jumps there."""
        track = box.inset(12, 0).cut_bottom(20)[0].cut_top(12)[0]
        pitch = track.width / len(moments)

        def cell(index: int) -> Box:
            return Box(track.x + index * pitch, track.y, pitch, track.height)

        def jump(_down: Point, up: Point) -> None:
            self._at = max(0, min(int((up[0] - track.x) / pitch), len(moments) - 1))

        starts = [i for i, moment in enumerate(moments) if i == 0 or moment.colour != moments[i - 1].colour]
        for index in starts:  # Each bar runs to the end and the next covers it, so no gaps show.
            stretch = cell(index)._replace(width=track.right - cell(index).x)
            page.panel(stretch, theme.paint(moments[index].colour), radius=0)
        for index, moment in enumerate(moments):
            if moment.mark:
                page.art(cell(index).centred(20).moved(down=-22), moment.mark, theme.GOLD)
        page.panel(cell(self._at).centred(16, 28), theme.INK, radius=6)
        page.panel(cell(self._at).centred(10, 22), theme.WHITE, radius=4)
        page.surface(box, "timeline", Steady(jump))
