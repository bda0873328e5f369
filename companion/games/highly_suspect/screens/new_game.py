"""Setting up a game: players, computer players, hints and options."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from companion.frozen import replace
from companion.games.highly_suspect.rules.counters import DETECTIVES, Counter
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.settings import OWN_PARK, PILE, park_in_use
from companion.games.highly_suspect.rules.state import (
    HIGHLY_SUSPECT,
    LEVELS,
    Player,
    Setup,
    with_second_detectives,
)
from companion.games.highly_suspect.screens.head_start import HeadStartScreen
from companion.language import Text, _, listed
from companion.table.events import StartGame
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.new_game import NewGameScreen
from companion.ui.page import Page
from companion.ui.rows import Row, RowsScreen, form
from companion.ui.screen import Navigator, Screen


class PlayersScreen(NewGameScreen):
    game, title, most_players, robot_levels = HIGHLY_SUSPECT, "Highly Suspect!", 4, LEVELS
    work = (*NewGameScreen.work, "options", "_score_only", "_no_hints", "_head_starts")

    def __init__(self, app: Navigator, *, score_only: bool | None = None) -> None:
        super().__init__(app)
        last = app.view.last_setup(HIGHLY_SUSPECT) or Setup((), DEFAULT_PARK)
        self.options = last.options
        self._score_only = last.park is None if score_only is None else score_only
        self._asked_for = score_only
        self._no_hints = {player.name for player in last.players if not player.hints}
        self._head_starts = {player.name: player.head_start for player in last.players}

    @property
    def subject(self) -> object:
        return super().subject, self._asked_for

    @property
    def colours(self) -> Sequence[str]:
        return self.app.view.settings.colours

    def further_colours(self, seat: int) -> Sequence[str]:
        return [self.colours[DETECTIVES.index(second)] for second in self._detectives()[seat][1:]]

    def seat_note(self) -> Text:
        helped = [name for name in self.names if self._head_start(name)]
        return _("House rule: a head start for {names}.").format(names=listed(helped)) if helped else ""

    def draw_seat_button(self, page: Page, box: Box, name: str) -> None:
        hints, head_start = box.columns(2, gap=6)
        on, points = name not in self._no_hints, self._head_start(name)
        toggle = partial(self._no_hints.symmetric_difference_update, [name])
        _draw_switch(page, hints, f"hints {name}", toggle, "bulb", _("Hints") if on else _("Off"), on)
        choose = partial(self._head_starts.__setitem__, name)
        look = self.looks[self.names.index(name)]
        screen = self.app.opener(partial(HeadStartScreen, name=name, look=look, chosen=points, choose=choose))
        _draw_switch(page, head_start, f"head start {name}", screen, "star", f"+{points}", points > 0)

    def draw_footer(self, page: Page, box: Box) -> None:
        start, box = box.cut_right(190, gap=16)
        options, park, score_only = box.columns(3, gap=6)
        page.button(options, _("Options"), self.app.opener(partial(OptionsScreen, players=self)), icon="gear")
        computer_plays = bool(self.levels)  # It needs positions to think about.
        without_park = self._score_only and not computer_plays
        own = OWN_PARK.of(self.app.view.settings) is not None
        for cell, label, chosen in (
            (park, _("On my board") if own else _("On our park"), False),
            (score_only, _("Score only"), True),
        ):
            on_tap = None if chosen and computer_plays else partial(setattr, self, "_score_only", chosen)
            page.button(cell, label, on_tap, theme.CHOSEN if chosen == without_park else theme.PLAIN)
        start_game = partial(self._start, without_park) if self.ready else None
        page.button(start, _("Start"), start_game, theme.PRIMARY, icon="play", size=26)

    def _head_start(self, name: str) -> int:
        return 0 if name in self.levels else self._head_starts.get(name, 0)

    def _detectives(self) -> list[tuple[Counter, ...]]:
        return with_second_detectives(
            [DETECTIVES[self.colours.index(str(look.colour))] for look in self.looks]
        )

    def _start(self, without_park: bool) -> None:
        settings = self.app.view.settings
        players = tuple(
            Player(
                name, detectives, self.levels.get(name), name not in self._no_hints, self._head_start(name)
            )
            for name, detectives in zip(self.names, self._detectives(), strict=True)
        )
        park = None if without_park else park_in_use(settings)
        options = replace(
            self.options,
            pile=PILE.of(settings),
            per_detective=self.options.per_detective and len(players) == 2,
        )
        self.app.send(StartGame(HIGHLY_SUSPECT, Setup(players, park, options)))


def _draw_switch(
    page: Page, box: Box, name: str, on_tap: Callable[[], object], icon: str, label: Text, on: bool
) -> None:
    style = theme.PRIMARY if on else theme.PLAIN
    words, picture = page.key(box, name, on_tap, style).inset(1, 2).cut_bottom(18, gap=0)
    page.art(picture, icon, style.ink, opacity=1 if on else 0.35)
    page.text(words, label, theme.SMALL, colour=style.ink, bold=True, align="centre")


def score_only_screen(app: Navigator) -> Screen:
    return PlayersScreen(app, score_only=True)


class OptionsScreen(RowsScreen):
    title = _("Options")

    def __init__(self, app: Navigator, players: PlayersScreen) -> None:
        super().__init__(app)
        self._players = players

    def rows(self) -> Iterable[Row]:
        return form(self._players.options, self._choose)

    def _choose(self, field: str, value: Any) -> None:
        self._players.options = replace(self._players.options, **{field: value})
