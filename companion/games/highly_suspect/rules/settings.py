"""What the owner can tell the app about their own box."""

from functools import lru_cache
from typing import Annotated, Any

from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.park import LARGEST, SMALLEST, Park
from companion.games.highly_suspect.rules.state import DEFAULT_PILE, FEWEST_CARDS, HIGHEST_CARD, MOST_CARDS
from companion.grid import Board
from companion.rules.settings import GameSetting, HasGameSettings
from companion.stored import between, length


@lru_cache(maxsize=2)  # Every view asks for the park.
def _playable_park(rows: tuple[str, ...]) -> Park:
    park = Park.from_rows(rows)
    if flaw := park.flaw():
        raise ValueError(flaw)
    return park


_Rows = Annotated[tuple[Annotated[str, length(0, 2000)], ...], length(SMALLEST, LARGEST)]
_Pile = Annotated[tuple[Annotated[int, between(0, HIGHEST_CARD)], ...], length(FEWEST_CARDS, MOST_CARDS)]

OWN_PARK = GameSetting[Park | None]("park", None, _Rows, _playable_park, lambda park: park and park.to_rows())
PILE = GameSetting[tuple[int, ...]]("pile", DEFAULT_PILE, _Pile, write=list)
SETTINGS: tuple[GameSetting[Any], ...] = (OWN_PARK, PILE)


def park_in_use(settings: HasGameSettings) -> Park:
    return OWN_PARK.of(settings) or DEFAULT_PARK


def sensed_board(settings: HasGameSettings) -> Board:
    park = park_in_use(settings)
    return Board(park.columns, park.rows, park.raised if OWN_PARK.of(settings) else None)
