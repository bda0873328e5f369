import json

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK


def match(*arguments):
    return CliRunner().invoke(main, ["match", *arguments])


def tally(*arguments):
    result = match("greedy", "easy", "--games", "20", "--json", *arguments)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_json_gives_the_first_levels_share_and_its_interval():
    found = tally()
    assert found["wins"] + found["ties"] + found["losses"] == found["games"] == 20
    assert found["win_share"] == (found["wins"] + found["ties"] / 2) / 20
    assert found["interval"][0] < found["win_share"] < found["interval"][1]


def test_the_seed_and_the_park_decide_the_games():
    assert tally("--seed", "3") == tally("--seed", "3")
    assert any(tally("--seed", seed) != tally() for seed in "123")
    assert any(tally("--seed", seed, "--park", "random") != tally("--seed", seed) for seed in "123")


def test_a_park_file_is_played(tmp_path):
    file = tmp_path / "park.txt"
    file.write_text("\n".join(DEFAULT_PARK.to_rows()))
    assert tally("--park", str(file)) == tally()


def test_without_json_it_prints_for_people():
    assert "95 % interval" in match("HARD", "greedy", "--games", "2").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["expert", "easy"], "'expert' is not one of"),
        (["easy", "easy", "--games", "0"], "--games"),
        (["easy", "easy", "--games", "100001"], "--games"),
        (["easy", "easy", "--park", "no-such-park.txt"], "no-such-park.txt: no such file or park"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    result = match(*arguments)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_purrrlock_gives_the_same_keys_and_the_share_of_catches():
    found = tally("--game", "purrrlock")
    assert list(found) == [*tally(), "caught_share"]
    assert found["wins"] > found["losses"]
    assert 0.5 < found["caught_share"] <= 1
    assert found == tally("--game", "purrrlock")
    assert "has no park" in match("easy", "easy", "--game", "purrrlock", "--park", "random").stderr
