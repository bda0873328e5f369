"""Purrrlock Holmes in the real window, by touch alone."""

import pytest

from companion.games.purrrlock.rules.cards import DECK, Suspect
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import Options, Player, Setup
from companion.games.purrrlock.screens.card_picture import card_face
from companion.sim.purrrlock.game import PurrrlockGame
from companion.sim.purrrlock.players import KEEN, TIMID
from tests.games.purrrlock.typed import card


@pytest.fixture
def user(visit):
    return visit()


def start(user, names, *choices):
    user.tap("new purrrlock")
    for name in names:
        user.tap("New name")
        user.type(name)
        user.tap("Done")
    user.tap(*choices, "Start")


def big_cards(user):
    """Their boxes, by what they are there for."""
    marks = user.display.stage.page.marks
    return {mark.pops_as[0]: mark.box for mark in marks if isinstance(getattr(mark, "pops_as", None), tuple)}


def play_with_a_restart(user, players):
    from tests.games.purrrlock.screens.touch import play_until

    play_until(user, players, lambda game: game.table.round == 3)
    user.wait(7)
    before = user.texts
    user.restart()
    assert user.texts == before
    play_until(user, players)
    user.wait(7)


def test_a_game_with_referee_and_notebook_ends_in_a_catch(user):
    start(user, ("Ada", "Ben", "Noor"), "notebook Ben", "help check", "referee")
    setup = Setup((Player("Ada"), Player("Ben", Help.CHECK), Player("Noor")), Options(referee=True))
    assert user.sim.view.game.table.setup == setup
    players = PurrrlockGame(setup, 9, KEEN, changes_help=True)
    play_with_a_restart(user, players)
    (winner,) = players.table.titled()
    assert f"Caught! {setup.names[winner]} wins" in user.texts
    assert "Scotland Pound Chief Inspector" in "".join(user.texts)


def test_a_game_that_only_keeps_score_ends_in_an_escape(user):
    names = ("Ada", "Ben", "Noor", "Dev", "Eve")
    start(user, names)
    players = PurrrlockGame(Setup(tuple(map(Player, names))), 7, TIMID)
    play_with_a_restart(user, players)
    (demoted,) = players.table.titled()
    assert players.table.cards_missed
    assert f"He has escaped! Bad luck, {names[demoted]}" in user.texts
    assert "Litter Box Inspector" in "".join(user.texts)
    user.tap("Rematch")
    assert "Lay the trail and deal the cards" in user.texts


def test_a_turn_is_one_tap_and_with_a_guess_three(user):
    start(user, ("Ada", "Ben"))
    user.tap("Ready", "End turn")
    assert "Ben, show 2 cards" in user.texts
    user.tap("Guess", "both right")
    user.wait(7)
    user.tap("End turn")
    assert "Furriarty moves! Ada is next" in user.texts


def test_taps_with_three_players_and_the_referee(user):
    """Every tap counts, from the set-up guide on. Scenes are left to pass by themselves.

    Ben needs no tap to look at his notebook before he guesses, because the grid shows it.
    """
    start(user, ("Ada", "Ben", "Noor"), "notebook Ben", "help on", "referee")

    def taps(names, then):
        for name in names.split(", "):
            user.tap(name)
            user.wait(7)
        assert then in user.texts
        return len(names.split(", "))

    first = "Ready, crow 12, rat 1, toad 5, dog 6, dog 1, rat 5, toad 2, crow 8, dog 3"
    assert taps(first, "Ada, show 2 cards") <= 12
    assert taps("crow 4, goose 11, End turn", "Ben, show 2 cards") <= 3
    solving = "goose 7, dog 10, Guess, dog 6, That’s my guess, rat 10, goose 2, toad 9, End turn"
    assert taps(solving, "Noor, show 2 cards") <= 9
    players = user.sim.view.game.table.detectives
    assert [(one.cases, one.refereed, len(one.evidence)) for one in players] == [
        (0, True, 4), (1, True, 2), (0, True, 2),
    ]  # fmt: skip


