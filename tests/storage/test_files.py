"""What all readers and writers share: decoding, unpacking, and writing whole."""

import gzip
import json
import re
import shlex
import zipfile
from codecs import BOM_UTF8
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from companion.cli.main import main
from companion.games.listed import GAMES
from companion.station.report_file import parse_report
from companion.storage.archives import Archive, gunzip
from companion.storage.backlog import Backlog
from companion.storage.files import creating, replacing
from companion.storage.records import parse_record
from companion.storage.settings import settings_from_dict
from companion.storage.text_files import MEGABYTE, BadFile, decode, parse_json, split_words, worded_lines
from companion.table.preferences import Preferences
from fuzz.samples import SAMPLES, unzipped, zipped


@given(st.text(st.characters(categories=("L", "S", "P"))), st.sampled_from(["utf-8", "utf-8-sig"]))
def test_utf_8_is_read_with_or_without_its_mark(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("mark", [b"", BOM_UTF8])
@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r"])
def test_a_stray_byte_is_refused_with_its_line_and_changes_no_name(mark, end):
    lines = [b"game highly-suspect", "player Zoë".encode(), b"player Ben", b"no-park", b"# caf\xe9", b"stop"]
    with pytest.raises(BadFile, match=r"line 5: .* save the file as UTF-8"):
        decode(mark + end.join(lines))


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le"])
@pytest.mark.parametrize("text", ["game purrrlock\n", "game purrrlock\nplayer Zoë\n"])
def test_wide_text_is_refused_at_its_first_line(text, encoding):
    with pytest.raises(BadFile, match=r"line 1: .* save the file as UTF-8"):
        decode(text.encode(encoding))


@pytest.mark.parametrize(
    "words",
    [
        ["replay"],
        ["template"],
        ["scenario"],
        ["tilts", "--calibration", str(SAMPLES / "tilts/calibration-v1.json")],
        ["tilts", str(SAMPLES / "tilts/rig106.csv.gz"), "--calibration"],
    ],
    ids=["record", "park", "scenario", "recording", "calibration"],
)
@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_every_command_asks_for_utf_8(tmp_path, words, encoding):
    (tmp_path / "file.txt").write_text('{"café": 1}\n', encoding)
    done = CliRunner().invoke(main, [*words, str(tmp_path / "file.txt")])
    assert done.exit_code == 2
    assert "line 1: this is not UTF-8 text: save the file as UTF-8" in done.stderr


def test_a_report_with_other_text_asks_for_utf_8():
    with pytest.raises(BadFile, match=r"line 2: .* save the file as UTF-8"):
        parse_report(zipped(unzipped("report-v1.zip") | {"game.txt": b"\n# caf\xe9"}), GAMES)


@given(
    st.lists(
        st.sampled_from(["a", " ", "\t", "'b \\\"'", '"c \\" \\x\\\\\'"', "\\'", "\\ a", "''"]), max_size=8
    )
)
def test_words_are_split_as_a_shell_splits_them(parts):
    assert split_words("".join(parts)) == shlex.split("".join(parts))


def test_lines_are_counted_whatever_ends_them_and_accents_are_composed():
    assert list(worded_lines("a\r\rb\r\r\nc\nZoe\u0308")) == [
        (1, ["a"]),
        (3, ["b"]),
        (4, ["c"]),
        (5, ["Zoë"]),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("9" * 5000, "5000 digits"), ("[" * 100_000, "nested"), ("[]," * 600_000, "limit"), ("{\n,", "line 2")],
    ids=range(4),
)
def test_json_that_would_be_costly_is_refused(text, cause):
    with pytest.raises(BadFile, match=cause):
        parse_json(text)


@pytest.mark.parametrize(
    "entry",
    [
        f'"dim_after": {"9" * 5000}',
        '"dog_name": 7',
        '"park": {"a": 1}',
        '"pins": {"horn": 1}',
        '"speech": [[]]',
    ],
    ids=range(5),
)
def test_odd_settings_are_set_aside_with_their_cause(tmp_path, entry):
    (tmp_path / "settings.json").write_text(f'{{"version": 1, {entry}}}')
    assert re.search(
        f"{entry.split(':')[0]}|5000 digits", str(Preferences(tmp_path, GAMES, Backlog()).notice)
    )
    assert entry in (tmp_path / "settings.damaged-1.json").read_text()


def test_whole_numbers_in_settings_may_have_a_point():
    sample = (SAMPLES / "data-v1/settings.json").read_text()
    with_points = json.dumps(json.loads(sample, parse_int=float))
    assert settings_from_dict(parse_json(with_points)) == settings_from_dict(json.loads(sample))


def test_a_zip_may_have_been_packed_again_inside_a_folder():
    archive = Archive(zipped({"__MACOSX/x/._a.txt": b"junk", "x/": b"", "x/a.txt": b"text"}))
    assert (archive.names, archive.read("a.txt", MEGABYTE)) == (["a.txt"], b"text")


@pytest.mark.parametrize(
    ("packed", "cause"),
    [
        (zipped({"a": bytes(MEGABYTE + 1)}), "limit of 1 MB"),
        (zipped({"a": b"text"}, zipfile.ZIP_BZIP2), "unusual way"),
        (zipped({"a": b"text"}, zipfile.ZIP_STORED).replace(b"text", b"test"), "a is damaged"),
        (zipped({"b": b""}), "a is missing"),
        (zipped(dict.fromkeys(map(str, range(1001)), b"")), "1000 files"),
    ],
    ids=range(5),
)
def test_a_bad_zip_names_the_cause(packed, cause):
    with pytest.raises(BadFile, match=cause):
        Archive(packed).read("a", MEGABYTE)


def test_gzip_files_may_be_joined_and_padded():
    assert gunzip(gzip.compress(b"one") + gzip.compress(b"two") + bytes(9000), MEGABYTE) == b"onetwo"
    with pytest.raises(BadFile, match="more than 100,000 gzip files"):
        gunzip(gzip.compress(b"") * 100_001, MEGABYTE)


@pytest.mark.parametrize("writing", [creating, replacing])
def test_a_write_that_fails_leaves_nothing(tmp_path, writing):
    def write():
        with writing(tmp_path / "file") as draft:
            draft.write_text("half")
            assert not (tmp_path / "file").exists()
            raise OSError

    with pytest.raises(OSError, match=r"^$"):
        write()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("has_links", [True, False])
def test_a_new_file_never_replaces_one_that_came_meanwhile(tmp_path, monkeypatch, has_links):
    def refuse(*_paths):
        raise PermissionError

    def write(name, meanwhile):
        with creating(tmp_path / name) as draft:
            draft.write_text("ours")
            (tmp_path / meanwhile).write_text("theirs")

    if not has_links:
        monkeypatch.setattr(Path, "hardlink_to", refuse)
    write("a", "b")
    with pytest.raises(FileExistsError):
        write("c", "c")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {
        "a": "ours",
        "b": "theirs",
        "c": "theirs",
    }


def test_a_game_with_slow_actions_limits_their_number():
    with pytest.raises(BadFile, match=r"line 4004: .* at most 4,000 actions"):
        parse_record("game purrrlock\nplayer A\nplayer B\n" + "referee on\nreferee off\n" * 2001, GAMES)
