"""Which remedies and doubts are called for at the moment."""

import math
from collections.abc import Iterable

from companion.sim.faults.harms import SEQUELS, SEVERAL_HARMS, WITH_A_BOARD, WITHOUT_A_BOARD, Harm
from companion.sim.people.remedies import Doubt, Needs, Remedy

AFTERMATH_SECONDS = 2.0  # The app takes this long to object to what a fault left behind.


class Excuses:
    """Each lasts from its cause until the first turn that is closed after the aftermath."""

    def __init__(self, *, follows_board: bool) -> None:
        self._follows_board = follows_board
        self._harmed_at: dict[Harm, float] = {}
        self._needed_at: dict[Remedy | Doubt, float] = {}
        self._since = -math.inf

    def harmed(self, harm: Harm | None, until: float) -> None:
        if harm:
            self._harmed_at[harm] = until

    def needed(self, need: Remedy | Doubt, now: float) -> None:
        self._needed_at[need] = now
        if need is Remedy.UNDO:
            self.harmed(Harm.UNDONE, now)

    def close_turn(self, now: float) -> None:
        self._since = now - AFTERMATH_SECONDS

    def current(self, lasting: Iterable[Harm | None]) -> Needs:
        """`lasting` are the harms of the faults that are not over yet."""
        harms = {*filter(None, lasting), *(harm for harm, at in self._harmed_at.items() if at > self._since)}
        calls_for = WITH_A_BOARD if self._follows_board else WITHOUT_A_BOARD
        needs = [calls_for.get(harm, ()) for harm in harms]
        needs += [SEQUELS.get(need, ()) for need, at in self._needed_at.items() if at > self._since]
        if self._follows_board and len(harms) > 1:
            needs.append(SEVERAL_HARMS)
        return frozenset(need for group in needs for need in group)

    @property
    def may_ask_about_the_park(self) -> bool:
        """The app collects odd slides all through a game, and asks when the square is free."""
        return Remedy.MOVE_COUNTER in self._needed_at or Doubt.OBJECTION in self._needed_at
