"""How strongly the `adaptive` robot plays: a number in the set-up, which follows from a person's results."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import tanh
from statistics import fmean
from typing import Any, NamedTuple, TypeVar, cast

from companion.cast import ADAPTIVE, ROBOT_LEVELS
from companion.frozen import replace
from companion.rules.common import IllegalAction, choose
from companion.rules.game import Game, SetupT, Standing
from companion.rules.notation import Number, Unread, Words

T = TypeVar("T")

STRONGEST = 100  # It plays as `hard` does. At 0 it overlooks nearly everything.
STRENGTH = Number("a robot's strength", 0, STRONGEST)
FOR_A_NEWCOMER = 25
REMEMBERED_GAMES = 30

_SPREAD = 60  # A player who is this much stronger has three quarters of the greatest lead, on average.
# How far the greatest surprise moves the level: at first, and at least. The least follows a learner.
_FIRST_STEP, _LEAST_STEP = 60, 8


class Meeting(NamedTuple):
    """How a player did against one robot in one game."""

    strength: int
    lead: float  # From -1 to 1.


def meetings(
    game: Game[Any, Any, Any], setup: Any, standings: Sequence[Standing], seat: int
) -> list[Meeting]:
    """Of that seat with each robot, whatever its level, that played most of its own turns."""
    return [
        Meeting(
            strength_of(rival) if rival.computer == ADAPTIVE else game.strengths[rival.computer],
            max(-1, min(1, game.lead(standings[seat], standing))),
        )
        for other, (rival, standing) in enumerate(zip(setup.players, standings, strict=True))
        if other != seat and rival.computer in (ADAPTIVE, *game.strengths) and not standing.stood_in
    ]


def level_after(games: Iterable[Sequence[Meeting]]) -> int:
    """The strength that is a match for whoever played these games, the oldest first.

    As in Elo's ratings, each game moves the level by how much better or worse it went than was expected.
    """
    level: float = FOR_A_NEWCOMER
    for count, met in enumerate([met for met in games if met][-REMEMBERED_GAMES:]):
        surprise = fmean(lead - tanh((level - strength) / _SPREAD) for strength, lead in met)
        level += surprise * max(_LEAST_STEP, _FIRST_STEP / (1 + count / 2))
    return max(0, min(STRONGEST, round(level)))


def fitted(setup: SetupT, strength: Callable[[int], int]) -> SetupT:
    """With a strength, asked for by seat, for each `adaptive` robot. Other seats have none."""
    old: Any = setup
    if not any(getattr(player, "computer", None) for player in old.players):
        return setup
    players = tuple(
        replace(player, strength=strength(seat) if player.computer == ADAPTIVE else None)
        for seat, player in enumerate(old.players)
    )
    return cast(SetupT, replace(old, players=players))


def strength_of(player: Any) -> int:
    """A record that was typed need not give one."""
    return FOR_A_NEWCOMER if player.strength is None else int(player.strength)


def way_of_playing(ways: Sequence[tuple[int, T]], strength: int, luck: float) -> T:
    """One of the two whose strengths, in rising order, lie around this one. The nearer is the likelier."""
    for (low, weaker), (high, stronger) in pairwise(ways):
        if strength < high:
            return stronger if luck < (strength - low) / (high - low) else weaker
    return ways[-1][1]


def read_level(words: Words) -> tuple[str, int | None]:
    """The level and the strength that end a `computer` line."""
    level = choose(words[0], ROBOT_LEVELS, "level")
    if len(words) > (2 if level == ADAPTIVE else 1):
        raise IllegalAction("write this line like: computer Ada easy, or: computer Ada adaptive 40")
    return level, STRENGTH.read(Unread(words[1:]), ()) if words[1:] else None


def computer_lines(players: Iterable[Any]) -> list[Words]:
    return [
        ["computer", one.name, one.computer, *([str(strength_of(one))] if one.computer == ADAPTIVE else [])]
        for one in players
        if one.computer
    ]
