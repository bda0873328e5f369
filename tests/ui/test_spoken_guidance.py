"""What a child who cannot read hears, on the screens around the banner."""

from random import Random

from companion.frozen import replace
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, Setup
from companion.games.listed import GAMES
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.storage.records import parse_record
from companion.table.events import StartGame
from tests.games.highly_suspect.story import PARK, PLAYERS


def heard(user):
    return " ".join(line.text for line in user.display.stage.page.spoken)


def test_the_choice_of_players_says_what_to_tap_next(visit):
    user = visit()
    user.tap("new highly-suspect")
    assert heard(user).startswith("Where shall we play?")
    user.tap("On our real board")
    assert heard(user) == "Who is playing? Tap a plus."
    user.tap("empty seat 1", "Done")
    assert heard(user).startswith("Who else")
    user.tap("Computer")
    assert heard(user).startswith("Is everybody here?")


def test_the_notebook_a_guess_and_the_cost_of_paws_are_spoken(visit):
    record = "game purrrlock\nplayer Ada\nplayer Robo\noption cards app\ncomputer Robo easy"
    setup, user = parse_record(record, GAMES).setup, visit()
    ada, robo = setup.players
    user.sim.tap(StartGame(PURRRLOCK, replace(setup, players=(replace(ada, help=Help.FULL), robo))))
    user.wait(30)
    user.tap("Notebook")
    assert heard(user).endswith(" left")
    user.tap("back", "Paws!")
    assert "costs one point" in heard(user)
    user.tap("toad 11")
    assert heard(user).endswith("Toad 11")


def test_the_referees_answer_is_spoken(visit):
    record = "game purrrlock\nplayer Ada\nplayer Ben\noption referee on"
    user = visit()
    user.sim.tap(StartGame(PURRRLOCK, parse_record(record, GAMES).setup))
    user.wait()
    user.tap(
        "Ready",
        "crow 3",
        "check",
        "crow 7",
        "dog 9",
        "rat 5",
        "check",
        "rat 1",
        "dog 2",
        "goose 3",
        "goose 6",
    )
    assert heard(user).startswith("Goose 6 is a Dead End")


def test_nobody_is_told_to_keep_a_robots_cards(visit, hands):
    user, chance, lines = visit(), Random(1), set()
    robots = tuple(replace(player, computer="easy") for player in PLAYERS)
    user.sim.tap(StartGame(HIGHLY_SUSPECT, Setup(robots, PARK)))
    user.wait()
    for _step in range(200):
        lines.add(heard(user))
        if "3" in user.targets:  # A card's value is asked for.
            break
        hands.take_step(user, chance)
    assert any(line.endswith("Take a card for the robot.") for line in lines)
    assert not any(line.endswith("Take a card.") for line in lines)
    assert "Turn up the cards for Ada" in heard(user)
