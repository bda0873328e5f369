"""What `adaptive` learns in a match between two sides. At the table, the stored games hold this."""

from collections.abc import Sequence
from typing import Any

from companion.rules.game import Game, SetupT, Standing
from companion.rules.strength import REMEMBERED_GAMES, Meeting, fitted, level_after, meetings


class Memory:
    """`first_seat` is always the first side's seat in that game."""

    def __init__(self) -> None:
        self.games: tuple[list[list[Meeting]], ...] = ([], [])  # How each side has done.

    def fit(self, setup: SetupT, first_seat: int) -> SetupT:
        return fitted(setup, lambda seat: level_after(self.games[seat == first_seat][-REMEMBERED_GAMES:]))

    def note(
        self, game: Game[Any, Any, Any], setup: object, standings: Sequence[Standing], first_seat: int
    ) -> None:
        for games, seat in zip(self.games, (first_seat, 1 - first_seat), strict=True):
            games.append(meetings(game, setup, standings, seat))
