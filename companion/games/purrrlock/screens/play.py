"""The game's main screen: scenes, the podium and the bottom row. Each model of the cards draws the middle."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.games.purrrlock.rules.actions import UseNotebook
from companion.games.purrrlock.rules.cards import Card, Claim
from companion.games.purrrlock.screens.base import GameScreen
from companion.games.purrrlock.screens.guess import GuessScreen, paws_screen
from companion.games.purrrlock.screens.menu import PurrrlockMenu
from companion.games.purrrlock.screens.notebook import notebook_screen
from companion.games.purrrlock.screens.pieces import (
    ARROW,
    draw_row,
    face,
    icon,
    tile_button,
    token,
    wide_button,
)
from companion.games.purrrlock.screens.player import PlayerScreen
from companion.games.purrrlock.screens.scenes import draw_scene
from companion.games.purrrlock.session import labels
from companion.games.purrrlock.session.events import CloseScene
from companion.games.purrrlock.session.view import GivenUp, Result
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import banner, undo_button
from companion.ui.page import Page, Steady
from companion.ui.podium import draw_podium
from companion.ui.theme import ButtonStyle


class Places(NamedTuple):
    """The places of the play screen, which are the same in every part of the game."""

    body: Box  # Between the banner and the bottom row.
    middle: Box
    main: Box


def places_on(page: Box) -> Places:
    row, body = page.cut_top(theme.BANNER, gap=0)[1].inset(6, 4).cut_bottom(52, gap=6)
    main, row = row.cut_right(226, gap=6)
    return Places(body, row.cut_right(288, gap=6)[0], main)


class PlayScreen(GameScreen):
    @abstractmethod
    def draw_play(self, page: Page) -> None: ...

    def draw(self, page: Page) -> None:
        game = self.game
        if game.scene:
            draw_scene(page, game.scene, game.sentence, game.detail, game.table.trail, game.looks)
            self._draw_scene_buttons(page)
        elif self.shows_podium:
            draw_podium(page, self.app, game, PurrrlockMenu, self.draw_winnings, "litter-box")
        else:
            self.draw_play(page)

    @property
    def shows_podium(self) -> bool:
        return isinstance(self.game.prompt, Result | GivenUp)

    def draw_frame(self, page: Page) -> Places:
        """Draws the banner, Undo and the menu's button."""
        banner(page, self.app, self.game, news=self.game.news is not None)
        return self._draw_undo_and_menu(page)

    def draw_buttons(self, page: Page, places: Places) -> None:
        game = self.game
        notebook, paws, guess = places.middle.columns(3, gap=6)
        notes = None if game.holder is None else game.notes[game.holder]
        style = theme.CAUTION if notes and notes.is_stuck else theme.PLAIN
        tile_button(page, notebook, labels.NOTEBOOK, "notebook", self.notebook_opener(), style)
        self.draw_paws_button(page, paws)
        on_tap = self.open_guess if game.may_guess(game.table.active) else None
        tile_button(page, guess, labels.GUESS, "bulb", on_tap, self.guess_style)
        self.draw_main_button(page, places.main)

    @property
    def guess_style(self) -> ButtonStyle:
        return theme.YES if self.game.should_guess else theme.PLAIN

    def draw_paws_button(self, page: Page, box: Box) -> None:
        call = Steady(self.app.opener(paws_screen)) if self.game.callers else None
        tile_button(
            page, box, labels.PAWS, "paw", call, theme.PRIMARY if self.game.last_call else theme.PLAIN
        )

    def draw_menu_button(self, page: Page, row: Box) -> Box:
        """Returns the rest of the row."""
        button, rest = row.cut_left(56, gap=6)
        page.icon_button(button, "menu", "menu", Steady(self.app.opener(PurrrlockMenu)))
        return rest

    def draw_main_button(self, page: Page, box: Box) -> None:
        game, offer = self.game, self.game.main
        if offer is None:
            return
        if offer.event == CloseScene():
            self.draw_go_on(page, box)
        else:
            style = theme.CAUTION if game.last_call else theme.PRIMARY if offer.is_main else theme.PLAIN
            next_up = icon("furriarty") if game.table.last_turn else face(game.looks[game.table.next_seat])
            parts = (
                [icon(offer.icon, 1, style.ink)]
                if offer.icon
                else [icon("arrow", 0.5, style.ink, 90), next_up]
            )
            wide_button(page, box, offer.label, self.app.sender(offer.event), style, *parts)

    def draw_go_on(self, page: Page, box: Box) -> None:
        wide_button(page, box, labels.GO_ON, Steady(self.app.sender(CloseScene())), theme.PLAIN, ARROW)

    def draw_winnings(self, page: Page, box: Box, seat: int) -> None:
        """On a step of the podium. Tokens that would be too small to read are left face down."""
        table, extras = self.game.table, []
        if seat == table.trail.catcher:
            extras.append(icon("furriarty"))
        if table.detectives[seat].called_paws:
            extras.append(icon("paw", 1, theme.WRONG))
        values = table.token_values(seat)
        is_readable = box.width >= 20 * (len(values) + len(extras))
        if parts := [*(token(value if is_readable else None) for value in values), *extras]:
            draw_row(page, box, *parts)

    def notebook_opener(self) -> Callable[[], None] | None:
        seat = self.game.holder
        if seat is None or not self.game.may(UseNotebook, seat=seat):
            return None
        return self.app.opener(partial(notebook_screen, seat=seat))

    def open_player(self, seat: int) -> None:
        self.app.open(PlayerScreen(self.app, seat))

    def open_guess(self, card: Card | None = None) -> None:
        self.app.open(GuessScreen(self.app, self.game.table.active, claim=Claim(*card) if card else None))

    def _draw_undo_and_menu(self, page: Page) -> Places:
        places = places_on(page.box)
        row = places.middle._replace(x=places.body.x, width=places.middle.x - 6 - places.body.x)
        undo_button(page, self.app, self.draw_menu_button(page, row), self.game)  # The menu has Redo.
        return places

    def _draw_scene_buttons(self, page: Page) -> None:
        """A tap anywhere on the scene ends it."""
        places = self._draw_undo_and_menu(page)
        page.target(page.box.cut_top(theme.BANNER)[0], "say again", Steady(self.app.say_again))
        page.target(places.body, "scene", Steady(self.app.sender(CloseScene())))
        self.draw_go_on(page, places.middle)
