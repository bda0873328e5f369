"""The turn screen of Highly Suspect!: fixed places, few buttons, and the scene of a catch."""

from random import Random

import pytest

from companion.games.highly_suspect.rules.counters import CROOK
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.highly_suspect.screens.places import Places
from companion.games.highly_suspect.session import view as prompts
from companion.grid import SIDES, Square
from companion.sim.faults import FAULTS
from companion.table.events import Announce
from tests.games.highly_suspect.screens.touching import record
from tests.ui.places import audit_game


@pytest.mark.parametrize("number", range(4))
def test_no_place_has_two_meanings(number):
    audit = audit_game(HIGHLY_SUSPECT, number, list(FAULTS))
    assert audit.screens > 10
    assert audit.clashes() == []


def test_the_audit_finds_a_hint_where_the_die_was(monkeypatch):
    fixed = Places.on
    monkeypatch.setattr(Places, "on", lambda page: fixed(page)._replace(hint=fixed(page).die))
    assert any("AskHint" in clash for n in range(3) for clash in audit_game(HIGHLY_SUSPECT, n).clashes())


def test_a_whole_game_never_shows_more_than_four_buttons(visit, hands):
    user, chance, most = visit(), Random(5), 0
    hands.start(user, ["Ada", "Ben", "Noor"], app_die=True)
    while not hands.game_of(user).over:
        most = max(most, len(user.targets.keys() - {*SIDES, "board", "say again"}))
        hands.take_step(user, chance)
    assert most == 4


def test_tapping_on_after_a_hint_costs_nothing(visit, hands):
    user = visit()
    hands.start(user, ["Ada", "Ben"])
    hands.play_until(user, prompts.TiltBoard, Random(1))
    before, spot = record(user), user.targets["Hint"].box.centre
    for _tap in range(5):
        user.touch(spot)
    assert record(user) == before
    assert hands.board_of(user).side is not None


def test_no_offers_the_rules_remedy_and_then_takes_the_real_square(visit, hands):
    user = visit()
    hands.start(user, ["Ada", "Ben"])
    hands.play_until(user, prompts.ConfirmCatch, Random(1))
    before, board = record(user), hands.board_of(user)
    user.tap("Not caught")
    assert "Stuck? Keep pressing, or nudge it along" in user.texts
    user.tap("Now it is right")
    assert (record(user), "Not caught" in user.targets) == (before, True)
    user.tap("Not caught")
    hands.tap_square(user, board.position[board.catchers[0]])
    hands.tap_square(user, min(board.lit))
    assert record(user) == f"{before}correct {board.catchers[0]} {min(board.lit)}\n"
    assert not any(hands.game_of(user).cards)


def test_repairs_are_behind_something_is_wrong(visit, hands):
    user = visit()
    hands.start(user, ["Ada", "Ben"])
    hands.play_until(user, prompts.RollDie, Random(1))
    user.tap("roll 1", "menu", "Something is wrong")
    assert "That was the next player's tilt" not in user.targets
    user.tap("The roll is wrong", "roll 3", "menu", "Something is wrong", "A counter is stuck or elsewhere")
    hands.tap_square(user, hands.board_of(user).position[CROOK])
    hands.tap_square(user, Square(2, 2))
    assert record(user).endswith("roll 3\ncorrect crook c3\n")
    user.tap("undo", "menu", "Redo")
    assert record(user).endswith("correct crook c3\n")


def test_the_scene_has_the_catchers_name_and_no_instruction(visit, hands):
    user = visit()
    hands.start(user, ["Ada", "Ben"])
    hands.play_until(user, prompts.CatchScene, Random(1))
    game = hands.game_of(user)
    catcher = game.setup.players[game.setup.owner(game.scene.detectives[0])].name
    assert user.texts == [f"{catcher} caught him!", "Take a card."]
    user.wait(3)
    assert str(game.sentence) in user.texts


def test_the_finale_has_a_no_until_its_first_tap_which_turns_up_a_card(visit, hands):
    user = visit()
    hands.start(user, ["Ada", "Ben"], app_die=True, app_cards=True)
    hands.play_until(user, prompts.TurnUpCards, Random(1))
    user.tap("Not caught", "Now it is right")
    assert "Who did you catch?" in user.texts
    user.tap("Turn them up")
    assert "Who did you catch?" not in user.texts
    assert "Not caught" not in user.targets


def test_a_notice_and_the_button_beside_the_picture_do_not_cover_each_other(visit, hands):
    user = visit()
    hands.start(user, ["Ada", "Ben"])
    hands.play_until(user, prompts.ConfirmCatch, Random(1))
    user.sim.tap(Announce("The disk is full."))
    user.wait()
    assert not user.targets["notice"].box.overlaps(user.targets["Not caught"].box)
