"""Trying a park out. It is no game, and nothing is stored."""

from functools import partial

from companion.cues import Cue
from companion.games.highly_suspect.rules.counters import CROOK, DETECTIVES, next_to_crook, slide
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.screens.sides import draw_play_board, play_layout
from companion.games.highly_suspect.session.view import BoardView
from companion.grid import Side
from companion.language import _
from companion.ui import frame, theme
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.screen import Navigator, Screen


def beside_the_board(page: Page) -> tuple[Box, Box]:
    """The board's place below a header, and the rest. The largest park gets squares that can be tapped."""
    box = page.box.cut_top(theme.BANNER, gap=0)[1].inset(4)
    board, rest = box.cut_left(box.height, gap=10)
    return board, rest.inset(2, 0)


class ParkTrialScreen(Screen):
    def __init__(self, app: Navigator, park: Park) -> None:
        super().__init__(app)
        starts = sorted(square for square in park.starting_squares if square.distance(park.start) > 1)
        spread = starts[:: len(starts) // len(DETECTIVES)]
        self._first = self._board = BoardView(
            park, {CROOK: park.start, **dict(zip(DETECTIVES, spread, strict=False))}
        )
        self._tilts = 0

    def draw(self, page: Page) -> None:
        frame.header(page, self.app, _("Try it"))
        board, (left, right) = self._board, beside_the_board(page)
        layout = play_layout(left, board, self.app.view.settings.board_turn)
        draw_play_board(
            page,
            layout,
            board,
            on_swipe=lambda down, up: self._tilt(layout.swiped(down, up)),
            on_hand=self.app.say_again,
            tilting=True,
            on_arrow=lambda side: partial(self._tilt, side),
        )
        if board.origin:
            page.sound(Cue.CATCH if board.catchers else Cue.TILT, (self, self._tilts))
        buttons, card = right.cut_bottom(56)
        page.panel(card)
        words, picture = card.inset(12).cut_bottom(90)
        page.art(picture.inset(20), "crook" if board.catchers else "tilt")
        sentence = _("Caught!") if board.catchers else _("Press a side, and the counters slide.")
        page.text(words, sentence, theme.SENTENCE, bold=True, align="centre")
        page.say(sentence)
        again, build = buttons.columns(2, gap=6)
        page.button(again, _("Start again"), self._start_again if board.origin else None, icon="turn")
        # Translators: A button: go back to editing the park.
        page.button(build, _("Build on"), self.app.back, theme.PRIMARY, icon="pencil")

    def _tilt(self, side: Side | None) -> None:
        if side:
            park, before = self._board.park, self._board.position
            after = slide(park, before, side)
            self._tilts += 1
            self._board = BoardView(
                park, after, origin=before, catchers=tuple(next_to_crook(after)), tip=(self._tilts, side)
            )

    def _start_again(self) -> None:
        self._board = self._first
