import pytest

from tests.games.purrrlock.typed import play, turns

FIVE_CLUES = "".join(
    f"clue Ada goose {hour} dead-end;clue Ada dog {hour} dead-end;" + turns(2) for hour in (1, 2)
)
FIVE_CLUES += "clue Ada rat 1 dead-end;"


def deeds(lines):
    game = play(lines)
    return [" ".join(words) for words in game.game.deeds(game.states, game.actions)]


@pytest.mark.parametrize(
    ("lines", "wanted"),
    [
        ("clue Ada crow 3 lead;guess Ada crow 6 right", "crow flawless few-clues"),
        (f"{FIVE_CLUES}guess Ada crow 6 right", "crow flawless"),
        ("guess Ada 6 right", ""),
        ("hide Ada toad 6;guess Ada 6 right", "toad"),
        ("guess Ada one wrong;paws Ada both right", "tried-again paws"),
        (f"guess Ada one wrong;knock Ada;{turns(2)}guess Ada both right", "flawless"),
        (f"guess Ada rat right;{turns(2)}guess Ada rat right", "rat rat"),
        ("stand-in Ada Cleo;guess Ada crow 6 right", ""),
    ],
)
def test_what_a_solved_case_counts_for(lines, wanted):
    assert deeds(("referee on;" if "hide" in lines else "") + lines) == [wanted, ""]


def test_a_catch_in_the_last_round_is_everybodys_and_an_escape_is_nobodys():
    chase = turns(2) + f"guess Ada both right;{turns(2)}" * 5
    assert deeds(f"{chase}guess Ada both right") == ["last-round flawless", "last-round"]
    assert deeds(chase + turns(2)) == ["flawless", ""]
