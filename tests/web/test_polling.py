"""Plain requests in place of the socket, with the same keys, limits and secrecy."""

import json

from companion.web import limits
from companion.web.limits import Rate
from companion.web.wire import Closing
from tests.web.rig import wait_until


class Polling:
    """Another tab of that phone."""

    def __init__(self, phone, name="tab"):
        self.phone, self.name, self.closed = phone, name, None
        self.first = self.fetch("?place=")

    def post(self, path, data=None):
        return self.phone.get(path, "POST", data, Origin=f"http://{self.phone.address}")

    def fetch(self, query=""):
        reply = json.loads(self.post(f"/poll/{self.name}{query}").data)
        self.closed = reply["closed"]
        return [json.loads(text) for text in reply["messages"]]

    def say(self, message):
        return self.post(
            f"/say/{self.name}", message if isinstance(message, bytes) else json.dumps(message)
        ).status

    def answer_to(self, message):
        self.say(message)
        while True:
            for one in self.fetch():
                if one["type"] == "answer":
                    return one["refusal"]

    def until_closed(self):
        while not self.closed:
            self.fetch()
        return self.closed


def test_it_gets_the_sockets_page_and_a_move_counts_once(sticks):
    tab, move = Polling(sticks.ada), sticks.ada.message("take", count=2)
    assert tab.first == [sticks.ada.connect()]
    assert [tab.answer_to(move), Polling(sticks.ada, "again").answer_to(move)] == [None, None]
    assert sticks.taken() == [2]


def test_it_needs_the_phones_key_and_our_origin(sticks):
    Polling(sticks.ada)
    stranger = Polling(sticks.stranger())
    assert stranger.until_closed() == Closing.NOT_JOINED
    assert "Scan the code" in str(stranger.first)
    assert "Ada" not in str(stranger.first)
    bens = Polling(sticks.ben, "his own")
    assert [bens.post(path).status for path in ("/poll/tab", "/say/tab")] == [410, 410]
    for origin in ({}, {"Origin": "http://other.test"}):
        assert sticks.ada.get("/say/tab", "POST", json.dumps({"type": "ping"}), **origin).status == 403


def test_it_has_the_sockets_limits(sticks, monkeypatch):
    for name, message in (("long", {"type": "ping", "x": "x" * limits.LONGEST_MESSAGE}), ("bytes", b"\xff")):
        (tab := Polling(sticks.ada, name)).say(message)
        assert tab.until_closed() == Closing.BAD_MESSAGE
    monkeypatch.setattr("companion.web.connection.MESSAGES", Rate(2, 0.01))
    hasty, *_others = (Polling(sticks.ben, f"tab{number}") for number in range(limits.MOST_TABS))
    assert sticks.ben.until("never") == Closing.TOO_MANY_TABS
    for _message in range(3):
        hasty.say({"type": "ping"})
    assert hasty.until_closed() == Closing.TOO_FAST


def test_a_page_that_stops_asking_counts_as_gone(sticks, monkeypatch):
    monkeypatch.setattr(limits, "SEND_SECONDS", 0.1)
    Polling(sticks.ada)
    sticks.ada.drop()
    wait_until(lambda: sticks.view.phones.connected == {2})
    assert sticks.view.phones.names == ("Ada", "Ben")
