import pytest

from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.park import Park
from companion.games.listed import GAMES
from companion.storage.records import parse_record, write_record
from companion.storage.text_files import BadFile

ROWS = "".join(
    f"row {row}\n" for row in [".......", ".......", ".......", "...C.X.", ".......", ".......", "....X.."]
)
THREE = "game highly-suspect\nplayer Ada red\nplayer Ben blue\nplayer Noor green\n"
TWO = "game highly-suspect\nplayer Ada red green\nplayer Ben blue yellow\n"
PLACED = "place red a6\nplace blue g2\nplace green b1\n"


def result(moves, head=THREE + ROWS + PLACED):
    play = parse_record(head + moves.replace("; ", "\n"), GAMES)
    assert parse_record(write_record(play), GAMES).state == play.state
    return play.game.result(play.state)


def test_every_detective_next_to_him_catches_and_an_own_catch_ends_the_turn():
    after = result("roll 3; tilt west; tilt north")
    assert after["cards"] == {"Ada": 1, "Ben": 1, "Noor": 0}
    assert (after["turn"], after["pips"], after["waiting"]) == ("Ben", 0, {"red": "Noor", "blue": "Ada"})


def test_a_tilt_that_moves_nothing_costs_a_pip():
    assert result("roll 3; tilt east; tilt east")["pips"] == 1


def test_a_correction_straight_after_a_tilt_makes_or_cancels_a_catch():
    assert result("roll 2; tilt east; correct green d4")["cards"]["Noor"] == 1
    assert result("roll 3; tilt east; tilt north; correct green d1")["cards"]["Noor"] == 0


def test_a_correction_after_giving_up_pips_still_ends_the_turn():
    after = result("roll 3; tilt east; stop; correct green d4")
    assert (after["cards"]["Noor"], after["turn"], after["waiting"]) == (1, "Ben", {"green": "Ada"})


def test_a_later_correction_overrules_the_ban_without_a_catch():
    after = result("roll 3; tilt east; tilt north; place green a1; correct green e6")
    assert (after["counters"]["green"], after["cards"]["Noor"], after["waiting"]) == ("e6", 1, {})


def test_a_correction_can_take_back_the_catch_that_ended_the_game():
    moves = "roll 3; tilt east; tilt north; place green d1; tilt north; place green d1; roll 1; tilt north"
    assert result(moves)["over"]
    assert not result(f"{moves}; correct green d3")["over"]


@pytest.mark.parametrize(
    ("option", "catches", "over"),
    [
        ("", "red; catch green; catch red", True),
        ("option cards-to-end 4\n", "red; catch green; catch red", False),
        ("option cards-per detective\n", "red; catch green; catch red", False),
        ("option cards-per detective\n", "red; catch red; catch red", True),
        ("option pile 1 1 1 1\n", "red blue; catch green yellow", True),
    ],
)
def test_when_the_game_ends(option, catches, over):
    assert result(f"catch {catches}", TWO + option + "no-park\n")["over"] == over


def test_the_highest_sum_wins_and_a_tie_is_shared():
    moves = "catch red blue; catch red; catch red; cards Ada 0 1 1; cards Ben {}"
    assert result(moves.format(3), THREE + "no-park\n")["winners"] == ["Ben"]
    assert result(moves.format(2), THREE + "no-park\n")["winners"] == ["Ada", "Ben"]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("tilt east", "Ada has not rolled"),
        ("roll 4", "from 1 to 3"),
        ("roll 2; roll 1", "tilts left"),
        ("roll 2; stop", "first tilt"),
        ("roll 3; tilt east; tilt north; tilt south", "Green must be put down"),
        ("roll 3; tilt east; tilt north; place green e6", "next to the crook"),
        ("roll 3; tilt east; tilt north; place green f4", "raised"),
        ("roll 3; tilt east; tilt north; place green g7", "taken"),
        ("place red a5", "not waiting"),
        ("correct red z9", "outside the park"),
        ("correct yellow a1", "not in this game"),
        ("cards Ada 1", "secret"),
        ("catch red", "follow from the positions"),
        ("tilt nroth", "did you mean 'north'"),
        ("rol 2", "did you mean 'roll'"),
        ("tilt", "like: tilt north"),
        ("player Zed yellow", "before the first action"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(moves, cause):
    with pytest.raises(BadFile, match=cause) as refusal:
        result(moves)
    assert refusal.value.line == 15 + moves.count(";")


def test_no_pip_can_be_given_up_when_all_must_be_used():
    with pytest.raises(BadFile, match="every tilt"):
        result("roll 2; tilt east; stop", THREE + "option pips all\n" + ROWS + PLACED)


@pytest.mark.parametrize(
    ("rows", "flaw"),
    [
        (["XXXXX", "X...X", "X.C..", "X...X", "XXXXX"], "four free edge squares"),
        ([".....", "..X..", ".XCX.", "..X..", "....."], "walled in"),
    ],
)
def test_an_unplayable_park_says_why(rows, flaw):
    assert flaw in str(Park.from_rows(rows).flaw())


def test_a_record_without_rows_has_our_park_and_exports_it():
    play = parse_record(THREE, GAMES)
    assert play.state.park == DEFAULT_PARK
    assert write_record(play).count("\nrow ") == 9


def test_a_correction_can_stand_in_for_putting_a_catcher_down_next_to_the_crook():
    after = result("roll 3; tilt east; tilt north; correct green e6; tilt west")
    assert (after["counters"]["green"], after["turn"]) == ("a6", "Ben")
    assert after["cards"]["Noor"] >= 1


@pytest.mark.parametrize(
    ("head", "line"),
    [
        ("player Ada red red\n", 2),
        ("row ..C..\nrow ..C..\nrow .....\n", 3),
        ("player Ada red\nplayer Ben blue\n\n", 3),
    ],
)
def test_a_mistake_in_the_set_up_is_not_blamed_on_the_first_action(head, line):
    with pytest.raises(BadFile) as refusal:
        parse_record(f"game highly-suspect\n{head}place red a2", GAMES)
    assert refusal.value.line == line
