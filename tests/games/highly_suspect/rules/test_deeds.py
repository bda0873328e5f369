import pytest

from companion.games.listed import GAMES
from companion.storage.records import parse_record

THREE = "game highly-suspect\nplayer Ada red\nplayer Ben blue\nplayer Noor green\n"
ROWS = "row .......\n" * 3 + "row ...C.X.\n" + "row .......\n" * 2 + "row ....X..\n"
PLACED = "place red a6\nplace blue g2\nplace green b1\n"
NOOR_WINS = "; score-only" + "; catch green" * 3


def deeds(moves, head=THREE + ROWS + PLACED):
    play = parse_record(head + moves.replace("; ", "\n"), GAMES)
    assert play.state.over
    return [" ".join(words) for words in play.game.deeds(play.states, play.actions)]


@pytest.mark.parametrize(
    ("moves", "ada", "ben"),
    [
        ("roll 3; tilt west; tilt west; tilt north", "pincer three-tilts", "pincer lucky"),
        ("roll 3; tilt west; tilt north", "pincer", "pincer lucky"),
        ("roll 3; tilt west; tilt west; tilt north; correct blue g7", "three-tilts", ""),
        ("roll 3; tilt west; tilt west; tilt north; correct red e7 blue g7", "", ""),
        ("roll 3; tilt east; stop; correct red d4", "", ""),
        ("stand-in Ada Cleo; roll 3; tilt west; tilt west; tilt north", "", "pincer lucky"),
    ],
)
def test_a_catch_counts_as_it_stands_after_corrections(moves, ada, ben):
    assert deeds(moves + NOOR_WINS)[:2] == [ada, ben]


@pytest.mark.parametrize(
    ("cards", "ada", "ben"),
    [
        ("Ada 0 1; cards Ben 3 3 2", "in-a-row thief", "comeback criminal criminal burglar"),
        ("Ada 3 3; cards Ben 0 0 0", "in-a-row criminal criminal", ""),
    ],
)
def test_a_comeback_needs_the_win_and_a_row_needs_both_turns(cards, ada, ben):
    ada_twice = "catch red; stop; stop; " * 2
    ben_every_other_turn = "stop; " + ("catch blue; " + "stop; " * 5) * 2 + "catch blue"
    assert deeds(f"{ada_twice}{ben_every_other_turn}; cards {cards}", THREE + "no-park\n") == [ada, ben, ""]
