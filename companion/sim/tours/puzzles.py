"""Tours of the path of puzzles."""

from collections.abc import Iterator

from companion.games.highly_suspect.coach.puzzles import Puzzle, Verdict
from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.highly_suspect.screens.places import Places
from companion.games.highly_suspect.session.puzzle import PATH, PuzzleView
from companion.grid import SIDES, Square
from companion.language import _, pgettext
from companion.looks import FACES
from companion.sim.hardware import Build
from companion.sim.highly_suspect.solvers import shortest_line
from companion.sim.tours.long_names import LONG_NAMES
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import Tour
from companion.table.events import ChangeSettings
from companion.table.paths import STOPS, stars_key
from companion.table.player_events import ChooseLook, SetNumber
from companion.ui.board_layout import BoardLayout


def add_family(user: TouchUser, game: str, names: tuple[str, ...], solved: int) -> None:
    """The first of them has solved so many stops."""
    user.sim.tap(ChangeSettings({"welcomed": True}))
    for name, face in zip(names, FACES, strict=False):
        user.sim.tap(ChooseLook(name, face, "blue"))
    for stop in STOPS[:solved]:
        user.sim.tap(SetNumber(names[0], stars_key(game, stop), 3 - stop * stop // 7 % 3))
    user.wait()


def _open(user: TouchUser, stop: int) -> Puzzle:
    user.tap(f"stop {stop}")
    activity = user.sim.station.table.activity
    assert activity
    path: tuple[Puzzle, ...] = activity.surroundings.between_games[PATH]
    return path[stop - 1]


def first_puzzle(user: TouchUser) -> Iterator[str]:
    add_family(user, HIGHLY_SUSPECT, (), 0)
    user.tap(_("Puzzles"))
    yield "puzzles-nobody-yet"
    user.tap(_("New player"), _("Done"))
    yield "puzzles-path-new"
    puzzle = _open(user, 1)
    yield "puzzle-first"
    user.tap(*puzzle.solution)
    yield "puzzle-caught"
    user.wait(3)
    yield "puzzle-three-stars"
    user.tap("next")
    yield "puzzle-second"


def hard_puzzle(user: TouchUser) -> Iterator[str]:
    add_family(user, HIGHLY_SUSPECT, (*LONG_NAMES, "Ada", "Ben", "Noor"), 13)
    user.tap(_("Puzzles"))
    yield "puzzles-players"
    while LONG_NAMES[0] not in user.targets:
        user.tap(_("More"))
    user.tap(LONG_NAMES[0])
    yield "puzzles-path"
    puzzle = _open(user, 30)
    yield "puzzle-set-up"
    user.tap(_("They are in place"))
    yield "puzzle-with-blue"
    user.tap(_("Hint"))
    yield "puzzle-hint"
    *start, last = puzzle.solution
    wrong = (side for side in SIDES if side not in (last, start[-1]))
    user.tap(*start, next(side for side in wrong if puzzle.judge([*start, side]) is Verdict.FAILED))
    yield "puzzle-failed"
    user.tap(_("Try again"), *puzzle.solution)
    user.wait(3)
    yield "puzzle-one-star"


def _solve(user: TouchUser) -> None:
    puzzle = user.sim.view.game
    assert isinstance(puzzle, PuzzleView)
    user.tap(*shortest_line(puzzle.board.park, puzzle.board.position))
    user.wait(3)


def beside_the_path(user: TouchUser) -> Iterator[str]:
    add_family(user, HIGHLY_SUSPECT, ("Ada", "Ben"), 30)
    user.sim.tap(SetNumber("Ada", f"endless {HIGHLY_SUSPECT} level", 1000))
    user.tap(_("Puzzles"), "Ben", pgettext("puzzle of the day", "Today’s"))
    yield "puzzle-of-the-day"
    _solve(user)
    user.tap("path", "player", "Ada", pgettext("puzzle of the day", "Today’s"))
    _solve(user)
    yield "puzzle-of-the-day-solved"
    user.tap("next")
    yield "puzzle-endless"
    _solve(user)
    user.tap("path")
    yield "puzzles-path-done"


def setting_a_puzzle(user: TouchUser) -> Iterator[str]:
    add_family(user, HIGHLY_SUSPECT, LONG_NAMES[:3], 12)
    user.tap(_("Puzzles"), LONG_NAMES[1], pgettext("button: make a puzzle for somebody", "Set one"))
    yield "puzzle-setting"
    layout = BoardLayout(Places.on(user.page.box).board, 9, 9, 0)

    def put(counter: Counter, column: int, row: int) -> None:
        user.tap(f"take {counter}")
        user.touch(layout.cell(Square(column, row)).centre)

    user.tap(_("Without Blue"))
    put(Counter.CROOK, 0, 0)
    put(Counter.RED, 1, 0)
    yield "puzzle-setting-caught"
    put(Counter.RED, 5, 1)
    user.tap(pgettext("button: hand the puzzle over", "Give it"))
    yield "puzzle-giving"
    user.tap(LONG_NAMES[0])
    yield "puzzle-given"
    user.tap("path", "player", LONG_NAMES[0])
    yield "puzzles-path-with-present"
    user.tap(_("For you"))
    yield "puzzle-for-you"


TOURS = [Tour(setting_a_puzzle), Tour(first_puzzle), Tour(beside_the_path), Tour(hard_puzzle, Build.TILT)]
