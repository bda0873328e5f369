"""What one reading of the squares means for the game. `SquareMonitor` decides when to believe it."""

from collections.abc import Container

from companion.frozen import Frozen
from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.rules.state import State
from companion.games.highly_suspect.session.comparison import (
    Difference,
    could_have_slid,
    first_instruction,
    only_explanation,
    rough_explanation,
)
from companion.games.highly_suspect.session.turn_draft import TurnDraft
from companion.games.highly_suspect.session.view import IllegalSquare, Objection, WhichDetective
from companion.grid import Side, Square
from companion.sensing.square_reader import Reading


class Matches(Frozen):
    """The counters stand where the game has them."""


class TiltSeen(Frozen):
    side: Side
    roughly: bool = False  # Some counters stopped short.


class Placed(Frozen):
    detective: Counter
    square: Square


class Mismatch(Frozen):
    prompt: Objection
    wrong: frozenset[Square]
    is_new: bool = False  # The first since the board last matched, so it is worth a sound.


Finding = Matches | TiltSeen | Placed | Mismatch


def unreported_tilt(draft: TurnDraft, reading: Reading, arrivals: int) -> TiltSeen | None:
    """None while the latest tilt may still be under way: half a slide can look like a tilt back."""
    park, expected = draft.state.park, draft.position()
    assert park is not None
    latest = draft.latest_tilt() if draft.unconfirmed else None
    if draft.catch_unsettled or (latest and could_have_slid(park, *latest, reading)):
        return None
    if side := only_explanation(park, expected, reading):
        return TiltSeen(side)
    side = rough_explanation(park, expected, reading, arrivals)
    return TiltSeen(side, roughly=True) if side else None


def only_waiting_ones_moved(draft: TurnDraft, difference: Difference) -> bool:
    waiting = {entry.detective for entry in draft.state.waiting}
    return set(difference.missing) <= waiting and not difference.extra_crooks


def placement(
    draft: TurnDraft, difference: Difference, reading: Reading, *, out_of_order: bool
) -> Finding | None:
    """`out_of_order`: after an undo or a restart, the board may hold detectives that the game has not."""
    state, squares = draft.state, difference.extra_detectives
    if not squares:
        return None  # Still in somebody's hand.
    waiting = [entry.detective for entry in state.waiting]
    if state.setting_up:
        # The app has asked for the first. But that one may stand unseen on a blind square already.
        may_hide = out_of_order and not reading.blind.isdisjoint(state.legal_squares())
        candidates = waiting[:1] if len(squares) == 1 and not may_hide else waiting
    else:
        candidates = [d for d in waiting if d in difference.missing or state.position[d] in reading.blind]
    if not candidates or len(squares) > len(candidates):
        return Mismatch(first_instruction({}, Difference((), (), squares), {}), frozenset(squares))
    if illegal := [square for square in squares if square not in state.legal_squares()]:
        return Mismatch(IllegalSquare(candidates[0], illegal[0]), frozenset(illegal))
    if len(candidates) > 1:
        return Mismatch(WhichDetective(squares[0], tuple(candidates)), frozenset(squares[:1]))
    return Placed(candidates[0], squares[0])


def not_yet_carried(draft: TurnDraft, difference: Difference, sensed_since: Container[Square]) -> bool:
    """A detective's new square was tapped, and it still stands where it caught the crook."""
    detective = draft.just_placed()
    if detective is None or difference.missing != (detective,):
        return False
    caught_on = _last_waiting(draft, detective).position.get(detective)
    return difference.extras == (caught_on,) and draft.state.position[detective] not in sensed_since


def placed_again(draft: TurnDraft, difference: Difference, sensed_since: Container[Square]) -> Placed | None:
    """The detective that was just put down has been moved to another legal square."""
    detective = draft.just_placed()
    if detective is None or difference.missing != (detective,) or len(difference.extras) != 1:
        return None
    if draft.state.position[detective] not in sensed_since:
        return None  # It was tapped in because its square senses nothing, and this may be the next detective.
    before = _last_waiting(draft, detective)
    legal = difference.extra_detectives and difference.extras[0] in before.legal_squares()
    return Placed(detective, difference.extras[0]) if legal else None


def _last_waiting(draft: TurnDraft, detective: Counter) -> State:
    return next(s for s in reversed(draft.play.states) if any(e.detective is detective for e in s.waiting))
