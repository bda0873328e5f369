"""The menu, and switching the referee and the notebooks during a game."""

from functools import partial
from typing import NamedTuple

from companion.frozen import replace
from companion.games.purrrlock.rules.actions import UseReferee
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.games.purrrlock.screens.base import GameScreen
from companion.games.purrrlock.screens.dialogs import CountScreen, KnockScreen, TrailScreen
from companion.games.purrrlock.screens.help_levels import help_button
from companion.games.purrrlock.screens.notebook import help_screen
from companion.games.purrrlock.screens.pictures import ARROW, main_button
from companion.games.purrrlock.screens.pieces import draw_name, draw_switch
from companion.games.purrrlock.session.events import CloseScene, Enter
from companion.language import _
from companion.table.events import Redo
from companion.table.view import GameView
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import footer, header
from companion.ui.menu import MenuScreen
from companion.ui.page import Page, Steady
from companion.ui.rows import Key
from companion.ui.screen import MakeScreen, Navigator


class Places(NamedTuple):
    """The places of the play screen, which are the same in every part of the game."""

    body: Box  # Between the banner and the bottom row.
    middle: Box
    main: Box


def places_on(page: Box) -> Places:
    row, body = page.cut_top(theme.BANNER, gap=0)[1].inset(6, 4).cut_bottom(52, gap=6)
    main, row = row.cut_right(226, gap=6)
    return Places(body, row.cut_right(288, gap=6)[0], main)


def draw_bottom_row(page: Page, app: Navigator, game: GameView, menu: MakeScreen | None = None) -> Places:
    """Draws Undo and the menu's button."""
    places = places_on(page.box)
    row = places.middle._replace(x=places.body.x, width=places.middle.x - 6 - places.body.x)
    # Redo is in the menu, because here it would take part of the place of Undo.
    footer(page, app, row, replace(game, redo=None), menu or PurrrlockMenu)
    return places


def draw_scene_buttons(page: Page, app: Navigator, game: GameView, menu: MakeScreen | None = None) -> None:
    """A tap anywhere on the scene ends it."""
    places, go_on = draw_bottom_row(page, app, game, menu), Steady(app.sender(CloseScene()))
    page.target(page.box.cut_top(theme.BANNER)[0], "say again", Steady(app.say_again))
    page.target(places.body, "scene", go_on)
    main_button(page, places.middle, _("Go on"), go_on, theme.PLAIN, ARROW)


class PurrrlockMenu(MenuScreen, GameScreen):
    def own_items(self) -> list[Key]:
        playing = self.game.allows(Enter(UseReferee(True)))
        self.can_give_up = playing
        items = [
            Key(_("Referee and notebooks"), "whistle", self.app.opener(RefereeAndNotebooksScreen)),
            Key(_("The trail"), "paw", self.app.opener(TrailScreen)),
            Key(_("A case was knocked over"), "warning", self.app.opener(KnockScreen)),
        ]
        if self.game.count_wanted:
            items.append(Key(_("Cards left?"), "cards", self.app.opener(CountScreen)))
        redo = Key(_("Redo"), "redo", self.send_and_close(Redo()) if self.game.redo else None)
        return [redo, *(items if playing else []), self.how_to_play(PURRRLOCK)]


class RefereeAndNotebooksScreen(GameScreen):
    def draw(self, page: Page) -> None:
        game = self.game
        referee, notebooks = header(
            page, self.app, _("Referee and notebooks"), back=self.app.close_all
        ).cut_left(290, gap=12)
        page.panel(referee, theme.SHADE)
        picture, referee = referee.inset(14).cut_top(84)
        page.art(picture, "whistle", theme.TEAL)
        switch, words = referee.cut_bottom(60)
        about = _(
            "Tell the app each hidden card while its owner looks away. It then answers Lead or"
            " Dead End and judges guesses."
        )
        page.text(words, about, 20, align="centre")
        label = _("Referee on") if game.referee else _("Referee off")
        draw_switch(
            page, switch, "referee", label, game.referee, partial(self.enter, UseReferee(not game.referee))
        )

        words, notebooks = notebooks.cut_top(64)
        page.text(
            words,
            _("Each player has their own level of help, so a child can keep up with adults."),
        )
        for seat, (row, player) in enumerate(zip(notebooks.rows(5, gap=6), game.players, strict=False)):
            button, name = row.cut_right(250)
            draw_name(page, name.inset(0, 6), player.name, game.looks[seat], 20)
            help_button(
                page,
                button,
                player.name,
                player.notes.level,
                self.app.opener(partial(help_screen, seat=seat)),
            )
