"""The catches that were missed in a game."""

from collections.abc import Sequence
from itertools import pairwise

from companion.games.highly_suspect.coach.hints import Hint, hint
from companion.games.highly_suspect.rules.actions import Action, Correct, MendPark, Roll, Stop
from companion.games.highly_suspect.rules.state import Setup, State
from companion.rules.play import Play


def missed_catches(play: Play[Setup, State, Action]) -> dict[int, Hint]:
    """A turn that missed a catch is marked once, by the index of the action before its last chance."""
    missed, after = {}, play.states[1:]
    rolls = [index for index, action in enumerate(play.actions) if isinstance(action, Roll)]
    for first, end in pairwise([*rolls, len(after)]):
        if not _ended_without_a_catch(after[first], after[end - 1]):
            continue
        for index in reversed(range(first, end)):
            advice = hint(after[index])
            if advice.line and not _was_mistaken(play.actions[index + 1 : end]):
                missed[index] = advice
                break
    return missed


def _ended_without_a_catch(rolled: State, last: State) -> bool:
    ended = last.over or last.turn > rolled.turn
    return ended and last.park is not None and last.cards(rolled.active) == rolled.cards(rolled.active)


def _was_mistaken(later: Sequence[Action]) -> bool:
    """Whether a correction follows, so that the players never saw this position on their table."""
    following = next((action for action in later if not isinstance(action, Stop)), None)
    return isinstance(following, Correct | MendPark)
