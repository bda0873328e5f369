"""All that one reader may know of a game. The presenter gets nothing else."""

from collections.abc import Mapping

from companion.frozen import Frozen
from companion.games.purrrlock.rules import referee
from companion.games.purrrlock.rules.actions import (
    Action,
    Amend,
    CardsLeft,
    CrossOut,
    Hide,
    RetractGuess,
    ShowToken,
    UseNotebook,
)
from companion.games.purrrlock.rules.state import Setup, State
from companion.games.purrrlock.session import chance
from companion.games.purrrlock.session.own_side import OwnSide
from companion.rules.play import Play
from companion.rules.seating import ChangeSeat

_BOOKKEEPING = (ShowToken, CardsLeft, CrossOut, UseNotebook, ChangeSeat)


class Observation(Frozen):
    state: State  # Without hidden cards, as is `before`.
    refereed: tuple[int, ...]  # The seats whose case the referee knows.
    latest: Action | None  # The latest move. Of a `Hide`, only the seat is left.
    before: State  # The game before that move.
    own_tokens: Mapping[int, int]  # Values by place, of the tokens that this reader may look at.
    corrections: tuple[Amend | RetractGuess, ...] = ()  # The answers that the latest move put right.
    phone_seats: frozenset[int] = frozenset()
    own_side: OwnSide | None = None  # Only for a seat.


def observe(play: Play[Setup, State, Action], seed: int = 0, token_owner: int | None = None) -> Observation:
    """`token_owner` is the seat whose face-down tokens the reader may see."""
    state, own_tokens = play.state, {}
    if token_owner is not None and play.setup.options.app_tokens:
        values = chance.token_values(seed, state)
        own_tokens = {place: values[place] for place in state.trail.places_of(token_owner)}
    moves = [i for i, action in enumerate(play.actions) if not isinstance(action, _BOOKKEEPING)]
    latest, before = (play.actions[moves[-1]], play.states[moves[-1]]) if moves else (None, state)
    return Observation(
        state=referee.without_hidden_cards(state),
        refereed=tuple(seat for seat in state.seats if referee.knows(state, seat)),
        latest=Hide(latest.seat, None) if isinstance(latest, Hide) else latest,
        before=referee.without_hidden_cards(before),
        own_tokens=own_tokens,
        corrections=referee.corrections_by(play.actions[: moves[-1] + 1]) if moves else (),
    )
