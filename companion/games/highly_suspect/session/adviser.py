"""Hints on request, and the moves of computer players, for one state of the game at a time."""

from functools import cached_property
from random import Random

from companion.games.highly_suspect.coach.hints import Hint, advise_placement, hint
from companion.games.highly_suspect.coach.players import choose
from companion.games.highly_suspect.rules.actions import Place, Stop, Tilt
from companion.games.highly_suspect.rules.counters import slide
from companion.games.highly_suspect.rules.state import State
from companion.games.highly_suspect.session.view import Advice
from companion.grid import SIDES, Side, Square
from companion.language import Text, _, joined, ngettext

FIRST_SIDE, WHOLE_LINE = 2, 3
SUGGESTED_SQUARES = 3


def who_acts(state: State) -> int | None:
    """The seat that must put down a detective or tilt."""
    if state.park is None or state.over:
        return None
    return state.waiting[0].by if state.waiting else state.active if state.pips else None


class Adviser:
    def __init__(self, state: State) -> None:
        self.state = state
        self.depth = 0  # How much of the hint has been asked for.
        self.move: Tilt | Stop | Place | None = None
        seat = who_acts(state)
        self._player = None if seat is None else state.setup.players[seat]

    @property
    def name(self) -> str:
        return self._player.name if self._player else ""

    @property
    def computer_acts(self) -> bool:
        return self._player is not None and self._player.computer is not None

    def think(self, seed: int, moves_made: int) -> None:
        if self._player and self._player.computer:
            self.move = choose(self._player.computer, self.state, Random(f"{seed} move {moves_made}"))

    @property
    def has_more(self) -> bool:
        if self._player is None or self._player.computer or not self._player.hints:
            return False
        if not self.depth:
            return True
        line = self._hint.line
        return bool(line) and self.depth < (WHOLE_LINE if len(line) > 1 else FIRST_SIDE)

    def reveal_more(self) -> None:
        if self.has_more:
            self.depth += 1

    def squares(self) -> frozenset[Square]:
        if isinstance(self.move, Place):
            return frozenset([self.move.square])
        if self.depth and self.state.waiting:
            return frozenset(advise_placement(self.state)[:SUGGESTED_SQUARES])
        return frozenset()

    def sides(self) -> tuple[Side, ...]:
        """The sides to press. With no catch to look for, the hint gives its move at once."""
        if isinstance(self.move, Tilt):
            return (self.move.side,)
        if self.depth and not self._hint.line:
            return (self._safest.side,) if isinstance(self._safest, Tilt) else ()
        return self._hint.line[: None if self.depth == WHOLE_LINE else 1] if self.depth >= FIRST_SIDE else ()

    def risky_sides(self) -> tuple[Side, ...]:
        gifts = self._hint.gifts if self.depth else ()
        return tuple(side for side in gifts if side not in (*self._hint.line[:1], *self.sides()[:1]))

    def advice(self) -> Advice | None:
        if not self.depth:
            return None
        return Advice(len(self._hint.line), stop=not self._hint.line and isinstance(self._safest, Stop))

    def text(self) -> Text:
        if not self.depth:
            return ""
        if self.state.waiting:
            return _("The starred squares are best.")
        if self.depth == WHOLE_LINE:
            return _("Press the sides in this order, the lit one first.")
        if self.depth == FIRST_SIDE:
            return _("Start with the lit side.")
        count = len(self._hint.line)
        warning = _("Careful: a crossed side gives a rival a card.") if self.risky_sides() else ""
        if not count:
            move = _("Press the lit side.") if self.sides() else _("Best end your turn.")
            return joined([_("No catch this turn."), move, warning])
        found = ngettext("There is a catch in {count} tilt.", "There is a catch in {count} tilts.", count)
        return joined([found.format(count=count), warning])

    @cached_property
    def _hint(self) -> Hint:
        return hint(self.state)

    @cached_property
    def _safest(self) -> Tilt | Stop | Place:
        """The move that gives rivals least. It is a tilt wherever one does no harm."""
        assert self.state.park is not None
        park, position, gifts = self.state.park, self.state.position, self._hint.gifts
        move = choose("greedy", self.state, Random(0))
        harmless = [side for side in SIDES if side not in gifts and slide(park, position, side) != position]
        idle = not isinstance(move, Tilt) or slide(park, position, move.side) == position
        return Tilt(harmless[0]) if idle and harmless else move
