"""Slow work on the saved games, which the tests hold up so that play can come between its parts."""

import sqlite3
import threading
from contextlib import closing

import pytest

from companion.games.highly_suspect.rules.actions import Stop
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, Setup
from companion.games.listed import GAMES
from companion.sim.soaks.damage import stored_games
from companion.station.threads import in_background
from companion.storage import backup, copies, game_rows, seating
from companion.storage.archives import Archive
from companion.storage.database import Database
from companion.storage.database_file import DATABASE_NAME, Damaged
from companion.storage.imports import import_game
from companion.storage.journal import Journal
from companion.storage.records import parse_whole_record
from companion.storage.seat_names import has_stale_names
from companion.table.computer import Computer
from companion.table.events import ContinueGame, GiveUp, LeaveGame, StartGame, Undo
from companion.table.history.events import DeletePlayer, MergePlayers, RenamePlayer, ShowGames, ShowPlayers
from companion.table.player_events import SetNumber
from companion.table.system_events import BackUp, EmptyBin, Restore
from tests.games.highly_suspect.story import PLAYERS
from tests.table.history.family import Family, purrrlock, stood_in, suspect, tidy, traces

NEW_GAME = StartGame(HIGHLY_SUSPECT, Setup(PLAYERS, None))


class Slow(Family):
    def __init__(self, folder, *records):
        self.held = []
        computer = Computer(lambda: [folder.with_name("stick")], in_background=self.held.append)
        super().__init__(folder, *records, computer=computer)

    def one_piece(self):
        if self.held:
            self.held.pop(0)()
        self.wait(0.2)

    def finish(self, between=lambda: None, until=lambda: False):
        for _piece in range(200):
            if until() or not (self.held or self.table.wake_at < self.now + 10):
                return
            between()
            self.one_piece()
        raise AssertionError("the work does not end")


def damage(folder):
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as db, db:
        db.execute("UPDATE seats SET score = 64 WHERE game_id = 1")


@pytest.mark.parametrize(
    ("edit", "name"),
    [
        (RenamePlayer("Ada", "Eve"), "Eve"),
        (MergePlayers("Ada", "Noor"), "Noor"),
        (DeletePlayer("Ada"), "Guest"),
    ],
)
def test_games_have_the_new_name_before_their_lines_are_rewritten(tmp_path, monkeypatch, edit, name):
    monkeypatch.setattr(seating, "REWRITTEN_AT_ONCE", 0)
    family = Family(tmp_path, suspect(), purrrlock(), suspect("Noor"))
    family.send(edit)
    family.close()
    family.switch_on()
    assert family.read(has_stale_names)
    assert [summary.players[0] for summary in family.summaries] == ["Noor", name, name]
    assert family.export(2) == tidy(purrrlock(name))
    family.send(ContinueGame(HIGHLY_SUSPECT, 1), Undo(), LeaveGame())
    family.settle()
    assert not family.read(has_stale_names)
    assert "Ada" not in str(stored_games(tmp_path))
    assert (family.export(2), family.notices) == (tidy(purrrlock(name)), [])


def test_a_game_that_is_opened_during_an_edit_has_the_new_name(tmp_path):
    family = Slow(tmp_path, suspect())
    family.send(RenamePlayer("Ada", "Eve"), ContinueGame(HIGHLY_SUSPECT, 1))
    family.finish()
    assert family.table.activity.journal.players == ("Eve", "Ben")


def test_play_goes_on_while_an_edit_waits_for_a_salvage(tmp_path):
    family = Slow(tmp_path, suspect("Quirin"), purrrlock("Quirin"))
    damage(tmp_path)
    family.send(RenamePlayer("Quirin", "Eve"))
    family.one_piece()
    family.send(NEW_GAME, Stop(), Stop())
    assert (family.game.turn, family.view.progress) == (2, 0)
    family.finish()
    assert "came back, none is missing" in family.notices[0]
    family.send(LeaveGame())
    family.finish()
    assert (family.export(1), family.export(2)) == (tidy(suspect("Eve")), tidy(purrrlock("Eve")))
    assert family.table.store.journal(3).play().state.turn == 2


def test_an_edit_is_made_although_other_work_has_set_the_file_aside_under_it(tmp_path):
    family = Slow(tmp_path, suspect("Quirin"))
    family.send(RenamePlayer("Quirin", "Eve"))
    family.table.store.report_damage(Damaged())
    family.finish()
    assert family.export(1) == tidy(suspect("Eve"))


def test_the_list_of_games_does_not_wait_for_the_totals_and_slow_work_shows_progress(tmp_path):
    family = Slow(tmp_path, suspect())
    family.send(ShowGames(), ShowPlayers())
    family.held.pop(0)()
    family.wait(0.5)
    assert (len(family.view.history.games.summaries), family.view.history.careers) == (1, None)
    assert family.view.progress == 0
    family.finish()
    assert (len(family.view.history.careers), family.view.progress) == (2, None)


