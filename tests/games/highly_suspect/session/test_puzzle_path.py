import pytest

from companion.cues import Cue, Press
from companion.games.highly_suspect.coach.puzzles import Verdict
from companion.games.highly_suspect.rules.actions import Tilt
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.highly_suspect.session.events import AskHint, Confirm
from companion.games.highly_suspect.session.puzzle import PATH, Stage
from companion.grid import SIDES
from companion.sim.hardware import Build
from companion.table.events import ButtonPressed, ChangeSettings, StartPuzzle, Undo
from companion.table.paths import Slip, stars_on_path

TWO_TILTS, THREE_TILTS = 9, 14


def path_of(table):
    return table.sim.station.table.activity.surroundings.between_games[PATH]


def begin(table, stop, player="Ada"):
    table.tap(StartPuzzle(HIGHLY_SUSPECT, stop, player))
    table.wait(0.5)
    return path_of(table)[stop - 1]


def stars(table, stop, player="Ada"):
    return stars_on_path(table.sim.view.roster, HIGHLY_SUSPECT, player)[stop - 1]


def wrong_side(puzzle, made=()):
    return next(
        side
        for side in SIDES
        if puzzle.position_after([*made, side]) != puzzle.position_after(made)
        and puzzle.judge([*made, side]) is not Verdict.SOLVED
        and not puzzle.next_side([*made, side])
    )


def on_screen(table, *sides):
    for side in sides:
        table.tap(Tilt(side))


@pytest.mark.parametrize("build", list(Build))
def test_a_puzzle_is_set_up_failed_and_solved_for_two_stars(story, build):
    table = story(build)
    puzzle = begin(table, TWO_TILTS)

    def set_up():
        table.lay_out(puzzle.position, 0.8)
        while build is not Build.FULL and table.game.allows(Confirm()):
            table.tap(Confirm())
        assert (table.game.stage, table.game.made) == (Stage.SOLVING, ())

    assert table.game.stage is (Stage.SOLVING if build is Build.SCREEN else Stage.SETTING_UP)
    set_up()
    table.tilt(puzzle.solution[0], wrong_side(puzzle, puzzle.solution[:1]))
    assert table.game.stage is Stage.FAILED
    assert stars(table, TWO_TILTS) == 0
    set_up()
    table.tilt(*puzzle.solution)
    assert table.game.stage is Stage.SOLVED
    assert stars(table, TWO_TILTS) == 2


@pytest.mark.parametrize("build", [Build.TILT, Build.FULL])
def test_a_table_with_sensors_can_be_left_alone(story, build):
    table = story(build)
    puzzle = begin(table, TWO_TILTS)
    on_screen(table, puzzle.solution[0])
    table.tilt(wrong_side(puzzle, puzzle.solution[:1]))  # Somebody knocks the real board.
    on_screen(table, puzzle.solution[1])
    assert stars(table, TWO_TILTS) == 3


def test_the_stars_come_one_by_one_and_then_nothing_moves(story):
    table = story(Build.SCREEN)
    on_screen(table, *begin(table, 1).solution)
    shown = {table.game.stars_shown: table.game.cue[1:]}
    for _look in range(30):
        table.wait(0.1)
        shown[table.game.stars_shown] = table.game.cue[1:]
    assert shown == {None: (Cue.CATCH,), 1: (Cue.STAR,), 2: (Cue.STAR,), 3: (Cue.STAR,)}
    assert table.sim.station.table.activity.wake_at == float("inf")


def test_each_player_keeps_their_best_over_a_power_cut(story):
    table = story(Build.SCREEN)
    for player, hints in (("Ada", 0), ("ada", 1), ("Ben", 1)):
        puzzle = begin(table, 1, player)
        for _hint in range(hints):
            table.tap(AskHint())
        on_screen(table, *puzzle.solution)
    table.sim.kill()
    table.sim.switch_on()
    assert [stars(table, 1, name) for name in ("Ada", "Ben", "Noor")] == [3, 2, 0]


def test_hints_alone_solve_the_hardest_for_one_star(story):
    table = story(Build.SCREEN)
    for _tilt in begin(table, 30).solution:
        table.tap(AskHint())
        on_screen(table, table.game.board.side)
    assert stars(table, 30) == 1


def test_a_hint_after_a_wrong_tilt_starts_again_and_lights_the_way_past_it(story):
    table = story(Build.SCREEN)
    puzzle = begin(table, THREE_TILTS)
    first, second, _third = puzzle.solution
    on_screen(table, first, wrong_side(puzzle, [first]))
    before = table.game.slips
    table.tap(AskHint())
    for side in (first, second):
        assert table.game.board.side is side
        table.tap(AskHint())  # It is lit already, so this is free.
        on_screen(table, side)
    assert table.game.board.side is None
    assert table.game.slips == (*before, Slip.HINT)


@pytest.mark.parametrize("again", [Undo(), ButtonPressed(Press.UNDO)])
def test_starting_again_costs_a_star_but_a_tilt_that_moves_nothing_is_free(story, again):
    table = story(Build.SCREEN)
    puzzle = begin(table, THREE_TILTS)
    table.tap(again)
    on_screen(table, puzzle.solution[0], puzzle.solution[0])
    assert (table.game.made, table.game.slips) == (puzzle.solution[:1], ())
    table.tap(again)
    on_screen(table, *puzzle.solution)
    assert stars(table, THREE_TILTS) == 2


def test_the_path_follows_the_park_and_is_the_same_after_a_restart(story):
    table = story(Build.SCREEN)
    begin(table, 1)
    own = path_of(table)
    table.sim.restart()
    assert begin(table, 1)
    assert path_of(table) == own
    table.tap(ChangeSettings({"park": DEFAULT_PARK}))
    assert begin(table, 1).park == DEFAULT_PARK


@pytest.mark.parametrize(("stop", "player"), [(31, "Ada"), (-1, "Ada"), (True, "Ada"), (1, " ")])
def test_a_bad_stop_or_name_is_refused_and_the_game_stays(story, stop, player):
    table = story(Build.SCREEN)
    table.tap(StartPuzzle(HIGHLY_SUSPECT, stop, player))
    assert table.notices
    assert table.game.setup.players
