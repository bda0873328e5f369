from companion.table.events import ChangeSettings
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