def test_what_is_played_and_won_during_an_erasure_stays_and_brings_no_name_back(tmp_path):
    family = Slow(tmp_path, suspect("Quirin"), stood_in("Quirin"))
    family.send(DeletePlayer("Quirin"))
    family.finish()
    family.send(EmptyBin(), ContinueGame(HIGHLY_SUSPECT, 2), Undo(), NEW_GAME, SetNumber("Ben", "puzzle", 3))
    opened, turns = family.view.opened, []
    family.finish(lambda: turns.append(family.send(Stop())), until=lambda: family.view.system.jobs)
    assert (family.view.system.succeeded, family.view.opened) == (True, opened)
    family.send(Stop())
    assert traces(tmp_path) == set()
    again = Family(tmp_path)
    assert (again.game.turn, again.view.roster.number("Ben", "puzzle")) == (len(turns) + 1, 3)
    assert (again.table.store.journal(2).status, again.notices) == ("playing", [])


def test_what_is_played_during_a_restore_is_in_the_backup_of_what_it_replaced(tmp_path):
    family = Slow(tmp_path / "data", suspect())
    family.send(BackUp())
    family.finish()
    family.send(NEW_GAME, Restore(next(tmp_path.glob("stick/*.zip"))))
    turns = []
    family.finish(lambda: family.game and turns.append(family.send(Stop())))
    assert list(stored_games(family.data_dir)) == [1]
    (kept,) = (family.data_dir / copies.BEFORE_RESTORE_FOLDER).iterdir()
    with closing(backup.read_backup(kept)[0]) as db:
        assert game_rows.read_journal(db, 2, GAMES).cursor == len(turns) > 3
    assert not list(family.data_dir.glob(".*scratch*"))


def test_beyond_the_limit_the_screen_says_so_and_a_small_backup_restores(tmp_path, monkeypatch):
    monkeypatch.setattr(backup, "MOST_GAMES", 1)
    family = Family(tmp_path / "data", suspect())
    stick = family.computer.plug_in(tmp_path / "stick")
    family.send(BackUp(), NEW_GAME, GiveUp())
    family.settle()
    assert family.notices == ["No more copies or backups are made. A backup cannot hold more than 1 game."]
    family.send(Restore(next(stick.glob("*.zip"))))
    family.settle()
    assert (list(stored_games(family.data_dir)), family.notices) == ([1], [])


def test_a_lost_database_does_not_unpack_its_copy_on_the_tables_thread(tmp_path, plant):
    family = Family(tmp_path, suspect())
    family.send(SetNumber("Ada", "puzzle", 3))
    family.settle()
    family.close()
    (tmp_path / DATABASE_NAME).write_bytes(b"")
    plant(Archive, "pieces", lambda *_arguments: pytest.fail("it was unpacked"))
    family.switch_on()
    family.send(NEW_GAME)
    assert (family.table.activity.journal.id, family.view.roster.number("Ada", "puzzle")) == (2, 3)


def test_the_next_start_removes_the_scratch_files_of_a_run_that_was_killed(tmp_path):
    (folder := tmp_path / ".table-companion-scratch-0-a").mkdir()
    (folder / "scratch").write_text("Quirin")
    Family(tmp_path)
    assert not folder.exists()


def test_on_real_threads_no_step_is_lost_beside_a_salvage(tmp_path):
    family = Family(tmp_path, *[suspect()] * 250, computer=Computer(in_background=in_background))
    truth = stored_games(tmp_path)
    damage(tmp_path)
    family.send(ShowPlayers(), NEW_GAME)
    turns = 0
    while turns < 5000 and not any("came back" in notice for notice in family.notices):
        family.tap(Stop())
        family.send(ShowPlayers())
        turns += 1
    for thread in threading.enumerate():
        if thread.name == "background":
            thread.join()
    found = stored_games(tmp_path)
    assert len(found.pop(251)[2]) == turns < 5000
    assert found == truth


@pytest.mark.parametrize("date", ["", "date 2026-10-{day:02}\n"])
def test_importing_like_games_replays_none_of_those_before(tmp_path, plant, date):
    def add(database, day):
        moves = "stop\n" * (1 if date else day)
        text = f"game highly-suspect\n{date.format(day=day)}player Ada\nplayer Ben\nno-park\n{moves}"
        record = parse_whole_record(text, GAMES)
        journal = Journal.begin(record.play, day, record.started or 0)
        return database.write(lambda db: import_game(db, journal, record, GAMES))

    replays = []
    plant(Journal, "play", lambda right, journal: replays.append(journal.id) or right(journal))
    with closing(Database(tmp_path, GAMES)) as database:
        assert [add(database, day) for day in range(1, 11)] == [(day, True) for day in range(1, 11)]
        assert replays == []
        database.write(
            lambda db: db.executescript("DELETE FROM imports; UPDATE games SET fingerprint = NULL")
        )
        assert [add(database, day) for day in range(1, 11)] == [(day, False) for day in range(1, 11)]
        assert len(replays) < 20
