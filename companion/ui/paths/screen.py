"""The overview of a path, and the scene for a solved stop. Each game draws what happens at a stop."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from companion.language import Text, _, ngettext, pgettext
from companion.table.events import LeaveGame, StartPuzzle
from companion.table.paths import (
    ENDLESS,
    FOR_YOU,
    MOST_STARS,
    OF_THE_DAY,
    OVERVIEW,
    STOPS,
    Door,
    PathView,
    all_stars,
    stars_for,
    stars_on_path,
)
from companion.table.setting import GiveTo, SettingView
from companion.ui import frame, theme
from companion.ui.artwork import artwork
from companion.ui.box import Box
from companion.ui.new_stickers import draw_new_stickers
from companion.ui.page import Page
from companion.ui.paths.players import GivingScreen, PathPlayersScreen
from companion.ui.paths.stars import (
    door_picture,
    draw_star_count,
    draw_stars,
    draw_stop_number,
    lost_star,
    star,
)
from companion.ui.paths.winding import Landscape, road_picture, stop_places
from companion.ui.portraits import portrait
from companion.ui.screen import Screen

_DISC = 58


class PathScreen(Screen):
    title: Text
    landscape: Landscape

    @abstractmethod
    def stop_picture(self, kind: int) -> str:
        """A square picture for a stop of one of `PathView.kinds`."""

    @abstractmethod
    def draw_stop(self, page: Page) -> None:
        """The whole page, while a puzzle is being solved or set."""

    @abstractmethod
    def draw_prize(self, page: Page, box: Box) -> None:
        """What the player has caught or found, for the scene."""

    @property
    def path(self) -> PathView:
        assert isinstance(self.app.view.game, PathView)
        return self.app.view.game

    def go_to(self, stop: int) -> Callable[[], None]:
        return self.app.sender(StartPuzzle(self.path.game, stop, self.path.player))

    def draw(self, page: Page) -> None:
        if self.path.doors:
            self._draw_overview(page)
        elif isinstance(self.path, SettingView) and self.path.given_to:
            self._draw_given(page, self.path)
        elif self.path.stars_shown is None:
            self.draw_stop(page)
        else:
            self._draw_solved(page, self.path.stars_shown)

    def giver(self) -> Callable[[], None] | None:
        """None until the app has solved the puzzle that is being set."""
        ask = partial(GivingScreen, game=self.path.game, setter=self.path.player)
        return self.app.opener(ask) if self.path.may(GiveTo) else None

    def draw_path_button(self, page: Page, box: Box) -> None:
        page.art(page.key(box, "path", self.go_to(OVERVIEW)).inset(7), "path")

    def _draw_overview(self, page: Page) -> None:
        path = self.path
        stars = stars_on_path(self.app.view.roster, path.game, path.player)
        strip, land = page.box.cut_top(64, gap=0)
        bar, land = land.cut_bottom(64, gap=0)
        page.svg(land, road_picture(self.landscape, land.width, land.height))
        self._draw_header(page, strip)
        page.say(path.sentence if 0 in stars else _("You have solved them all!"))
        due = stars.index(0) + 1 if 0 in stars else None
        for stop, (x, y) in zip(STOPS, stop_places(land.width, land.height), strict=True):
            disc = Box(land.x + x, land.y + y, 0, 0).centred(_DISC)
            self._draw_disc(page, disc, stop, stars[stop - 1], is_due=stop == due)
        page.svg(disc.centred(48).moved(41, -28), artwork("trophy"), pops_as=("trophy", due is None))
        page.panel(bar, theme.NIGHT, radius=0)
        for door, cell in zip(path.doors, bar.inset(theme.GAP, 4).columns(len(path.doors)), strict=True):
            self._draw_door(page, cell, door, is_due=due is None and door.stop == ENDLESS)

    def _draw_door(self, page: Page, box: Box, door: Door, *, is_due: bool) -> None:
        style = theme.PRIMARY if is_due else theme.PLAIN
        picture, words = page.key(box, door.label, self.go_to(door.stop), style).inset(6, 2).cut_left(48)
        page.svg(picture.square(), door_picture(door, style.ink))
        if door.stars:
            stars, words = words.cut_bottom(22, gap=0)
            draw_stars(page, stars.cut_left(66)[0], door.stars)
        page.text(words, door.label, theme.LARGE, colour=style.ink, bold=True)

    def _draw_header(self, page: Page, strip: Box) -> None:
        page.panel(strip, theme.NIGHT, radius=0)
        back, strip = strip.inset(theme.GAP, 6).cut_left(60, gap=14)
        page.icon_button(back, "back", "arrow", self.app.sender(LeaveGame()), turn=-90)
        if frame.notice(page, self.app, strip):
            return
        player, strip = strip.cut_right(230)
        count, strip = strip.cut_right(100)
        frame.title_or_notice(page, self.app, strip, self.title)
        draw_star_count(
            page, count, all_stars(self.app.view.roster, self.path.game, self.path.player), theme.WHITE
        )
        others = self.app.opener(partial(PathPlayersScreen, game=self.path.game))
        picture, name = page.key(player, "player", others).inset(6, 2).cut_left(44)
        page.svg(picture.square(), portrait(self.path.look))
        page.text(name, self.path.player, theme.LARGE, bold=True, shorten=True)

    def _draw_disc(self, page: Page, disc: Box, stop: int, stars: int, *, is_due: bool) -> None:
        """Every stop is open. The player's face stands at the first that is unsolved."""
        if is_due:
            page.art(disc.inset(-20), "burst", theme.GOLD)
        page.panel(disc.inset(-3), theme.INK if stars or is_due else self.landscape.kerb, radius=_DISC)
        page.panel(disc, theme.WARNING if stars else theme.CARD, radius=_DISC)
        if self.path.kinds:
            picture = self.stop_picture(self.path.kinds[stop - 1])
            page.svg(disc.inset(8).moved(down=-2), picture, opacity=1 if stars or is_due else 0.75)
        label = disc.centred(_DISC + 10, 24).moved(down=_DISC / 2 + 4)
        if stars:
            page.panel(label, theme.NIGHT)
            draw_stars(page, label.inset(3, 1), stars)
        else:
            draw_stop_number(page, label.centred(32, 22), stop)
        if is_due:
            page.svg(disc.centred(50).moved(down=-48), portrait(self.path.look), pops_as=stop)
        page.target(disc.inset(-7, -18), f"stop {stop}", self.go_to(stop))

    def _draw_solved(self, page: Page, shown: int) -> None:
        path, won = self.path, stars_for(self.path.slips)
        buttons, box = _draw_backdrop(page)
        words, box = box.cut_bottom(92, gap=0)
        who, box = box.cut_top(50, gap=0)[1].cut_left(200, gap=0)
        prize, middle = box.cut_right(200, gap=0)
        page.art(who.inset(-8), "burst", theme.GOLD)
        page.svg(who.centred(136), portrait(path.look), pops_as="solver")
        self.draw_prize(page, prize.centred(160, 200))
        for index, cell in enumerate(middle.centred(372, 132).columns(MOST_STARS, gap=-12)):
            cell = cell.moved(down=-26 if index == 1 else 14)
            page.svg(cell, star(False) if index < won else lost_star(path.slips[index - won]))
            if index < shown:
                page.svg(cell, star(True), pops_as=("star", index))
        headline, detail = words.cut_top(54, gap=0)
        page.text(headline, path.sentence, 44, colour=theme.WHITE, bold=True, align="centre", shorten=True)
        page.text(detail, path.detail, theme.LARGE, colour=theme.WHITE, align="centre")
        page.say(path.sentence, ngettext("You win a star.", "You win {count} stars.", won).format(count=won))
        page.celebrate(self.app.view.opened)
        if shown == won:
            draw_new_stickers(page, self.app, who.centred(80).moved(76, 72), path.player, path.look)
        self._draw_ways_on(page, buttons)

    def _draw_given(self, page: Page, given: SettingView) -> None:
        buttons, box = _draw_backdrop(page)
        words, box = box.cut_top(50, gap=0)[1].cut_bottom(92, gap=0)
        pictures = portrait(given.look), artwork("present"), portrait(given.looks[0])
        for index, cell in enumerate(box.centred(600, 170).columns(len(pictures), gap=40)):
            page.svg(cell.square(), pictures[index], pops_as=("given", index))
        page.text(words, given.sentence, 44, colour=theme.WHITE, bold=True, align="centre", shorten=True)
        page.say(given.sentence)
        self.draw_path_button(page, buttons.cut_left(110)[0])
        solve = self.app.sender(StartPuzzle(given.game, FOR_YOU, given.given_to))
        page.button(buttons.cut_right(280)[0], _("Solve it now"), solve, theme.PRIMARY, icon="play", size=26)

    def _draw_ways_on(self, page: Page, box: Box) -> None:
        path = self.path
        overview, box = box.cut_left(110)
        self.draw_path_button(page, overview)
        again, box = box.cut_left(190)
        if path.stop in (*STOPS, OF_THE_DAY):
            page.button(again, _("Once more"), self.go_to(path.stop), icon="undo", size=theme.LARGE)
        onward, others = box.cut_right(280)
        for look, cell in zip(path.solved_by, others.columns(max(len(path.solved_by), 3), 0), strict=False):
            page.svg(cell.square(), portrait(look))
        key = page.key(onward, "next", self.go_to(path.following), theme.PRIMARY)
        arrow, words = key.inset(18, 10).cut_right(48)
        page.art(arrow, "arrow", theme.WHITE, turn=90)
        page.text(words, pgettext("next puzzle", "Next"), 30, colour=theme.WHITE, bold=True, align="centre")


def _draw_backdrop(page: Page) -> tuple[Box, Box]:
    """Returns the row for a scene's buttons, and the rest."""
    page.panel(page.box, theme.NIGHT, radius=0)
    page.svg(page.box.cut_top(page.box.width * 0.075)[0], artwork("bunting"))
    return page.box.inset(12, 10).cut_bottom(72)
