import json
from pathlib import Path
from typing import get_args

import pytest

from companion.games.listed import GAMES
from companion.games.purrrlock.rules.actions import CountedAction
from companion.games.purrrlock.rules.game import GAME
from companion.games.purrrlock.rules.help import Help
from companion.storage.records import parse_record, read_record, write_record
from companion.storage.text_files import BadFile
from tests.games.purrrlock.typed import play

HERE = Path(__file__).parents[1]
SAMPLE = HERE.parents[1] / "samples" / "purrrlock-record-1.txt"
WITH_HELP = SAMPLE.with_name("purrrlock-record-1-help.txt")


@pytest.mark.parametrize("path", sorted(HERE.glob("cases/*.txt")), ids=lambda path: path.stem)
def test_records_give_results_that_were_worked_out_independently(path):
    expected, found = (
        json.loads(path.with_suffix(".json").read_text("utf-8")),
        GAME.result(read_record(path, GAMES).state),
    )
    for name, bounds in expected.pop("candidates", {}).items():
        assert bounds["includes"] in found["candidates"][name]
        assert set(found["candidates"][name]) <= set(bounds["within"])
    assert {key: found[key] for key in expected} == expected


def test_every_kind_of_action_is_written_as_it_was_read():
    game, later = read_record(SAMPLE, GAMES), read_record(WITH_HELP, GAMES)
    assert {type(action) for action in game.actions + later.actions} == set(get_args(CountedAction))
    assert write_record(game) == SAMPLE.read_text("utf-8")
    assert write_record(later) == WITH_HELP.read_text("utf-8")
    assert GAME.result(game.state)["scores"] == {"Ada": 6, "Mary Ann": 8}
    assert GAME.result(later.state)["scores"] == {"Ada": 5, "Ben": 9}


def test_a_notebook_without_a_level_is_the_full_one():
    assert [player.help for player in read_record(WITH_HELP, GAMES).setup.players] == [Help.NUDGE, Help.FULL]
    assert play("notebook Ada on").state.players[0].help is Help.FULL


def test_letter_case_changes_nothing_but_names():
    loud = SAMPLE.read_text("utf-8").upper()
    for name in ("Ada", "Mary Ann", "Rex"):
        loud = loud.replace(name.upper(), name)
    assert parse_record(loud, GAMES).state == read_record(SAMPLE, GAMES).state


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("clue Ada goose 13 lead", "1 to 12"),
        ("clue Ada gose 4 lead", "did you mean 'goose'"),
        ("clue Ada goose 4", "like: clue Ada"),
        ("guess Adda crow right", "did you mean 'Ada'"),
        ("guess Ada crow 6", "guess Ada crow 6 right"),
        ("endturn", "did you mean 'end-turn'"),
        ("player Ada", "same name"),
        ("player Mary Ann", "'Mary Ann'"),
        ("option token-mix 1 1 1", "needs 15"),
        ("option token-mix 9 9", "1, 2 and 3"),
        ("option referee", "one value"),
        ("amend Ada rat 1 lead", "not among the evidence"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(line, cause):
    with pytest.raises(BadFile, match=cause) as refusal:
        play(line)
    assert "line 4" in str(refusal.value)


@pytest.mark.parametrize(("lines", "players"), [("end-turn", 1), ("player Fay", 5)])
def test_it_takes_two_to_five_players(lines, players):
    with pytest.raises(BadFile, match="2 to 5"):
        play(lines, players)
