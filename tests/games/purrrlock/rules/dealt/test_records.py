import json
from itertools import permutations
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.games.listed import GAMES
from companion.games.purrrlock.rules.actions import CrossOut
from companion.games.purrrlock.rules.cards import DECK
from companion.games.purrrlock.rules.game import GAME
from companion.storage.records import parse_record, write_record
from companion.storage.text_files import BadFile
from tests.games.purrrlock.rules.dealt.judge import judged_game
from tests.games.purrrlock.rules.dealt.tables import dealt, setup_of

SAMPLES = Path(__file__).parents[4] / "samples"
FINISHED = (SAMPLES / "purrrlock-dealt-record-1.txt").read_text()


def replay(name):
    return json.loads(CliRunner().invoke(main, ["replay", str(SAMPLES / name), "--json"]).stdout)


def test_the_samples_replay():
    assert replay("purrrlock-dealt-record-1.txt")["scores"] == {"Easy": 1, "Hard": 15, "Medium": 8}
    assert replay("purrrlock-dealt-unfinished-1.txt")["turn"] == "Easy"


@pytest.mark.parametrize("seed", range(4))
def test_an_export_gives_the_same_result_at_any_moment(seed):
    play, _met = judged_game(seed)
    assert parse_record(write_record(play), GAMES).actions == play.actions
    for kept in sorted(Random(seed).sample(range(len(play.actions)), 4), reverse=True):
        play.rewind(kept)
        again = parse_record(record := write_record(play), GAMES)
        assert GAME.result(again.state) == GAME.result(play.state)
        assert write_record(again) == record


def test_an_unfinished_export_names_only_cards_that_lie_face_up():
    play = dealt(None, "hard")
    play.do(CrossOut(0, play.state.detectives[0].hand))
    words = f"{write_record(play)} ".replace("\n", " ")
    face_up = {shown.card for one in play.state.detectives for shown in one.evidence}
    assert {card for card in DECK if f" {card} " in words} == face_up


def test_every_draw_pass_and_answer_is_checked():
    lines, changed = FINISHED.splitlines(), set()
    swaps = {"lead": "dead-end", "dead-end": "lead", "right": "wrong", "wrong": "right"}
    for number, line in enumerate(lines):
        *start, last = words = line.split()
        if words[0] in ("case", "draw", "pass", "shuffle") and last.isdigit():
            last = str(int(last) % 12 + 1)
        elif words[0] in ("clue", "guess", "paws"):
            last = swaps[last]
        else:
            continue
        changed.add(words[0])
        with pytest.raises(BadFile, match=f"line {number + 1}:"):
            parse_record("\n".join([*lines[:number], " ".join([*start, last])]), GAMES)
    assert changed == {"shuffle", "case", "draw", "pass", "clue", "guess", "paws"}


START = "game purrrlock\nplayer Ada\nplayer Ben\noption cards app\n"
TRAIL = START + "trail 1 1 1 2 2 2 3 3 3 1 2\n"


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (START + "option referee on", "has no option referee"),
        (START.replace("option", "option tokens app\noption"), "has no option tokens"),
        (START.replace("app", "real"), "expected one of: app"),
        (START.replace("option cards app", "computer Ada easy"), "needs: option cards app"),
        (START.replace("option cards app", "option trail easier"), "trail needs: option cards app"),
        (START + "option trail", "takes one value"),
        (START + "computer Cy hard", "unknown player 'Cy'"),
        (START + "computer Ada expert", "unknown level"),
        (START + "option trail long", "unknown value for trail"),
        (START + "shuffle -", "one 'trail' line"),
        (START + "trail 1 2 3", "11 Paw Prints, not 3"),
        (START + "trail" + " 3" * 11, "only 6 Paw Prints worth 3"),
        (TRAIL + "case Ada crow 1", "a shuffle must come first"),
        (TRAIL + "shuffle crow 1 crow", "like: shuffle crow 6"),
        (TRAIL + "shuffle crow 1", "crow 2 is missing"),
        (TRAIL + "shuffle -\ncase Ben -", "'case' line for Ada must come first"),
        (TRAIL + "shuffle -\ncase Ada", "like: case Ada crow 6"),
        (
            TRAIL + "shuffle -\ncase Ada -\nclue Ada rat 1 lead\nclue Ada rat 1 lead",
            "rat 1 lies face up already",
        ),
        (TRAIL + "end-turn", "unknown line"),
    ],
)
def test_a_bad_record_names_its_cause(record, cause):
    with pytest.raises(BadFile, match=cause):
        parse_record(record, GAMES)


def test_a_game_cannot_be_finished_with_secret_cards():
    lines = ["shuffle -" if line.startswith("shuffle") else line for line in FINISHED.splitlines()]
    with pytest.raises(BadFile, match="must name every card"):
        parse_record("\n".join(lines), GAMES)


def test_set_up_lines_may_come_in_any_order():
    lines = ["computer Ben hard", "option trail easier", "option cards app", "player Ada\nplayer Ben"]
    setups = {
        parse_record("\n".join(["game purrrlock", *order]), GAMES).setup for order in permutations(lines)
    }
    assert setups == {setup_of(None, "hard", easier_trail=True)}
