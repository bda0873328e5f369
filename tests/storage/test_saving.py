import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from companion.games.highly_suspect.rules.actions import Stop
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.highly_suspect.session.events import Confirm
from companion.games.listed import GAMES
from companion.storage import database_file, read_only, schema
from companion.storage.database import Database
from companion.storage.database_file import DATABASE_NAME
from companion.storage.files import SPARES_FOLDER, AlreadyRunning, FolderLock
from companion.storage.settings import SETTINGS_NAME, settings_to_dict
from companion.storage.settings_file import read_settings
from companion.table.events import ChangeSettings, ContinueGame, GiveUp, LeaveGame, Redo
from companion.table.history.events import ShowGames
from tests.storage.evening import Evening

SAMPLES = Path(__file__).parents[1] / "samples"


def turn_on_disk(folder):
    evening = Evening(folder)
    evening.close()
    return evening.game.turn


def test_an_action_is_on_disk_when_it_is_shown(tmp_path):
    evening = Evening(tmp_path)
    evening.play(3)
    assert evening.table.view.game.turn == turn_on_disk(tmp_path) == 3


def test_on_a_full_disk_play_goes_on_and_is_saved_once_there_is_room(tmp_path):
    limit = ["PRAGMA max_page_count = 1"]

    def connect(*args, **options):
        connection = sqlite3.connect(*args, **options)
        for pragma in limit:
            connection.execute(pragma)
        return connection

    Evening(tmp_path).play(1)
    evening = Evening(tmp_path, connect=connect)
    evening.send(*[Stop()] * 200)
    evening.send(LeaveGame())
    evening.play(2)
    assert "Not saving" in evening.warnings
    limit.clear()
    evening.wait(5)
    assert evening.warnings == ""
    assert turn_on_disk(tmp_path) == 2
    assert Evening(tmp_path).table.store.journal(1).play().state.turn == 201


def test_on_a_read_only_disk_the_game_resumes_with_a_warning(tmp_path):
    Evening(tmp_path).play(3)

    def connect(path, **options):
        return sqlite3.connect(f"file:{path}?mode=ro", uri=True, **options)

    evening = Evening(tmp_path, connect=connect)
    evening.send(Stop())
    assert (evening.table.view.game.turn, turn_on_disk(tmp_path)) == (4, 3)
    assert "read-only" in evening.warnings


def test_without_any_usable_folder_the_app_still_plays(tmp_path):
    (tmp_path / "file").touch()
    evening = Evening(tmp_path / "file" / "data")
    evening.send(ChangeSettings({"board_turn": 2}))
    evening.play(2)
    assert (evening.table.view.game.turn, evening.table.view.settings.board_turn) == (2, 2)
    assert "Not saving" in evening.warnings


def test_a_file_that_is_no_database_is_set_aside(tmp_path):
    (tmp_path / DATABASE_NAME).write_bytes(b"rubbish" * 999)
    evening = Evening(tmp_path)
    evening.play(1)
    evening.settle()
    assert "games.damaged-1.sqlite" in evening.warnings
    assert (tmp_path / "games.damaged-1.sqlite").read_bytes() == b"rubbish" * 999
    assert turn_on_disk(tmp_path) == 1


@pytest.fixture(scope="module")
def many_games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    evening = Evening(folder)
    for _game in range(12):
        evening.play(30)
    evening.table.close()
    return (folder / DATABASE_NAME).read_bytes()


@pytest.mark.parametrize("page", range(14))
def test_whichever_page_is_damaged_the_app_starts_and_saves_again(tmp_path, many_games, page):
    damaged = bytearray(many_games)
    assert len(damaged) > page * 4096
    damaged[page * 4096 : (page + 1) * 4096] = b"\xa5" * 4096
    (tmp_path / DATABASE_NAME).write_bytes(damaged)
    evening = Evening(tmp_path)
    evening.send(LeaveGame())
    evening.play(2)
    assert turn_on_disk(tmp_path) == 2
    assert "Not saving" not in evening.warnings
    assert bool(list(tmp_path.glob("*.damaged-*.sqlite"))) == ("damaged" in evening.warnings)


