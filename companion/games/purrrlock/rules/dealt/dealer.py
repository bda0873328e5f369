"""The actions that nobody decides: shuffles, draws and answers."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from companion.games.purrrlock.rules.actions import Clue, Guess
from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.rules.dealt.actions import Action, Ask, Draw, DrawCase, LayTrail, Move, Shuffle
from companion.games.purrrlock.rules.dealt.state import DealtState, Purpose
from companion.games.purrrlock.rules.trail import TOKEN_VALUES

T = TypeVar("T")
Chance = Callable[[], float]  # Such as `Random.random`, which gives the same numbers in every Python.


def answered(state: DealtState, move: Move) -> Action:
    if not isinstance(move, Ask):
        return move
    case = state.detectives[move.seat].case
    return Guess(move.seat, move.claim, case is not None and move.claim.fits(case), move.paws)


def next_deal(state: DealtState, chance: Chance) -> Action | None:
    """What must happen before anybody can decide anything."""
    if not state.laid:
        mix = zip(TOKEN_VALUES, state.setup.options.token_mix, strict=True)
        box = shuffled((value for value, count in mix for _token in range(count)), chance)
        return LayTrail(box[: len(state.trail.values)])
    if not state.owed:
        return None
    if not state.deck:
        return Shuffle(shuffled(state.discards, chance))
    purpose, seat, count = state.owed[0]
    if purpose is Purpose.HAND:
        return Draw(seat, state.deck[:count])
    return DrawCase(seat, state.deck[0]) if purpose is Purpose.CASE else _clue(state, seat, state.deck[0])


def next_clue(state: DealtState) -> Clue | None:
    """The next of the cards that were chosen. Anybody may call Paws before it is shown."""
    return _clue(state, state.active, state.chosen[0]) if state.chosen and not state.over else None


def shuffled(items: Iterable[T], chance: Chance) -> tuple[T, ...]:
    return tuple(sorted(items, key=lambda _item: chance()))


def _clue(state: DealtState, seat: int, card: Card) -> Clue:
    case = state.detectives[seat].case
    return Clue(seat, card, case is not None and card.leads_to(case))
