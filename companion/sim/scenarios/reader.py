"""A scenario's text, checked from top to bottom before anything runs."""

from collections.abc import Iterable
from pathlib import Path

from companion.frozen import Frozen
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.listed import GAMES
from companion.rules.common import IllegalAction, choose, whole_number
from companion.rules.notation import Words
from companion.rules.typed_setup import TypedSetup
from companion.sim.hardware import Build
from companion.sim.scenarios import deeds
from companion.sim.scenarios.expectations import read_expectation
from companion.sim.scenarios.words import Deed, Header, member, misspelt
from companion.storage.text_files import BadFile, read_text, worded_lines

SCENARIO_VERSION = 1
MOST_LINES = 2000
HIGHEST_SEED = 10**15

_HEADER = {"build": "build full", "seed": "seed 7", "game": f"game {HIGHLY_SUSPECT}"}
_SETUP = tuple(dict.fromkeys(word for game in GAMES.values() for word in game.rules.setup_reader.keywords))
_STEPS = (*deeds.EXAMPLES, "expect")

Lines = list[tuple[int, Words]]


class Step(Frozen):
    line: int
    deed: Deed


class Scenario(Frozen):
    header: Header
    steps: tuple[Step, ...]


def read_scenario(path: Path) -> Scenario:
    return parse_scenario(read_text(path))


def parse_scenario(text: str) -> Scenario:
    """Raises `BadFile` with the line and a suggestion."""
    lines = limited_lines(text)
    if not lines:
        raise BadFile(f"is empty; a scenario starts with the line: scenario {SCENARIO_VERSION}")
    _check_version(*lines[0])
    first_step = next((i for i, (_n, words) in enumerate(lines) if words[0].lower() in _STEPS), len(lines))
    header = read_header(lines[1:first_step])
    if first_step == len(lines):
        raise BadFile("nothing happens after the set-up; add a line such as: play to the end", lines[-1][0])
    return Scenario(header, read_steps(header, lines[first_step:]))


def limited_lines(text: str) -> Lines:
    lines: Lines = []
    for line in worded_lines(text):
        if len(lines) == MOST_LINES:
            raise BadFile(f"a scenario has at most {MOST_LINES} lines, comments aside", line[0])
        lines.append(line)
    return lines


def read_header(lines: Lines) -> Header:
    said: dict[str, tuple[int, str]] = {}
    number = None
    try:
        for number, words in lines:
            keyword = choose(words[0], [*_HEADER, *_SETUP, *_STEPS], "line")
            if keyword in said:
                raise IllegalAction(f"line {said[keyword][0]} has chosen the {keyword} already")
            if keyword in _HEADER:
                if len(words) != 2:
                    raise misspelt(_HEADER[keyword])
                said[keyword] = number, words[1]
        number, word = said.get("build", (None, Build.FULL))
        build = member(word, Build, "build")
        number, word = said.get("seed", (None, "0"))
        seed = whole_number(word, 0, HIGHEST_SEED, "the seed")
        number, word = said.get("game", (None, HIGHLY_SUSPECT))
        game = GAMES[choose(word, list(GAMES), "game")].rules
        reader = TypedSetup(game.setup_reader())
        for number, words in lines:  # noqa: B007 - the handler below reports it
            if words[0].lower() not in _HEADER and not reader.take(words):
                raise IllegalAction(f"{words[0]!r} is no part of the set-up")
        setup = reader.finish()
        game.start(setup)
    except IllegalAction as refusal:
        raise BadFile(refusal, number) from None
    return Header(build, seed, game.name, setup)


def read_steps(header: Header, lines: Iterable[tuple[int, Words]]) -> tuple[Step, ...]:
    steps = []
    for number, words in lines:
        try:
            if words[0].lower() in (*_HEADER, *_SETUP):
                raise IllegalAction(f"{words[0]!r} must come before anything happens")
            read = read_expectation if choose(words[0], _STEPS, "line") == "expect" else deeds.read_deed
            steps.append(Step(number, read(header, words)))
        except IllegalAction as refusal:
            raise BadFile(refusal, number) from None
    return tuple(steps)


def _check_version(number: int, words: Words) -> None:
    if words[0].lower() != "scenario" or len(words) != 2 or not words[1].isdigit():
        raise BadFile(f"a scenario starts with the line: scenario {SCENARIO_VERSION}", number)
    if words[1] != str(SCENARIO_VERSION):
        cause = f"this release reads scenarios of version {SCENARIO_VERSION}; upgrade Table Companion"
        raise BadFile(cause, number)
