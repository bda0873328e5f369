"""Joining, names and seats."""

import json
import shutil
from pathlib import Path

import pytest

from companion.sim.app import SimulatedApp
from companion.sim.phones.phone import blocks_in
from companion.sim.phones.served import Served
from companion.storage.files import PHONES_NAME
from companion.storage.phones import MOST_PHONES
from companion.table.events import GiveUp, Rematch
from companion.table.phone_events import MoveSeat, RemovePhone, SwitchPhones, join_link
from companion.web.wire import Closing
from tests.games.purrrlock.phone.players import HandClock
from tests.web.highly_suspect_player import start as start_highly_suspect
from tests.web.rig import wait_until
from tests.web.sticks import WITH_STICKS, start

SAMPLE = Path(__file__).parent.parent / "samples" / "phones-v1.json"


def seats_with_phones(served):
    return served.ask(lambda table: table.activity.phone_seats)


def is_shut_out(phone):
    return phone.until("never") == Closing.NOT_JOINED and "Scan the code" in phone.text


def test_a_seat_and_a_language_survive_a_restart_and_a_second_scan(sticks):
    sticks.ada.act("phone/language", language="de")
    key = sticks.ada.key
    sticks.restart()
    sticks.ada.scan(sticks.link)
    assert sticks.ada.key == key != sticks.ben.key
    assert sticks.ada.connect()["language"] == "de"
    assert sticks.ben.connect()["language"] == "en"
    assert sticks.ada.act("take", count=2) is None
    assert key not in (sticks.table.data_dir / PHONES_NAME).read_text()


def test_a_phone_begins_in_its_browsers_language(served):
    assert "Wer bist du?" in served.phone(language="tlh-CH, de;q=0.8, en;q=0.5").text


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("ADA", "has a phone already"),
        ("\u200b ", "empty"),
        ("x" * 21, "at most 20"),
        ("a\0", "control"),
        ({}, "understand"),
    ],
)
def test_a_name_is_refused_with_its_cause(sticks, name, cause):
    assert cause in sticks.phone().act("phone/name", name=name)


def test_a_phone_cannot_change_seats_by_itself(sticks):
    assert "Only the table's screen" in sticks.ada.act("phone/name", name="Noor")
    sticks.ada.act("phone/watch")
    assert "Only the table's screen" in sticks.ada.act("phone/name", name="Noor")
    assert seats_with_phones(sticks) == {0, 1}


def test_a_phone_follows_its_player_into_the_next_game(sticks):
    sticks.tap(start("Noor", "Ben"))
    assert seats_with_phones(sticks) == {1}
    assert "Ada has no seat in this game" in str(sticks.ada.look())


def test_a_removed_phone_is_shut_out_and_the_old_code_with_it(sticks):
    old_link = sticks.link
    sticks.tap(RemovePhone(1))
    assert is_shut_out(sticks.ada)
    assert sticks.ada.scan(old_link).status == 403
    assert seats_with_phones(sticks) == {1}
    assert "Ada, take" in str(sticks.ben.look())


def test_a_moved_seat_waits_for_the_one_phone_that_scans_its_code(sticks):
    sticks.tap(MoveSeat(1))
    link = join_link(sticks.address, sticks.view.phones.phone(1).invitation)
    assert is_shut_out(sticks.ada)
    assert seats_with_phones(sticks) == {0, 1}
    assert sticks.ben.scan(link).status == 403
    assert sticks.phone(link=link).act("take", count=1) is None
    assert sticks.stranger().scan(link).status == 403


def test_any_phone_with_a_name_starts_a_game_but_only_between_games(sticks):
    (onlooker := sticks.phone()).act("phone/watch")
    assert "not yours" in sticks.ada.act("start/last-stick")
    sticks.tap(GiveUp())
    assert "Take a name to play" in str(onlooker.look())
    assert "not yours" in onlooker.act("start/last-stick")
    assert sticks.ben.go("start/last-stick")["blocks"][0]["kind"] == "form"
    assert sticks.ben.act("start/last-stick") is None
    assert [one.name for one in sticks.view.game.occupants] == ["Ada", "Ben"]
    assert sticks.ben.page["place"] == ""


def test_a_rematch_has_the_same_players_under_the_names_that_their_phones_have_now(sticks):
    assert "not yours" in sticks.ben.act("phone/rematch")
    sticks.tap(GiveUp())
    assert sticks.ben.act("phone/name", name="Benno") is None
    assert "Rematch" in sticks.ben.text
    assert sticks.ben.act("phone/rematch") is None
    assert [one.name for one in sticks.view.game.occupants] == ["Ada", "Benno", "Noor"]
    assert seats_with_phones(sticks) == {0, 1}


