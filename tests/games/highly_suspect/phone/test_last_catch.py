"""The catch that ends the game, as the phones and the table's screen show it together."""

from random import Random

import pytest

from companion.games.highly_suspect.rules.counters import CROOK
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session.view import EnterCards, TurnUpCards
from companion.sim.hardware import Build
from companion.sim.phones.phone import blocks_in
from companion.sim.user import first_page
from companion.table.commands import Command
from companion.table.readers import ONLOOKER, Seat
from companion.ui.portraits import reward_card
from companion.web.arguments import Arguments
from companion.web.moves import event_for
from companion.web.play_blocks import Hand
from tests.games.highly_suspect.happenings import some_move
from tests.games.highly_suspect.phone.pages import PAGES, page_of, seen_by
from tests.games.highly_suspect.story import PARK, Story

EVERY_PHONE = (ONLOOKER, *map(Seat, range(3)))


class LastCatch(Story):
    def __init__(self, folder, app_cards):
        super().__init__(folder, Build.SCREEN, app_cards=app_cards)
        chosen = Random(1)
        while not self.game.over:
            self.tap(some_move(self.game, chosen))
        self.seat = Seat(self.game.acting)

    def seen(self, reader):
        return seen_by(self.sim.station.table, reader)

    def kinds(self, reader):
        return [block["kind"] for block in page_of(self.seen(reader))]

    def buttons(self, reader):
        parts = blocks_in(page_of(self.seen(reader)))
        return {part["label"]: part["action"] for part in parts if part.get("kind") == "button"}

    def tap_on_the_phone(self, label):
        action = self.buttons(self.seat)[label]
        event = event_for(self.seen(self.seat).view.game, action["name"], Arguments(action["arguments"]))
        self.sim.station.send(Command(event, self.seat, self.sim.view.revision))
        self.wait(0.5)

    def targets(self):
        return {target.name: target for target in first_page(self.sim.view, self.tap).targets}

    def tap_on_the_table(self, name):
        self.targets()[name].on_touch((0, 0), (0, 0))


@pytest.fixture(params=[False, True], ids=["real cards", "the app's cards"])
def table(request, tmp_path):
    story = LastCatch(tmp_path, request.param)
    yield story
    story.sim.close()


def test_phones_show_the_board_and_one_of_them_yes_and_no(table):
    assert "scene" in table.kinds(table.seat)
    assert list(table.buttons(table.seat)) == ["Not caught", "Go on"]
    table.wait(3)
    for reader in EVERY_PHONE:
        assert page_of(table.seen(reader))[0]["sentence"] == str(table.game.detail)
        assert "park" in table.kinds(reader)
        assert list(table.buttons(reader)) == (["Not caught", "Go on"] if reader == table.seat else [])


def test_yes_on_a_phone_goes_on_to_the_cards(table):
    table.tap_on_the_phone("Go on")
    table.wait(3)
    assert (table.game.over, table.game.end_unconfirmed) == (True, False)
    assert table.seen(table.seat).view.game.prompt == table.prompt
    assert isinstance(table.prompt, EnterCards | TurnUpCards)


def test_no_on_a_phone_has_the_table_ask_for_the_correction(table):
    cards = sum(table.game.cards)
    table.tap_on_the_phone("Not caught")
    assert {"board", "Now it is right"} <= table.targets().keys()
    assert "park" in table.kinds(table.seat)
    assert str(table.seen(table.seat).view.game.detail).endswith("correct it at the table.")
    position = table.game.board.position
    far = max(PARK.free - set(position.values()), key=position[CROOK].distance)
    table.tap(events.ReallyAt(table.game.board.catchers[0], far))
    assert (table.game.over, sum(table.game.cards)) == (False, cards - 1)
    assert "Now it is right" not in table.targets()


def test_a_no_can_be_taken_back_at_the_table_and_on_the_phone(table):
    table.wait(3)
    before = table.game
    table.tap_on_the_table("Not caught")
    assert list(table.buttons(table.seat)) == ["Go on"]
    table.tap_on_the_table("Now it is right")
    assert table.game == before
    table.tap_on_the_table("Not caught")
    table.tap_on_the_phone("Go on")
    assert (table.game.over, "Now it is right" in table.targets()) == (True, False)


def test_a_card_that_is_up_at_the_table_is_up_on_the_phones(tmp_path):
    table = LastCatch(tmp_path, app_cards=True)
    table.tap_on_the_phone("Go on")
    table.wait(3)
    most_up = 0
    while isinstance(table.prompt, TurnUpCards):
        seat = table.prompt.by
        up = table.game.values[seat] or ()
        (hand,) = (block for block in PAGES.blocks(table.seen(ONLOOKER)) if isinstance(block, Hand))
        backs = [None] * (table.game.cards[seat] - len(up))
        assert [card.picture.svg for card in hand.cards] == [reward_card(value) for value in (*up, *backs)]
        most_up = max(most_up, len(up))
        table.tap_on_the_table("Turn them up")
    assert most_up == 3
    table.sim.close()
