"""What one reading of the squares means for the game. Every function here is pure."""

from collections.abc import Mapping

from companion.frozen import Frozen, replace
from companion.games.highly_suspect.rules.actions import Place
from companion.games.highly_suspect.rules.counters import CROOK, Counter, Position
from companion.games.highly_suspect.rules.state import State
from companion.games.highly_suspect.session.comparison import (
    Difference,
    by_lanes,
    compare,
    could_have_slid,
    only_explanation,
    rough_explanation,
)
from companion.games.highly_suspect.session.tracker import Sensed
from companion.games.highly_suspect.session.turns import Turns
from companion.games.highly_suspect.session.view import (
    ClearSquare,
    IllegalSquare,
    Nudge,
    Objection,
    WhichDetective,
)
from companion.grid import Side, Square
from companion.language import _
from companion.rules.common import IllegalAction
from companion.sensing.square_reader import Reading


class Matches(Frozen):
    """The counters stand where the game has them."""


class TiltSeen(Frozen):
    side: Side
    roughly: bool = False  # Some counters stopped short.


class Mismatch(Frozen):
    prompt: Objection
    wrong: frozenset[Square]


Finding = Matches | TiltSeen | Place | Mismatch


def while_restoring(turns: Turns, sensed: Sensed) -> Finding:
    """No move is inferred, and it matters which detective is where."""
    difference = compare(turns.position, sensed.reading, sensed.known)
    return _mismatch(turns.position, difference, sensed.known) if difference else Matches()


def while_playing(turns: Turns, sensed: Sensed, arrivals: int) -> Finding | None:
    """It takes so many `arrivals` of counters to show a tilt. None means that a hand holds a detective."""
    expected = turns.position
    difference = compare(expected, sensed.reading)
    if not difference:
        return Matches()
    moved = compare(expected, sensed.counters)
    if moved and not _not_yet_carried(turns, moved, sensed):
        if _only_waiting_ones_moved(turns, moved):
            return _placement(turns.state, moved, sensed)
        if move := unreported_tilt(turns, sensed.counters, arrivals) or _placed_again(turns, moved, sensed):
            return move
    mismatch = _mismatch(expected, difference, {})
    if not difference.missing and (found := after_stuck_slide(turns, sensed)):
        for counter, square in expected.items():
            if found[counter] != square and square in sensed.reading.blind:  # A dead sensor hid that.
                return Mismatch(Nudge(counter, square), mismatch.wrong | {square})
    return mismatch


def unreported_tilt(turns: Turns, reading: Reading, arrivals: int) -> TiltSeen | None:
    """None is found while the latest tilt may be under way, as half a slide can look like a tilt back."""
    park, latest = turns.state.park, turns.unconfirmed_tilt
    assert park is not None
    if turns.catch_unsettled or (latest and could_have_slid(park, *latest, reading)):
        return None
    if side := only_explanation(park, turns.position, reading):
        return TiltSeen(side)
    side = rough_explanation(park, turns.position, reading, arrivals)
    return TiltSeen(side, roughly=True) if side else None


def after_stuck_slide(turns: Turns, sensed: Sensed) -> Position | None:
    """Who is where, if the reading fits the unconfirmed tilt with some counters stuck."""
    tilt, park = turns.unconfirmed_tilt, turns.state.park
    if not (tilt and park):
        return None
    believed_again = sensed.missed_once.difference(turns.position.values())
    return by_lanes(park, *tilt, replace(sensed.counters, blind=sensed.counters.blind - believed_again))


def located(turns: Turns, sensed: Sensed, answers: Mapping[Square, Counter]) -> Position | WhichDetective:
    """Where the counters that have moved are sensed, or what people must be asked first."""
    if not answers and (slid := after_stuck_slide(turns, sensed)):
        return slid
    known = {**sensed.known, **answers}
    difference = compare(turns.position, sensed.counters, known)
    found = {}
    if CROOK in difference.missing and difference.extra_crooks:
        if len(difference.extra_crooks) > 1:
            raise IllegalAction(_("Several squares sense a crook. Tap him, then his real square."))
        found[CROOK] = difference.extra_crooks[0]
    lost = [counter for counter in (*difference.missing, *turns.off_the_board) if counter is not CROOK]
    detectives = _who_is_who(lost, difference.extra_detectives, known)
    return detectives if isinstance(detectives, WhichDetective) else {**found, **detectives}


