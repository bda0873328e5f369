import json
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.cli.parks import read_park
from companion.games.listed import GAMES
from companion.storage.records import parse_record, read_record, write_record
from companion.storage.text_files import BadFile, join_words, split_words

CASES = sorted((Path(__file__).parents[1] / "samples" / "records").glob("highly-suspect-*.txt"))
TEXT = CASES[0].read_text("utf-8")


def result_of(play):
    return play.game.result(play.state)


@pytest.mark.parametrize("record", CASES, ids=lambda path: path.stem)
def test_a_record_gives_its_known_result_also_after_export(record):
    play, wanted = read_record(record, GAMES), json.loads(record.with_suffix(".json").read_text("utf-8"))
    for result in (result_of(play), result_of(parse_record(write_record(play), GAMES))):
        assert {key: result[key] for key in wanted} == wanted


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("\n", "  # a note, isn't it\n\n").encode(),
        TEXT.replace(" ", "\t").encode(),
        TEXT.replace(" ", "\u00a0").encode(),
        TEXT.replace(" '", " ‘").replace("'", "’").encode(),
        TEXT.replace("...", "…").encode(),
        TEXT.replace("tilt west", "TILT West").replace("red i4", "Red I4").replace("X", "x").encode(),
        unicodedata.normalize("NFD", TEXT).encode(),
    ],
    ids=range(10),
)
def test_how_an_editor_saved_it_changes_nothing(tmp_path, saved):
    (tmp_path / "game.txt").write_bytes(saved)
    assert result_of(read_record(tmp_path / "game.txt", GAMES)) == result_of(parse_record(TEXT, GAMES))


@given(st.lists(st.text(st.characters(exclude_categories=["Cc", "Cs", "Zl", "Zp"]), min_size=1), min_size=1))
def test_any_words_survive_being_written_and_read(words):
    assert split_words(join_words(words)) == words


def test_a_hash_starts_a_comment_only_at_the_start_of_a_word():
    assert split_words("player No#1 '#2' #3") == ["player", "No#1", "#2"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("player Ada", "line 1: a record starts with 'game'"),
        ("game chess", "line 1: unknown game"),
        ("game highly-suspect\nversion 2", "line 2: .* upgrade"),
        ("game highly-suspect\nplayer O'Neil red", "line 2: a quote is not closed"),
        ("game highly-suspect\nplayer Ada red\nplayer Ada blue", "line 3: .* already"),
        ("game highly-suspect\nplayer Ada red green", "2 to 4 players"),
        ("game highly-suspect\nrow .....\nrow ....", "line 3: a row has 5 to 11"),
        ("game highly-suspect\n" + "x" * 5000, "line 2: .* at most 2000"),
        ("#" * (1024 * 1024 + 1), "limit of 1 MB"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "game.txt").write_text(text)
    with pytest.raises(BadFile, match=cause):
        read_record(tmp_path / "game.txt", GAMES)


def test_a_park_file_is_bare_rows_or_any_record(tmp_path):
    park = read_park(CASES[0])
    (tmp_path / "park.txt").write_text(
        "# ours\n" + "\n".join(" ".join(row.lower()) for row in park.to_rows())
    )
    assert read_park(tmp_path / "park.txt") == park
