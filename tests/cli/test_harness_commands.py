import json

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.table.session import Session

HEAD = "scenario 1\nbuild screen\nplayer Ada\nplayer Ben\n"


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)))


def test_scenario_says_which_files_passed_and_which_failed(tmp_path):
    (tmp_path / "good.txt").write_text(HEAD + "expect turn Ada")
    (tmp_path / "bad.txt").write_text(HEAD + "expect turn Ben")
    assert run("scenario", tmp_path / "good.txt").exit_code == 0
    result = run("scenario", tmp_path / "bad.txt", tmp_path / "good.txt")
    assert result.exit_code == 1
    assert result.stdout.replace(f"{tmp_path}/", "").splitlines() == [
        "bad.txt: line 5: expected turn Ben, but it is the turn of Ada",
        "good.txt: ok",
        "1 passed, 1 failed",
    ]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("typo.txt", HEAD + "wiat 1", "typo.txt: line 5: unknown line 'wiat'; did you mean 'wait'?"),
        ("huge.txt", "#" * 1_100_000, "limit of 1 MB"),
        ("report.zip", "no archive", "report.zip: "),
        ("absent.txt", None, "cannot be read"),
    ],
    ids=["typo", "huge", "report", "absent"],
)
def test_scenario_refuses_a_bad_file(tmp_path, name, content, cause):
    if content:
        (tmp_path / name).write_text(content)
    result = run("scenario", tmp_path / name)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_soak_ends_with_one_line_of_json_whatever_the_number_of_jobs(tmp_path):
    words = ("soak", "--games", 2, "--seed", 3, "--faults", "kill,undo", "--json", "--failures", tmp_path)
    alone, shared = run(*words, "--jobs", 1), run(*words, "--jobs", 2)
    assert (alone.exit_code, alone.stdout) == (0, shared.stdout)
    totals = json.loads(alone.stdout.splitlines()[-1])
    assert (totals["games"], totals["finished"], set(totals["faults"])) == (2, 2, {"kill", "undo"})
    assert set(totals["taps_per_turn"]) == {"screen", "tilt", "full"}
    assert list(tmp_path.iterdir()) == []


def test_soak_saves_a_failure_that_scenario_reproduces(tmp_path, plant):
    plant(Session, "handle", lambda *_args: 1 / 0)
    result = run("soak", "--games", 1, "--seed", 3, "--failures", tmp_path)
    assert (result.exit_code, "crashed 1" in result.stdout) == (1, True)
    again = run("scenario", tmp_path / "seed-3-game-1.txt")
    assert (again.exit_code, "crashed with ZeroDivisionError" in again.stdout) == (1, True)


def test_soak_refuses_an_unknown_fault():
    result = run("soak", "--faults", "kil")
    assert (result.exit_code, "did you mean 'kill'" in result.stderr) == (2, True)
