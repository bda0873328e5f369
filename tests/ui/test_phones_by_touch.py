import pytest

from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.session.events import GoOn
from companion.table.events import ChangeSettings, StartGame
from companion.table.phone_events import FileKind
from companion.ui.page import Picture
from companion.ui.qr import qr_code


def with_adas_phone(user):
    user.tap("Phones", "Switch on")
    phones = user.sim.station.table.phones
    phones.add("digest", "en")
    phones.change(1, name="Ada")
    phones.report(addresses=("192.168.1.20:8642",))
    user.sim.station.send(lambda: None)
    user.wait()
    return phones


def shows_code(user, key):
    pictures = [mark.svg for mark in user.display.stage.page.marks if isinstance(mark, Picture)]
    as_text = {"http://192.168.1.20:8642/join/", key} <= set(user.texts)
    return as_text and qr_code(f"http://192.168.1.20:8642/join/{key}")[0] in pictures


def test_a_seat_is_moved_and_a_phone_removed_only_after_a_question(visit):
    phones = with_adas_phone(user := visit())
    assert shows_code(user, phones.view.join_key)
    user.tap("move phone 1", "Cancel", "remove phone 1", "Cancel", "Switch off", "Cancel")
    assert phones.view.phone(1).digest == "digest"
    user.tap("move phone 1", "Show the code")
    assert shows_code(user, phones.view.phone(1).invitation)
    user.tap("Later", "remove phone 1", "Remove")
    assert phones.view.phones == ()
    user.tap("Switch off", "Switch off")
    assert "Switch on" in user.targets


def test_a_name_typed_on_a_phone_is_offered_for_a_new_game(visit):
    with_adas_phone(user := visit())
    user.tap("back", "new purrrlock")
    assert "Ada" in user.targets


def test_with_the_lock_on_a_download_needs_a_grown_up(visit):
    phones = with_adas_phone(user := visit())
    phones.ask_for(1, FileKind.CSV, 0)
    user.sim.tap(ChangeSettings({"lock": True}))
    user.wait()
    user.tap("Allow")
    assert "Type the answer to go on." in user.texts
    user.tap("back", "Do not allow")
    assert phones.view.downloads[0].allowed is False


@pytest.mark.parametrize("taps", [(), ("menu",), ("Ready",)], ids=["the game", "a menu", "a secret card"])
def test_a_request_for_a_seat_stays_on_any_screen_until_it_is_answered(visit, taps):
    user, players = visit(), (Player("Ben"), Player("Noor"))
    phones = with_adas_phone(user)
    user.sim.tap(StartGame(PURRRLOCK, Setup(players, Options(referee=bool(taps)))))
    user.wait()
    user.tap(*taps)
    if not taps:
        user.sim.tap(GoOn())
    phones.change(1, name="Ben")
    user.sim.station.send(lambda: None)
    user.wait(30)
    assert "A phone asks for the seat of Ben, with its secrets." in user.texts
    user.tap("Allow")
    assert phones.view.chair_of(phones.view.phone(1)).name == "Ben"
    assert "Allow" not in user.targets
