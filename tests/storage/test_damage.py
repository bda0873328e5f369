import shutil
import sqlite3
from contextlib import closing
from functools import partial
from random import Random

import pytest

from companion.games.highly_suspect.rules.actions import Stop
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.listed import GAMES
from companion.sim.parts.disk import Disk, PowerCut
from companion.sim.soaks import damage as sweep
from companion.sim.soaks.damage import PAGE, stored_games, zero_page
from companion.storage import copies
from companion.storage.database import Database
from companion.storage.database_file import DATABASE_NAME, Unavailable
from companion.storage.journal import Obstacle
from companion.table.computer import Computer
from companion.table.events import ContinueGame, GiveUp, LeaveGame, StartPuzzle, Undo
from companion.table.history.events import DeleteGame, RenamePlayer, ShowBin, ShowGames, ShowPlayers
from companion.table.player_events import SetNumber
from companion.table.system_events import BackUp, FindBackups, Origin, Restore
from tests.storage.evening import Evening

COUNT = 16
WAL = f"{DATABASE_NAME}-wal"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    sweep.build_store(folder, COUNT, different=4)
    return folder


@pytest.fixture
def damaged(original, tmp_path):
    def damage(how, with_copies=False):
        how = partial(zero_page, root_page(original, how)) if isinstance(how, str) else how
        return sweep.damaged_copy(original, tmp_path / "data", how, with_copies)

    return damage


def root_page(folder, table):
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as db:
        return db.execute("SELECT rootpage - 1 FROM sqlite_schema WHERE name = ?", (table,)).fetchone()[0]


def started(folder, *events):
    evening = Evening(folder, raise_faults=True)
    evening.send(*events)
    evening.settle()
    return evening


@pytest.mark.parametrize("kind", ["zeroed", "cut"])
@pytest.mark.parametrize("with_copies", [False, True])
def test_after_any_damage_the_notice_is_true_and_a_backup_restores(original, kind, with_copies):
    truth, ways = stored_games(original), sweep.damages(original, cuts=5)[kind]
    for name in Random(with_copies).sample(list(ways), 4):
        trial = sweep.trial(original, truth, ways[name], with_copies)
        assert trial.faults == [], name
        assert not with_copies or trial.whole >= COUNT - 1


def test_a_cut_file_loses_only_the_games_at_its_end(original, damaged):
    app = started(damaged(lambda image: image[:-PAGE]))
    truth, found = stored_games(original), stored_games(app.data_dir)
    assert all(found[number] == truth[number] for number in range(1, COUNT - 1))


@pytest.mark.parametrize("word", [b"TABLE games", b"rules_version", b"end-turn"])
def test_bytes_that_are_no_text_are_damage_too(damaged, word):
    app = started(damaged(lambda image: image.replace(word, b"\xd4" + word[1:]), with_copies=True))
    assert "came back" in app.warnings
    assert len(stored_games(app.data_dir)) >= COUNT - 1


def test_results_outlive_their_steps(original, damaged):
    app = started(damaged("steps"), ShowGames(), ShowPlayers())
    assert "16 came back (16 perhaps only in part)." in app.warnings
    seats = [[game[1] for game in stored_games(folder).values()] for folder in (app.data_dir, original)]
    assert seats[0] == seats[1]
    app.send(ShowGames())
    assert [(game.finished, game.obstacle) for game in app.view.history.games.summaries[1:]] == [
        (True, Obstacle.STEPS_LOST)
    ] * 4


@pytest.mark.parametrize("part", ["seats", "players"])
def test_lost_results_and_names_are_worked_out_from_the_steps(original, damaged, part):
    app = started(damaged(part), BackUp(), ShowPlayers())
    assert "16 came back, none is missing" in app.warnings
    assert stored_games(app.data_dir) == stored_games(original)


def test_a_copy_brings_back_no_deleted_game_and_no_old_name(damaged):
    folder = damaged(lambda image: image, with_copies=True)
    app = Evening(folder)
    for event in (LeaveGame(), DeleteGame(3), RenamePlayer("Ada", "Eve")):
        app.send(event)
    app.close()  # Before the next copy is made.
    path = folder / DATABASE_NAME
    path.write_bytes(zero_page(root_page(folder, "steps"), path.read_bytes()))
    app = started(folder, ShowGames())
    app.send(ShowPlayers())
    app.send(ShowBin())
    assert 3 not in stored_games(folder)
    assert [entry.subject for entry in app.view.history.bin] == ["3"]
    assert {"Ada", "Eve"} & {career.name for career in app.view.history.careers} == {"Eve"}
    assert "15 came back, none is missing" in app.warnings


