"""What the server refuses, and how it says so."""

import html
import socket

import aiohttp
import pytest

from companion.sim.phones.phone import PATIENCE
from companion.web import limits
from companion.web.limits import Allowance, Rate
from companion.web.wire import Closing


def connection_to(served):
    return socket.create_connection(("127.0.0.1", served.port), PATIENCE)


@pytest.mark.parametrize(
    "host", ["other.test:{port}", "127.0.0.1", "127.0.0.1:1", "127.0.0.1.other.test:{port}"]
)
def test_another_host_name_is_refused(served, host):
    phone = served.stranger()
    assert phone.get("/", Host=host.format(port=served.port)).status == 403
    assert phone.get("/", Host=f"localhost:{served.port}").status == 200


@pytest.mark.parametrize("origin", ["http://other.test", "null", "", "http://127.0.0.1:1"])
def test_another_origin_gets_no_socket_even_with_a_phones_cookie(served, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        served.phone("Ada").connect(Origin=origin)


def test_a_refusal_says_that_its_connection_ends(served):
    assert served.stranger().get("/nothing").headers["Connection"] == "close"


def test_every_response_carries_the_content_policy(served):
    phone = served.stranger()
    for response in (
        phone.get("/"),
        phone.get("/nothing"),
        phone.scan(served.link),
        phone.get("/art/paw.svg"),
    ):
        policy = response.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'; script-src 'self';")
        assert "unsafe" not in policy
        assert "frame-ancestors 'none'" in policy


def test_the_cookie_is_hidden_from_scripts_and_other_sites(served):
    cookie = served.stranger().scan(served.link).headers["Set-Cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=Lax" in cookie


def test_only_the_pages_own_files_are_served_and_a_phone_may_keep_them(served):
    phone = served.stranger()
    for path in ("/static/..%2Fserver.py", "/static/", "/art/..%2Ftheme.py", "/phones.json"):
        assert phone.get(path).status == 404
    colours = phone.get("/theme.css")
    assert b"--paper: #f7edd8;" in colours.data
    assert phone.get("/theme.css", **{"If-None-Match": colours.headers["ETag"]}).status == 304


def test_without_a_key_a_socket_learns_nothing_of_the_game(sticks):
    stranger = sticks.stranger()
    stranger.connect()
    assert stranger.receive() == Closing.NOT_JOINED
    assert "Scan the code" in stranger.text
    assert "Ada" not in "".join(stranger.received)


def test_wrong_codes_are_soon_refused_unread(served):
    phone = served.stranger()
    statuses = [phone.get(f"/join/wrong{n}").status for n in range(2 * limits.WRONG_KEYS.at_once)]
    assert (statuses[0], statuses[-1]) == (403, 429)
    assert served.view.phones.phones == ()


def test_a_typed_code_may_be_in_capitals(served):
    assert served.stranger().get(f"/join/{served.view.phones.join_key.upper()}").status == 303


def test_a_body_or_a_long_address_is_refused(served, caplog):
    phone = served.stranger()
    assert phone.get("/", method="POST", data=b"x").status == 413
    assert phone.get("/" + "x" * limits.LONGEST_MESSAGE).status == 400
    assert [record for record in caplog.records if record.levelname != "DEBUG"] == []


def test_a_long_message_closes_the_socket(served):
    phone = served.phone()
    phone.send(phone.message("phone/name", name="x" * limits.LONGEST_MESSAGE))
    assert phone.until("never") == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


def test_too_many_messages_close_the_socket(served, monkeypatch):
    monkeypatch.setattr("companion.web.connection.MESSAGES", Rate(5, 0.01))
    phone = served.phone()
    for _message in range(6):
        phone.send({"type": "ping"})
    assert [phone.receive() for _message in range(6)] == [{"type": "pong"}] * 5 + [Closing.TOO_FAST]


def test_too_many_requests_are_refused(served, monkeypatch):
    monkeypatch.setattr("companion.web.guard.REQUESTS", Rate(3, 0.01))
    served.restart()
    phone = served.stranger()
    assert [phone.get("/").status for _request in range(4)] == [200, 200, 200, 429]


def test_an_allowance_fills_again_but_never_beyond_its_burst():
    allowance = Allowance(Rate(at_once=2, each_second=1))
    taken = [allowance.take(now) for now in (0, 0, 0, 0.5, 1, 100, 100, 100)]
    assert taken == [True, True, False, False, True, True, True, False]


@pytest.mark.parametrize("limit", ["MOST_CONNECTIONS", "MOST_FROM_ONE_ADDRESS"])
def test_one_connection_too_many_is_refused_at_once(served, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    with connection_to(served), connection_to(served), connection_to(served) as third:
        assert third.recv(99).startswith(b"HTTP/1.1 503")


def test_a_silent_connection_is_closed_but_a_phones_socket_is_not(served, monkeypatch):
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.5)
    phone = served.phone()
    with connection_to(served) as silent:
        silent.sendall(b"GET / HT")
        assert silent.recv(99) == b""
    assert phone.act("phone/watch") is None


def test_the_tables_own_local_name_is_accepted_and_no_other(served, monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Kitchen.home")
    served.restart()
    statuses = [
        served.stranger().get("/", Host=f"{name}.local:{served.port}").status for name in ("kitchen", "hall")
    ]
    assert statuses == [200, 403]


def test_the_page_can_say_in_german_that_it_is_looking_for_the_table(served):
    assert "Der Tisch wird gesucht" in html.unescape(served.stranger("de").get("/").data.decode())
