import subprocess
import sys
import time
from pathlib import Path
from random import Random

from companion.games.listed import GAMES
from companion.table.table import Table


def test_after_a_kill_at_any_moment_every_shown_action_is_found_again(tmp_path):
    chance, shown = Random(7), {}
    for life in range(8):
        command = [sys.executable, "-m", "tests.table.killed_player", str(tmp_path), str(life)]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]
        ) as player:
            lines = [player.stdout.readline()]
            time.sleep(chance.uniform(0.005, 0.06))
            player.kill()
            lines += player.stdout.readlines()
        shown |= {step: (turn, pips) for step, turn, pips in (map(int, line.split()) for line in lines)}

        table = Table(tmp_path, GAMES)
        journal, states = table.activity.journal, table.activity.play.states
        table.close()
        assert table.view.notices == ()
        assert max(shown) <= journal.cursor <= max(shown) + 1  # The last may be saved but not yet shown.
        for step, seen in shown.items():
            state = states[len(journal.lines(step))]
            assert (state.turn, state.pips) == seen
    assert len(shown) > 16
