"""Who plays, with what help, and with which cards and tokens."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from companion.frozen import replace
from companion.games.purrrlock.rules.dealt.state import LEVELS, DealtSetup
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.settings import DOG_NAME, PAW_PRINTS
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.rules.trail import LAYOUTS
from companion.games.purrrlock.screens.help_levels import HelpScreen, help_button
from companion.games.purrrlock.screens.own_box import OwnBoxScreen
from companion.games.purrrlock.screens.pieces import draw_switch, tile_button
from companion.language import Text, _
from companion.questions import questions_of
from companion.table.events import StartGame
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.menu import lessons_link
from companion.ui.new_game import NewGameScreen
from companion.ui.page import Page
from companion.ui.rows import Key, Row, RowsScreen, form, keys
from companion.ui.screen import Link, Navigator


class NewPurrrlockScreen(NewGameScreen):
    game = PURRRLOCK
    title = "Purrrlock Holmes"
    most_players = max(LAYOUTS)
    robot_levels = LEVELS
    work = (*NewGameScreen.work, "options", "helps", "dealt", "_easier_trail")

    def __init__(self, app: Navigator) -> None:
        last = app.view.last_setup(PURRRLOCK) or Setup(())
        self.options: Options = last.options
        self.helps = {player.name: player.help for player in last.players}
        self.dealt = isinstance(last, DealtSetup)
        self._easier_trail = isinstance(last, DealtSetup) and last.easier_trail
        super().__init__(app)

    def change(self, option: str, value: Any) -> None:
        self.options = replace(self.options, **{option: value})

    def add_robot(self, level: str, seat: int | None = None) -> None:
        """The computer cannot hold real cards, so the app deals from now on."""
        super().add_robot(level, seat)
        self._choose_cards(dealt=True)

    def seat_note(self) -> Text:
        if self.dealt and len(self.names) - len(self.levels) > 1:
            return _("At one screen, nobody sees a person’s case, and everybody sees the hand in play.")
        if len(self.names) == 2 and list(self.levels.values()) == ["easy"] and not self._easier_trail:
            return _("With one Easy robot, Furriarty often escapes. Try the easier trail.")
        return ""

    def draw_seat_button(self, page: Page, box: Box, name: str) -> None:
        level = self._help_of(name)
        choosing = partial(HelpScreen, name=name, level=level, choose=partial(self.helps.__setitem__, name))
        help_button(page, box, name, level, self.app.opener(choosing))

    def draw_footer(self, page: Page, box: Box) -> None:
        cards, box = box.cut_left(268)
        ways = ((False, _("Our cards"), "cards"), (True, _("App deals"), "robot"))
        for cell, (dealt, label, icon) in zip(cards.columns(2, gap=2), ways, strict=True):
            style = theme.CHOSEN if dealt == self.dealt else theme.PLAIN
            tile_button(page, cell, label, icon, partial(self._choose_cards, dealt=dealt), style)
        switch, box = box.cut_left(212)
        if self.dealt:
            on, label = self._easier_trail, _("Easier trail (house rule)")
            draw_switch(
                page, switch, "easier trail", label, on, partial(setattr, self, "_easier_trail", not on)
            )
        else:
            on = self.options.referee
            label = _("Referee on") if on else _("Referee off")
            draw_switch(page, switch, "referee", label, on, partial(self.change, "referee", not on))
        options, start = box.cut_left(104)
        tile_button(
            page, options, _("Options"), "gear", self.app.opener(partial(OptionsScreen, new_game=self))
        )
        page.button(
            start, _("Start"), self._start if self.ready else None, theme.PRIMARY, icon="play", size=26
        )

    def _choose_cards(self, *, dealt: bool) -> None:
        if dealt and not self.dealt:
            # With real cards, having no notebook is the default, so it is not remembered as a choice.
            self.helps = {name: level for name, level in self.helps.items() if level is not Help.NONE}
        for robot in () if dealt else list(self.levels):
            self.remove(robot)
        self.dealt = dealt

    def _help_of(self, name: str) -> Help:
        if name in self.levels:
            return Help.NONE
        return self.helps.get(name, Help.FULL if self.dealt else Help.NONE)

    def _start(self) -> None:
        settings = self.app.view.settings
        mix = PAW_PRINTS.of(settings) if self.options.app_tokens or self.dealt else Options().token_mix
        options = replace(self.options, token_mix=mix, dog_name=DOG_NAME.of(settings))
        setup = Setup(tuple(Player(name, self._help_of(name)) for name in self.names), options)
        if self.dealt:
            setup = DealtSetup(
                setup.players,
                replace(options, referee=False, app_tokens=False),
                computers=tuple(map(self.levels.get, self.names)),
                easier_trail=self._easier_trail,
            )
        self.app.send(StartGame(PURRRLOCK, setup))


class OptionsScreen(RowsScreen):
    title = _("Options")

    def __init__(self, app: Navigator, new_game: NewPurrrlockScreen) -> None:
        super().__init__(app)
        self._new_game = new_game

    def rows(self) -> Iterator[Row]:
        new_game = self._new_game
        asked = [field for field in questions_of(Options) if not (new_game.dealt and field == "app_tokens")]
        yield from form(new_game.options, new_game.change, asked)
        links = [Link(_("Paw Prints and the dog"), "paw", OwnBoxScreen), lessons_link(PURRRLOCK)]
        yield from keys([Key(label, icon, self.app.opener(screen)) for label, icon, screen in links], 2, 72)
