import csv
import io
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.storage.files import FolderLock
from companion.table.history.events import DeleteGame, RenamePlayer, TakeBack
from tests.storage.evening import Evening
from tests.table.history.family import Family, purrrlock, suspect

SAMPLE = Path(__file__).parents[1] / "samples" / "history-v1.csv"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(main, [*words, "--data-dir", "data"])


def typed(name, text, encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return name


def test_imported_games_are_listed_with_the_numbers_that_export_takes(run):
    assert run("history").output == "There are no games in data.\n"
    result = run("import", typed("a.txt", suspect()), typed("b.txt", purrrlock("Noor")))
    assert (result.exit_code, result.output) == (0, "a.txt: imported as game 1\nb.txt: imported as game 2\n")
    first, second = run("history").output.splitlines()
    assert re.fullmatch(r" +1  [\d :-]{16}  highly-suspect  Ada 6 \(won\), Ben 1", first)
    assert second.endswith("Noor 9 (won), Ben 0")
    assert "player Noor" in run("export", "2").output


def test_a_bad_file_adds_nothing_and_does_not_stop_the_others(run):
    bad = typed("bad.txt", suspect("Mia").replace("catch blue", "catch bleu"))
    result = run("import", bad, "absent.txt", typed("good.txt", suspect()))
    assert result.exit_code == 2
    assert "bad.txt: line 9: unknown detective 'bleu'" in result.stderr
    assert "absent.txt: cannot be read" in result.stderr
    assert set(Family(Path("data")).careers) == {"Ada", "Ben"}


def test_a_game_is_imported_once_however_it_was_typed_and_whoever_was_renamed(run):
    run("import", typed("a.txt", suspect()))
    Family(Path("data")).send(RenamePlayer("Ada", "Eve"))
    retyped = "# Sunday\r\n" + suspect().replace("\n", "\r\n").replace("roll", "ROLL ")
    assert (
        run("import", typed("b.txt", retyped, "utf-8-sig")).output == "b.txt: skipped, it is game 1 already\n"
    )
    run("export", "1", "-o", "renamed.txt")
    assert "skipped" in run("import", "renamed.txt").output
    Family(Path("data")).send(DeleteGame(1))
    assert "imported as game 2" in run("import", "a.txt").output


def test_the_export_of_a_game_played_here_is_recognised(run):
    secret = "game purrrlock\nplayer Ada\nplayer Ben\noption referee on\nhide Ada crow 6\n"
    Family(Path("data"), suspect(), secret)
    for number in "12":
        run("export", number, "-o", number)
        assert run("import", number).output == f"{number}: skipped, it is game {number} already\n"
    assert "imported" in run("import", typed("other.txt", suspect().replace("3 2 1", "2 2 2"))).output


def test_a_practice_game_stays_one_through_import_bin_and_export_and_counts_for_nobody(run):
    sample = SAMPLE.with_name("record-1-practice.txt")
    assert run("import", str(sample)).output.endswith("imported as game 1, practice\n")
    family = Family(Path("data"))
    family.send(DeleteGame(1))
    family.send(TakeBack(1))
    assert {name: career.games for name, career in family.careers.items()} == {"Ada": 0, "Ben": 0}
    assert run("history").output.endswith("Ada 6 (won), Ben 1 [practice]\n")
    assert run("history", "--csv", "-").output.splitlines()[-1].endswith(",1")
    assert run("export", "1").output == sample.read_text()
    assert (
        "line 2: write practice on a line of its own"
        in run("import", typed("a", "game purrrlock\npractice no")).stderr
    )


def test_import_refuses_while_the_app_runs_but_history_does_not(run):
    Family(Path("data"), suspect())
    lock = FolderLock(Path("data"))
    result = run("import", typed("a.txt", purrrlock()))
    assert (result.exit_code, "already running" in result.stderr) == (2, True)
    assert len(run("history").output.splitlines()) == 1
    lock.release()


def test_the_spreadsheet_keeps_its_format_and_overwrites_nothing(run):
    Family(Path("data"), suspect("Zoë", "Ben, junior"), purrrlock(), "game purrrlock\nplayer Ada\nplayer Ben")
    assert run("history", "--csv", "games.csv").exit_code == 0
    written = Path("games.csv").read_bytes()
    local_time = re.compile(rb"2026-01-\d\d \d\d:\d\d")
    rows, released = (local_time.sub(b"", sheet).splitlines() for sheet in (written, SAMPLE.read_bytes()))
    assert [row.rsplit(b",", 2)[0] for row in rows] == released
    assert [row.split(b",")[-2:] for row in rows] == [
        [b"stood_in", b"practice"],
        *[[b"0", b"0"]] * 4,
        *[[b"", b"0"]] * 2,
    ]
    assert written.startswith(b"\xef\xbb\xbfgame_number,")
    again = run("history", "--csv", "games.csv")
    assert (again.exit_code, Path("games.csv").read_bytes()) == (2, written)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("name", ["=1+1", "+1", "-A1", "@SUM(A1)", "＝1", "x;=1+1", "x,=1+1", 'x;"=1'])
def test_no_name_becomes_a_formula_whichever_separator_the_spreadsheet_expects(run, name, language):
    Family(Path("data"), suspect(name))
    Path("data/settings.json").write_text(f'{{"version": 1, "language": "{language}"}}')
    text = run("history", "--csv", "-").stdout_bytes.decode("utf-8-sig")
    rows = {mark: list(csv.reader(io.StringIO(text), delimiter=mark)) for mark in ",;"}
    assert rows[";" if language == "de" else ","][1][5].replace("'", "") == name
    cells = [cell for table in rows.values() for row in table for cell in row]
    assert not [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@＝"))]


def test_a_damaged_database_is_named_and_left_as_it_is(run):
    Path("data").mkdir()
    typed("data/games.sqlite", "not a database" * 100)
    result = run("history")
    assert (result.exit_code, "games.sqlite cannot be read" in result.stderr) == (2, True)
    assert Path("data/games.sqlite").read_text().startswith("not a database")


def test_export_and_import_keep_the_date_and_that_the_game_was_given_up(run):
    record = "game highly-suspect\nplayer Ada\nDate 2025-10-04 15:30\nplayer Ben\nno-park\nstop\nGiven-up\n"
    assert run("import", typed("a.txt", record)).output == "a.txt: imported as game 1, given up\n"
    history, exported = run("history").output, run("export").output
    assert "2025-10-04 15:30" in history
    Path("data").rename("first")
    run("import", typed("b.txt", exported))
    assert (run("history").output, run("export").output) == (history, exported)


def test_a_game_that_an_earlier_release_exported_as_given_up_is_given_up(run):
    run("import", str(SAMPLE.with_name("record-1-given-up-as-comment.txt")))
    assert run("history").output.endswith("(given up)\n")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("date 04/10/2025", "year first"),
        ("given-up\nstop", "nothing can follow"),
        ("date 2025-01-01\n" * 2, "twice"),
    ],
)
def test_a_date_or_an_end_that_makes_no_sense_is_refused(run, line, cause):
    result = run("import", typed("a.txt", f"game highly-suspect\nplayer Ada\nplayer Ben\nno-park\n{line}"))
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_like_games_on_two_dates_are_two_games(run):
    files = [typed(f"{day}.txt", f"{suspect()}date 2025-10-0{day}\n") for day in (1, 2)]
    assert run("import", *files, *files).output.count("imported") == 2


