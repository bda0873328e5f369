"""What each player did in a finished game that is worth a place in the album."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from companion.games.highly_suspect.rules.actions import Action, Catch, Correct, Roll, Tilt
from companion.games.highly_suspect.rules.state import State

CROOKS = {1: "thief", 2: "burglar", 3: "criminal"}  # By their cards' values. Each one caught is a deed.


class Deed(StrEnum):
    THREE_TILTS = "three-tilts"
    LUCKY = "lucky"
    PINCER = "pincer"
    IN_A_ROW = "in-a-row"
    COMEBACK = "comeback"


class _Catch(NamedTuple):
    seat: int
    before: State  # The tilt that made it.
    tilt: int  # Of that turn; 0 where only the score is kept.
    catchers: int


def deeds(states: Sequence[State], actions: Sequence[Action]) -> list[list[str]]:
    end, catches = states[-1], _catches(states, actions)
    return [
        [
            *dict.fromkeys(_deeds_of(seat, catches, end)),
            *(CROOKS[value] for value in shown or () if value in CROOKS),
        ]
        for seat, shown in enumerate(end.shown)
    ]


def _catches(states: Sequence[State], actions: Sequence[Action]) -> list[_Catch]:
    """One for each card. A correction judges the latest tilt again, and may so make or cancel a catch."""
    catches, tilt = list[_Catch](), 0
    for state, action, after in zip(states, actions, states[1:], strict=False):
        tilt = 0 if isinstance(action, Roll | Catch) else tilt + isinstance(action, Tilt)
        before = (isinstance(action, Correct) and state.before_tilt) or state
        new = after.draws[len(before.draws) :]
        catches[len(before.draws) :] = [_Catch(after.setup.owner(one), before, tilt, len(new)) for one in new]
    return catches


def _deeds_of(seat: int, catches: Sequence[_Catch], end: State) -> Iterator[Deed]:
    own_turns, seats = set[int](), range(len(end.setup.players))
    for catch in catches:
        before = catch.before
        if catch.seat != seat or before.seating.stand_in(seat):
            continue
        if catch.catchers > 1:
            yield Deed.PINCER
        if seat in end.winners and max(map(before.cards, seats)) - before.cards(seat) >= 2:
            yield Deed.COMEBACK
        if before.active != seat:
            yield Deed.LUCKY
            continue
        if catch.tilt == 3:
            yield Deed.THREE_TILTS
        if before.turn - len(seats) in own_turns:
            yield Deed.IN_A_ROW
        own_turns.add(before.turn)
