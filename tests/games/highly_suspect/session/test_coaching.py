import pytest

from companion.frozen import replace
from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session.view import (
    ConfirmCatch,
    EnterCards,
    PutElsewhere,
    PutOnEdge,
    RollDie,
    TiltBoard,
)
from companion.sim.hardware import Build
from tests.games.highly_suspect.story import EAST, PLAYERS, Side


def test_a_hint_comes_in_three_steps(story):
    table = story()
    table.roll(3)
    table.choose("Hint")
    assert (str(table.game.detail), table.game.board.side) == ("There is a catch in 3 tilts.", None)
    table.choose("Hint")
    assert (str(table.game.detail), table.game.board.side) == ("Start with the lit side.", EAST)
    table.choose("Hint")
    assert "Hint" not in table.offers
    table.tilt(*table.game.board.line)
    assert table.prompt == ConfirmCatch((Counter.RED,))


def test_a_hint_warns_of_a_tilt_that_gives_a_rival_a_card(story):
    table = story()
    table.roll(2)
    table.tilt(EAST)
    table.choose("Hint")
    assert str(table.game.detail).endswith("Careful: a crossed side gives a rival a card.")
    assert table.game.board.risky == (Side.NORTH,)
    assert table.game.board.side not in (None, Side.NORTH)


def test_hints_can_be_denied_to_one_player(story):
    table = story(players=(replace(PLAYERS[0], hints=False), *PLAYERS[1:]))
    table.roll(1)
    table.tap(events.AskHint())
    assert "Hint" not in table.offers
    assert "catch in" not in str(table.game.detail)
    table.tilt(EAST)
    table.roll(1)
    assert "Hint" in table.offers


@pytest.mark.parametrize("build", list(Build))
def test_computer_players_tell_people_what_to_do_until_the_game_ends(story, build):
    players = tuple(
        replace(player, computer=level)
        for player, level in zip(PLAYERS, ("easy", "greedy", "hard"), strict=True)
    )
    table = story(build, players=players, start={})
    for _step in range(400):
        match table.prompt:
            case PutOnEdge(detective, _by, square) | PutElsewhere(detective, _by, square):
                table.put(detective, str(square))
            case TiltBoard(side=side):
                table.tilt(side, style="quick")
            case ConfirmCatch():
                table.tap(table.game.main.event)
                table.real = dict(table.game.board.position)
            case other:
                assert not isinstance(other, RollDie)
                break
    assert isinstance(table.prompt, EnterCards)


def test_the_side_that_a_computer_wanted_is_forgotten_once_a_person_has_rolled(story):
    table = story(players=(replace(PLAYERS[0], computer="hard"), *PLAYERS[1:]))
    made = None
    for _tilt in range(table.game.pips):
        if isinstance(table.prompt, RollDie):
            break
        made = next(side for side in Side if side not in (table.prompt.side, made))
        table.tilt(made)
    assert "wanted" in str(table.game.spoken)
    table.roll(2)
    assert "wanted" not in str(table.game.spoken)


def test_pressing_another_side_than_a_computer_asked_for_is_pointed_out(story):
    table = story(players=(replace(PLAYERS[0], computer="hard"), *PLAYERS[1:]))
    wanted = table.prompt.side
    table.tilt(wanted.turned(1))
    assert str(table.game.detail) == "Ada wanted another side. Undo, or play on."
    table.undo()
    table.choose("They are in place")
    table.tilt(table.prompt.side)
    assert "wanted" not in str(table.game.detail)