def test_an_export_from_before_a_rename_is_recognised(run):
    family = Family(Path("data"), suspect())
    run("export", "-o", "old.txt")
    family.send(RenamePlayer("Ada", "Eve"))
    assert "skipped" in run("import", "old.txt").output


@pytest.mark.parametrize("was_imported", [True, False])
def test_a_game_that_is_imported_while_it_is_in_the_bin_is_one_game(run, was_imported):
    if was_imported:
        run("import", typed("a.txt", suspect()))
    else:
        Family(Path("data"), suspect())
        run("export", "-o", "a.txt")
    Family(Path("data")).send(DeleteGame(1))
    run("import", "a.txt")
    family = Family(Path("data"))
    family.send(TakeBack(1))
    assert [game.number for game in family.summaries] == [1]


@pytest.mark.parametrize("command", ["history", "export"])
def test_a_missing_database_is_said_to_be_missing(run, command):
    run("import", typed("a.txt", suspect()))
    Path("data/games.sqlite").unlink()
    result = run(command)
    assert result.exit_code == 2
    assert re.search(r"games.sqlite is missing(.|\n)*table-companion-backup-001.zip", result.stderr)


@pytest.mark.parametrize("seal", ["seal", "NULL"])
def test_a_score_that_the_steps_contradict_is_not_listed(run, seal):
    run("import", typed("a.txt", suspect()))
    right = (run("history").output, run("history", "--csv", "-").output)
    with closing(sqlite3.connect("data/games.sqlite")) as db:
        db.executescript(f"UPDATE seats SET score = 64 WHERE seat = 1; UPDATE games SET seal = {seal}")
    assert (run("history").output, run("history", "--csv", "-").output) == right


def test_an_export_has_the_steps_that_only_the_spare_has(run):
    Evening(Path("live")).play(5)
    shutil.copytree("live", "data", ignore=shutil.ignore_patterns("*-wal", "*-shm"))
    assert run("export").output.count("stop") == 5