def test_a_damaged_step_costs_only_the_steps_from_there_on(tmp_path, many_games):
    (tmp_path / DATABASE_NAME).write_bytes(many_games)
    with sqlite3.connect(tmp_path / DATABASE_NAME) as db:
        db.execute("UPDATE steps SET step = 'oops' WHERE game_id = 12 AND number = 20")
    evening = Evening(tmp_path)
    assert evening.table.view.game.turn == 20
    evening.settle()
    assert evening.table.store.journal(11).play().state.turn == 30
    assert "damaged" in evening.warnings


def test_a_database_from_a_later_release_is_left_alone(tmp_path):
    with sqlite3.connect(tmp_path / DATABASE_NAME) as db:
        db.execute("PRAGMA user_version = 99")
    before = (tmp_path / DATABASE_NAME).read_bytes()
    evening = Evening(tmp_path)
    evening.play(1)
    assert "newer version" in evening.warnings
    assert (tmp_path / DATABASE_NAME).read_bytes() == before


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "line 1"),
        ("[]", "version"),
        ('{"version": 1, "park": ["C"]}', "park"),
        ('{"version": 1, "pins": {"roll": 99}}', "pins"),
    ],
)
def test_damaged_settings_are_set_aside_with_the_cause(tmp_path, text, cause):
    (tmp_path / SETTINGS_NAME).write_text(text)
    assert cause in Evening(tmp_path).warnings
    assert (tmp_path / "settings.damaged-1.json").read_text() == text
    assert Evening(tmp_path).warnings == ""


def test_a_second_instance_is_refused_until_the_first_has_gone(tmp_path):
    first = FolderLock(tmp_path)
    with pytest.raises(AlreadyRunning):
        FolderLock(tmp_path)
    first.release()
    FolderLock(tmp_path).release()


def test_the_settings_of_version_1_open_whole():
    stored = json.loads((SAMPLES / "data-v1" / SETTINGS_NAME).read_text("utf-8"))
    now = json.loads(json.dumps(settings_to_dict(read_settings(SAMPLES / "data-v1", GAMES))))
    assert {key: now[key] for key in stored if key != "version"} == {
        k: v for k, v in stored.items() if k != "version"
    }


def test_the_database_of_version_1_opens_whole(tmp_path):
    with sqlite3.connect(tmp_path / DATABASE_NAME) as db:
        db.executescript((SAMPLES / "data-v1" / "games.sql").read_text("utf-8"))
    evening = Evening(tmp_path)
    wanted = json.loads((SAMPLES / "data-v1" / "results.json").read_text("utf-8"))
    plays = [evening.table.store.journal(number).play() for number in range(1, len(wanted) + 1)]
    for play, result in zip(plays, wanted, strict=True):
        assert {key: play.game.result(play.state)[key] for key in result} == result
    assert (str(evening.table.view.game.redo), evening.warnings) == ("the tilt", "")
    evening.send(Redo(), Confirm())
    assert str(evening.table.view.game.sentence) == "Ben, was that your tilt?"


def stored_games(table):
    return table.store.database.read(lambda db: db.execute("SELECT count(*) FROM games").fetchone()[0])


def let_time_pass(table):
    while table.wake_at < 1000:
        table.tick(table.wake_at)


@pytest.fixture
def damaged_history(tmp_path):
    """Forty games, of which the 39th is unreadable and the 40th, on the table, lacks its last step."""
    evening = Evening(tmp_path)
    for _game in range(40):
        evening.play(2)
    evening.table.close()
    shutil.rmtree(tmp_path / SPARES_FOLDER)
    with sqlite3.connect(tmp_path / DATABASE_NAME) as db:
        db.execute("UPDATE games SET setup = 'oops' WHERE id = 39")
        db.execute("UPDATE steps SET step = 'oops' WHERE game_id = 40 AND number = 1")
    db.close()
    return tmp_path


def test_a_salvage_goes_on_behind_play_and_after_a_power_cut(damaged_history):
    evening = Evening(damaged_history)
    assert evening.table.view.game.turn == 1
    evening.play(5)
    assert stored_games(evening.table) < 20
    evening = Evening(damaged_history)
    assert "damaged" in evening.warnings
    let_time_pass(evening.table)
    assert (stored_games(evening.table), evening.table.activity.journal.id) == (40, 41)
    assert Evening(damaged_history).warnings == ""


