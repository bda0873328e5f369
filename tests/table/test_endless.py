"""Puzzles without end and of the day, in both games."""

from contextlib import closing
from random import Random

import pytest

from companion.games.highly_suspect.coach.endless import next_puzzle
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.highly_suspect.session.events import AskHint
from companion.games.listed import GAMES
from companion.games.purrrlock.session.solo import view as solo
from companion.games.purrrlock.solo.endless import next_case
from companion.sim.app import SimulatedApp
from companion.sim.highly_suspect.solvers import shortest_line
from companion.sim.solving import attempt, solve
from companion.table.events import LeaveGame, StartPuzzle
from companion.table.history.events import MergePlayers
from companion.table.paths import ENDLESS, OF_THE_DAY, OVERVIEW, STOPS, all_stars, stars_key
from companion.table.system_events import BackUp, FindBackups, Restore

both_games = pytest.mark.parametrize("game", list(GAMES))


@pytest.fixture
def sim(tmp_path):
    with closing(SimulatedApp(tmp_path)) as app:
        yield app


def opened(sim, game, player="Ada", stop=ENDLESS):
    """Its size, and what tells it from any other."""
    sim.send(StartPuzzle(game, stop, player))
    shown = sim.game
    return (
        (shown.tilts, shown.board.position) if game == HIGHLY_SUSPECT else (len(shown.case.cards), shown.case)
    )


def hint(sim):
    sim.send(AskHint() if sim.game.game == HIGHLY_SUSPECT else solo.AskHint())


def climb(sim, game, player="Ada"):
    for _puzzle in range(5):
        opened(sim, game, player)
        solve(sim)
    return opened(sim, game, player)


@both_games
def test_a_modelled_solver_gets_true_and_new_puzzles_and_solves_most_at_the_first_try(sim, game):
    chance = Random(0)
    run = [attempt(sim, game, "Ada", "weak", chance) for _puzzle in range(55)]
    assert len({one.puzzle for one in run}) == len(run)
    assert 26 <= sum(one.at_first_try for one in run[15:]) <= 34


@both_games
def test_looking_changes_nothing_and_a_miss_counts_once_even_for_whoever_gives_up(sim, game):
    easiest = opened(sim, game, "Ben")[0]
    reached = climb(sim, game)
    assert reached[0] > easiest + 2
    assert opened(sim, game) == reached
    hint(sim)
    after_miss = sim.view.roster.profiles["Ada"].numbers
    solve(sim)
    changed = dict(sim.view.roster.profiles["Ada"].numbers.items() - after_miss.items())
    assert changed
    assert not [key for key in changed if key.startswith("endless")]
    assert opened(sim, game)[0] < reached[0]


@both_games
def test_whoever_has_walked_the_path_begins_higher(sim, game):
    sim.table.profiles.set_numbers("Ada", {stars_key(game, stop): 3 for stop in STOPS})
    assert opened(sim, game)[0] >= opened(sim, game, "Ben")[0] + 3


@both_games
def test_the_level_and_the_next_puzzle_survive_a_restart_a_backup_and_a_merge(sim, game, tmp_path):
    reached, stars = climb(sim, game), all_stars(sim.view.roster, game, "Ada")
    sim.restart()
    assert opened(sim, game) == reached
    sim.computer.plug_in(tmp_path / "stick")
    sim.tap(BackUp())
    hint(sim)
    assert opened(sim, game) != reached
    for event in (LeaveGame(), FindBackups()):
        sim.tap(event)
    sim.tap(Restore(sim.view.system.backups[0].path))
    assert opened(sim, game) == reached
    opened(sim, game, "Ben")
    hint(sim)
    sim.send(LeaveGame(), MergePlayers("Ada", "Ben"))
    assert opened(sim, game, "Ben")[0] == reached[0]
    assert all_stars(sim.view.roster, game, "Ben") == stars >= 5


@both_games
def test_the_family_shares_one_puzzle_a_day_and_its_stars_count_once(sim, game):
    climb(sim, game, "Ben")
    today = opened(sim, game, "Ada", OF_THE_DAY)
    solve(sim)
    stars, solved = all_stars(sim.view.roster, game, "Ada"), sim.game
    sim.restart()
    for player in ("Ada", "Ben"):
        assert opened(sim, game, player, OF_THE_DAY) == today
        solve(sim)
    assert getattr(sim.game, "found", None) == getattr(solved, "found", None)
    assert sim.game.solved_by == (sim.view.roster.look("Ada"),)
    sim.send(StartPuzzle(game, OVERVIEW, "Ada"))
    assert sim.game.doors[1].stars == all_stars(sim.view.roster, game, "Ada") == stars > 0
    sim.wall_clock_ahead = 24 * 3600
    sim.send(StartPuzzle(game, OVERVIEW, "Ada"))
    assert sim.game.doors[1].stars == 0
    assert opened(sim, game, "Ada", OF_THE_DAY) != today


@pytest.mark.parametrize("rows", [["....."] * 2 + ["..C.."] + ["....."] * 2, ["C.....X", *["XXXXXXX"] * 4]])
def test_a_plain_park_gives_what_it_has_at_the_highest_level(rows):
    park, number = Park.from_rows(rows), 0
    for _puzzle in range(10):
        puzzle, number = next_puzzle(park, number, 10)
        assert len(shortest_line(park, puzzle.position)) == len(puzzle.solution) > 0


def test_not_even_the_smallest_cases_repeat_in_a_thousand_and_they_need_only_the_suspect():
    seen, number = set(), 12345
    for _case in range(1000):
        case, number = next_case(number, 1)
        seen.add(case.cards)
        (clue,) = case.hand
        assert [clue.leads_to(card) for card in case.cards] == [
            clue.suspect is one.suspect for one in case.cards
        ]
    assert len(seen) == 1000
