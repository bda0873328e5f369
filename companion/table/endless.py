"""Puzzles without end: how far a player has come, and how their level follows their results."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple, Self

from companion.frozen import Frozen
from companion.table.profiles import Roster

# A level is kept in hundredths. A miss takes off three times what a success adds, so the level settles where
# three puzzles in four are solved at the first try. The first steps are long, to get there soon.
_ONE_LEVEL = 100
_FIRST_STEP, _LAST_STEP, _STEP_SHRINKS = 100, 20, 6
_STEPS_DOWN = 3
_STARTS = 2**20


class Ladder(NamedTuple):
    """A game's levels, from 1."""

    top: int
    after_path: int  # Where somebody begins who has every star of the path.
    of_the_day: int


class Progress(Frozen):
    """One player's in one game. Each number is higher for whoever has come further, as a merge needs."""

    hundredths: int
    tried: int
    number: int  # A game numbers all its puzzles. Those below this are behind the player, so none repeats.

    @classmethod
    def of(cls, roster: Roster, game: str, player: str, ladder: Ladder, on_path: Sequence[bool]) -> Self:
        """`on_path` says which stops they solved without a slip. Each name starts at a number of its own."""
        head_start = _ONE_LEVEL * (ladder.after_path - 1) * sum(on_path) // len(on_path)
        at_first = (_ONE_LEVEL + head_start, 0, zlib.crc32(player.encode(errors="replace")) % _STARTS)
        hundredths, tried, number = (
            roster.number(player, key, usual) for key, usual in zip(_keys(game), at_first, strict=True)
        )
        return cls(_on_ladder(hundredths, ladder), max(tried, 0), number)

    @property
    def level(self) -> int:
        return self.hundredths // _ONE_LEVEL

    def after(self, ladder: Ladder, next_number: int, *, at_first_try: bool) -> "Progress":
        step = max(_LAST_STEP, _FIRST_STEP - _STEP_SHRINKS * self.tried)
        hundredths = self.hundredths + (step if at_first_try else -_STEPS_DOWN * step)
        return Progress(_on_ladder(hundredths, ladder), self.tried + 1, max(self.number, next_number))

    def numbers(self, game: str) -> dict[str, int]:
        return dict(zip(_keys(game), (self.hundredths, self.tried, self.number), strict=True))


def _keys(game: str) -> tuple[str, ...]:
    return tuple(f"endless {game} {part}" for part in ("level", "tried", "number"))


def _on_ladder(hundredths: int, ladder: Ladder) -> int:
    return min(max(hundredths, _ONE_LEVEL), (ladder.top + 1) * _ONE_LEVEL - 1)
