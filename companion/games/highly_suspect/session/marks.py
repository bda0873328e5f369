"""The board as a view has it, with the marks that show what the prompt asks for."""

from companion.games.highly_suspect.rules.counters import CROOK, Counter
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.situation import Situation
from companion.games.highly_suspect.session.view import BoardView
from companion.grid import Side, Square


def marked_board(now: Situation) -> BoardView | None:
    turns, state = now.turns, now.state
    if state.park is None:
        return None
    origin, pressed = (not now.sync.restoring and turns.unconfirmed_tilt) or (None, None)
    tilting = isinstance(now.asked, prompts.TiltBoard)
    advised = now.adviser.sides() if tilting else ()
    lit, suggested = _lit_and_starred(now)
    waiting = [entry.detective for entry in state.waiting]
    return BoardView(
        park=state.park,
        position=turns.position,
        astray=_astray(now),
        origin=origin,
        pressed=pressed,
        side=advised[0] if advised else side_to_keep_pressing(now),
        risky=now.adviser.risky_sides() if tilting else (),
        catchers=tuple(one for one in turns.catchers if turns.held or state.over or one in waiting),
        lit=lit,
        suggested=suggested,
        wrong=_wrong(now),
        line=advised if len(advised) > 1 else (),
        carry=_carry(now),
    )


def side_to_keep_pressing(now: Situation) -> Side | None:
    """That of the latest tilt, if a counter has stopped short on its way."""
    prompt = now.asked
    if not isinstance(prompt, prompts.Nudge) or now.sync.restoring:
        return None
    tilt, start, end = now.turns.unconfirmed_tilt, _sensed_instead(now, prompt), prompt.square
    if tilt is None or start is None or start == end:
        return None
    (east, north), steps = tilt[1].step, start.distance(end)
    return tilt[1] if end == (start.column + east * steps, start.row + north * steps) else None


def _lit_and_starred(now: Situation) -> tuple[frozenset[Square], frozenset[Square]]:
    if now.placing and now.placing.square:
        return frozenset([now.placing.square]), frozenset([now.placing.square])
    if now.placing or isinstance(now.asked, prompts.IllegalSquare):
        far = now.state.farthest_squares() if now.state.after_own_catch else frozenset()
        return now.state.legal_squares(), now.adviser.squares() or far
    return frozenset(), frozenset([now.asked.square] if isinstance(now.asked, prompts.Nudge) else ())


def _wrong(now: Situation) -> frozenset[Square]:
    mismatch = now.sync.squares.to_show
    wrong = mismatch.wrong if mismatch and isinstance(now.asked, prompts.Objection) else frozenset()
    wrong -= {now.asked.square} if isinstance(now.asked, prompts.Nudge) else set()  # That one has the star.
    return wrong | {now.proposal.square} if now.proposal else wrong


def _astray(now: Situation) -> tuple[Counter, Square | None] | None:
    prompt = now.asked
    return (prompt.counter, _sensed_instead(now, prompt)) if isinstance(prompt, prompts.Nudge) else None


def _carry(now: Situation) -> tuple[tuple[Square, Square], ...]:
    """From where to where a hand must move counters, as far as that is known."""
    prompt, position, placing = now.asked, now.turns.position, now.placing
    if placing and placing.square and placing.detective in position:
        return ((position[placing.detective], placing.square),)
    if isinstance(prompt, prompts.Nudge) and (start := _sensed_instead(now, prompt)):
        return ((start, prompt.square),)
    if isinstance(prompt, prompts.Restore) and (real := now.sync.real_position):
        return tuple((real[c], position[c]) for c in position if real.get(c, position[c]) != position[c])
    return ()


def _sensed_instead(now: Situation, nudge: prompts.Nudge) -> Square | None:
    """The one square that senses such a counter and should not."""
    difference = now.sync.squares.difference(now.turns.position)
    extras = difference.extras_like(nudge.counter)
    alike = [counter for counter in difference.missing if (counter is CROOK) == (nudge.counter is CROOK)]
    if len(alike) > 1:  # Counters that slid keep their lane.
        extras = tuple(s for s in extras if s.column == nudge.square.column or s.row == nudge.square.row)
    return extras[0] if len(extras) == 1 else None
