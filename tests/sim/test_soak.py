"""The soak passes, and it can fail: most of these tests plant a bug in the app."""

import pytest

from companion.frozen import replace
from companion.games.highly_suspect.rules import counters, rulebook
from companion.games.highly_suspect.session import findings
from companion.games.highly_suspect.session.board_sync import BoardSync
from companion.games.highly_suspect.session.sensors import Sensors
from companion.games.purrrlock.rules.trail import Trail
from companion.grid import Side
from companion.sim.faults import FAULTS
from companion.sim.hardware import Build
from companion.sim.runs.soak import play_game, soak, summary
from companion.sim.scenarios.reader import parse_scenario
from companion.sim.scenarios.runner import Failed, run_scenario
from companion.storage.game_store import GameStore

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
def wrong_slide(monkeypatch):
    """Going east, the crook stays behind."""

    def slide(park, position, side):
        after = counters.slide(park, position, side)
        crook = position[counters.CROOK]
        return after | {counters.CROOK: crook} if side is Side.EAST and crook not in after.values() else after

    monkeypatch.setattr(rulebook, "slide", slide)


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


@pytest.fixture
def dropped_tilt(monkeypatch):
    """The first tilt of each game's third turn is lost."""
    tilt, dropped = BoardSync.tilt, set()

    def tilt_or_drop(sync, side, now):
        if sync._session.state.turn < 2 or sync in dropped:
            tilt(sync, side, now)
        else:
            dropped.add(sync)

    monkeypatch.setattr(BoardSync, "tilt", tilt_or_drop)


@pytest.mark.usefixtures("dropped_tilt")
def test_it_reports_a_dropped_tilt_in_every_build_unless_the_squares_make_up_for_it(monkeypatch):
    assert [outcome.diverged for outcome in played(*ONE_OF_EACH_BUILD)] == [False, True, True]
    monkeypatch.setattr(findings, "unreported_tilt", lambda *_args: None)
    assert played(0)[0].diverged


def test_it_reports_a_table_that_spins(monkeypatch):
    monkeypatch.setattr(Sensors, "check_squares", lambda *_args: True)
    assert "busy for ever" in played(2)[0].failure


def test_it_reports_cards_for_the_wrong_player(monkeypatch):
    reward = rulebook._reward

    def to_the_first_player(state, catchers):
        after = reward(state, catchers)
        return replace(after, draws=state.setup.detectives[:1] * len(after.draws))

    monkeypatch.setattr(rulebook, "_reward", to_the_first_player)
    assert "cards" in played(0)[0].failure


def test_it_reports_a_token_too_many(monkeypatch):
    take = Trail.take
    monkeypatch.setattr(Trail, "take", lambda trail, seat, count: take(trail, seat, count + 1))
    assert played(CARD_GAME)[0].diverged


def test_it_reports_a_game_that_a_kill_has_lost(monkeypatch):
    keep = GameStore.keep
    monkeypatch.setattr(GameStore, "keep", lambda store, journal: journal.cursor > 2 or keep(store, journal))
    assert "survived a kill" in played(2, faults=["kill"])[0].failure


def test_it_reports_a_crash(monkeypatch):
    monkeypatch.setattr(BoardSync, "tilt", lambda *_args: 1 / 0)
    (outcome,) = played(2)
    assert (outcome.crashed, outcome.finished) == (True, False)
    assert "# ZeroDivisionError" in outcome.saved_scenario()


def test_a_fault_that_had_no_opportunity_is_not_counted():
    assert played(CARD_GAME, faults=["counter-sticks", "mistyped-roll"])[0].faults == {}