def test_a_salvage_waits_for_room_on_a_full_disk(damaged_history):
    full = [True]

    def connect(path, **options):
        is_fresh = any(path.parent.glob("*.salvaging"))
        connection = sqlite3.connect(path, **options)
        if full and is_fresh:
            connection.execute("PRAGMA max_page_count = 2")
        return connection

    evening = Evening(damaged_history, connect=connect)
    evening.wait(1)
    assert "the disk is full" in evening.warnings
    full.clear()
    let_time_pass(evening.table)
    assert stored_games(evening.table) == 39
    assert "the disk is full" not in evening.warnings


def test_the_home_screen_offers_the_game_that_was_last_on_the_table(tmp_path):
    evening = Evening(tmp_path)
    evening.play(3)
    evening.play(1)
    evening.send(GiveUp(), ContinueGame(HIGHLY_SUSPECT, 1), LeaveGame())
    assert [game.number for game in evening.table.view.unfinished] == [1]
    evening.send(ContinueGame(HIGHLY_SUSPECT))
    assert evening.table.view.game.turn == 3


def test_an_older_database_is_read_as_it_is_and_migrated_when_opened(tmp_path, monkeypatch):
    Evening(tmp_path).play(3)
    later = (*schema.MIGRATIONS, "ALTER TABLE games ADD COLUMN note TEXT DEFAULT 'new'")
    for module in (schema, database_file, read_only):
        monkeypatch.setattr(module, "MIGRATIONS", later)

    def note(db):
        return db.execute("SELECT note FROM games").fetchone()[0]

    assert read_only.read_only(tmp_path / DATABASE_NAME, note) == "new"
    assert Database(tmp_path, GAMES).write(note) == "new"
    assert turn_on_disk(tmp_path) == 3


def test_home_offers_an_unfinished_game_whatever_was_finished_since(tmp_path):
    evening = Evening(tmp_path)
    for turns in (3, 4, 1):
        evening.play(turns)
    evening.send(GiveUp(), LeaveGame())
    assert [game.number for game in evening.table.view.unfinished] == [2, 1]
    evening.send(ContinueGame(HIGHLY_SUSPECT))
    assert evening.table.view.game.turn == 4


def test_an_upgrade_can_be_taken_back(tmp_path):
    with closing(sqlite3.connect(tmp_path / DATABASE_NAME)) as db:
        db.executescript((SAMPLES / "data-v2" / "games.sql").read_text("utf-8"))
        before = list(db.iterdump())
    take_back = ["sh", Path(__file__).parents[2] / "deploy" / "take-back-games.sh", tmp_path]
    for number in (1, 2):
        evening = Evening(tmp_path)
        assert evening.warnings == ""  # The spare of the first upgrade's game is not taken for lost steps.
        evening.play(2)
        lock = FolderLock(tmp_path)
        assert subprocess.run(take_back, capture_output=True, check=False).returncode == 1
        lock.release()
        evening.table.close()
        subprocess.run(take_back, check=True)
        with closing(sqlite3.connect(tmp_path / DATABASE_NAME)) as db:
            assert (db.execute("PRAGMA user_version").fetchone(), list(db.iterdump())) == ((2,), before)
        assert (tmp_path / f"games.newer-{number}.sqlite").exists()


def test_the_database_and_the_spare_of_version_3_open_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / DATABASE_NAME)) as db:
        db.executescript((SAMPLES / "data-v3" / "games.sql").read_text("utf-8"))
    shutil.copytree(SAMPLES / "data-v3" / SPARES_FOLDER, tmp_path / SPARES_FOLDER)
    evening = Evening(tmp_path)
    evening.send(ShowGames())
    assert "came back from a spare" in evening.warnings
    assert not list(tmp_path.glob("*damaged*"))
    assert evening.table.view.game.turn == 5
    assert evening.table.view.history.games.summaries[1].seats[0][0] == "Eve"
