"""What each reader may know of a game with real cards."""

from collections.abc import Iterator, Mapping

from companion.frozen import Frozen
from companion.games.purrrlock.rules import actions
from companion.games.purrrlock.rules.actions import Action, Amend, RetractGuess
from companion.games.purrrlock.rules.cards import LARGEST_HAND, UNSEEN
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


def noted_by(play: CountedPlay, private: PrivateNotes, seat: int) -> dict[NotedCard, bool]:
    """The cards that a player has noted and that cannot be their case, and whether each is still there."""
    drawn_at = max(case_endings(play, seat), default=-1)
    left_at = {one: next(_leavings(play, one), None) for one in private.noted if one.seat == seat}
    return {one: index is None for one, index in left_at.items() if index is None or index > drawn_at}


def seen_by(state: CountedState, seat: int, noted: Mapping[NotedCard, bool]) -> CountedState:
    """With that player's hand and the others' cases, as they were noted or as the referee was told."""
    told = [
        Sighting(case, Where.STAND, owner)
        for owner, one in enumerate(state.detectives)
        if owner != seat and (case := referee.known_case(one))
    ]
    present = [*(one.sighting for one, is_there in noted.items() if is_there), *told]
    seen, stands = state, {one.seat: one.card for one in present if one.where is Where.STAND}
    for owner in state.seats:
        seen = seen.changing(owner, case=stands.get(owner, UNSEEN))
    hand = tuple(sighting.card for sighting in present if sighting.where is Where.HAND)
    sightings = (*(one.sighting for one in noted), *told, *state.detectives[seat].sightings)
    return seen.changing(seat, hand=hand[-LARGEST_HAND:], sightings=sightings)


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
