"""How to play Highly Suspect!, in five pages."""

from companion.games.highly_suspect.rules.counters import CROOK, Counter, slide
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.screens.board import draw_board
from companion.games.highly_suspect.session.view import BoardView
from companion.grid import Side, Square
from companion.language import _
from companion.ui.box import Box
from companion.ui.lesson import Lesson
from companion.ui.page import Page
from companion.ui.portraits import reward_card

_PARK = Park.from_rows(["...X.", "X....", "..C.X", ".....", ".X..."])
_START = {CROOK: Square(2, 2), Counter.RED: Square(0, 1), Counter.BLUE: Square(4, 3)}
_SLID = slide(_PARK, _START, Side.EAST)
_CAUGHT = slide(_PARK, _SLID, Side.SOUTH)


def draw_start(page: Page, box: Box) -> None:
    draw_board(page, box, BoardView(_PARK, _START, lit=_PARK.starting_squares), turn=0)


def draw_slide(page: Page, box: Box) -> None:
    draw_board(page, box, BoardView(_PARK, _SLID, origin=_START, side=Side.EAST), turn=0)


def draw_catch(page: Page, box: Box) -> None:
    draw_board(page, box, BoardView(_PARK, _CAUGHT, origin=_SLID, catchers=(Counter.RED,)), turn=0)


def draw_putting_away(page: Page, box: Box) -> None:
    away = frozenset(s for s in _PARK.free if s.distance(_CAUGHT[CROOK]) > 1 and s not in _CAUGHT.values())
    draw_board(page, box, BoardView(_PARK, _CAUGHT, lit=away), turn=0)


def draw_rewards(page: Page, box: Box) -> None:
    for value, cell in enumerate(box.grid(2, 2)):
        page.svg(cell.centred(cell.height * 0.7, cell.height), reward_card(value))


def lessons() -> list[Lesson]:
    return [
        Lesson(
            _("A crook is in the park"),
            _(
                "He starts in the middle. Put your detective on a free edge square, but not in a corner. "
                "Two players have two detectives each."
            ),
            draw_start,
        ),
        Lesson(
            _("Roll, then tilt"),
            _(
                "The die says how often you may press a side down. Every counter slides that way until "
                "something stops it. You must tilt at least once."
            ),
            draw_slide,
        ),
        Lesson(
            _("Stop next to him"),
            _(
                "A detective that stops right beside the crook has caught him, whoever tilted. Its player "
                "draws a card. Corner to corner does not count."
            ),
            draw_catch,
        ),
        Lesson(
            _("Then off you go"),
            _(
                "If it was your own detective, your turn ends and the player on your right puts it "
                "elsewhere. If it was a rival's, you put it elsewhere and tilt on."
            ),
            draw_putting_away,
        ),
        Lesson(
            _("Turn up the rewards"),
            _(
                "The game ends when somebody holds three cards. Add up your cards: the highest sum wins. A "
                "0 was only a passer-by!"
            ),
            draw_rewards,
        ),
    ]
