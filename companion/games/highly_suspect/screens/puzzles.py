"""The path of puzzles through the park, and solving one."""

from functools import cache

from companion.games.highly_suspect.coach.puzzles import SOLVER
from companion.games.highly_suspect.rules.actions import Tilt
from companion.games.highly_suspect.rules.counters import Counter, next_to_crook
from companion.games.highly_suspect.screens import controls, pictures
from companion.games.highly_suspect.screens.board import counter_picture
from companion.games.highly_suspect.screens.places import Places
from companion.games.highly_suspect.screens.puzzle_setting import draw_puzzle_setting
from companion.games.highly_suspect.screens.sides import (
    draw_carried,
    draw_play_board,
    play_layout,
    tilt_sender,
)
from companion.games.highly_suspect.session.offers import HINT
from companion.games.highly_suspect.session.puzzle import START_AGAIN, PuzzleView, Stage
from companion.games.highly_suspect.session.puzzle_setting import PuzzleSettingView
from companion.grid import Side
from companion.language import _
from companion.ui import theme
from companion.ui.artwork import artwork, document, placed
from companion.ui.board_layout import BoardLayout
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.paths.screen import PathScreen
from companion.ui.paths.stars import draw_stars_at_stake, draw_stop_number
from companion.ui.paths.winding import Landscape
from companion.ui.portraits import portrait

_DIE_COLOURS = ("green", "blue", "orange", "purple", "red", None)
_CORNERS = ((30, 70), (70, 30), (30, 30), (70, 70), (30, 50), (70, 50))


class PuzzleScreen(PathScreen):
    title = _("Puzzles")
    landscape = Landscape(theme.GRASS, theme.PAPER, "#6f9f4e", ("path-tree", "path-tulips"))

    def stop_picture(self, kind: int) -> str:
        return _die(kind)

    def draw_prize(self, page: Page, box: Box) -> None:
        assert isinstance(self.path, PuzzleView)
        page.svg(box.centred(min(box.width, 220)), artwork(self.path.prize))

    def draw_stop(self, page: Page) -> None:
        puzzle, places, turn = self.path, Places.on(page.box), self.app.view.settings.board_turn
        if isinstance(puzzle, PuzzleSettingView):
            draw_puzzle_setting(page, self, puzzle)
            return
        assert isinstance(puzzle, PuzzleView)
        controls.draw_sentence(page, self.app, places.sentence, places.card, puzzle)
        solver = portrait(puzzle.looks[0])
        layout = play_layout(places.board, puzzle.board, turn)
        can_tilt = puzzle.allows(Tilt(Side.NORTH))
        draw_play_board(
            page,
            layout,
            puzzle.board,
            on_swipe=lambda down, up: self._tilt(layout.swiped(down, up)),
            on_hand=self.app.say_again,
            tilting=puzzle.stage is Stage.SOLVING,
            on_arrow=tilt_sender(self.app) if can_tilt else None,
            faces={SOLVER: solver},
        )
        if self.app.view.sensors.carried:
            draw_carried(page, layout)
        _draw_tilts(page, places.players, puzzle, layout)
        if picture := controls.draw_card(page, self.app, places.card, puzzle.detail):
            pictures.draw_row(page, picture, _instruction(page, puzzle, solver, turn))
        number, stars = places.die.cut_left(44, gap=0)
        draw_stop_number(page, number.centred(42, 34), puzzle.stop, theme.LARGE)
        draw_stars_at_stake(page, stars, puzzle.slips)
        for offer in puzzle.offers:
            controls.draw_offer(page, self.app, places.main, offer)
        if puzzle.stage is Stage.SOLVING and puzzle.allows(START_AGAIN.event):
            page.button(
                places.undo, START_AGAIN.label, self.app.sender(START_AGAIN.event), icon=START_AGAIN.icon
            )
        if puzzle.allows(HINT.event):
            page.icon_button(places.hint, HINT.label, "bulb", self.app.sender(HINT.event), theme.CAUTION)
        self.draw_path_button(page, places.menu)

    def _tilt(self, side: Side | None) -> None:
        if side:
            self.app.send(Tilt(side))


@cache
def _die(tilts: int) -> str:
    """In the game, the die's pips are tilts too."""
    colour = theme.paint(_DIE_COLOURS[tilts - 1])
    spots = [*_CORNERS[: tilts - 1], (50, 50)] if tilts % 2 else _CORNERS[:tilts]
    pips = "".join(f'<circle cx="{x}" cy="{y}" r="9" fill="#fff"/>' for x, y in spots)
    outline = f'stroke="{theme.INK}" stroke-width="5"'
    return document(f'<rect x="7" y="7" width="86" height="86" rx="20" fill="{colour}" {outline}/>{pips}')


def _draw_tilts(page: Page, box: Box, puzzle: PuzzleView, layout: BoardLayout) -> None:
    """A place for each tilt, filled as it is made."""
    row = box.centred(min(box.width, 64 * puzzle.tilts), 56)
    for index, cell in enumerate(row.columns(puzzle.tilts, gap=4 if puzzle.tilts < 8 else 2)):
        mark = cell.centred(min(30, cell.width - 4))
        made = index < len(puzzle.made)
        page.panel(cell, theme.NIGHT if made else theme.SHADE)
        if made:
            page.art(mark, "arrow", theme.WHITE, turn=layout.angle(puzzle.made[index]))
        else:
            page.art(mark, "question", theme.SOFT_INK)


def _instruction(page: Page, puzzle: PuzzleView, solver: str, turn: int) -> list[pictures.Part]:
    colour = theme.paint(puzzle.colour)
    wrong, again = pictures.icon("sign-dead-end", width=0.5), pictures.icon("undo", theme.TEAL, 0.6)
    blue = counter_picture(Counter.BLUE, page.wording)
    match puzzle.stage:
        case Stage.SETTING_UP:
            return pictures.putting_in_place(solver, colour)
        case Stage.SOLVED:
            return [pictures.catch(solver), pictures.icon("star", theme.GOLD, 0.7)]
        case Stage.FAILED if next_to_crook(puzzle.board.position):
            return [pictures.catch(blue), wrong, again]
        case Stage.FAILED:
            return [pictures.icon("crook", width=0.8), wrong, again]
    if side := puzzle.board.side:
        return [pictures.BULB, pictures.small_board(side.turned(turn), colour)]
    task = [pictures.tilting(colour), pictures.THEN, pictures.catch(solver)]
    if Counter.BLUE in puzzle.board.position:
        not_blue = placed(blue, 0, 20, 80) + placed(wrong.svg, 52, 0, 48)
        task.append(pictures.Part(document(not_blue)))
    return task
