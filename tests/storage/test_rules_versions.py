import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.frozen import replace
from companion.games.catalogue import CATALOGUE
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.listed import GAMES
from companion.games.purrrlock.rules import game as purrrlock_game
from companion.games.purrrlock.rules.actions import Guess
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.rules.common import IllegalAction
from companion.sim.soaks.damage import stored_games
from companion.storage.database_file import DATABASE_NAME
from companion.storage.journal import Obstacle
from companion.storage.records import parse_record, write_record
from companion.storage.text_files import BadFile
from companion.table.events import ContinueGame, LeaveGame, Rematch
from companion.table.history.events import RenamePlayer, ShowGames, ShowReview
from tests.storage.evening import Evening

SAMPLE = Path(__file__).parents[1] / "samples" / "unfinished-v1.sql"  # Dumped from release 5e3d4fa.
TODAY = purrrlock_game.GAME


def without_wrong_guesses(state, action):
    if isinstance(action, Guess) and not action.right:
        raise IllegalAction("From now on, every guess must be right.")
    return TODAY.apply(state, action)


def change_rules(monkeypatch, rules):
    for games in (GAMES, CATALOGUE):
        monkeypatch.setitem(games, PURRRLOCK, replace(games[PURRRLOCK], rules=rules))


@pytest.fixture
def released(tmp_path):
    """Game 1, on the table, has a wrong guess in it."""
    with closing(sqlite3.connect(tmp_path / DATABASE_NAME)) as db:
        db.executescript(SAMPLE.read_text("utf-8"))
    return tmp_path


@pytest.fixture
def stricter_rules(monkeypatch):
    stricter = replace(
        TODAY, rules_version=TODAY.rules_version + 1, apply=without_wrong_guesses, earlier=TODAY
    )
    change_rules(monkeypatch, stricter)


def enter(evening, *lines):
    play = evening.table.activity.play
    evening.send(*(play.game.read_action(play.setup, line.split()) for line in lines))


def test_a_released_game_is_resumed_and_finished_by_its_own_rules(released, stricter_rules):
    evening = Evening(released)
    enter(evening, "guess Ben one wrong", "end-turn", "guess Ada both right", "paws Ada both right")
    enter(evening, "tokens Ada 1 1 1 1 1 1 1")
    assert evening.warnings == ""
    assert [name for name, did in evening.table.view.result.seats if did.won] == ["Ada"]
    exported = write_record(evening.table.activity.play)
    assert parse_record(exported, GAMES).state == evening.table.activity.state

    evening.send(Rematch())
    enter(evening, f"guess {evening.table.activity.journal.players[0]} one wrong")
    assert evening.warnings == "From now on, every guess must be right."
    assert (
        parse_record(write_record(evening.table.activity.play), GAMES).game.rules_version
        == TODAY.rules_version + 1
    )


def refuse_under_the_same_version(_folder, monkeypatch):
    change_rules(monkeypatch, replace(TODAY, apply=without_wrong_guesses))


def crash_in_the_rules(_folder, monkeypatch):
    change_rules(monkeypatch, replace(TODAY, apply=lambda _state, _action: 1 / 0))


def edit(sql):
    def change(folder, _monkeypatch):
        with closing(sqlite3.connect(folder / DATABASE_NAME)) as db, db:
            db.execute(sql)

    return change


@pytest.mark.parametrize(
    ("change", "obstacle"),
    [
        (edit("UPDATE games SET rules_version = 99"), Obstacle.LATER_VERSION),
        (edit("UPDATE games SET game = 'chess'"), Obstacle.LATER_VERSION),
        (
            edit("""UPDATE games SET setup = json_insert(setup, '$[#]', json('["option", "x"]'))"""),
            Obstacle.REFUSED,
        ),
        (refuse_under_the_same_version, Obstacle.REFUSED),
        (crash_in_the_rules, Obstacle.FAULT),
    ],
)
def test_a_game_that_cannot_be_replayed_stays_untouched_and_is_listed(
    released, monkeypatch, change, obstacle
):
    change(released, monkeypatch)
    before = stored_games(released)
    evening = Evening(released)
    assert (evening.table.view.game, evening.warnings) == (None, str(obstacle.reason))
    evening.send(ContinueGame(PURRRLOCK, 1), ShowReview(1), ShowGames())
    assert [game.obstacle for game in evening.table.view.history.games.summaries] == [obstacle]
    listing, export = (
        CliRunner().invoke(main, [name, "--data-dir", released]) for name in ("history", "export")
    )
    assert ("later version" in listing.output) == (obstacle is Obstacle.LATER_VERSION)
    assert (export.exit_code, str(obstacle.reason) in export.output) == (2, True)
    evening.play(1)
    assert evening.table.view.game.game == HIGHLY_SUSPECT
    assert stored_games(released)[1] == before[1]
    evening.send(LeaveGame(), RenamePlayer("Ada", "Eve"))
    assert "Eve" in evening.table.view.names
    assert not list(released.glob("*damaged*"))


def test_a_record_of_later_rules_is_refused_by_name():
    with pytest.raises(BadFile, match=r"line 3: .*upgrade"):
        parse_record("game purrrlock\nversion 1\nrules 99\nplayer Ada\nplayer Ben", GAMES)


@pytest.mark.parametrize("name", GAMES)
def test_no_version_of_any_games_rules_has_been_dropped(name):
    rules = GAMES[name].rules
    assert list(rules.versions) == list(range(1, rules.rules_version + 1))
