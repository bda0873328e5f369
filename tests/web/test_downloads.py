"""Past games on a phone, and files that need a tap on the table's screen."""

import re
import zipfile

import pytest

from companion.games.highly_suspect.session.events import Caught, Confirm
from companion.games.listed import GAMES
from companion.sim.tours.past_games import store
from companion.storage.backup import read_backup
from companion.storage.records import parse_record
from companion.storage.seals import seal
from companion.table.events import GiveUp
from companion.table.phone_events import AnswerDownload, MoveSeat, join_link
from companion.table.phone_requests import first_request
from tests.table.history.family import suspect
from tests.web.highly_suspect_player import start
from tests.web.rig import fetch

UNFINISHED = "game purrrlock\nplayer Ada\nplayer Ben\nclue Ada goose 11 lead\n"
SEED = 0x1122334455667788


@pytest.fixture
def ada(served):
    """Games 1 to 11 are finished, and game 12 is not."""

    def fill(db):
        store(db, [parse_record(record, GAMES) for record in (*[suspect("<b>Ada")] * 11, UNFINISHED)])
        db.execute("UPDATE games SET seed = ?", [SEED])
        for number in range(1, 13):
            seal(db, number)

    served.ask(lambda table: table.store.database.write(fill))
    phone = served.phone("Ada")
    phone.go("history")
    return phone


def test_the_history_is_listed_a_page_at_a_time(ada):
    newest, finished, *rest = ada.page["blocks"][1]["items"]
    assert (newest["detail"].split(" · ")[1:], "button" in newest, len(rest)) == (
        ["Ada, Ben", "unfinished"],
        False,
        8,
    )
    assert re.fullmatch(r"\d+ \w+ 2026 · <b>Ada\s6\s★, Ben\s1", finished["detail"])
    assert len(ada.go("history/1")["blocks"][1]["items"]) == 2
    assert "No games" in str(ada.go("history/999999"))


def test_a_file_needs_its_own_tap_and_goes_only_to_the_phone_that_asked(served, ada):
    ada.act("phone/download", file="csv")
    assert "Ada asks for the history" in str(first_request(served.view.phones).question)
    assert ada.get("/download/1").status == 403
    ada.act("phone/download", file="backup")
    served.tap(AnswerDownload(1, allowed=True))
    assert [ada.get(f"/download/{number}").status for number in (1, 2)] == [403, 403]
    served.tap(AnswerDownload(2, allowed=False))
    assert "not allowed" in str(ada.go("history/download"))
    assert "not allowed" not in str(ada.go("history"))
    assert ada.get("/download/2").status == 403
    assert b"<b>Ada" in fetch(served, ada, file="csv").data
    assert [other.get("/download/3").status for other in (served.phone("Ben"), served.stranger())] == [
        403,
        403,
    ]
    served.tap(MoveSeat(1))
    heir = served.phone(link=join_link(served.address, served.view.phones.phone(1).invitation))
    assert heir.get("/download/3").status == 403


def test_only_a_finished_games_record_is_given(served, ada):
    for game in (12, 13):
        assert "Only a finished game" in ada.act("phone/download", file="record", game=game)
    record = fetch(served, ada, file="record", game=11)
    assert "attachment" in record.headers["Content-Disposition"]
    assert parse_record(record.data.decode(), GAMES).actions == parse_record(suspect("<b>Ada"), GAMES).actions


def test_a_backup_can_be_restored_and_holds_no_seed_or_unfinished_game(served, ada, tmp_path):
    (path := tmp_path / "from-a-phone.zip").write_bytes(fetch(served, ada, file="backup").data)
    games, _settings = read_backup(path)
    assert games.execute("SELECT count(*) FROM games").fetchone() == (11,)
    games.close()
    with zipfile.ZipFile(path) as archive:
        raw = b"".join(map(archive.read, archive.namelist()))
    assert b"goose" not in raw
    assert SEED.to_bytes(8) not in raw
    assert served.ask(lambda table: table.store.journal(12)).seed == SEED


def test_no_file_tells_the_result_while_the_cards_are_being_turned_up(served, ada):
    assert fetch(served, ada, file="csv").status == 200
    start(served, ["Ada", "Ben"], board=False, app_cards=True)
    for event in (Caught(served.view.game.setup.detectives[0]), Confirm()) * 3:
        served.tap(event)
    assert served.view.result
    assert ada.get("/download/1").status == 403
    assert "Turn up" in ada.act("phone/download", file="backup")
    ada.look()
    assert ada.act("confirm") is None
    assert ada.get("/download/1").status == 200


def test_the_page_says_to_keep_the_file_and_then_that_the_download_has_run_out(served, ada, monkeypatch):
    monkeypatch.setattr("companion.web.downloads.SECOND_TRY_SECONDS", 0)
    assert fetch(served, ada, file="csv").status == 200
    assert "choose Keep" in ada.text
    assert "has run out" in str(ada.until("page"))


def test_an_open_history_follows_the_game(served, ada):
    start(served, ["Ada", "Ben"], board=False)
    ada.look()
    assert "unfinished" in ada.go("history")["blocks"][1]["items"][0]["detail"]
    served.tap(GiveUp())
    assert "given up" in ada.until("page")["blocks"][1]["items"][0]["detail"]
