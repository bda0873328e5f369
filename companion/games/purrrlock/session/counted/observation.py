"""What each reader may know of a game with real cards."""

from collections.abc import Iterator

from companion.frozen import Frozen
from companion.games.purrrlock.rules import actions
from companion.games.purrrlock.rules.actions import Action, Amend, RetractGuess
from companion.games.purrrlock.rules.cards import LARGEST_HAND, UNSEEN, Card
from companion.games.purrrlock.rules.counted import referee
from companion.games.purrrlock.rules.counted.state import CountedState
from companion.games.purrrlock.rules.notebook import Sighting, Where
from companion.games.purrrlock.rules.state import Setup
from companion.games.purrrlock.session.news import Scene, scene_of
from companion.games.purrrlock.session.private_notes import NotedCard, PrivateNotes
from companion.rules.play import Play
from companion.rules.seating import ChangeSeat

CountedPlay = Play[Setup, CountedState, Action]
_BOOKKEEPING = (actions.ShowToken, actions.CardsLeft, actions.CrossOut, actions.UseNotebook, ChangeSeat)


class LatestMove(Frozen):
    action: Action | None = None  # Of a `Hide`, only the seat is left.
    scene: Scene | None = None
    corrections: tuple[Amend | RetractGuess, ...] = ()  # The answers that it put right.


def latest_move(play: CountedPlay) -> LatestMove:
    moves = [index for index, action in enumerate(play.actions) if not isinstance(action, _BOOKKEEPING)]
    if not moves:
        return LatestMove()
    index, action = moves[-1], play.actions[moves[-1]]
    if isinstance(action, actions.Hide):
        corrections = referee.corrections_by(play.actions[: index + 1])
        return LatestMove(actions.Hide(action.seat, None), corrections=corrections)
    return LatestMove(action, scene_of(action, play.states[index], play.state))


def public(state: CountedState) -> CountedState:
    return state.changing_all(case=UNSEEN)


def seen_by(play: CountedPlay, private: PrivateNotes, seat: int) -> tuple[CountedState, frozenset[Card]]:
    """The table with the other players' cases and the hand, as far as they are known, and the noted cards."""
    drawn_at = max(case_endings(play, seat), default=-1)
    left_at = {one: next(_leavings(play, one), None) for one in private.noted if one.seat == seat}
    # A card that was still in its place when the case was drawn cannot be the case.
    noted = [one for one, index in left_at.items() if index is None or index > drawn_at]
    sightings = [
        Sighting(one.card, Where.HAND if one.owner == seat else Where.STAND, one.owner) for one in noted
    ]
    seen = _with_cards(public(play.state), seat, [one for one in noted if left_at[one] is None])
    for owner, one in enumerate(play.state.detectives):
        if owner != seat and (case := referee.known_case(one)):  # It can be seen on the real table anyway.
            sightings.append(Sighting(case, Where.STAND, owner))
            seen = seen.changing(owner, case=case)
    seen = seen.changing(seat, sightings=(*sightings, *seen.detectives[seat].sightings))
    return seen, frozenset(one.card for one in noted)


def _with_cards(state: CountedState, seat: int, present: list[NotedCard]) -> CountedState:
    for one in present:
        if one.owner != seat and one.owner in state.seats:
            state = state.changing(one.owner, case=one.card)
    return state.changing(seat, hand=tuple(one.card for one in present if one.owner == seat)[-LARGEST_HAND:])


def case_endings(play: CountedPlay, seat: int) -> list[int]:
    return [index for index, action in enumerate(play.actions) if _ends_case(action, seat)]


def _ends_case(action: Action, seat: int) -> bool:
    if isinstance(action, actions.Knock):
        return seat in action.seats
    return isinstance(action, actions.Guess) and action.right and action.seat == seat


def _leavings(play: CountedPlay, noted: NotedCard) -> Iterator[int]:
    """The actions after which that card is no longer where it was noted."""
    for index, action in enumerate(play.actions[noted.at :], start=noted.at):
        if noted.owner != noted.seat:
            gone = _ends_case(action, noted.owner)
        elif isinstance(action, actions.EndTurn):
            gone = play.states[index].active == noted.seat
        else:
            gone = isinstance(action, actions.Clue) and action.card == noted.card
        if gone:
            yield index
