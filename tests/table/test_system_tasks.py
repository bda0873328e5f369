import errno
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from companion.cues import Press
from companion.games.purrrlock.rules.settings import DOG_NAME
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build
from companion.storage import backup
from companion.storage.database_file import Unavailable
from companion.table.events import (
    ButtonPressed,
    ChangeSettings,
    Inspect,
    Inspection,
    LeaveGame,
    ReportProblem,
    Undo,
)
from companion.table.system_events import BackUp, FindBackups, Origin, Restore, ShutDown

SAMPLE = Path(__file__).parents[1] / "samples" / "table-companion-backup-v1.zip"


@pytest.fixture
def sim(story):
    return story(Build.SCREEN).sim


@pytest.fixture
def stick(sim, tmp_path):
    return sim.computer.plug_in(tmp_path / "stick")


def outcome(sim, event):
    sim.tap(event)
    return str(sim.view.system.outcome)


def found(sim):
    sim.tap(FindBackups())
    return sim.view.system.backups


def on_the_stick(sim):
    return [backup for backup in found(sim) if backup.origin is Origin.STICK]


def break_disk(sim, monkeypatch):
    def full(_work):
        raise Unavailable("database or disk is full")

    monkeypatch.setattr(sim.station.table.store.database, "write", full)


def test_a_backup_carries_the_game_and_the_settings_to_a_new_pi(sim, stick, tmp_path):
    sim.tap(ChangeSettings({"dog_name": "Fluffy", "upside_down": True}))
    assert outcome(sim, BackUp()) == "Backup 1 is on the stick, with 1 game."
    with closing(SimulatedApp(tmp_path / "new")) as new:
        new.computer.plug_in(stick)
        assert outcome(new, Restore(found(new)[0].path)) == "The backup is restored."
        for _start in range(2):
            assert new.view.game.board.position == sim.view.game.board.position
            assert (DOG_NAME.of(new.view.settings), new.view.settings.upside_down) == ("Fluffy", False)
            new.restart()


def test_what_a_restore_replaced_comes_back_without_the_stick(sim, stick):
    sim.tap(BackUp())
    backed_up = sim.view.game.undo
    sim.tap(Undo())
    later = sim.view.game.undo
    sim.tap(Restore(found(sim)[0].path))
    assert sim.view.game.undo == backed_up != later
    sim.computer.sticks.clear()
    aside, automatic, *_older = found(sim)
    sim.tap(Restore(aside.path))
    assert (aside.origin, automatic.origin) == (Origin.BEFORE_RESTORE, Origin.AUTOMATIC)
    assert sim.view.game.undo == later


def test_the_backup_of_version_1_still_restores(sim, stick):
    sim.tap(LeaveGame())
    shutil.copy(SAMPLE, stick)
    sim.tap(Restore(found(sim)[0].path))
    assert DOG_NAME.of(sim.view.settings) == "Fluffy"
    assert sim.station.table.activity.journal.players == ("Ada", "Ben", "Noor")


def test_backups_are_numbered_and_copies_are_found_too(sim, stick):
    for _backup in range(2):
        sim.tap(BackUp())
    (stick / "table-companion-backup-002.zip").rename(stick / "TABLE-COMPANION-BACKUP-009 (1).ZIP")
    (stick / "._table-companion-backup-001.zip").write_text("what a Mac leaves behind")
    sim.tap(BackUp())
    assert [(entry.number, entry.problem) for entry in on_the_stick(sim)] == [(10, ""), (9, ""), (1, "")]


def edited(sql):
    def edit(members):
        with closing(sqlite3.connect(":memory:")) as db:
            db.deserialize(members["games.sqlite"][:18] + b"\1\1" + members["games.sqlite"][20:])
            db.executescript(sql)
            members["games.sqlite"] = db.serialize()

    return edit


