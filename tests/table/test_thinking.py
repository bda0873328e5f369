import math
import pickle
from concurrent.futures import Future
from contextlib import closing

import pytest

from companion.games.highly_suspect.rules import state as suspect
from companion.games.highly_suspect.rules.actions import Place
from companion.games.highly_suspect.rules.counters import CROOK, Counter
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.session.events import AskHint, PlaceForMe
from companion.games.highly_suspect.session.puzzle_setting import TakeCounter, TapSquare
from companion.games.purrrlock.rules import state as purrrlock
from companion.sim.app import SimulatedApp
from companion.table.commands import Command, NotAccepted
from companion.table.computer import Computer
from companion.table.events import ChangeSettings, LeaveGame, Pause, StartGame, StartPuzzle, Undo
from companion.table.paths import ENDLESS, OVERVIEW, SETTING, Slip
from companion.table.thinking import LONG_SECONDS, work_out

SUSPECT = suspect.HIGHLY_SUSPECT


class Slow:
    """Answers only when it is told to, and only what could have reached another process."""

    def __init__(self):
        self.open = []

    def __call__(self, question):
        self.open.append((pickle.loads(pickle.dumps(question)), answer := Future()))
        return answer

    def answer(self, app):
        assert self.open
        while self.open:
            work_out(*self.open.pop(0))
            app.wait(0)


@pytest.fixture
def slow():
    return Slow()


@pytest.fixture
def app(tmp_path, slow):
    with closing(SimulatedApp(tmp_path / "slow", computer=Computer(ask=slow))) as app:
        yield app


def on_screen(*levels):
    counters = (Counter.RED, Counter.GREEN), (Counter.BLUE, Counter.YELLOW)
    players = tuple(map(suspect.Player, ("Ada", "Ben"), counters, levels))
    return StartGame(SUSPECT, suspect.Setup(players, DEFAULT_PARK, suspect.Options(app_board=True)))


def dealt(*levels):
    players = tuple(purrrlock.Player(name, computer=one) for name, one in zip("AB", levels, strict=True))
    return StartGame(purrrlock.PURRRLOCK, purrrlock.Setup(players, purrrlock.Options(dealt=True)))


def actions(app):
    return app.table.activity.play.actions


def send(app, event, **more):
    answers = []
    app.station.send(Command(event, revision=app.view.revision, answer=answers.append, **more))
    app.wait(0)
    return answers


@pytest.mark.parametrize("start", [on_screen("greedy", "easy"), dealt("greedy", "easy")])
def test_a_seed_gives_the_same_game_however_long_the_robots_think(app, slow, start, tmp_path):
    app.tap(start)
    for _move in range(15):
        app.wait(4)
        if slow.open:
            slow.answer(app)
    with closing(SimulatedApp(tmp_path / "quick")) as quick:
        quick.tap(start)
        quick.wait(60)
        assert len(actions(app)) > 15
        assert actions(app) == actions(quick)[: len(actions(app))]


def ask_the_robot(app, slow):
    app.tap(on_screen(None, "greedy"))
    app.tap(PlaceForMe())
    while not slow.open:
        app.wait(0.05)


def test_the_table_obeys_while_a_robot_thinks_and_shows_a_long_wait(app, slow):
    ask_the_robot(app, slow)
    before = len(actions(app))
    assert send(app, ChangeSettings({"dim_after": 0})) == [None]
    assert not app.view.is_thinking
    app.wait(LONG_SECONDS)
    assert app.view.is_thinking
    assert len(slow.open) == 1
    slow.answer(app)
    assert len(actions(app)) == before + 1
    assert not app.view.is_thinking


@pytest.mark.parametrize("event", [Undo(), Pause(True), on_screen(None, None)])
def test_a_robots_move_is_dropped_if_it_is_no_longer_due(app, slow, event):
    ask_the_robot(app, slow)
    app.tap(event)
    before = list(actions(app))
    slow.answer(app)
    app.wait(5)
    assert actions(app) == before
    assert not app.view.is_thinking
    assert app.table.thinking_since == math.inf


def test_a_hint_for_a_position_that_has_gone_is_dropped_quietly(app, slow):
    app.tap(on_screen(None, None))
    app.station.send(Command(AskHint(), answer=(answers := []).append))  # As from a button.
    app.wait(0)
    app.tap(Place(app.game.placing.detective, min(app.game.board.lit)))
    slow.answer(app)
    assert [type(answer) for answer in answers] == [NotAccepted]
    assert not app.game.board.suggested
    assert not app.notices


def test_taps_keep_their_order_behind_one_that_thinks(app, slow):
    app.tap(StartPuzzle(SUSPECT, SETTING, "Ada"))
    slow.answer(app)
    first, second, *_others = sorted(DEFAULT_PARK.free - set(app.game.board.position.values()))
    answers = [send(app, event) for event in (TapSquare(first), TakeCounter(Counter.RED), TapSquare(second))]
    assert answers == [[], [], []]
    slow.answer(app)
    assert answers == [[None]] * 3
    assert (app.game.board.position[CROOK], app.game.board.position[Counter.RED]) == (first, second)


def test_a_command_that_is_repeated_while_it_thinks_counts_once(app, slow):
    app.tap(StartPuzzle(SUSPECT, ENDLESS, "Ada"))
    slow.answer(app)
    first = send(app, AskHint(), id="1 a")
    repeat = send(app, AskHint(), id="1 a")
    app.wait(1)
    slow.answer(app)
    assert first == repeat == [None]
    assert app.game.slips == (Slip.HINT,)


def test_the_table_obeys_while_the_path_is_being_made(app, slow):
    app.tap(StartPuzzle(SUSPECT, OVERVIEW, "Ada"))
    app.tap(StartPuzzle(SUSPECT, 1, "Ada"))
    app.tap(AskHint())
    assert (app.game.kinds, app.game.slips, len(slow.open)) == ((), (), 1)
    app.tap(LeaveGame())
    assert app.game is None


def test_a_search_that_fails_is_answered_and_holds_no_later_tap_up(app, slow):
    answers = send(app, StartPuzzle(SUSPECT, ENDLESS, "Ada"))
    slow.open.pop()[1].set_exception(ZeroDivisionError())
    with pytest.raises(ZeroDivisionError):
        app.wait(0)
    assert "went wrong" in str(answers[0].reason)
    assert send(app, on_screen(None, None)) == [None]
