import pytest

from companion.cli.failed_starts import MOST_FAILED_STARTS, counting_failed_starts
from companion.games.highly_suspect.rules.actions import Stop
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.sim.bugs.planting import Bug
from companion.sim.soaks.damage import stored_games
from companion.table.events import ContinueGame, DismissNotice, Redo, ScreenFailed
from companion.table.session import Session
from tests.storage.evening import Evening


def fault_in(method, turns):
    def faulty(sound, session, *args):
        assert session.state.turn not in turns, "a planted bug"
        return sound(session, *args)

    return Bug(Session, method, faulty).planted()


def test_a_step_that_cannot_be_shown_leads_home_also_after_a_restart(tmp_path):
    with fault_in("view", [3]):
        first = Evening(tmp_path)
        first.play(3)
        for evening in (first, Evening(tmp_path)):
            assert evening.table.view.game is None
            assert "A fault in the app stopped this game" in evening.warnings
            assert str(evening.table.view.recovery.offer.label) == "Go on without the last step"
        evening.send(evening.table.view.recovery.offer.event)
        assert (evening.table.view.game.turn, evening.warnings) == (2, "")
    mended = Evening(tmp_path)
    mended.send(Redo())
    assert mended.table.view.game.turn == 3


@pytest.mark.parametrize("method", ["view", "resumed"])
def test_a_game_put_aside_is_untouched_and_opens_once_the_fault_is_mended(tmp_path, method):
    Evening(tmp_path).play(4)
    before = stored_games(tmp_path)
    with fault_in(method, [3, 4]):
        evening = Evening(tmp_path)
        assert str(evening.table.view.recovery.offer.label) == "Go on without the last 2 steps"
        evening.send(DismissNotice(evening.table.view.recovery.topic))
        evening = Evening(tmp_path)
        assert (evening.warnings, stored_games(tmp_path)) == ("", before)
    evening.send(ContinueGame(HIGHLY_SUSPECT))
    assert evening.table.view.game.turn == 4


def test_a_game_that_never_works_leaves_the_app_usable(tmp_path):
    Evening(tmp_path).play(2)
    with fault_in("resumed", range(9)):
        evening = Evening(tmp_path)
        assert evening.table.view.recovery.offer is None
        evening.play(1)
        assert (evening.table.view.game.turn, evening.warnings) == (1, "")


def test_a_timer_that_fails_is_not_tried_for_ever(tmp_path):
    evening = Evening(tmp_path)
    evening.play(2)
    with fault_in("tick", [2]):
        evening.table.activity.wake_at = 10
        evening.table.tick(10)
        assert evening.table.view.recovery
        assert evening.table.wake_at > 10


def test_a_game_that_the_screen_cannot_draw_is_put_aside(tmp_path):
    evening = Evening(tmp_path)
    evening.play(2)
    evening.send(ScreenFailed(), Stop())
    evening.send(evening.table.view.recovery.offer.event)
    assert evening.table.view.game.turn == 1


def test_a_game_that_kills_every_start_is_no_longer_resumed(tmp_path):
    Evening(tmp_path).play(2)
    for _start in range(MOST_FAILED_STARTS):
        with pytest.raises(KeyboardInterrupt), counting_failed_starts(tmp_path) as resume:
            raise KeyboardInterrupt
        assert resume
    with counting_failed_starts(tmp_path) as resume:
        assert Evening(tmp_path, resume=resume).table.view.recovery.offer
    with counting_failed_starts(tmp_path) as resume:
        assert resume
        assert Evening(tmp_path).table.view.unfinished
