"""The actions that nobody decides: shuffles, draws and answers."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from companion.games.purrrlock.rules.actions import (
    Action,
    AskGuess,
    AskLead,
    Draw,
    DrawCase,
    Investigate,
    LayTrail,
    Pass,
    Shuffle,
)
from companion.games.purrrlock.rules.dealt.state import DealtState, Purpose
from companion.games.purrrlock.rules.rulebook import answered
from companion.games.purrrlock.rules.state import State
from companion.games.purrrlock.rules.trail import TOKEN_VALUES

T = TypeVar("T")
Chance = Callable[[], float]  # Such as `Random.random`, which gives the same numbers in every Python.
Move = Investigate | AskGuess | Pass  # What a player can decide. Everything else follows from the cards.


def action_for(state: DealtState, move: Move) -> Action:
    return answered(state, move) if isinstance(move, AskGuess) else move


def next_deal(state: DealtState, chance: Chance) -> Action | None:
    """What must happen before anybody can decide anything."""
    if not state.laid:
        return LayTrail(shuffled_tokens(state, chance))
    if not state.owed:
        return None
    if not state.deck:
        return Shuffle(shuffled(state.discards, chance))
    purpose, seat, count = state.owed[0]
    if purpose is Purpose.HAND:
        return Draw(seat, state.deck[:count])
    top = state.deck[0]
    return DrawCase(seat, top) if purpose is Purpose.CASE else answered(state, AskLead(seat, top))


def next_clue(state: DealtState) -> Action | None:
    """The next of the cards that were chosen. Anybody may call Paws before it is shown."""
    if state.over or not state.chosen:
        return None
    return answered(state, AskLead(state.active, state.chosen[0]))


def shuffled_tokens(state: State, chance: Chance) -> tuple[int, ...]:
    """The values of the Paw Prints, from the start of the trail."""
    mix = zip(TOKEN_VALUES, state.options.token_mix, strict=True)
    box = shuffled((value for value, count in mix for _token in range(count)), chance)
    return box[: len(state.trail.values)]


def shuffled(items: Iterable[T], chance: Chance) -> tuple[T, ...]:
    return tuple(sorted(items, key=lambda _item: chance()))
