"""Choosing players, the finale and leaving in mid-game, in a real window."""

from random import Random

import pytest

from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session import view as prompts
from companion.looks import Look
from companion.rules.game import Standing
from companion.storage.records import write_record
from companion.table.events import GiveUp, LeaveGame, Redo
from companion.ui.page import Picture
from companion.ui.portraits import reward_card


@pytest.fixture
def hands(window):
    from companion.sim.tours import highly_suspect

    return highly_suspect


def record(user):
    return write_record(user.sim.station.table.activity.play)


def join(user, seat, face, colour):
    user.tap(f"empty seat {seat}", face, colour, "Done")


def test_two_children_join_by_pictures_and_get_the_detectives_of_their_colours(visit):
    user = visit()
    user.tap("new highly-suspect", "On our real board")
    join(user, 1, "unicorn", "yellow")
    join(user, 2, "dragon", "green")
    user.tap("seat Dragon", "head start Unicorn", "head start 2")
    assert "House rule: a head start for Unicorn." in user.texts
    user.tap("Start")
    assert "player Dragon green red\nplayer Unicorn yellow blue\nhead-start Unicorn 2\n" in record(user)
    user.sim.tap(LeaveGame())
    user.restart()
    user.tap("new purrrlock", "Unicorn", "Dragon", "Start")
    assert user.sim.view.game.looks == (Look("unicorn", "yellow"), Look("dragon", "green"))


def test_a_quarrel_over_a_colour_is_shown_and_the_loser_keeps_her_favourite(visit):
    user = visit()
    user.tap("new highly-suspect", "On our real board")
    join(user, 1, "owl", "blue")
    join(user, 2, "cat", "blue")
    assert "Cat has Blue, so Owl is Red this time." in user.texts
    user.tap("remove Cat")
    assert user.display.navigator.screen.looks == (Look("owl", "blue"),)


def test_robots_have_names_of_their_own_and_are_never_offered_as_people(visit):
    user = visit()
    user.tap("new highly-suspect", "On our real board")
    join(user, 1, "fox", "red")
    user.tap("Computer", "Computer", "level Echo", "Start")
    assert "computer Pogo easy\ncomputer Domino adaptive 25\n" in record(user)
    user.sim.tap(LeaveGame())
    user.wait()
    user.tap("new purrrlock")
    assert "Fox" in user.targets
    assert not {"Pogo", "Domino"} & set(user.texts)
    user.tap("New name")
    user.type("Pogo")
    user.tap("Done")
    assert "Pogo is a robot’s name." in user.texts
    user.tap("back", "back", "new highly-suspect")
    assert user.display.navigator.screen.levels == {"Pogo": "easy", "Echo": "adaptive"}


def test_each_tap_turns_up_one_card_and_tapping_on_starts_no_rematch(visit, hands):
    def faces_up():
        characters = set(map(reward_card, range(4)))
        marks = user.display.stage.page.marks
        return sum(
            isinstance(mark, Picture) and mark.svg in characters and mark.box.height < 150 for mark in marks
        )

    user = visit()
    hands.start(user, ["Ada", "Ben"], app_cards=True)
    hands.play_until(user, prompts.TurnUpCards, Random(2))
    spot, cards, seen = user.targets["Turn them up"].box.centre, hands.game_of(user).cards, [faces_up()]
    for _tap in range(sum(cards) + 5):
        user.touch(spot, pause=0.5)
        seen.append(faces_up())
    assert sorted(set(seen)) == list(range(sum(cards) + 1))
    assert isinstance(hands.game_of(user).prompt, prompts.Result)
    assert {"Rematch", "Home", "BG Stats"} <= set(user.targets)


def test_half_entered_cards_are_forgotten_when_the_last_catch_is_undone(visit, hands):
    user = visit()
    hands.start(user, ["Ada", "Ben"], park=None)
    for event in [events.Caught(Counter.BLUE), events.Confirm()] * 3:
        user.sim.tap(event)
    user.wait(10)
    user.tap("3", "3", "undo")
    user.sim.tap(Redo())
    user.wait(10)
    user.tap("0", "1", "2")
    assert record(user).endswith("cards Ben 0 1 2\n")


def test_a_game_that_was_given_up_has_a_way_home(visit, hands):
    user = visit()
    hands.start(user, ["Ada", "Ben"])
    user.sim.tap(GiveUp())
    user.wait()
    user.tap("Home")
    assert user.sim.view.game is None


def test_a_seat_goes_to_a_new_person_then_to_a_robot_and_back(visit, hands):
    user = visit()
    hands.start(user, ["Ada", "Ben"])
    user.tap("menu", "More", "Somebody leaves or returns", "Ben", "New name")
    user.type("Cleo")
    user.tap("Done", "menu", "More", "Somebody leaves or returns", "Cleo", "Echo: Like you")
    user.tap("menu", "More", "Somebody leaves or returns", "back Ben")
    assert record(user).endswith("stand-in Ben Cleo\nstand-in Ben Echo adaptive 25\nback Ben\n")


def test_the_podium_has_the_winner_in_the_middle_also_after_a_broken_tie(window):
    from companion.ui.podium import podium_steps

    standings = [Standing(5), Standing(1), Standing(5, won=True), Standing(1), Standing(3)]
    steps = [(step.seat, step.place) for step in podium_steps(standings)]
    assert steps == [(1, 4), (0, 2), (2, 1), (4, 3), (3, 4)]
