"""Stand-ins and head starts, as records tell them."""

from pathlib import Path

import pytest

from companion.games.listed import GAMES
from companion.rules.seating import ChangeSeat, Occupant, Seating
from companion.storage.records import parse_record, write_record
from companion.storage.text_files import BadFile

SCORE_ONLY = "game highly-suspect\nplayer Ada\nplayer Ben\nno-park\n"
ADA_ENDS_IT = "catch red\nstop\ncatch red\nstop\ncatch red\ncards Ada 1 0 1\n"
PURRRLOCK = "game purrrlock\nplayer Ada\nplayer Ben\n"


def result(record):
    play = parse_record(record, GAMES)
    return play.game.result(play.state)


def test_a_head_start_is_added_at_the_end_even_without_a_card():
    assert result(SCORE_ONLY + ADA_ENDS_IT)["winners"] == ["Ada"]
    helped = result(SCORE_ONLY + "head-start Ben 3\n" + ADA_ENDS_IT)
    assert (helped["scores"], helped["winners"]) == ({"Ada": 2, "Ben": 3}, ["Ben"])


@pytest.mark.parametrize(
    "record",
    [
        SCORE_ONLY.replace("no-park", "head-start Ben 2") + "stand-in Ada Medium greedy\nback Ada\n",
        PURRRLOCK + "stand-in Ben 'Mary Ann'\nend-turn\nguess Ben crow wrong\nback Ben\n",
    ],
)
def test_the_lines_are_written_as_they_were_read(record):
    written = write_record(parse_record(record, GAMES)).splitlines()
    assert [line for line in record.splitlines()[3:] if line not in written] == []


def test_a_result_names_the_players_who_began():
    assert result(SCORE_ONLY + "stand-in Ada Cleo\n" + ADA_ENDS_IT)["scores"] == {"Ada": 2, "Ben": 0}
    assert result(PURRRLOCK + "stand-in Ada Cleo\nstand-in Ada Dan\n")["turn"] == "Ada"


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (SCORE_ONLY + "head-start Ben 4\n", "from 0 to 3"),
        (SCORE_ONLY + "back Ada\n", "Ada has not left"),
        (SCORE_ONLY + "stand-in Ada\n", "stand-in Ada Cleo"),
        (SCORE_ONLY + "stand-in Eve Cleo\n", "unknown player"),
        (SCORE_ONLY + "stand-in Ada Easy easy\n", "only the score is kept"),
        (SCORE_ONLY + ADA_ENDS_IT + "stand-in Ada Cleo\n", "over"),
        (PURRRLOCK + "stand-in Ada Easy easy\n", "option cards app"),
    ],
)
def test_a_wrong_line_is_refused_with_its_cause(record, cause):
    with pytest.raises(BadFile, match=cause):
        parse_record(record, GAMES)


@pytest.mark.parametrize(
    ("leaves", "returns", "marked"),
    [(0, None, True), (2, None, True), (3, None, False), (0, 3, False), (0, 5, True)],
)
def test_a_seat_is_marked_when_stand_ins_played_most_of_its_turns(leaves, returns, marked):
    seating, cleo = Seating().after(ChangeSeat(0, Occupant("Cleo")), Occupant("Ada"), leaves)
    if returns:
        seating, _ada = seating.after(ChangeSeat(0, None), cleo, returns)
    assert seating.mostly_stood_in(0, seats=2, last_turn=7) is marked  # Her turns are 0, 2, 4 and 6.
    assert not seating.mostly_stood_in(1, seats=2, last_turn=7)


def test_the_sample_with_a_stand_in_and_a_head_start_keeps_its_meaning():
    record = (Path(__file__).parents[1] / "samples" / "record-1-stand-ins.txt").read_text("utf-8")
    assert result(record)["scores"] == {"Ada": 3, "Mary Ann": 4}
