"""Only dates depend on the clock."""

import os
from datetime import UTC, datetime

import pytest
import time_machine
from click.testing import CliRunner

from companion.cli.main import main
from companion.devices.sound.phrase_cache import PhraseCache
from companion.sim.hardware import Build
from companion.storage.copies import automatic_copies
from companion.table.events import LeaveGame, ReportProblem
from companion.table.system_events import BackUp, Restore
from tests.games.highly_suspect.story import Story
from tests.storage.evening import Evening
from tests.table.history.family import suspect

TIMES = [
    datetime(1970, 1, 1, 0, 1, tzinfo=UTC),
    datetime(2038, 2, 1, tzinfo=UTC),
    datetime(2100, 12, 31, tzinfo=UTC),
]


@pytest.mark.parametrize("time", TIMES, ids=lambda time: str(time.year))
def test_games_are_copied_backed_up_restored_reported_and_imported(tmp_path, time):
    sim = Story(tmp_path / "data", Build.SCREEN).sim
    sim.wall_clock_ahead = time.timestamp() - sim.wall_clock()
    stick = sim.computer.plug_in(tmp_path / "stick")
    copies = automatic_copies(sim.data_dir)
    for event in (ReportProblem(), LeaveGame(), BackUp()):
        sim.tap(event)
    assert automatic_copies(sim.data_dir) != copies
    sim.tap(Restore(stick / "table-companion-backup-001.zip"))
    sim.close()
    assert (sim.view.system.succeeded, (stick / "table-companion-report-1.zip").exists()) == (True, True)
    (tmp_path / "game.txt").write_text(suspect())
    with time_machine.travel(time):
        result = CliRunner().invoke(
            main, ["--data-dir", str(sim.data_dir), "import", str(tmp_path / "game.txt")]
        )
    assert (result.exit_code, result.stderr) == (0, "")


def test_the_simulated_clock_is_the_one_that_libraries_see(tmp_path):
    sim, years = Story(tmp_path, Build.SCREEN).sim, []
    sim.wall_clock_ahead = -20_000 * 24 * 3600
    sim.station.on_event.append(lambda _event, _now: years.append(datetime.now().year))
    sim.tap(LeaveGame())
    sim.close()
    assert years == [1970]


def test_a_clock_that_repeats_itself_lets_no_stale_command_through(tmp_path):
    revisions = [Evening(tmp_path, wall_clock=lambda: 0.0).table.view.revision for _start in range(2)]
    assert revisions[0] != revisions[1]


def test_the_latest_spoken_sentences_are_kept_when_the_clock_goes_back(tmp_path):
    wav = b"RIFF\x02\0\0\0ab"
    PhraseCache(tmp_path).put("old", wav)
    os.utime(next(tmp_path.iterdir()), (2**32, 2**32))
    cache = PhraseCache(tmp_path, most_bytes=2 * len(wav))
    for key in ("new", "newest"):
        cache.put(key, wav)
    assert [cache.get(key) for key in ("old", "new", "newest")] == [None, wav, wav]
