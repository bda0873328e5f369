"""The soak with fingers on the drawn page, and that its checks can fail."""

import pytest

from companion.games.purrrlock.rules.cards import DECK
from companion.games.purrrlock.screens.card_picture import draw_card
from companion.sim.runs.soak import play_game
from companion.ui import touch
from companion.ui.screen import Navigator

FINGERS = ["second-tap", "late-tap", "resting-hand"]


def first_failure(faults, games):
    return next(filter(None, (play_game(1, faults, number).failure for number in games)), "")


def test_clumsy_fingers_change_no_game():
    outcomes = [play_game(1, FINGERS, number) for number in (2, 5, 17)]
    assert [outcome.failure for outcome in outcomes] == [None] * 3
    assert {name for outcome in outcomes for name in outcome.faults} == set(FINGERS)


@pytest.mark.parametrize(
    ("fault", "limit", "without", "complaint"),
    [
        ("second-tap", "SECOND_TAP_SECONDS", 0, "a second tap on"),
        ("late-tap", "LATE_TAP_SECONDS", 0, "a late tap on"),
        ("resting-hand", "LONGEST_TAP_SECONDS", 99, "a resting hand"),
    ],
)
def test_each_fault_fails_without_its_guard(plant, fault, limit, without, complaint):
    plant(touch, limit, without)
    assert complaint in first_failure([fault], range(2, 200, 3))


def test_a_secret_on_the_page_is_noticed(plant):
    def with_every_card(draw, app, page):
        draw(app, page)
        for card in DECK:
            draw_card(page, page.box, card)

    plant(Navigator, "draw", with_every_card)
    assert "'s case" in first_failure(["resting-hand"], [5])
