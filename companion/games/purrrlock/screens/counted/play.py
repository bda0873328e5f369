"""The middle of the screen with real cards: the grid while the app follows them, and else the trail."""

from companion.games.purrrlock.rules.actions import CardsLeft
from companion.games.purrrlock.screens.base import CountedScreen
from companion.games.purrrlock.screens.counted.card_entry import CardEntry
from companion.games.purrrlock.screens.counted.dialogs import CARDS_LEFT, CountScreen, draw_large_trail
from companion.games.purrrlock.screens.counted.finale import Finale
from companion.games.purrrlock.screens.counted.guide import draw_guide
from companion.games.purrrlock.screens.counted.secret_card import SecretCard
from companion.games.purrrlock.screens.counted.tiles import SMALL_TILE, draw_marked_chase, draw_tiles
from companion.games.purrrlock.screens.pieces import (
    ARROW,
    NO_DRAW,
    SPACE,
    Part,
    cards,
    draw_row,
    face,
    icon,
    row_width,
    tile_button,
)
from companion.games.purrrlock.screens.play import PlayScreen
from companion.games.purrrlock.session import view as prompts
from companion.games.purrrlock.session.news import CardTold
from companion.language import Text
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import notice
from companion.ui.page import Page
from companion.ui.screen import Navigator


class CountedPlayScreen(PlayScreen, CountedScreen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._entry, self._secret, self._finale = CardEntry(app.send), SecretCard(app), Finale(app)

    @property
    def is_secret(self) -> bool:
        game = self.game
        return isinstance(game.news, CardTold) or (
            isinstance(game.prompt, prompts.TellReferee) and not game.scene
        )

    def draw(self, page: Page) -> None:
        if self.game.table.over:
            self._finale.draw(page)
        elif self.is_secret:
            self._secret.draw(page)
        else:
            self._finale = Finale(self.app)  # After an undo, no correction is under way.
            super().draw(page)

    def draw_play(self, page: Page) -> None:
        places = self.draw_frame(page)
        if isinstance(self.game.prompt, prompts.Deal):
            draw_guide(page, places.body, self.game)
            self.draw_main_button(page, places.main)
        else:
            self.draw_buttons(page, places)
            self._draw_turn(page, places.body)

    def _draw_turn(self, page: Page, box: Box) -> None:
        game, seat = self.game, self.game.entering_for
        strip, box = box.cut_top(56, gap=4)
        has_notice = notice(page, self.app, strip)
        if not has_notice:
            self._draw_strip(page, strip)
        if seat is None:
            players, trail = box.cut_bottom(104, gap=6)
            draw_large_trail(page, self.app, trail, game)
            draw_tiles(page, players, game, self.open_player)
            return
        band, grid = box.cut_top(32, gap=4)
        if has_notice or not game.corrected:
            draw_marked_chase(page, band, game)
        if isinstance(game.prompt, prompts.FinishTurn):
            self._entry.draw(page, grid, game, seat, self.open_guess if game.may_guess(seat) else None)
        else:
            self._entry.draw_for_clue(page, grid, game, seat)

    def _draw_strip(self, page: Page, box: Box) -> None:
        """It shows what to do now, as a picture and in words."""
        game = self.game
        if game.entering_for is not None:
            players, box = box.cut_right(len(game.looks) * (SMALL_TILE + 3) - 4, gap=6)
            draw_tiles(page, players, game, self.open_player)
        elif isinstance(game.prompt, prompts.Investigate):  # The app is not told when the cards are shown.
            then, box = box.cut_right(box.width / 2, gap=6)
            self._draw_step(page, then, self._clean_up(), game.clean_up_words, is_clean_up=True)
        if game.corrected:  # It may name many cards, so it also takes the place of the chase.
            page.panel(box := box._replace(height=box.height + 36), theme.WARNING)
            page.text(box.inset(8, 2), game.detail, theme.LARGE, bold=True)
        else:
            is_clean_up = isinstance(game.prompt, prompts.FinishTurn)
            self._draw_step(page, box, self._instruction(), game.detail, is_clean_up=is_clean_up)

    def _draw_step(self, page: Page, box: Box, parts: list[Part], words: Text, *, is_clean_up: bool) -> None:
        page.panel(box)
        if is_clean_up and self.game.may(CardsLeft):
            button, box = box.cut_left(130)
            tile_button(page, button, CARDS_LEFT, "cards", self.app.opener(CountScreen), theme.CAUTION)
        else:
            picture, box = box.inset(6, 0).cut_left(min(46 * row_width(parts), box.width * 0.48))
            draw_row(page, picture.inset(0, 4), *parts)
        page.text(box.cut_right(4, gap=0)[1], words)

    def _instruction(self) -> list[Part]:
        game, finger = self.game, icon("finger", 0.8)
        match game.prompt:
            case prompts.EnterEvidence(seat, count):
                return [face(game.looks[seat]), icon("deck", 0.8), cards(min(count, 4), face_up=True), finger]
            case prompts.Investigate(seat, count) if game.entering_for is not None:
                return [face(game.looks[seat]), cards(count, face_up=True), ARROW, finger]
            case prompts.Investigate(count=count):
                return [icon("sign-lead", 0.55), cards(count, face_up=True), icon("sign-dead-end", 0.55)]
            case prompts.LastCall():
                return [icon("furriarty"), SPACE, icon("paw"), icon("question", 0.7)]
        return self._clean_up()

    def _clean_up(self) -> list[Part]:
        """Cards go to the neighbour, from the hand or else the deck. Then the player draws, or may not."""
        table, looks = self.game.table, self.game.looks
        if table.last_turn:
            return [icon("paw"), icon("question", 0.7)]
        clean_up, parts = table.clean_ups[0], []
        if count := clean_up.passed or clean_up.neighbour_draws:
            parts = [cards(count, face_up=bool(clean_up.passed)), ARROW, face(looks[table.next_seat]), SPACE]
        drawn = cards(clean_up.draws, face_up=False) if clean_up.draws else NO_DRAW
        return [*parts, drawn, ARROW, face(looks[table.active])]
