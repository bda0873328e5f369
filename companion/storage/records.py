"""Game records: a game as plain text, one action a line. docs/records.md describes the format."""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from companion.rules.catalogue import AnyGame, Catalogue
from companion.rules.common import IllegalAction, choose
from companion.rules.game import SetupReader, SetupT, names_in, renamed
from companion.rules.names import distinct_names
from companion.rules.notation import Words
from companion.rules.play import Play
from companion.rules.seating import ChangeSeat, NamesAtTable
from companion.rules.typed_setup import TypedSetup
from companion.storage.text_files import BadFile, join_words, read_text, worded_lines

RECORD_VERSION = 1
GIVEN_UP, PRACTICE = "given-up", "practice"

_YEARS = range(1900, 3000)

AnyPlay = Play[Any, Any, Any]


class Record(NamedTuple):
    play: AnyPlay
    started: float | None = None  # Unix time.
    given_up: bool = False
    practice: bool = False


def read_record(path: Path, catalogue: Catalogue) -> AnyPlay:
    return parse_record(read_text(path), catalogue)


def parse_record(text: str, catalogue: Catalogue) -> AnyPlay:
    return parse_whole_record(text, catalogue).play


def parse_whole_record(text: str, catalogue: Catalogue) -> Record:
    """Play a record through the rules. Raises `BadFile` with the line and the cause."""
    head = list(islice(worded_lines(text), 3))
    if not head:
        raise BadFile(f"is empty; a record starts with a line such as: game {next(iter(catalogue))}")
    *older, latest = _possible_rules(head, catalogue)
    for game in older:
        with suppress(BadFile):
            return _played(text, game)
    return _played(text, latest)


def _possible_rules(head: Sequence[tuple[int, Words]], catalogue: Catalogue) -> list[AnyGame]:
    """The oldest first: a record that names no rules may be from before they changed."""
    number, words = head[0]
    try:
        versions = _game_of(words, catalogue).versions
        for number, words in head[1:]:  # noqa: B007 - the handler below reports it
            if words[0].lower() == "rules":
                named = [game for version, game in versions.items() if list(words[1:]) == [str(version)]]
                if not named:
                    raise IllegalAction(
                        f"this release knows rules 1 to {max(versions)}; upgrade Table Companion"
                    )
                return named
    except IllegalAction as refusal:
        raise BadFile(refusal, number) from None
    return list(versions.values())


def _played(text: str, game: AnyGame) -> Record:
    lines = worded_lines(text)
    number, _game_line = next(lines)
    head_ends = max(at for at, _words in islice(worded_lines(text), 3))
    reader, play, setup_ends = TypedSetup(game.setup_reader()), None, number
    started, given_up, practice = None, False, False
    try:
        for number, words in lines:
            keyword = words[0].lower()
            if given_up:
                raise IllegalAction("nothing can follow given-up")
            if keyword == "date":
                if started is not None:
                    raise IllegalAction("the date is given twice")
                started = _time_of(words)
                continue
            if keyword == PRACTICE:
                if words[1:]:
                    raise IllegalAction("write practice on a line of its own")
                practice = True
                continue
            given_up = " ".join(words).lower() in (GIVEN_UP, "given up")
            if play is None:
                names_rules = number <= head_ends and keyword == "rules"
                if not given_up and (names_rules or _is_version(words) or reader.take(words)):
                    setup_ends = number
                    continue
                play = _begin(game, reader, setup_ends)
                names = NamesAtTable(names_in(play.setup))
            if not given_up:
                _do(play, words, names)
            elif is_finished(play):
                raise IllegalAction("the game is finished, so it cannot be given up")
    except IllegalAction as refusal:
        raise BadFile(refusal, number) from None
    play = play or _begin(game, reader, setup_ends)
    # That is how releases up to 0.1.0 exported it.
    given_up |= text.rstrip().splitlines()[-1].strip() == "# given up" and not is_finished(play)
    return Record(play, started, given_up, practice)


def _do(play: AnyPlay, words: Words, names: NamesAtTable) -> None:
    game = play.game
    if len(play.actions) == game.most_actions:
        raise IllegalAction(f"a record of this game has at most {game.most_actions:,} actions")
    action = game.read_action(play.setup, words)
    if isinstance(action, ChangeSeat) and names.with_own_name(action) != action:
        raise IllegalAction("somebody of that name is playing already; two cannot have the same name")
    play.do(action)


def is_finished(play: AnyPlay) -> bool:
    """Over, with every score known."""
    standings = play.game.standings(play.state)
    return bool(standings and all(standing.score is not None for standing in standings))


def _time_of(words: Words) -> float:
    """Without a zone, it is this computer's."""
    with suppress(ValueError, OverflowError, OSError):
        if (moment := datetime.fromisoformat(" ".join(words[1:]).upper())).year in _YEARS:
            return moment.timestamp()
    raise IllegalAction("write the date year first, like: date 2026-10-04 15:30")


def write_record(
    play: AnyPlay, started: float | None = None, given_up: bool = False, practice: bool = False
) -> str:
    """The record of a game, without anything that is still secret."""
    game, setup = play.game, _with_readable_names(play.setup)
    lines: list[Words] = [["game", game.name], ["version", str(RECORD_VERSION)]]
    if game.rules_version > 1:
        lines.append(["rules", str(game.rules_version)])
    if started is not None:
        lines.append(["date", f"{datetime.fromtimestamp(started // 1, UTC):%Y-%m-%dT%H:%M:%SZ}"])
    if practice:
        lines.append([PRACTICE])
    lines += game.write_setup(setup)
    names = NamesAtTable(names_in(setup))
    for action in game.public_actions(play.state, play.actions):
        if isinstance(action, ChangeSeat):  # A player may have been renamed to the stand-in's name since.
            action = names.with_own_name(action)
        lines.append(action.words(names_in(setup)))
    if given_up:
        lines.append([GIVEN_UP])
    return "".join(f"{join_words(words)}\n" for words in lines)


def fingerprint(play: AnyPlay) -> int:
    """Equal for two games whose records differ only in names and looks, and seldom for any others."""
    game = play.game
    setup = renamed(game.bare(play.setup), lambda names: [f"Seat {seat}" for seat in range(len(names))])
    names, actions = names_in(setup), game.public_actions(play.state, play.actions)
    lines = [
        *game.write_setup(setup),
        *(one.words(names) for one in actions if not isinstance(one, ChangeSeat)),
    ]
    return zlib.crc32("\n".join(map(" ".join, lines)).encode())


def _with_readable_names(setup: SetupT) -> SetupT:
    """An old game may hold names that are now tidied, or refused as the same. Its record must import."""
    return renamed(setup, partial(distinct_names, nameless="Guest"))


def _begin(game: AnyGame, reader: SetupReader[Any], last_line: int) -> AnyPlay:
    try:
        return Play(game, reader.finish())
    except IllegalAction as refusal:
        raise BadFile(f"the set-up that ends here cannot be played: {refusal}", last_line) from None


def _game_of(words: Words, catalogue: Catalogue) -> AnyGame:
    if len(words) != 2 or words[0].lower() != "game":
        raise IllegalAction(f"a record starts with 'game' and one of: {', '.join(catalogue)}")
    return catalogue[choose(words[1], list(catalogue), "game")].rules


def _is_version(words: Words) -> bool:
    if words[0].lower() != "version":
        return False
    if list(words[1:]) != [str(RECORD_VERSION)]:
        raise IllegalAction(
            f"this release reads records of version {RECORD_VERSION}; upgrade Table Companion"
        )
    return True
