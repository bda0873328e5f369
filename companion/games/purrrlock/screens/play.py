"""The game's main screen. Its middle is the grid of cards while the app follows them, and else the trail."""

from functools import partial

from companion.games.purrrlock.rules.cards import Card, Claim
from companion.games.purrrlock.screens import pictures
from companion.games.purrrlock.screens.base import GameScreen
from companion.games.purrrlock.screens.card_entry import CardEntry
from companion.games.purrrlock.screens.dialogs import CountScreen, PawsScreen, draw_large_trail
from companion.games.purrrlock.screens.finale import Finale
from companion.games.purrrlock.screens.guess import GuessScreen
from companion.games.purrrlock.screens.guide import draw_guide
from companion.games.purrrlock.screens.menu import draw_bottom_row, draw_scene_buttons
from companion.games.purrrlock.screens.notebook import notebook_screen
from companion.games.purrrlock.screens.pictures import (
    ARROW,
    SPACE,
    Part,
    cards,
    draw_last_answer,
    face,
    icon,
    main_button,
)
from companion.games.purrrlock.screens.pieces import tile_button
from companion.games.purrrlock.screens.player import PlayerScreen
from companion.games.purrrlock.screens.scenes import draw_scene
from companion.games.purrrlock.screens.secret_card import SecretCard
from companion.games.purrrlock.screens.tiles import SMALL_TILE, draw_tiles
from companion.games.purrrlock.screens.trail import draw_chase
from companion.games.purrrlock.session import view as prompts
from companion.games.purrrlock.session.events import GoOn
from companion.language import Text, _
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import banner, notice
from companion.ui.page import Page, Steady
from companion.ui.screen import Navigator


class PlayScreen(GameScreen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._entry = CardEntry(app.send)
        self._secret = SecretCard(app)
        self._finale: Finale | None = None

    @property
    def is_secret(self) -> bool:
        game = self.game
        return not game.scene and (
            game.just_hidden is not None or isinstance(game.prompt, prompts.TellReferee)
        )

    def draw(self, page: Page) -> None:
        game = self.game
        if game.scene:
            draw_scene(page, game.scene, game.sentence, game.detail, game.trail, game.looks)
            draw_scene_buttons(page, self.app, game)
            return
        if self.is_secret:
            self._secret.draw(page)
            return
        self._finale = (self._finale or Finale(self.app)) if game.over or game.given_up else None
        if self._finale:
            self._finale.draw(page)
            return
        banner(page, self.app, game)
        box, middle, main = draw_bottom_row(page, self.app, game)
        if isinstance(game.prompt, prompts.Deal):
            draw_guide(page, box, game)
            main_button(page, main, _("Ready"), self.app.sender(GoOn()), theme.PRIMARY, icon("sign-lead"))
        else:
            self._draw_buttons(page, middle, main)
            self._draw_turn(page, box)

    def _draw_turn(self, page: Page, box: Box) -> None:
        game, seat = self.game, self.game.entering_for
        strip, box = box.cut_top(56, gap=4)
        has_notice = notice(page, self.app, strip)
        if not has_notice:
            self._draw_strip(page, strip)
        if seat is None:
            self._draw_table(page, box)
            return
        band, grid = box.cut_top(32, gap=4)
        if has_notice or not game.corrected:
            draw_chase(
                page,
                band,
                game.trail,
                game.looks,
                game.round,
                just_taken=game.just_taken,
                just_moved=game.just_moved,
            )
        match game.prompt:
            case prompts.FinishTurn():
                self._entry.draw_for_guess(
                    page, grid, game, seat, self._guess if game.may_guess(seat) else None
                )
            case _:
                self._entry.draw_for_clue(page, grid, game, seat)

    def _draw_table(self, page: Page, box: Box) -> None:
        tiles, trail = box.cut_bottom(104, gap=6)
        draw_large_trail(page, self.app, trail, self.game)
        draw_tiles(page, tiles, self.game, self._open_player)

    def _draw_strip(self, page: Page, box: Box) -> None:
        """What to do now, as a picture and in words."""
        game, parts = self.game, self._instruction()
        if game.entering_for is not None:
            tiles, box = box.cut_right(len(game.players) * (SMALL_TILE + 3) - 4, gap=6)
            draw_tiles(page, tiles, game, self._open_player)
        elif isinstance(game.prompt, prompts.Investigate):  # The app is not told when the cards are shown.
            then, box = box.cut_right(box.width / 2, gap=6)
            self._draw_step(page, then, self._clean_up(), game.clean_up_words, count=game.count_wanted)
        if game.corrected:  # It may name many cards, so it also takes the place of the chase.
            page.panel(box := box._replace(height=box.height + 36), theme.WARNING)
            page.text(box.inset(8, 2), game.detail, theme.LARGE, bold=True)
            return
        counts = game.count_wanted and isinstance(game.prompt, prompts.FinishTurn)
        self._draw_step(page, box, parts, game.detail, count=counts)

    def _draw_step(self, page: Page, box: Box, parts: list[Part], words: Text, *, count: bool) -> None:
        page.panel(box)
        if count:
            button, box = box.cut_left(130)
            tile_button(page, button, _("Cards left?"), "cards", self.app.opener(CountScreen), theme.CAUTION)
        else:
            width = min(46 * sum(width for width, _draw in parts), box.width * 0.48)
            picture, box = box.inset(6, 0).cut_left(width)
            pictures.draw_row(page, picture.inset(0, 4), *parts)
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
        game = self.game
        if game.last_turn:
            return [icon("paw"), icon("question", 0.7)]
        return pictures.clean_up_parts(game.clean_up, game.looks[game.active], game.looks[game.next_seat])

    def _draw_buttons(self, page: Page, middle: Box, main: Box) -> None:
        game, active = self.game, self.game.players[self.game.active]
        notebook, paws, guess = middle.columns(3, gap=6)
        stuck = active.uses_notebook and not active.notebook.candidates
        open_notebook = self.app.opener(partial(notebook_screen, seat=game.active))
        tile_button(
            page, notebook, _("Notebook"), "notebook", open_notebook, theme.CAUTION if stuck else theme.PLAIN
        )
        may_call = any(game.may_guess(seat, paws=True) for seat in range(len(game.players)))
        call = Steady(self.app.opener(PawsScreen)) if may_call else None
        tile_button(page, paws, _("Paws!"), "paw", call, theme.PRIMARY if game.last_call else theme.PLAIN)
        style = theme.CAUTION if isinstance(game.prompt, prompts.FinishTurn) else theme.PLAIN
        tile_button(
            page, guess, _("Guess"), "bulb", self._guess if game.may_guess(game.active) else None, style
        )
        go_on = self.app.sender(GoOn())
        if answer := game.last_answer:
            draw_last_answer(page, main, answer.label, self.app.sender(answer.event))
            return
        due = game.entering_for is None or isinstance(game.prompt, prompts.FinishTurn)
        arrow = icon("arrow", 0.5, theme.WHITE if due else theme.INK, turn=90)
        after = icon("paw", 0.8, theme.GOLD) if game.last_turn else face(game.looks[game.next_seat])
        main_button(page, main, _("End turn"), go_on, theme.PRIMARY if due else theme.PLAIN, arrow, after)

    def _guess(self, card: Card | None = None) -> None:
        self.app.open(GuessScreen(self.app, self.game.active, claim=Claim(*card) if card else None))

    def _open_player(self, seat: int) -> None:
        self.app.open(PlayerScreen(self.app, seat))
