"""A phone's moves, with the ways in which phone screens have failed elsewhere."""

import json
import socket

import pytest

from companion.frozen import replace
from companion.table.events import Undo
from companion.web import actions, connection, site
from companion.web.wire import Closing
from tests.third_game.last_stick import Take
from tests.web.rig import wait_until
from tests.web.sticks import SticksOnPhones


def test_a_move_reaches_the_other_phones_unasked(sticks):
    assert sticks.ada.act("take", count=2) is None
    assert "Ben, take from 19" in str(sticks.ben.receive())


def test_a_phone_acts_for_its_own_seat_alone(sticks):
    onlooker = sticks.phone()
    onlooker.act("phone/watch")
    assert "Ada, take" in onlooker.text
    assert "Take 1" not in onlooker.text + sticks.ben.text
    for phone in (sticks.ben, onlooker):
        assert phone.act("take", count=1) == "That is not yours to do now."
    assert sticks.ada.act("take", count=4).startswith("The table did not understand")
    assert sticks.taken() == []
    assert not any("not yours" in str(notice.text) for notice in sticks.view.notices)


def test_a_repeat_is_answered_as_before_and_applied_once(sticks):
    move = sticks.ada.message("take", count=1)
    assert [sticks.ada.answer_to(move) for _repeat in range(2)] == [None, None]
    sticks.tap(Take(2)), sticks.tap(Take(3))
    assert sticks.ada.answer_to(move | {"revision": sticks.view.revision}) is None
    assert sticks.taken() == [1, 2, 3]


def test_after_a_restart_a_repeat_learns_whether_it_was_applied(sticks):
    applied, lost = sticks.ada.message("take", count=1), sticks.ben.message("take", count=2)
    sticks.ada.answer_to(applied)
    sticks.restart()
    sticks.ada.connect(), sticks.ben.connect()
    assert sticks.ada.answer_to(applied) is None
    assert "moved on" in sticks.ben.answer_to(lost | {"id": applied["id"]})
    assert sticks.taken() == [1]


def test_of_two_moves_at_once_one_is_applied_and_both_are_answered(sticks):
    other_tab = sticks.stranger()
    other_tab.key = sticks.ada.key
    other_tab.connect()
    for count, tab in enumerate((sticks.ada, other_tab), start=1):
        tab.send(tab.message("take", count=count))
    refusals = [tab.until("answer")["refusal"] for tab in (sticks.ada, other_tab)]
    assert set(refusals) == {None, "The game moved on just then. Look again."}
    assert sticks.taken() == [refusals.index(None) + 1]


def test_a_button_from_before_an_undo_is_refused_with_the_whole_page(sticks):
    old = sticks.ada.message("take", count=3)
    sticks.tap(Take(1)), sticks.tap(Undo())
    sticks.ada.look()
    sticks.ada.send(old)
    assert "Ada, take from 21" in str(sticks.ada.receive()["blocks"])
    assert "moved on" in sticks.ada.receive()["refusal"]


def test_a_lost_connection_frees_no_seat_and_the_phone_comes_back_to_the_whole_page(sticks):
    sticks.ada.drop()
    wait_until(lambda: sticks.view.phones.connected == {2})
    (other := sticks.phone()).act("phone/name", name="Ada")
    assert "not yours" in other.act("take", count=1)
    assert sticks.tap(Take(3)) is None
    page = sticks.ada.connect()
    assert "Ben, take from 18" in str(page["blocks"])
    assert {tab["picture"]["key"] for tab in page["blocks"][-1]["buttons"]} <= page["pictures"].keys()


def test_a_socket_that_looks_open_but_is_dead_is_noticed(served, monkeypatch):
    monkeypatch.setattr(site, "HEARTBEAT_SECONDS", 0.2)
    served.phone()  # It reads nothing more, so it answers no heartbeat.
    wait_until(lambda: not served.view.phones.connected)
    assert len(served.view.phones.phones) == 1


def test_with_too_many_tabs_the_oldest_gives_way_and_the_seat_stays(sticks):
    tabs = [sticks.stranger() for _tab in range(site.MOST_TABS)]
    for tab in tabs:
        tab.key = sticks.ada.key
        tab.connect()
    assert sticks.ada.until("never") == Closing.TOO_MANY_TABS
    assert tabs[0].act("take", count=1) is None


def test_a_phone_that_reads_nothing_holds_nobody_up_and_is_cut_off(sticks, monkeypatch, plant):
    monkeypatch.setattr(connection, "SEND_SECONDS", 0.3)

    def huge_for_ben(plain, self, seen):
        banner, *rest = plain(self, seen)
        return [type(banner)(banner.sentence, "x" * 8_000_000 * (seen.seat == 1)), *rest]

    plant(SticksOnPhones, "blocks", huge_for_ben)
    sticks.ben.socket.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    assert sticks.ada.act("take", count=1) is None
    sticks.tap(Take(2)), sticks.tap(Take(3))
    assert "Ada, take from 15" in str(sticks.ada.look())
    wait_until(lambda: sticks.view.phones.connected == {1})


def test_a_page_that_fails_says_so_and_the_game_goes_on(sticks, plant):
    plant(SticksOnPhones, "blocks", lambda *_any: 1 / 0)
    plant(actions, "event_for", lambda *_any: 1 / 0)
    assert "Something went wrong" in sticks.ada.act("take", count=1)
    assert "Something went wrong" in sticks.ada.text
    assert sticks.tap(Take(1)) is None


def test_no_key_and_no_seed_is_ever_sent(sticks):
    seed = 3141592653589793
    sticks.ask(lambda table: setattr(table.activity, "journal", replace(table.activity.journal, seed=seed)))
    sticks.ada.act("take", count=1)
    for place in ("history", "phone", "start/last-stick", ""):
        sticks.ada.go(place)
    phones = sticks.view.phones
    for secret in (str(seed), phones.join_key, sticks.ben.key, *(one.digest for one in phones.phones)):
        assert secret not in "".join(sticks.ada.received)


@pytest.mark.parametrize("count", [None, -1, 1.5, "one", [1, 2], [[1]], {"a": 1}, True, "9" * 50, "\ud800"])
def test_arguments_of_any_shape_get_an_answer(sticks, count):
    assert "did not understand" in sticks.ada.act("take", count=count)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[" * 2000,
        '{"type": "act"}',
        '{"type": "go", "place": 7}',
        json.dumps({"type": "act", "id": "a b", "revision": 1, "name": "take"}),
        json.dumps({"type": "act", "id": "a", "revision": 1, "name": "take", "arguments": []}),
    ],
)
def test_a_message_that_our_page_never_sends_closes_only_that_socket(sticks, text):
    sticks.ben.send(text)
    assert sticks.ben.until("never") == Closing.BAD_MESSAGE
    assert sticks.ada.act("take", count=1) is None
