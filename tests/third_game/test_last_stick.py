"""A game that the package has never heard of is added by one registration."""

import pytest

from companion.games.listed import GAMES
from companion.rules.play import Play
from companion.storage.records import parse_record, write_record
from companion.table.events import LeaveGame, StartGame
from tests.table.history.family import purrrlock, suspect
from tests.third_game.last_stick import LAST_STICK, RULES, THREE_GAMES, Player, Setup, Take

RECORD = "game last-stick\nversion 1\nplayer Ada\nplayer Ben\nsticks 11\ntake 3\ntake 3\ntake 2\ntake 3\n"


@pytest.fixture
def tap(visit):
    """Taps in the real window, and audits the screen after each tap."""
    from companion.sim.tours.audit import faults
    from companion.sim.tours.history import remember

    user = visit(games=THREE_GAMES)
    remember(user, [parse_record(record, GAMES) for record in (suspect(), purrrlock())])

    def tap_and_audit(*names):
        for name in names:
            user.tap(name)
            assert faults(user.display.stage) == [], f"after {name}"
        return user

    return tap_and_audit


def test_it_is_set_up_played_undone_resumed_and_exported(tap):
    tap("Settings", "The heap", "11 sticks", "back", "back", "new last-stick", "Ada", "Ben", "Start")
    assert "Ben, take from 10 sticks" in tap("Take 1").texts
    assert "Ada, take from 11 sticks" in tap("undo").texts
    tap("Take 3", "Take 3").restart()
    assert "Undo taking 3" in tap().texts
    user = tap("menu", "Home (the game is kept)", "continue last-stick", "Take 2", "Take 3")
    assert "Ben wins" in user.texts
    assert write_record(user.sim.station.table.activity.play) == RECORD
    assert parse_record(RECORD, THREE_GAMES).state.left == 0


def test_the_history_shows_it_in_words_of_its_own(tap):
    from companion.sim.tours.history import remember

    remember(tap(), [parse_record(RECORD, THREE_GAMES)] * 2)
    assert "Ben 6  ·  Ada 5" in tap("History", "Last Stick").texts
    assert "8 sticks are left" in tap("game 4", "Review", "later").texts
    assert "Last Stick" in tap("back", "back", "Players").texts
    texts = tap("player Ben", "Charts").texts
    assert {"Last Stick", "2 of 2 won"} <= set(texts)
    assert "Litter Box Inspector" not in texts


def test_its_games_are_listed_and_kept_by_an_app_that_lacks_it(tap):
    sim = tap().sim
    for event in (StartGame(LAST_STICK, Setup((Player("Ada"), Player("Ben")), 7)), Take(2), LeaveGame()):
        sim.tap(event)
    sim.games = GAMES
    tap().restart()
    assert any("later version" in text for text in tap("History", "game 3").texts)
    sim.games = THREE_GAMES
    tap().restart()
    tap("continue last-stick")
    assert (
        sim.station.table.activity.play.state == Play(RULES, Setup((Player("Ada"),) * 2, 7), [Take(2)]).state
    )
