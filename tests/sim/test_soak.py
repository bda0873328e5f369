"""The soak passes, and it can fail: most of these tests plant a bug in the app."""

import pytest

from companion.frozen import replace
from companion.games.highly_suspect.rules.actions import Tilt
from companion.games.highly_suspect.rules.counters import CROOK
from companion.grid import Side
from companion.rules.game import Game
from companion.sim.faults import FAULTS
from companion.sim.hardware import Build
from companion.sim.runs.soak import play_game, soak, summary
from companion.sim.scenarios.reader import parse_scenario
from companion.sim.scenarios.runner import Failed, run_scenario
from companion.storage.game_store import GameStore
from companion.table.activity import Activity
from companion.table.events import TiltSensed
from companion.table.session import Session

SEED = 3
ONE_OF_EACH_BUILD = (0, 4, 2)  # Games that follow a board.
CARD_GAME = 1


def played(*numbers, faults=()):
    return [play_game(SEED, faults, number) for number in numbers]


def test_a_short_soak_with_all_faults():
    totals = summary(list(soak(12, SEED, list(FAULTS))))
    assert [totals[key] for key in ("finished", "diverged", "crashed", "needless_doubts")] == [12, 0, 0, 0]
    assert len(totals["faults"]) >= 15


def test_without_faults_there_is_no_doubt_and_the_full_board_needs_only_the_die():
    outcomes = played(*ONE_OF_EACH_BUILD)
    totals = summary(outcomes)
    assert (totals["finished"], totals["needless_doubts"], totals["faults"]) == (3, 0, {})
    taps = totals["other_taps_per_turn"]
    assert 0 == taps["full"] < taps["tilt"] < taps["screen"]
    assert [outcome.build for outcome in outcomes] == [Build.FULL, Build.TILT, Build.SCREEN]


@pytest.fixture
def wrong_slide(plant):
    """Going east, the crook stays behind."""

    def apply(right, game, state, action):
        after = right(game, state, action)
        if action == Tilt(Side.EAST) and state.position[CROOK] not in after.position.values():
            return replace(after, position={**after.position, CROOK: state.position[CROOK]})
        return after

    plant(Game, "apply", apply)


@pytest.mark.usefixtures("wrong_slide")
def test_it_reports_a_wrong_slide_in_every_build():
    totals = summary(played(*ONE_OF_EACH_BUILD))
    assert (totals["diverged"], totals["finished"], totals["crashed"]) == (3, 0, 0)
    assert totals["needless_doubts"] > 0


@pytest.mark.usefixtures("wrong_slide")
def test_it_reports_a_wrong_slide_amid_faults_and_saves_a_scenario_that_fails_alike():
    (outcome,) = played(0, faults=list(FAULTS))
    assert outcome.diverged
    with pytest.raises(Failed) as failure:
        run_scenario(parse_scenario(outcome.saved_scenario()))
    assert str(failure.value) == outcome.failure


def test_it_reports_a_dropped_tilt_in_every_build_unless_the_squares_make_up_for_it(plant):
    dropped = set()

    def drop_a_tilt_of_the_third_turn(handle, session, event, now):
        if isinstance(event, Tilt | TiltSensed) and session.state.turn >= 2 and session not in dropped:
            dropped.add(session)
        else:
            handle(session, event, now)

    def look_away_from_then_on(tick, session, now):
        (Activity.tick if session in dropped else tick)(session, now)

    plant(Session, "handle", drop_a_tilt_of_the_third_turn)
    assert [outcome.diverged for outcome in played(*ONE_OF_EACH_BUILD)] == [False, True, True]
    plant(Session, "tick", look_away_from_then_on)
    assert played(0)[0].diverged


def test_it_reports_a_table_that_spins(plant):
    plant(Session, "tick", lambda *_args: None)
    assert "busy for ever" in played(2)[0].failure


def test_it_reports_cards_for_the_wrong_player(plant):
    def to_the_first_player(apply, game, state, action):
        after = apply(game, state, action)
        return replace(after, draws=state.setup.detectives[:1] * len(after.draws))

    plant(Game, "apply", to_the_first_player)
    assert "cards" in played(0)[0].failure


def test_it_reports_a_token_too_many(plant):
    def reward_twice(apply, game, state, action):
        after = apply(game, state, action)
        if after.trail.behind < state.trail.behind and not after.over:
            return replace(after, trail=after.trail.take(action.seat, 1))
        return after

    plant(Game, "apply", reward_twice)
    assert played(CARD_GAME)[0].diverged


def test_it_reports_a_game_that_a_kill_has_lost(plant):
    plant(GameStore, "keep", lambda keep, store, journal: journal.cursor > 2 or keep(store, journal))
    assert "survived a kill" in played(2, faults=["kill"])[0].failure


def test_it_reports_a_crash(plant):
    plant(Session, "handle", lambda *_args: 1 / 0)
    (outcome,) = played(2)
    assert (outcome.crashed, outcome.finished) == (True, False)
    assert "# ZeroDivisionError" in outcome.saved_scenario()


def test_a_fault_that_had_no_opportunity_is_not_counted():
    assert played(CARD_GAME, faults=["counter-sticks", "mistyped-roll"])[0].faults == {}