def test_a_lead_goes_left_and_a_dead_end_right_even_while_the_next_player_is_asked(user):
    start(user, ("Ada", "Ben"), "referee")
    user.tap("Ready", "crow 12", "check", "rat 1")
    assert big_cards(user)["answer"].right < user.targets["crow 1"].box.x
    user.tap("toad 5")
    assert big_cards(user)["answer"].x > user.targets["crow 12"].box.right
    assert "Ben, look away" in user.texts


def test_a_wrong_answer_is_corrected_in_the_notebook_turns_later(user):
    start(user, ("Ada", "Ben"), "notebook Ada", "help on")
    user.tap("Ready", "goose 2", "lead", "goose 9", "lead", "goose 5", "dead end", "End turn", "End turn")
    user.tap("Go on", "Notebook", "Correct an answer", "clue goose 5", "It is a Lead")
    assert {"Ada: 9 cards are left", "Goose", "certain"} <= set(user.texts)
    user.tap("rat 2")
    assert "It is not Rat 2: then Goose 9 would be a Dead End." in user.texts
    user.tap("Which tells most?", "goose 1", "rat 7")
    assert user.texts[user.texts.index("Tells most") - 1] == "Rat 7"
    assert user.sim.view.game.table.round == 2


def test_a_swipe_crosses_out_a_block_and_the_warning_names_no_card(user):
    start(user, ("Ada", "Ben"), "notebook Ada", "help nudge")
    user.tap("Ready", "goose 4", "dead end", "Notebook", "Nudge")
    assert "Goose 4 is a Dead End. So cross out every Goose, and 3, 4 and 5." in user.texts
    cells = dict(zip(DECK, user.targets["cards"].box.grid(12, 5, gap=2), strict=True))
    user.touch(cells[card("toad 5")].centre, cells[card("crow 3")].centre)
    user.tap("goose")
    assert "You have crossed out all that the clues rule out." in user.texts
    user.touch(cells[card("rat 9")].centre)
    assert "Careful! 1 crossed-out card still fits your clues." in user.texts
    user.tap("Help", "help own")
    assert not any("Careful" in text for text in user.texts)


def test_the_referee_shows_the_card_that_it_keeps_for_a_moment(user):
    def shows_a_big_card():
        return any(
            getattr(mark, "svg", "") == card_face(Suspect.CROW, 5) for mark in user.display.stage.page.marks
        )

    start(user, ("Ada", "Ben"), "referee")
    user.tap("Ready", "crow 5")
    assert shows_a_big_card()
    assert "Ada, look away" in user.texts
    user.wait(2)
    assert not shows_a_big_card()
    assert "Ada, tap your 2 clues" in user.texts
    user.tap("player Ada", "Tell the referee again")
    assert not shows_a_big_card()
    assert "Ada, look away" in user.texts


def test_a_mistyped_token_is_entered_anew_in_the_finale(user):
    from companion.sim.tours.purrrlock import go_on

    start(user, ("Ada", "Ben"))
    for name in ("Ready", "Guess", "both right", *["End turn"] * 14, "Nobody", "worth 1", "worth 1"):
        go_on(user, name)
    user.tap("player Ada", "worth 3", "worth 2")
    assert user.sim.view.game.table.scores[0] == 5
    assert "Rematch" in user.targets


def test_the_owners_dog_and_tokens_reach_the_next_game(user):
    user.tap("Settings", "Paw Prints and the dog", "tokens worth 3 minus", "Name the dog")
    user.type("Rex")
    user.tap("Done", "back", "back")
    start(user, ("Ada", "Ben"), "notebook Ada", "help on", "Options", "The app deals them", "back")
    user.tap("Ready", "Guess", "dog 3")
    assert "Rex 3" in user.texts
    assert user.sim.view.game.table.setup.options.token_mix == (6, 6, 5)
