"""Sides and squares, the words that rules, sensors and screens share."""

import re
from enum import StrEnum
from typing import NamedTuple

from companion.language import Message, pgettext


class Side(StrEnum):
    """A side of the board, in clockwise order."""

    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @property
    def step(self) -> tuple[int, int]:
        """One square towards this side, as (columns, rows)."""
        return _STEPS[self]

    def turned(self, quarters: int) -> "Side":
        """The side that many quarter turns clockwise from this one."""
        return SIDES[(SIDES.index(self) + quarters) % 4]


SIDES = tuple(Side)
_STEPS = {Side.NORTH: (0, 1), Side.EAST: (1, 0), Side.SOUTH: (0, -1), Side.WEST: (-1, 0)}


def side_name(side: Side) -> Message:
    return {
        # Translators: Fills {side}. Offer the forms that those sentences need.
        Side.NORTH: pgettext("side of the board", "north"),
        Side.EAST: pgettext("side of the board", "east"),
        Side.SOUTH: pgettext("side of the board", "south"),
        Side.WEST: pgettext("side of the board", "west"),
    }[side]


class Square(NamedTuple):
    """Columns run east and rows run north, both from 0: `Square(0, 0)` is a1."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{chr(ord('a') + self.column)}{self.row + 1}"

    @classmethod
    def named(cls, name: str) -> "Square":
        found = re.fullmatch(r"([a-z])([1-9][0-9]?)", name.lower())
        if not found:
            raise ValueError(f"{name!r} is not a square: write a letter and a number, such as c4")
        return cls(ord(found[1]) - ord("a"), int(found[2]) - 1)

    def towards(self, side: Side) -> "Square":
        east, north = _STEPS[side]
        return Square(self.column + east, self.row + north)

    def distance(self, other: "Square") -> int:
        """Steps along rows and columns, so 1 means orthogonally next to each other."""
        return abs(self.column - other.column) + abs(self.row - other.row)


class Board(NamedTuple):
    """What the sensors need to know of the board that lies on them."""

    columns: int
    rows: int
    raised: frozenset[Square] | None  # None until the owner has entered their own board.
