"""What one player knows of a game with real cards beyond what everybody knows."""

from collections.abc import Iterator, Mapping

from companion.frozen import Frozen, replace
from companion.games.purrrlock.rules import referee
from companion.games.purrrlock.rules.actions import Action, Clue, EndTurn, Guess, Knock
from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.rules.help import Notes
from companion.games.purrrlock.rules.notebook import Sighting, Where
from companion.games.purrrlock.rules.state import Setup, State
from companion.games.purrrlock.session.private_notes import NotedCard, PrivateNotes
from companion.rules.play import Play

_Play = Play[Setup, State, Action]
LARGEST_HAND = 4


class OwnSide(Frozen):
    seat: int
    notes: Notes
    hand: tuple[Card, ...]  # As far as the player has noted it.
    stands: Mapping[int, Card]  # The other players' cases, as noted or as the referee was told.
    noted: frozenset[Card]  # Now or earlier in this case. The player may take these back.


def case_number(play: _Play, seat: int) -> int:
    return len(_case_endings(play, seat))


def own_side(play: _Play, private: PrivateNotes, seat: int) -> OwnSide:
    detective, endings = play.state.detectives[seat], _case_endings(play, seat)
    drawn_at = endings[-1] if endings else -1
    # A card that was still in its place when the case was drawn cannot be the case.
    left = {one: next(_leavings(play, one), None) for one in private.noted if one.seat == seat}
    noted = [one for one, index in left.items() if index is None or index > drawn_at]
    present = [one for one in noted if left[one] is None]
    told = referee.stands_seen_by(play.state, seat)
    sightings = (
        *(Sighting(one.card, Where.HAND if one.owner == seat else Where.STAND, one.owner) for one in noted),
        *(Sighting(card, Where.STAND, owner) for owner, card in told.items()),
    )
    notebook = replace(detective.notebook, sightings=(*sightings, *detective.notebook.sightings))
    return OwnSide(
        seat,
        Notes(detective.help, notebook, private.crossed(seat, len(endings), detective.crossed)),
        hand=tuple(one.card for one in present if one.owner == seat)[-LARGEST_HAND:],
        stands={one.owner: one.card for one in present if one.owner != seat} | told,
        noted=frozenset(one.card for one in noted),
    )


def _case_endings(play: _Play, seat: int) -> list[int]:
    return [index for index, action in enumerate(play.actions) if _ends_case(action, seat)]


def _ends_case(action: Action, seat: int) -> bool:
    if isinstance(action, Knock):
        return seat in action.seats
    return isinstance(action, Guess) and action.right and action.seat == seat


def _leavings(play: _Play, noted: NotedCard) -> Iterator[int]:
    """The actions after which that card is no longer where it was noted."""
    for index, action in enumerate(play.actions[noted.at :], start=noted.at):
        if noted.owner != noted.seat:
            gone = _ends_case(action, noted.owner)
        elif isinstance(action, EndTurn):
            gone = play.states[index].active == noted.seat
        else:
            gone = isinstance(action, Clue) and action.card == noted.card
        if gone:
            yield index
