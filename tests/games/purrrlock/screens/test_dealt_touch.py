"""A dealt game in the real window, by touch alone."""

import pytest

from companion.games.purrrlock.rules.actions import Investigate
from companion.games.purrrlock.rules.cards import Claim, Suspect
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import Player
from tests.games.purrrlock.screens.dealt_places import audit_dealt_game
from tests.games.purrrlock.session.phones import give_phones


@pytest.fixture
def user(visit):
    return visit()


def start(user, *computers, level=Help.FULL):
    from companion.sim.tours.purrrlock_dealt import start

    start(user, list(map(Player, ("Ada", "Ben", "Noor"), [level] * 3, computers)))


def truth(user):
    return user.sim.station.table.activity.state


def hand(user):
    return [str(card) for card in truth(user).detectives[truth(user).active].hand]


@pytest.mark.parametrize("computers", [(None, "easy", "hard"), (None, None, None)])
def test_a_plain_turn_takes_three_taps_and_none_come_before_or_between_turns(user, computers):
    start(user, *computers)
    turns = []
    for _ in range(3):
        turns.append(truth(user).turn)
        for name in (*hand(user)[:2], "End turn"):
            user.tap(name)
            user.wait(120)
    assert turns == ([0, 3, 6] if computers[1] else [0, 1, 2])
    assert truth(user).turn > turns[-1]


def test_the_first_card_can_be_put_back_and_shows_nothing(user):
    start(user, None, "easy")
    before, cards = truth(user), hand(user)
    user.tap(cards[0], cards[0], cards[3])
    assert truth(user) is before
    user.tap(cards[1])
    user.wait(10)
    assert [str(shown.card) for shown in truth(user).detectives[0].evidence[2:]] == [cards[3], cards[1]]


def test_the_computers_wait_while_the_notebook_is_open(user):
    start(user, "easy", None, level=Help.OWN)
    user.tap("Notebook", "toad")
    user.wait(60)
    assert (truth(user).turn, len(user.sim.view.game.notes[1].struck & set(Claim(Suspect.TOAD).cards))) == (
        0,
        12,
    )
    user.tap("back")
    user.wait(60)
    assert "Ben, pick 2 cards to show" in user.texts


@pytest.mark.parametrize("level", list(Help))
def test_only_the_last_level_of_help_shows_the_answer(user, level):
    from companion.sim.tours.purrrlock_dealt import play_until

    start(user, None, "easy", level=level)
    play_until(
        user,
        lambda game: game.table.candidates(0).bit_count() == 1 and game.may_guess(0) and not game.news,
    )
    assert (f"guess {truth(user).detectives[0].case}" in user.targets) == (level is Help.FULL)
    user.tap("Guess")
    assert ("That’s my guess" in user.targets) == (level is Help.FULL)


def test_a_child_who_taps_what_the_notebook_shows_beats_easy_despite_a_restart(user):
    start(user, None, "easy")
    while "Rematch" not in user.targets:
        game, seat = user.sim.view.game, truth(user).active
        guesses = [name for name in user.targets if name.startswith("guess ")]
        if game.allows(Investigate(seat, truth(user).detectives[seat].hand[:2])):
            user.tap(*hand(user)[:2])
        elif 0 < len(guesses) < 3:
            user.tap(guesses[0], "That’s my guess")
        else:
            user.tap("End turn")
        if truth(user).turn == 3:
            user.restart()
        user.wait(60)
    assert "Caught! Ada wins" in user.texts
    user.tap("Rematch")
    assert "Ben is playing" in user.texts


def test_a_place_keeps_its_meaning():
    audit = audit_dealt_game(1)
    assert audit.screens > 30
    assert audit.clashes() == []


def test_a_tap_on_the_hidden_case_guesses_and_the_notebook_opens_beside_its_last_cards(user):
    start(user, None, "easy")
    user.tap(*hand(user)[:2])
    user.wait(10)
    assert any(name.startswith("guess ") for name in user.targets)
    user.tap("Notebook", "back", "own case")
    assert "What does Ada guess?" in user.texts


def test_the_set_up_deals_for_a_robot_and_drops_it_for_real_cards(user):
    user.tap("new purrrlock", "referee", "New name")
    user.type("Ada")
    user.tap("Done", "Computer", "level Echo", "easier trail", "Start")
    setup = truth(user).setup
    assert [one.occupant for one in setup.players] == [("Ada", None), ("Pogo", "easy")]
    assert setup.options.easier_trail
    assert setup.players[0].help is Help.FULL
    assert "House rule" in user.texts
    user.tap("menu", "Home (the game is kept)", "new purrrlock")
    assert {"level Pogo", "easier trail", "Start"} <= set(user.targets)
    user.tap("Our cards")
    assert not {"level Pogo", "Pogo", "easier trail", "Start"} & set(user.targets)


def test_a_robot_stands_in_by_touch_and_the_game_is_in_the_one_history(user):
    start(user, None, "greedy")
    user.tap("menu", "More", "Somebody leaves or returns", "Ada", "Turbo: Hard")
    user.wait(900)
    result = user.sim.view.result
    assert (result.game, result.finished, result.standings[0].stood_in) == ("purrrlock", True, True)


def test_a_certain_suspect_is_offered_as_the_guess(user):
    start(user, None, "easy")
    user.tap("Guess")
    assert {card.suspect for card in user.sim.view.game.notes[0].notebook.candidates} == {"dog"}
    user.tap("That’s my guess")
    assert "Right! A token for Ada" in user.texts


def test_the_notebook_works_while_the_table_stands_in_for_a_phone(user):
    give_phones(user.sim, "Ada", "Ben")
    start(user, None, None, level=Help.OWN)
    assert "Notebook" not in user.targets
    user.tap("Show the hand here", "Notebook", "rat")
    assert user.sim.view.game.notes[0].struck >= set(Claim(Suspect.RAT).cards)
