"""The rule for names, on each way in from a file, and in games stored before there was one."""

import json
import sqlite3
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import assume, given

from companion.cli.main import main
from companion.games.listed import GAMES
from companion.games.purrrlock.rules.game import GAME
from companion.games.purrrlock.rules.settings import DOG_NAME
from companion.games.purrrlock.rules.state import Options, Player, Setup
from companion.rules.common import IllegalAction, clean_name
from companion.rules.names import find_name
from companion.rules.play import Play
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build
from companion.storage.database_file import DATABASE_NAME
from companion.storage.records import parse_record, write_record
from companion.storage.settings import SETTINGS_NAME
from companion.storage.settings_file import read_settings
from companion.storage.text_files import BadFile, decode
from companion.table.events import ContinueGame
from companion.table.history.events import RenamePlayer
from tests.rules.tricky_names import FAMILY, any_text

SAMPLE = Path(__file__).parents[1] / "samples" / "look-alike-names-v1.sql"


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)))


@pytest.mark.parametrize("command", ["import", "replay", "scenario"])
@pytest.mark.parametrize("game", ["highly-suspect", "purrrlock"])
@pytest.mark.parametrize("twin", ["ada", "A\u200dda\u200f"], ids=["case", "invisible"])
def test_a_file_with_one_name_twice_is_refused(tmp_path, monkeypatch, command, game, twin):
    monkeypatch.setenv("COMPANION_DATA_DIR", str(tmp_path / "data"))
    first = "scenario 1" if command == "scenario" else "# A record."
    (tmp_path / "game.txt").write_text(f"{first}\ngame {game}\nplayer Ada\nplayer {twin}\n", "utf-8")
    done = run(command, tmp_path / "game.txt")
    assert done.exit_code == 2
    assert "line 4: there is a player named 'Ada' already" in done.stderr


@pytest.mark.parametrize("game", ["highly-suspect", "purrrlock"])
@pytest.mark.parametrize("twin", ["BEN", "cleo"])
def test_a_stand_in_cannot_have_the_name_of_somebody_at_the_table(game, twin):
    head = f"game {game}\nplayer Ada\nplayer Ben\nplayer Noor\nstand-in Noor Cleo\n"
    with pytest.raises(BadFile, match="line 6: somebody of that name is playing already"):
        parse_record(f"{head}stand-in Ada {twin}", GAMES)
    assert parse_record(f"{head}back Noor\nstand-in Ada Cleo", GAMES).actions[-1].stand_in.name == "Cleo"


def test_a_game_exports_after_a_player_is_renamed_to_the_name_of_its_stand_in():
    actions = parse_record("game purrrlock\nplayer Ada\nplayer Ben\nstand-in Ada Cleo", GAMES).actions
    record = write_record(Play(GAME, Setup((Player("Ada"), Player("Cleo")), Options()), actions))
    assert parse_record(record, GAMES).state.setup.names == ("Cleo 2", "Cleo")


def test_later_lines_may_spell_a_name_another_way():
    play = parse_record("game purrrlock\nplayer Zo\u2060ë\nplayer Ben\nclue ZOË\u200e crow 3 lead", GAMES)
    assert "clue 'Zoë' crow 3 lead" in write_record(play)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("\u200d\u3164", "empty"),
        ("x" * 21, "at most 20"),
        ("q" + "\u0301" * 100, "at most 20"),
        ("A\x07", "control"),
    ],
    ids=["invisible", "long", "accents", "bell"],
)
def test_what_cannot_be_a_name_is_refused(name, cause):
    with pytest.raises(BadFile, match=f"line 2: .*{cause}"):
        parse_record(f"game purrrlock\nplayer {name}\nplayer Ben", GAMES)


def test_the_limit_counts_letters_as_a_reader_does():
    assert clean_name(name := f"श्रीनिवास रामानुजन् {FAMILY}") == name
    assert len(name) > 20


@given(any_text)
def test_any_name_survives_export_and_import(typed):
    try:
        name = clean_name(typed)
    except IllegalAction:
        assume(False)
    assume(not find_name(name, ["Ben"]))
    play = Play(GAME, Setup((Player(name), Player("Ben")), Options(dog_name=name)))
    play.do(GAME.read_action(play.setup, ["clue", name, "crow", "3", "lead"]))
    again = parse_record(decode(write_record(play).encode()), GAMES)
    assert (again.setup, again.actions) == (play.setup, play.actions)


@pytest.mark.parametrize(
    ("stored", "read"), [("Re\u202ex", "Rex"), ("\u200d", "")], ids=["tidied", "invisible"]
)
def test_the_dog_in_the_settings_follows_the_rule(tmp_path, stored, read):
    (tmp_path / SETTINGS_NAME).write_text(json.dumps({"version": 1, "dog_name": stored}))
    assert DOG_NAME.of(read_settings(tmp_path, GAMES)) == read


@pytest.fixture
def old_games(tmp_path):
    with sqlite3.connect(tmp_path / DATABASE_NAME) as db:
        db.executescript(SAMPLE.read_text("utf-8"))
    db.close()
    return tmp_path


def test_old_games_with_look_alike_names_open_as_they_were_stored(old_games):
    sim = SimulatedApp(old_games, Build.SCREEN)
    suspect, purrrlock = (sim.station.table.store.journal(number).play() for number in (1, 2))
    sim.close()
    assert suspect.game.result(suspect.state)["scores"] == {"Ada": 0, "ada": 6, "A\u200bda": 0, "\u200d": 0}
    assert purrrlock.setup.names == ("\u202eBen", "Ben", "BEN\u2060")
    assert [clue.seat for clue in purrrlock.actions] == [0, 1, 2]


def test_old_games_with_look_alike_names_export_as_records_that_import(old_games):
    sim = SimulatedApp(old_games, Build.SCREEN)
    again = parse_record(write_record(sim.station.table.store.journal(1).play()), GAMES)
    sim.close()
    assert again.game.result(again.state)["scores"] == {"Ada": 0, "ada 2": 6, "Ada 3": 0, "Guest": 0}


def test_an_old_game_with_look_alike_names_is_renamed_by_the_rule_and_resumes(old_games):
    sim = SimulatedApp(old_games, Build.SCREEN)
    sim.tap(RenamePlayer("Ben", "A\u2060DA"))
    refusals = [str(notice.text) for notice in sim.view.notices]
    sim.tap(RenamePlayer("BEN\u2060", "C\u200by"))
    sim.tap(ContinueGame("purrrlock", 2))
    sim.close()
    assert refusals == ["Ada exists already. You can merge the two."]
    assert [player.name for player in sim.view.game.occupants] == ["\u202eBen", "Ben", "Cy"]
