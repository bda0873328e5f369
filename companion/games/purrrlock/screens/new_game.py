"""Who plays, with what help, and with which cards and tokens."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from companion.cast import ADAPTIVE, ROBOT_LEVELS
from companion.frozen import replace
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Options
from companion.games.purrrlock.rules.trail import LAYOUTS
from companion.games.purrrlock.screens.help_levels import HelpScreen, help_button
from companion.games.purrrlock.screens.own_box import OWN_BOX
from companion.games.purrrlock.screens.pieces import tile_button
from companion.games.purrrlock.session.labels import START
from companion.games.purrrlock.session.new_game import Plan, last_setup
from companion.language import Text, _
from companion.questions import questions_of
from companion.rules.seating import Occupant
from companion.table.events import StartGame
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.menu import lessons_link
from companion.ui.new_game import NewGameScreen
from companion.ui.page import Page
from companion.ui.rows import Key, Row, RowsScreen, form, keys
from companion.ui.screen import Navigator


class NewPurrrlockScreen(NewGameScreen):
    game = PURRRLOCK
    title = _("Purrrlock Holmes")
    most_players = max(LAYOUTS)
    robot_levels = ROBOT_LEVELS
    work = (*NewGameScreen.work, "plan")

    def __init__(self, app: Navigator) -> None:
        self.plan = Plan.after(last_setup(app.view))
        super().__init__(app)

    @property
    def at_hand(self) -> str:
        """The one option that has a switch on this screen. The others are under Options."""
        return "easier_trail" if self.plan.options.dealt else "referee"

    def change(self, option: str, value: Any) -> None:
        self.plan = self.plan.with_option(option, value)

    def add_robot(self, level: str, seat: int | None = None) -> None:
        """The computer cannot hold real cards, so the app deals from now on."""
        super().add_robot(level, seat)
        self.change("dealt", True)

    def seat_note(self) -> Text:
        options = self.plan.options
        if options.dealt and len(self.names) - len(self.levels) > 1:
            return _("At one screen, nobody sees a person’s case, and everybody sees the hand in play.")
        may_be_weak = list(self.levels.values()) in (["easy"], [ADAPTIVE])
        if len(self.names) == 2 and may_be_weak and not options.easier_trail:
            return _("Two beginners often let Furriarty escape. Try the easier trail.")
        return ""

    def draw_seat_button(self, page: Page, box: Box, name: str) -> None:
        level = self.plan.help_for(name)
        choosing = partial(HelpScreen, name=name, level=level, choose=partial(self._choose_help, name))
        help_button(page, box, name, level, self.app.opener(choosing))

    def draw_footer(self, page: Page, box: Box) -> None:
        cards, box = box.cut_left(268)
        # Translators: This and "App deals" are small buttons: play with the real cards, or with the app's.
        ways = ((False, _("Our cards"), "cards"), (True, _("App deals"), "robot"))
        for cell, (dealt, label, icon) in zip(cards.columns(2, gap=2), ways, strict=True):
            style = theme.CHOSEN if dealt == self.plan.options.dealt else theme.PLAIN
            tile_button(page, cell, label, icon, partial(self._choose_cards, dealt=dealt), style)
        switch, box = box.cut_left(212)
        self._draw_switch(page, switch, self.at_hand)
        options, start = box.cut_left(104)
        open_options = self.app.opener(partial(OptionsScreen, new_game=self))
        tile_button(page, options, OptionsScreen.title, "gear", open_options)
        on_tap = self._start if self.ready else None
        page.button(start, START, on_tap, theme.PRIMARY, icon="play", size=26)

    def _draw_switch(self, page: Page, box: Box, option: str) -> None:
        on = getattr(self.plan.options, option)
        key = page.key(box, option.replace("_", " "), partial(self.change, option, not on))
        track, words = key.inset(10, 2).cut_left(48)
        track = track.centred(48, 28)
        page.panel(track, theme.TEAL if on else theme.SHADE, radius=14)
        page.panel(Box(track.x + (23 if on else 3), track.y + 3, 22, 22), theme.WHITE, radius=11)
        page.text(words, questions_of(Options)[option].title, bold=True)

    def _choose_help(self, name: str, level: Help) -> None:
        self.plan = replace(self.plan, helps={**self.plan.helps, name: level})

    def _choose_cards(self, *, dealt: bool) -> None:
        if not dealt:
            for robot in list(self.levels):
                self.remove(robot)
        self.change("dealt", dealt)

    def _start(self) -> None:
        seats = (Occupant(name, self.levels.get(name)) for name in self.names)
        self.start(StartGame(PURRRLOCK, self.plan.setup(seats, self.app.view.settings)))


class OptionsScreen(RowsScreen):
    title = _("Options")

    def __init__(self, app: Navigator, new_game: NewPurrrlockScreen) -> None:
        super().__init__(app)
        self._new_game = new_game

    def rows(self) -> Iterator[Row]:
        new_game, plan = self._new_game, self._new_game.plan
        yield from form(
            plan.options, new_game.change, [field for field in plan.questions if field != new_game.at_hand]
        )
        links = [OWN_BOX, lessons_link(PURRRLOCK)]
        yield from keys([Key(label, icon, self.app.opener(screen)) for label, icon, screen in links], 2, 72)
