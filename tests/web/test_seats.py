"""Which phone has a seat with secrets: only by a tap at the table, and whatever happens to the names."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import asdict

from companion.games.purrrlock.rules.cards import UNSEEN
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.storage.files import PHONES_NAME
from companion.table.events import ContinueGame, GiveUp, LeaveGame, StartGame, Undo
from companion.table.history.events import (
    DeletePlayer,
    MergePlayers,
    RenamePlayer,
    ShowBin,
    TakeBack,
    UndoEdit,
)
from companion.table.phone_requests import first_request
from companion.table.player_events import HandSeatTo, TakeSeatBack
from companion.web.table_link import reader_of
from companion.web.wire import Closing
from tests.web.rig import wait_until


def deal(served, *names):
    setup = Setup(tuple(map(Player, names)), Options(dealt=True))
    assert served.tap(StartGame(PURRRLOCK, setup)) is None


def seats(served):
    """By phone, in the order of joining. None for an onlooker."""
    return [asdict(reader_of(one, served.view)).get("number") for one in served.view.phones.phones]


def hands_on_the_table(served):
    return [seat for seat, one in enumerate(served.view.game.table.detectives) if UNSEEN not in one.hand]


def answer(served, *, allowed):
    request = first_request(served.view.phones)
    served.tap(request.allow if allowed else request.refuse)
    return str(request.question)


def sees_no_card(phone):
    return "Your hand" not in str(phone.look()) and '"stands"' not in phone.text


@pytest.mark.parametrize("meanwhile", [(), (LeaveGame(), ContinueGame(PURRRLOCK)), (GiveUp(), Undo())])
def test_a_free_seat_in_a_game_that_has_begun_needs_a_tap_at_the_table(served, meanwhile):
    served.phone("Ada")
    deal(served, "Ada", "Ben")
    for event in meanwhile[:1]:
        served.tap(event)
    private_tab = served.phone(" bEN")
    for event in meanwhile[1:]:
        served.tap(event)
    served.restart()
    private_tab.connect()
    assert seats(served) == [0, None]
    assert "Tap Allow" in private_tab.text
    assert sees_no_card(private_tab)
    assert "seat of Ben" in answer(served, allowed=False)
    assert "did not give" in str(private_tab.look())
    assert (first_request(served.view.phones), served.view.phones.names) == (None, ("Ada",))

    private_tab.act("phone/name", name="Ben")
    answer(served, allowed=True)
    assert seats(served) == [0, 1]
    assert not sees_no_card(private_tab)


def test_an_answer_gives_only_the_seat_that_was_asked_about(served):
    deal(served, "Ada", "Ben")
    phone = served.phone("Ada")
    seen = first_request(served.view.phones)
    phone.act("phone/name", name="Ben")
    served.tap(seen.allow)
    assert seats(served) == [None]
    phone.act("phone/watch")
    assert first_request(served.view.phones) is None


def test_a_phone_that_has_lost_its_cookie_gets_its_seat_back_by_one_tap(served):
    old = served.phone("Ada")
    deal(served, "Ada", "Ben")
    new = served.phone()
    assert "has a phone already" in new.act("phone/name", name="Ada")
    old.drop()
    wait_until(lambda: served.view.phones.connected == {2})
    assert [button["label"] for button in new.look()["blocks"][1]["buttons"]] == ["Ada", "Ben"]
    assert new.act("phone/name", name="Ada") is None
    assert sees_no_card(new)
    assert "old one is shut out" in answer(served, allowed=True)
    assert (seats(served), hands_on_the_table(served), first_request(served.view.phones)) == ([0], [], None)
    old.connect()
    assert old.receive() == Closing.NOT_JOINED


@pytest.mark.parametrize(
    ("edit", "names"),
    [
        (RenamePlayer("Ben", "Benno"), ("Benno", "Ada")),
        (MergePlayers("Ben", "Noor"), ("Noor", "Ada")),
        (MergePlayers("Ben", "Ada"), ("Ada",)),  # Ben's seat is then called Ada, and hers Ada 2.
        (DeletePlayer("Ben"), ("Ada",)),
    ],
)
def test_a_phone_follows_its_player_and_no_hand_is_turned_up(served, edit, names):
    ben, _ada = served.phone("Ben"), served.phone("Ada")
    deal(served, "Ben", "Ada", "Noor")
    served.tap(LeaveGame())
    for event, expected in ((edit, names), (UndoEdit(), ("Ben", "Ada")), (edit, names)):
        assert served.tap(event) is None
        assert served.view.phones.names == expected
    served.restart()
    served.tap(ContinueGame(PURRRLOCK))
    assert (seats(served), hands_on_the_table(served), first_request(served.view.phones)) == (
        [0, 1],
        [],
        None,
    )
    ben.connect()
    assert "Your hand" in ben.text


def test_taking_a_player_out_of_the_bin_gives_the_phone_its_name_back(served):
    served.phone("Ben")
    deal(served, "Ben", "Ada")
    for event in (LeaveGame(), DeletePlayer("Ben"), ShowBin()):
        served.tap(event)
    served.tap(TakeBack(served.view.history.bin[0].id))
    assert served.view.phones.names == ("Ben",)


def test_a_name_is_mended_between_games_and_an_unfinished_game_keeps_the_phone(served):
    phone = served.phone("adda")
    assert phone.act("phone/name", name="Adda") is None
    deal(served, "Adda", "Ben")
    assert "Only the table's screen" in phone.act("phone/name", name="Ada")
    served.tap(LeaveGame())
    assert "Change my name" in str(phone.go("phone"))
    assert phone.act("phone/name", name="Ben") is None
    served.tap(ContinueGame(PURRRLOCK))
    assert (served.view.phones.names, seats(served), hands_on_the_table(served)) == (("Ben",), [0], [])


def test_a_stand_ins_phone_has_the_seat_only_while_they_play_it(served):
    served.phone("Ada"), served.phone("Cleo")
    deal(served, "Ada", "Ben")
    served.tap(HandSeatTo(0, "Cleo"))
    assert (seats(served), hands_on_the_table(served)) == ([None, None], [])
    answer(served, allowed=True)
    assert seats(served) == [None, 0]
    served.tap(TakeSeatBack(0))
    assert seats(served) == [0, None]


def test_after_an_upgrade_in_mid_game_the_table_asks_once_and_shows_no_hand(served):
    deal(served, "Zoë", "Noor")
    served.stop()
    shutil.copy(Path(__file__).parents[1] / "samples/phones-v1.json", served.table.data_dir / PHONES_NAME)
    served.start()
    assert hands_on_the_table(served) == []
    answer(served, allowed=True)
    assert seats(served) == [0, None]