def _who_is_who(
    lost: list[Counter], squares: tuple[Square, ...], known: Mapping[Square, Counter]
) -> Position | WhichDetective:
    found = {known[square]: square for square in squares if known.get(square) in lost}
    lost = [detective for detective in lost if detective not in found]
    unexplained = [square for square in squares if square not in found.values()]
    if len(lost) == len(unexplained) == 1:
        return found | {lost[0]: unexplained[0]}
    return WhichDetective(unexplained[0], tuple(lost)) if lost and unexplained else found


def _mismatch(expected: Position, difference: Difference, known: Mapping[Square, Counter]) -> Mismatch:
    """Counters whose squares are empty go first, since they may be standing on the squares of others."""
    wrong = frozenset([*difference.extras, *(expected[counter] for counter in difference.missing)])
    if not difference.missing:
        return Mismatch(ClearSquare(difference.extras[0]), wrong)
    counter = min(difference.missing, key=lambda counter: expected[counter] in difference.extras)
    square, alike = expected[counter], difference.extras_like(counter)
    instead_of = known.get(square) if square in alike else None
    return Mismatch(Nudge(counter, square, lost=not alike, instead_of=instead_of), wrong)


def _only_waiting_ones_moved(turns: Turns, moved: Difference) -> bool:
    waiting = {entry.detective for entry in turns.state.waiting}
    return bool(waiting) and not (turns.unconfirmed or moved.extra_crooks) and waiting >= set(moved.missing)


def _placement(state: State, moved: Difference, sensed: Sensed) -> Finding | None:
    squares = moved.extra_detectives
    if not squares:
        return None
    candidates = _who_may_have_arrived(state, moved, sensed)
    if len(squares) > len(candidates):
        return Mismatch(ClearSquare(squares[0]), frozenset(squares))
    if illegal := [square for square in squares if square not in state.legal_squares()]:
        return Mismatch(IllegalSquare(candidates[0], illegal[0]), frozenset(illegal))
    if len(candidates) > 1:
        return Mismatch(WhichDetective(squares[0], tuple(candidates)), frozenset(squares[:1]))
    return Place(candidates[0], squares[0])


def _who_may_have_arrived(state: State, moved: Difference, sensed: Sensed) -> list[Counter]:
    waiting, blind = [entry.detective for entry in state.waiting], sensed.counters.blind
    if not state.setting_up:
        return [one for one in waiting if one in moved.missing or state.position[one] in blind]
    # The app has asked for the first. But that one may stand unseen on a blind square already.
    may_hide = sensed.out_of_order and not blind.isdisjoint(state.legal_squares())
    return waiting[:1] if len(moved.extra_detectives) == 1 and not may_hide else waiting


def _not_yet_carried(turns: Turns, moved: Difference, sensed: Sensed) -> bool:
    """Whether a detective's new square was tapped, and it still stands where it caught the crook."""
    detective = turns.just_placed
    if detective is None or moved.missing != (detective,):
        return False
    caught_on = _last_waiting(turns, detective).position.get(detective)
    return moved.extras == (caught_on,) and turns.state.position[detective] not in sensed.visited


def _placed_again(turns: Turns, moved: Difference, sensed: Sensed) -> Place | None:
    """Finds that the detective that was just put down has been moved to another legal square."""
    detective = turns.just_placed
    if detective is None or moved.missing != (detective,) or len(moved.extras) != 1:
        return None
    if turns.state.position[detective] not in sensed.visited:
        return None  # It was tapped in because its square senses nothing, and this may be the next detective.
    legal = moved.extra_detectives and moved.extras[0] in _last_waiting(turns, detective).legal_squares()
    return Place(detective, moved.extras[0]) if legal else None


def _last_waiting(turns: Turns, detective: Counter) -> State:
    return next(s for s in reversed(turns.play.states) if any(e.detective is detective for e in s.waiting))
