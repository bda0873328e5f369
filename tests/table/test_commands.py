"""Who may send what, and who hears the answer. The toy game keeps the real games' details out of it."""

import pytest

from companion.cues import Press
from companion.games.highly_suspect.rules import state as suspect
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.language import Wording
from companion.sim.app import SimulatedApp
from companion.table import events
from companion.table.commands import Command
from companion.table.history.events import DeletePlayer
from companion.table.readers import ONLOOKER, TABLE_SCREEN, Seat
from companion.table.system_events import ShutDown
from tests.games.highly_suspect.story import BLUE, GREEN, RED, YELLOW
from tests.third_game.last_stick import HEAP, LAST_STICK, THREE_GAMES, LastStickSession, Player, Setup, Take

ADA, BEN = Seat(0), Seat(1)
START = events.StartGame(LAST_STICK, Setup((Player("Ada"), Player("Ben")), 11))


@pytest.fixture
def sim(tmp_path):
    sim = SimulatedApp(tmp_path, games=THREE_GAMES)
    sim.tap(START)
    yield sim
    sim.close()


def send(sim, event, sender, revision=...):
    """The answer in English, or None if the command was carried out."""
    answers = []
    seen = sim.view.revision if revision is ... else revision
    sim.station.send(Command(event, sender, seen, answers.append))
    sim.wait(0.4)
    (refusal,) = answers
    return refusal and str(refusal)


def sticks(sim):
    return sim.station.table.activity.state.left


@pytest.mark.parametrize("sender", [TABLE_SCREEN, ADA])
def test_two_taps_on_one_view_make_one_move(sim, sender):
    seen = sim.view.revision
    assert send(sim, Take(1), sender, seen) is None
    assert "moved on" in send(sim, Take(1), sender, seen)
    assert sticks(sim) == 10


def test_a_view_stays_stale_after_an_undo_a_new_game_and_a_restart(sim):
    seen = [sim.view.revision]
    for event in (Take(1), events.Undo(), events.Redo(), START):
        sim.tap(event)
        seen.append(sim.view.revision)
    sim.restart()
    assert all("moved on" in send(sim, Take(1), TABLE_SCREEN, revision) for revision in seen)
    assert len(set(seen)) == len(seen)


def test_what_does_not_change_the_game_makes_no_command_stale(sim):
    seen = sim.view.revision
    sim.tap(events.ChangeSettings({"language": "de"}))
    assert send(sim, Take(9), TABLE_SCREEN)
    assert send(sim, Take(1), ADA, seen) is None


def test_only_the_tables_own_buttons_may_act_without_having_seen_a_view(sim):
    assert "moved on" in send(sim, Take(1), ADA, revision=None)
    assert send(sim, Take(1), TABLE_SCREEN, revision=None) is None


@pytest.mark.parametrize("sender", [BEN, ONLOOKER, Seat(-1), Seat(-2), Seat(2)], ids=repr)
def test_nobody_moves_for_another(sim, sender):
    assert "not yours" in send(sim, Take(1), sender)
    assert sticks(sim) == 11
    assert sim.station.table.view_for(sender).game.choices == ()


@pytest.mark.parametrize(
    "event",
    [
        *(events.Undo(), events.GiveUp(), events.LeaveGame(), events.ButtonPressed(Press.UNDO), START),
        *(events.ChangeSettings({"language": "de"}), events.ReportProblem(), DeletePlayer("Ben"), ShutDown()),
        Take(4),
    ],
    ids=lambda event: type(event).__name__,
)
def test_a_seat_has_only_the_choices_of_its_view(sim, event):
    sim.tap(Take(1))
    before = sim.view
    assert "not yours" in send(sim, event, BEN)
    assert sim.view == before


def test_a_refusal_reaches_its_sender_alone_and_in_any_language(sim):
    answers = []
    sim.station.send(Command(Take(1), BEN, sim.view.revision, answers.append))
    sim.wait(0.1)
    assert sim.view.notices == ()
    assert Wording("de").say(answers[0].reason) != str(answers[0])
    refusal = send(sim, Take(9), TABLE_SCREEN)
    assert [str(notice.text) for notice in sim.view.notices] == [refusal]
    assert sim.station.table.view_for(ADA).notices == ()


def test_a_sender_is_answered_even_if_our_own_code_fails(sim, plant):
    plant(LastStickSession, "act", lambda *_given: 1 / 0)
    answers = []
    with pytest.raises(ZeroDivisionError):
        sim.station.table.obey(Command(Take(1), ADA, sim.view.revision, answers.append), sim.now)
    assert "went wrong" in str(*answers)


@pytest.mark.parametrize(
    "changes",
    [{"board_turn": 4}, {"language": "xx"}, {HEAP.key: -1}, {"nonsense": 1}, {"pins": 4}, {"park": "x"}],
)
def test_a_setting_out_of_range_is_refused_by_name(sim, changes):
    before = sim.view.settings
    assert next(iter(changes)) in send(sim, events.ChangeSettings(changes), TABLE_SCREEN)
    assert sim.view.settings == before


def test_a_set_up_that_could_not_be_resumed_is_refused(sim):
    ada, ben = suspect.Player("Ada", (RED, GREEN), head_start=99), suspect.Player("Ben", (BLUE, YELLOW))
    start = events.StartGame(HIGHLY_SUSPECT, suspect.Setup((ada, ben), None))
    assert "a head start must be" in send(sim, start, TABLE_SCREEN)
    assert sim.view.game.game == LAST_STICK


def test_an_unknown_game_is_refused(sim):
    assert "no such game" in send(sim, events.StartGame("chess", START.setup), TABLE_SCREEN)