def replaced(name, content):
    return lambda members: members.update({name: content})


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (replaced("backup.json", json.dumps({"version": 2})), "newer version"),
        (replaced("settings.json", json.dumps({"version": 99})), "newer version"),
        (edited("PRAGMA user_version = 99"), "newer version"),
        (replaced("backup.json", "[]"), "damaged"),
        (replaced("backup.json", '{"version": 1, "made": 1e30, "games": 1}'), "damaged"),
        (replaced("settings.json", '{"version": 1, "language": "Klingon"}'), "damaged"),
        (replaced("games.sqlite", b""), "damaged"),
        (replaced("games.sqlite", b"no database" * 999), "damaged"),
        (lambda members: members.pop("games.sqlite"), "damaged"),
        (lambda members: members.update({"games.sqlite": members["games.sqlite"][:9000]}), "damaged"),
        (edited("DROP TABLE seats"), "damaged"),
        (edited("UPDATE steps SET step = 'nonsense'"), "damaged"),
        (replaced("games.sqlite", bytes(2**21)), "more than 1 MB"),
    ],
)
def test_a_bad_backup_is_refused_before_anything_is_replaced(sim, stick, monkeypatch, spoil, cause):
    monkeypatch.setattr(backup, "MOST_MEGABYTES", 1)
    sim.tap(BackUp())
    (path,) = stick.glob("*.zip")
    with ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    spoil(members)
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    sim.tap(Undo())
    before = sim.view.game.undo
    assert cause in outcome(sim, Restore(path))
    sim.restart()
    assert sim.view.game.undo == before
    assert not (sim.data_dir / "before-restore").exists()


def test_no_flipped_bit_restores_other_data(sim, stick):
    sim.tap(BackUp())
    (path,) = stick.glob("*.zip")
    whole = path.read_bytes()

    def content():
        games, settings = backup.read_backup(path)
        with closing(games):
            return list(games.iterdump()), settings

    good, refused = content(), 0
    for at in range(0, len(whole), 11):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1 :])
        try:
            assert content() == good
        except backup.BadBackup:
            refused += 1
    assert refused > 100


def test_a_stick_that_is_missing_empty_full_or_pulled_is_named(sim, tmp_path, monkeypatch):
    assert "No USB stick" in outcome(sim, BackUp())
    stick = sim.computer.plug_in(tmp_path / "stick")
    assert outcome(sim, FindBackups()) == "There is no backup on this USB stick."
    assert "still plugged in" in outcome(sim, Restore(stick / "table-companion-backup-001.zip"))

    def no_room(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", no_room)
    assert outcome(sim, BackUp()) == "The USB stick is full."
    assert list(stick.iterdir()) == []


def test_a_full_card_can_be_backed_up_whole_but_not_restored_to(sim, stick, monkeypatch):
    break_disk(sim, monkeypatch)
    sim.tap(Undo())
    unsaved = sim.view.game.undo
    sim.tap(BackUp())
    path = found(sim)[0].path
    assert "nothing was restored" in outcome(sim, Restore(path))
    sim.restart()
    assert sim.view.game.undo != unsaved
    sim.tap(Restore(path))
    assert sim.view.game.undo == unsaved


@pytest.mark.parametrize("first", [Undo(), LeaveGame(), Inspect(Inspection.CALIBRATE_TILT)], ids=str)
def test_a_long_press_shuts_down_wherever_the_app_is(story, first):
    sim = story(Build.TILT).sim
    sim.tap(first)
    game = sim.view.game
    sim.hardware.panel.press(Press.CONFIRM)
    sim.wait(2.5)
    assert sim.computer.shutdowns == 0
    sim.wait(1)
    assert sim.computer.shutdowns == 1
    assert sim.view.game == game


def test_shutting_down_warns_once_of_what_is_not_saved(sim, monkeypatch):
    break_disk(sim, monkeypatch)
    sim.tap(Undo())
    sim.tap(ShutDown())
    assert sim.computer.shutdowns == 0
    assert "Not everything is saved" in str(sim.view.notices[0].text)
    sim.tap(ButtonPressed(Press.SHUT_DOWN))
    assert sim.computer.shutdowns == 1


def test_a_refused_shutdown_is_said(sim):
    sim.computer.refuses = True
    sim.tap(ShutDown())
    assert "refused to shut down" in str(sim.view.notices[0].text)


def test_a_backup_takes_the_spreadsheet_and_problem_reports_along(sim, stick):
    sim.tap(ReportProblem())
    sim.tap(BackUp())
    assert "Noor" in (stick / "table-companion-history.csv").read_text("utf-8-sig")
    assert (stick / "table-companion-report-1.zip").read_bytes() == (
        sim.data_dir / "reports/report-1.zip"
    ).read_bytes()
    assert len(on_the_stick(sim)) == 1