def test_a_backup_waits_for_the_salvage(damaged, tmp_path):
    app = Evening(damaged("on_the_table"), computer=Computer(lambda: [tmp_path / "stick"]))
    assert len(stored_games(app.data_dir)) < COUNT
    app.send(BackUp())
    app.settle()
    assert str(app.view.system.outcome) == "Backup 1 is on the stick, with 16 games."


def test_a_restore_during_a_salvage_leaves_only_the_backups_games(damaged, tmp_path):
    one = Evening(tmp_path / "one", computer=Computer(lambda: [tmp_path]))
    one.play(1)
    one.send(BackUp())
    folder = damaged("on_the_table", with_copies=True)
    app = started(folder, Restore(next(tmp_path.glob("*.zip"))))
    app.send(FindBackups())
    app.close()
    assert "damaged" not in app.warnings
    assert [b.games for b in app.view.system.backups if b.origin is Origin.BEFORE_RESTORE] == [COUNT]
    path = folder / DATABASE_NAME
    path.write_bytes(zero_page(0, path.read_bytes()))
    assert len(stored_games(started(folder).data_dir)) == 1  # Nor do the old copies bring the others back.


@pytest.fixture(scope="module")
def killed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("killed")
    sweep.killed_in_mid_game(folder)
    return folder


def test_no_single_loss_costs_a_step_or_a_setting(killed):
    truth, losses = sweep.after_a_loss(killed), sweep.single_losses(killed)
    (game, settings, _phones), games, notice = truth
    assert (game.turn, len(games), notice) == (24, 3, "")
    assert settings.lock
    assert settings.tilt_calibration
    assert settings.grid_calibration
    of_the_log = [what for what in losses if what.startswith(f"{WAL} page")]
    chosen = [what for what in losses if what not in of_the_log] + of_the_log[::20]
    faults = {what: sweep.loss_faults(killed, truth, *losses[what]) for what in chosen}
    assert {what: found for what, found in faults.items() if found} == {}


def test_the_sweep_sees_the_steps_that_go_without_a_spare(killed, tmp_path):
    folder = shutil.copytree(killed, tmp_path / "data", ignore=shutil.ignore_patterns("game-*.json"))
    assert sweep.loss_faults(folder, sweep.after_a_loss(killed), WAL, None) == ["something is lost"]


def test_a_spare_that_a_power_cut_left_stale_takes_no_step_back(tmp_path):
    evening = Evening(tmp_path)
    evening.play(2)
    stale = (spare := tmp_path / "spare" / "game-1.json").read_bytes()
    evening.send(Stop(), Undo(), Undo())
    spare.write_bytes(stale)
    again = Evening(tmp_path)
    assert (again.table.view.game.turn, again.warnings) == (1, "")


def test_a_spare_goes_once_a_copy_has_its_game_and_brings_no_deleted_game_back(tmp_path):
    evening = Evening(tmp_path)
    for _game in range(2):
        evening.play(1)
    evening.send(LeaveGame(), DeleteGame(2), ContinueGame(HIGHLY_SUSPECT, 1))
    app = started(tmp_path)
    assert (list(stored_games(tmp_path)), app.warnings) == ([1], "")
    assert [path.name for path in (tmp_path / "spare").glob("game-*")] == ["game-1.json"]


@pytest.mark.parametrize("with_copies", [False, True])
def test_a_score_that_the_steps_contradict_is_never_shown(original, damaged, with_copies):
    folder = damaged(lambda image: image, with_copies)
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as db, db:
        db.execute("UPDATE seats SET score = 64, won = 1 WHERE game_id = 2")
    app = started(folder, ShowPlayers())
    app.send(ShowPlayers())
    assert all(totals.best_score < 64 for one in app.view.history.careers for totals in one.by_game.values())
    assert stored_games(folder) == stored_games(original)
    assert "16 came back, none is missing" in app.warnings


def test_a_changed_step_comes_back_from_the_copy(original, damaged):
    folder = damaged(lambda image: image, with_copies=True)
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as db, db:
        assert db.execute(
            "UPDATE steps SET step = replace(step, 'north', 'south') WHERE game_id = 1"
        ).rowcount
    started(folder, ShowGames())
    assert stored_games(folder) == stored_games(original)


