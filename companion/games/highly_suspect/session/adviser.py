"""Hints on request, and the moves of computer players, for one state of the game at a time."""

from random import Random

from companion.frozen import Frozen
from companion.games.highly_suspect.coach.hints import Hint, advise_placement, hint
from companion.games.highly_suspect.coach.players import choose
from companion.games.highly_suspect.rules.actions import Place, Stop, Tilt
from companion.games.highly_suspect.rules.counters import slide
from companion.games.highly_suspect.rules.state import State
from companion.games.highly_suspect.session.view import Advice
from companion.grid import SIDES, Side, Square
from companion.language import Text, _, joined, ngettext
from companion.table.thinking import Thinker

FIRST_SIDE, WHOLE_LINE = 2, 3
SUGGESTED_SQUARES = 3


def who_acts(state: State) -> int | None:
    """The seat that must put down a detective or tilt."""
    if state.park is None or state.over:
        return None
    return state.waiting[0].by if state.waiting else state.active if state.pips else None


class Counsel(Frozen):
    """All that a hint can come to say."""

    hint: Hint = Hint()
    safest: Tilt | Stop | Place | None = None  # If no line catches him.
    squares: frozenset[Square] = frozenset()


class Adviser:
    def __init__(self, state: State, think: Thinker) -> None:
        self.state, self._think = state, think
        self._counsel = Counsel()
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

    def choose_move(self, seed: int, moves_made: int) -> None:
        if self._player and self._player.computer:
            self.move = self._think(_move, self._player.computer, self.state, f"{seed} move {moves_made}")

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
            if not self.depth:
                self._counsel = self._think(_counsel, self.state)
            self.depth += 1

    def keep_up_with(self, other: "Adviser") -> None:
        if other.depth > self.depth:
            self.depth, self._counsel = other.depth, other._counsel

    def squares(self) -> frozenset[Square]:
        if isinstance(self.move, Place):
            return frozenset([self.move.square])
        return self._counsel.squares

    def sides(self) -> tuple[Side, ...]:
        """The sides to press. With no catch to look for, the hint gives its move at once."""
        if isinstance(self.move, Tilt):
            return (self.move.side,)
        if self.depth and not self._hint.line:
            return (safest.side,) if isinstance(safest := self._counsel.safest, Tilt) else ()
        return self._hint.line[: None if self.depth == WHOLE_LINE else 1] if self.depth >= FIRST_SIDE else ()

    def risky_sides(self) -> tuple[Side, ...]:
        gifts = self._hint.gifts if self.depth else ()
        return tuple(side for side in gifts if side not in (*self._hint.line[:1], *self.sides()[:1]))

    def advice(self) -> Advice | None:
        if not self.depth:
            return None
        return Advice(len(self._hint.line), stop=isinstance(self._counsel.safest, Stop))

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

    @property
    def _hint(self) -> Hint:
        return self._counsel.hint


def _move(level: str, state: State, seed: str) -> Tilt | Stop | Place:
    return choose(level, state, Random(seed))


def _counsel(state: State) -> Counsel:
    if state.waiting:
        return Counsel(squares=frozenset(advise_placement(state)[:SUGGESTED_SQUARES]))
    found = hint(state)
    return Counsel(found, None if found.line else _safest(state, found.gifts))


def _safest(state: State, gifts: tuple[Side, ...]) -> Tilt | Stop | Place:
    """The move that gives rivals least. It is a tilt wherever one does no harm."""
    assert state.park is not None
    park, position = state.park, state.position
    move = choose("greedy", state, Random(0))
    harmless = [side for side in SIDES if side not in gifts and slide(park, position, side) != position]
    idle = not isinstance(move, Tilt) or slide(park, position, move.side) == position
    return Tilt(harmless[0]) if idle and harmless else move
