"""Backups as files from anywhere, and on sticks that are slow or lie."""

from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from companion.games.highly_suspect.rules.actions import Stop
from companion.storage import backup
from companion.storage.backup import BadBackup, find_backups, read_backup
from companion.table.computer import Computer
from companion.table.system_events import BackUp, Restore, ShutDown
from fuzz.samples import backup_members, backup_with_sql
from tests.storage.evening import Evening

SAMPLE = Path(__file__).parents[1] / "samples" / "table-companion-backup-v1.zip"
ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"


def zipped(path, members, method=ZIP_DEFLATED):
    with ZipFile(path, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


@pytest.mark.parametrize("name", ["table-companion-backup-001.zip", "Archive.zip"])
def test_a_backup_that_was_zipped_again_inside_a_folder_restores(tmp_path, name):
    members = {f"My backup/{name}": content for name, content in backup_members().items()}
    zipped(tmp_path / name, {"__MACOSX/My backup/._backup.json": b"\0", **members})
    zipped(tmp_path / "holiday.zip", {"beach.jpg": b""})
    (found,) = find_backups(tmp_path)
    evening = Evening(tmp_path / "data")
    evening.send(Restore(found.path))
    assert evening.table.activity.journal.players == ("Ada", "Ben", "Noor")


@pytest.mark.parametrize(
    "sql",
    [
        f"DROP TABLE games; CREATE VIEW games(id) AS {ENDLESS}",
        f"CREATE TRIGGER t AFTER INSERT ON steps BEGIN {ENDLESS}; END",
        "ALTER TABLE steps ADD COLUMN big AS (hex(zeroblob(400000000)))",
        "PRAGMA user_version = -1",
        "INSERT INTO steps VALUES (999, 0, '[]')",
        "UPDATE games SET started = 1e300",
        "UPDATE games SET cursor = 1e9",
        "UPDATE games SET setup = '[1]'",
        "UPDATE seats SET catches = 'many'",
        "UPDATE players SET name = x'00' WHERE id = 1",
        "UPDATE sqlite_sequence SET seq = 9223372036854775807",
        "UPDATE steps SET step = printf('%.*c', 100000, '[')",
        "UPDATE steps SET step = printf('%.*c', 9000000, ' ') WHERE number = 0",
    ],
)
def test_a_database_that_we_would_never_write_is_refused(tmp_path, sql):
    with pytest.raises(BadBackup, match="damaged"):
        read_backup(zipped(tmp_path / "b.zip", backup_with_sql(sql)))


@pytest.mark.parametrize(
    ("changes", "method"),
    [
        ({"backup.json": b"[" * 100_000}, ZIP_DEFLATED),
        ({"settings.json": b" " * 2**21}, ZIP_DEFLATED),
        ({f"{number}{'x' * 60_000}": b"" for number in range(40)}, ZIP_DEFLATED),
        ({}, ZIP_BZIP2),
    ],
)
def test_a_zip_file_that_could_cost_without_bound_is_refused(tmp_path, changes, method):
    with pytest.raises(BadBackup, match="damaged"):
        read_backup(zipped(tmp_path / "b.zip", backup_members() | changes, method))


def test_a_file_that_would_grow_beyond_reason_is_not_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(backup, "_MAY_GROW_FREELY", 0)
    members = backup_members()
    read_backup(zipped(tmp_path / "b.zip", members))[0].close()
    members["games.sqlite"] += bytes(2**21)
    with pytest.raises(BadBackup, match="damaged"):
        read_backup(zipped(tmp_path / "b.zip", members))


def test_a_backup_that_the_stick_garbles_is_not_reported_as_made(tmp_path, plant):
    def garbled(right, path, *rest):
        right(path, *rest)
        path.write_bytes((content := path.read_bytes())[:-900] + bytes(30) + content[-870:])

    plant(backup, "write_zip", garbled)
    evening = Evening(tmp_path / "data", computer=Computer(lambda: [tmp_path]))
    evening.send(BackUp())
    assert "could not be read back" in str(evening.table.view.system.outcome)
    assert not list(tmp_path.glob("*.zip"))


def test_play_goes_on_while_a_stick_is_slow_and_jobs_take_turns(tmp_path):
    waiting, shutdowns = [], []
    computer = Computer(lambda: [tmp_path], lambda: shutdowns.append(1), in_background=waiting.append)
    evening = Evening(tmp_path / "data", computer=computer)
    evening.play(1)
    evening.send(BackUp(), Restore(tmp_path / "table-companion-backup-001.zip"), Stop(), ShutDown())
    assert (evening.table.view.game.turn, len(waiting), shutdowns) == (2, 1, [])
    assert not list(tmp_path.glob("*.zip"))
    while waiting:
        waiting.pop()()
        evening.wait(0.1)
    assert (evening.table.view.game.turn, evening.table.view.system.jobs) == (1, 2)
