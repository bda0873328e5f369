"""Setting up a game: players, computer players, hints and options."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from companion.cast import ADAPTIVE, ROBOT_LEVELS
from companion.frozen import replace
from companion.games.highly_suspect.rules.counters import DETECTIVES
from companion.games.highly_suspect.rules.settings import all_parks
from companion.games.highly_suspect.rules.state import (
    HIGHLY_SUSPECT,
)
from companion.games.highly_suspect.screens.board import draw_park
from companion.games.highly_suspect.screens.head_start import HeadStartScreen
from companion.games.highly_suspect.screens.parks import ChooseParkScreen
from companion.games.highly_suspect.screens.where import WHERE, WhereScreen, draw_where
from companion.games.highly_suspect.session.new_game import Plan, Where, detectives_for
from companion.language import Text, _, listed, pgettext
from companion.rules.seating import Occupant
from companion.table.events import StartGame
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.new_game import NewGameScreen
from companion.ui.page import Page
from companion.ui.rows import Row, RowsScreen, form
from companion.ui.screen import Navigator, Screen


def new_game_screen(app: Navigator) -> Screen:
    """Where to play is asked before the first game. Later ones are played where the last one was."""
    if app.view.last_setup(HIGHLY_SUSPECT):
        return PlayersScreen(app)
    return WhereScreen(app, lambda where: app.open(PlayersScreen(app, where)))


class PlayersScreen(NewGameScreen):
    game, title, most_players, robot_levels = HIGHLY_SUSPECT, _("Highly Suspect!"), 4, ROBOT_LEVELS
    work = (*NewGameScreen.work, "plan")

    def __init__(self, app: Navigator, where: Where | None = None) -> None:
        super().__init__(app)
        self.plan, self._asked_for = Plan.after(app.view.last_setup(HIGHLY_SUSPECT)), where
        self.change(where=where or self.plan.where)
        if where is Where.SCREEN and not self.names:  # So that one child can start at once.
            self.add_robot(ADAPTIVE)

    @property
    def subject(self) -> object:
        return super().subject, self._asked_for

    @property
    def colours(self) -> Sequence[str]:
        return self.app.view.settings.colours

    def change(self, **changes: Any) -> None:
        self.plan = replace(self.plan, **changes)

    def further_colours(self, seat: int) -> Sequence[str]:
        seconds = detectives_for(self.looks, self.app.view.settings)[seat][1:]
        return [self.colours[DETECTIVES.index(second)] for second in seconds]

    def seat_note(self) -> Text:
        helped = [name for name in self.names if name not in self.levels and self.plan.head_starts.get(name)]
        return _("House rule: a head start for {names}.").format(names=listed(helped)) if helped else ""

    def draw_seat_button(self, page: Page, box: Box, name: str) -> None:
        hints, head_start = box.columns(2, gap=6)
        on, points = name not in self.plan.no_hints, self.plan.head_starts.get(name, 0)
        toggle = partial(self.change, no_hints=self.plan.no_hints ^ {name})
        _draw_switch(
            page,
            hints,
            f"hints {name}",
            toggle,
            "bulb",
            _("Hints") if on else pgettext("hints are", "Off"),
            on,
        )
        look, choose = self.looks[self.names.index(name)], partial(self._give_head_start, name)
        screen = self.app.opener(partial(HeadStartScreen, name=name, look=look, chosen=points, choose=choose))
        _draw_switch(page, head_start, f"head start {name}", screen, "star", f"+{points}", points > 0)

    def draw_footer(self, page: Page, box: Box) -> None:
        app, plan = self.app, self.plan
        start, box = box.cut_right(190, gap=16)
        options, box = box.cut_left(60, gap=6)
        place, park = box.columns(2, gap=6)
        page.icon_button(options, _("Options"), "gear", app.opener(partial(OptionsScreen, players=self)))
        where = Where.TABLE if plan.where is Where.SCORE_ONLY and self.levels else plan.where
        asking = app.opener(partial(WhereScreen, choose=lambda new: self.change(where=new), chosen=where))
        draw_where(where, page, _picture_key(page, place, "where", WHERE[where][0], asking))
        if where is Where.SCREEN:
            choosing = partial(ChooseParkScreen, chosen=plan.park, choose=lambda new: self.change(park=new))
            title = next(
                (one.title for one in all_parks(app.view.settings) if one.park == plan.park), _("Park")
            )
            draw_park(
                page, _picture_key(page, park, "park", title, app.opener(choosing)).square(), plan.park, 0
            )
        page.button(
            start, _("Start"), self._start if self.ready else None, theme.PRIMARY, icon="play", size=26
        )

    def _give_head_start(self, name: str, points: int) -> None:
        self.change(head_starts={**self.plan.head_starts, name: points})

    def _start(self) -> None:
        seats = [Occupant(name, self.levels.get(name)) for name in self.names]
        self.start(StartGame(HIGHLY_SUSPECT, self.plan.setup(seats, self.looks, self.app.view.settings)))


def _picture_key(page: Page, box: Box, name: str, label: Text, on_tap: Callable[[], object]) -> Box:
    """Returns the room for its picture."""
    picture, words = page.key(box, name, on_tap).inset(6, 3).cut_left(62)
    page.text(words, label, bold=True, shorten=True)
    return picture


def _draw_switch(
    page: Page, box: Box, name: str, on_tap: Callable[[], object], icon: str, label: Text, on: bool
) -> None:
    style = theme.PRIMARY if on else theme.PLAIN
    words, picture = page.key(box, name, on_tap, style).inset(1, 2).cut_bottom(18, gap=0)
    page.art(picture, icon, style.ink, opacity=1 if on else 0.35)
    page.text(words, label, theme.SMALL, colour=style.ink, bold=True, align="centre")


class OptionsScreen(RowsScreen):
    title = _("Options")

    def __init__(self, app: Navigator, players: PlayersScreen) -> None:
        super().__init__(app)
        self._players = players

    def rows(self) -> Iterable[Row]:
        return form(self._players.plan.options, self._choose, self._players.plan.questions)

    def _choose(self, field: str, value: Any) -> None:
        self._players.change(options=replace(self._players.plan.options, **{field: value}))
