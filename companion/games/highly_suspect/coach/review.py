"""A game step by step, with the catches that were missed."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from companion.frozen import Frozen, replace
from companion.games.highly_suspect.coach.hints import Hint, hint
from companion.games.highly_suspect.rules import rulebook
from companion.games.highly_suspect.rules.actions import Action, Correct, MendPark, Roll, Stop
from companion.games.highly_suspect.rules.state import Setup, State


class Frame(Frozen):
    action: Action | None  # None for the first frame, before anything has happened.
    state: State  # After the action.
    missed: Hint | None = None  # Played from this state, its line would have given `state.active` a catch.


def review(setup: Setup, actions: Iterable[Action]) -> tuple[Frame, ...]:
    """A turn that could have had a catch and had none is marked once, at its last chance."""
    frames = [Frame(None, rulebook.start(setup))]
    for action in actions:
        frames.append(Frame(action, rulebook.apply(frames[-1].state, action)))
    rolls = [index for index, frame in enumerate(frames) if isinstance(frame.action, Roll)]
    for first, end in pairwise([*rolls, len(frames)]):
        if not _ended_without_a_catch(frames[first].state, frames[end - 1].state):
            continue
        for index in reversed(range(first, end)):
            advice = hint(frames[index].state)
            if advice.line and not _was_mistaken(frames[index + 1 : end]):
                frames[index] = replace(frames[index], missed=advice)
                break
    return tuple(frames)


def _ended_without_a_catch(rolled: State, last: State) -> bool:
    ended = last.over or last.turn > rolled.turn
    return ended and last.park is not None and last.cards(rolled.active) == rolled.cards(rolled.active)


def _was_mistaken(later: Sequence[Frame]) -> bool:
    """Whether a correction follows, so that the players never saw this position on their table."""
    following = next((frame.action for frame in later if not isinstance(frame.action, Stop)), None)
    return isinstance(following, Correct | MendPark)