def test_a_week_later_a_newcomer_sees_the_lobby_and_only_those_who_are_here_are_ticked(tmp_path):
    clock = HandClock()
    served = Served.in_folder(tmp_path, clock=clock)

    def ticked():
        (players,) = (part for part in blocks_in(ada.go("start/purrrlock")) if part.get("name") == "players")
        return [one["label"] for one in players["options"] if one["chosen"]]

    try:
        ada, guest, _ben = served.phone("Ada"), served.phone("Cleo"), served.phone("Ben")
        start_highly_suspect(served, ["Ben", "Noor", "Cleo", "Ada"], board=False)
        served.tap(GiveUp())
        assert ticked() == ["Ben", "Noor", "Cleo", "Ada"]
        guest.drop()
        wait_until(lambda: len(served.view.phones.connected) == 2)
        clock.now += 7 * 24 * 3600
        newcomer = served.phone("Kim")
        assert ticked() == ["Ben", "Ada", "Kim"]
        assert "Rematch" not in str(ada.go(""))
        assert newcomer.page["blocks"][0]["sentence"] == "Waiting for a game"
        people = {one["title"]: one["detail"] for one in blocks_in(newcomer.page["blocks"]) if "title" in one}
        assert people == dict.fromkeys(("Ada", "Ben", "Kim"), "Here, and may start a game") | {
            "Cleo": "Asleep or away"
        }
        assert "given up" in str(newcomer.go("result"))
    finally:
        served.close()


def test_a_new_game_calls_a_phone_back_from_the_history(sticks):
    sticks.ben.go("history")
    sticks.tap(GiveUp()), sticks.tap(Rematch())
    assert sticks.ben.look()["place"] == ""


def test_a_full_table_makes_room_only_from_onlookers_who_have_gone(served):
    served.ask(lambda table: [table.phones.add(f"{n}", "en") for n in range(MOST_PHONES)])
    served.ask(lambda table: [table.phones.change(n, name=f"P{n}") for n in range(2, MOST_PHONES + 1)])
    served.phone()
    refused = served.stranger().scan(served.link)
    assert (refused.status, served.view.phones.phone(1)) == (403, None)
    assert b"16 phones have joined" in refused.data


def test_with_phones_off_no_seat_has_one(sticks):
    sticks.tap(SwitchPhones(False))
    assert seats_with_phones(sticks) == set()
    assert sticks.ada.until("never") != Closing.NOT_JOINED
    sticks.tap(SwitchPhones(True))
    assert seats_with_phones(sticks) == {0, 1}


@pytest.mark.parametrize("sample", [SAMPLE.with_name(f"phones-v{version}.json") for version in (1, 2, 3)])
def test_the_stored_sample_opens(tmp_path, sample):
    shutil.copy(sample, tmp_path / PHONES_NAME)
    served = Served.in_folder(tmp_path, games=WITH_STICKS)
    try:
        served.tap(start("Zoë", "Ben"))
        zoe = served.stranger()
        zoe.key = "the-key-of-the-sample"
        assert zoe.connect()["language"] == "de"
        assert zoe.act("take", count=1) is None
        assert served.phone(link=join_link(served.address, "tuvepcj39bb298wc")).act("take", count=1) is None
    finally:
        served.close()


@pytest.mark.parametrize(
    "change",
    [{"version": 4}, {"on": 1}, {"phones": [{"number": 1}]}, {"phones": 3}, {"x": 0}],
)
def test_an_unreadable_list_is_kept_aside_and_reported(tmp_path, change):
    (tmp_path / PHONES_NAME).write_text(text := json.dumps(json.loads(SAMPLE.read_text()) | change))
    table = SimulatedApp(tmp_path, as_found=True)
    table.close()
    assert not table.view.phones.on
    assert "unreadable" in str(table.view.notices[0].text)
    assert (tmp_path / "phones.damaged-1.json").read_text() == text


def test_phones_join_with_a_warning_when_their_list_cannot_be_saved(served):
    (served.table.data_dir / f".{PHONES_NAME}.new").mkdir()
    served.phone("Ada")
    assert any("cannot be saved" in str(notice.text) for notice in served.view.notices)


def test_away_from_the_game_a_tab_says_when_it_waits_for_this_phone(served):
    phones = [served.phone(name) for name in ("Ada", "Ben")]
    start_highly_suspect(served, ["Ada", "Ben"], board=False)
    for phone in phones:
        phone.look()
    tabs = [phone.go("history")["blocks"][-1]["buttons"][0]["label"] for phone in phones]
    assert tabs == ["Your turn", "Game"]
