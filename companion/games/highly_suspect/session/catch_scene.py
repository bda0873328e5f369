"""Decides when a catch gets the whole screen. The game goes on underneath meanwhile."""

import math
from collections.abc import Sequence

from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.session.view import CatchScene

SCENE_SECONDS = 2.8


class CatchTimer:
    """`draws` is always who has earned each card so far, and `step` the number of the game's step."""

    def __init__(self, draws: Sequence[Counter]) -> None:
        self._draws, self._step = tuple(draws), 0
        self.scene: CatchScene | None = None
        self.ends_at = math.inf

    def follow(self, draws: Sequence[Counter], step: int, now: float) -> bool:
        """True if a scene has just begun. A later step ends it early, so it never holds up play."""
        pairs = enumerate(zip(draws, self._draws, strict=False))
        known = next((index for index, (new, old) in pairs if new is not old), len(self._draws))
        if catchers := tuple(draws[known:]):
            self.scene, self.ends_at = CatchScene(catchers, now), now + SCENE_SECONDS
            self._draws, self._step = tuple(draws), step
        elif now >= self.ends_at or step != self._step or tuple(draws) != self._draws:
            self.pass_over(draws)
        return bool(catchers)

    def pass_over(self, draws: Sequence[Counter]) -> None:
        """No scene for these cards, as after an undo or a redo."""
        self._draws, self.scene, self.ends_at = tuple(draws), None, math.inf