def test_results_that_an_earlier_release_stored_are_checked_behind_play(original, damaged):
    folder = damaged(lambda image: image)
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as db, db:
        db.executescript("UPDATE games SET seal = NULL; UPDATE seats SET score = 64 WHERE game_id = 1")
    assert started(folder).warnings == ""
    assert stored_games(folder) == stored_games(original)


def test_a_copy_that_cannot_be_read_is_kept_for_good(damaged):
    folder = damaged(lambda _image: b"", with_copies=True)
    copies.automatic_copies(folder)[0].write_bytes(b"PK")
    assert "missing or empty: 1 came back, others may not have" in started(folder).warnings
    assert [path.read_bytes() for path in (folder / copies.BEFORE_LOSS_FOLDER).iterdir()] == [b"PK"]


def test_an_emptied_database_is_noticed_without_a_copy_too_and_a_new_folder_is_no_loss(tmp_path):
    for _start in range(2):
        app = started(tmp_path)
        app.close()
        assert app.warnings == ""
    (tmp_path / DATABASE_NAME).write_bytes(b"")
    assert "missing or empty: 0 came back" in started(tmp_path).warnings


def test_a_power_cut_during_the_very_first_start_is_no_loss(tmp_path):
    def lose_power(path, **_options):
        sqlite3.connect(path).close()
        raise PowerCut

    with pytest.raises(PowerCut):
        Database(tmp_path, GAMES, lose_power).write(lambda _db: None)
    assert (tmp_path / DATABASE_NAME).read_bytes() == b""
    app = started(tmp_path)
    app.close()
    assert app.warnings == ""

    (tmp_path / DATABASE_NAME).write_bytes(b"")
    assert "missing or empty" in started(tmp_path).warnings


def test_puzzle_stars_are_copied_and_come_back_although_no_game_was_played(tmp_path):
    app = started(tmp_path, StartPuzzle("purrrlock", 1, "Ada"), SetNumber("Ada", "puzzle", 3))
    app.close()
    (tmp_path / DATABASE_NAME).write_bytes(b"")
    assert started(tmp_path).view.roster.number("Ada", "puzzle") == 3


def test_the_copies_are_bounded_in_size_but_the_newest_stays(tmp_path, monkeypatch):
    monkeypatch.setattr(copies, "MOST_BYTES", 10)
    evening = Evening(tmp_path)
    for _game in range(2):
        evening.play(1)
        evening.send(GiveUp())
        evening.settle()
    assert [path.name for path in copies.automatic_copies(tmp_path)] == ["table-companion-backup-002.zip"]


def test_the_game_in_play_is_saved_again_when_a_backup_finds_it_damaged(tmp_path):
    evening = Evening(tmp_path, computer=Computer(lambda: [tmp_path / "stick"]))
    evening.play(5)
    with closing(sqlite3.connect(tmp_path / DATABASE_NAME)) as db, db:
        db.execute("UPDATE steps SET step = 'oops' WHERE number = 1")
    evening.send(BackUp())
    evening.settle()
    evening.close()
    assert "1 came back, none is missing" in evening.warnings
    assert (Evening(tmp_path).game.game, Evening(tmp_path).game.turn) == (
        HIGHLY_SUSPECT,
        5,
    )


def test_a_mistake_in_our_sql_is_not_taken_for_damage(tmp_path):
    with pytest.raises(Unavailable, match="no_such_column"):
        Database(tmp_path, GAMES).write(lambda db: db.execute("SELECT no_such_column FROM games"))
    assert not list(tmp_path.glob("*damaged*"))


def test_the_game_resumes_when_a_power_cut_and_new_damage_interrupt_a_salvage(tmp_path):
    evening = Evening(tmp_path)
    evening.play(5)
    evening.table.close()
    disk, path = Disk(tmp_path), tmp_path / DATABASE_NAME
    path.write_bytes(zero_page(root_page(tmp_path, "steps"), path.read_bytes()))
    disk.cuts_power = "before"
    with pytest.raises(PowerCut), closing(Database(tmp_path, GAMES, disk.connect)) as database:
        Evening(tmp_path, database=database)
    path.write_bytes(zero_page(root_page(tmp_path, "games"), path.read_bytes()))
    assert started(tmp_path).view.game.turn == 5
