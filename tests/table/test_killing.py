import time
from functools import partial
from random import Random

from companion.sim.process import AppProcess
from tests.storage.evening import Evening
from tests.table.killed_player import play_for_ever


def test_after_a_kill_at_any_moment_every_shown_action_is_found_again(tmp_path):
    chance, shown = Random(7), {}
    for life in range(8):
        with AppProcess(tmp_path, run=partial(play_for_ever, life)) as player:
            lines = [player.stdout.readline()]
            time.sleep(chance.uniform(0.005, 0.06))
            player.kill()
            lines += player.stdout.readlines()
        shown |= {step: (turn, pips) for step, turn, pips in (map(int, line.split()) for line in lines)}

        table = Evening(tmp_path).table
        journal, states = table.activity.journal, table.activity.play.states
        table.close()
        assert table.view.notices == ()
        assert max(shown) <= journal.cursor <= max(shown) + 1  # The last may be saved but not yet shown.
        for step, seen in shown.items():
            state = states[len(journal.lines(step))]
            assert (state.turn, state.pips) == seen
    assert len(shown) > 16
