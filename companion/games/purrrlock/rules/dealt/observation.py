"""What each seat may know, and what it may do. Views and computer players get nothing else."""

from collections.abc import Sequence
from itertools import combinations

from companion.frozen import replace
from companion.games.purrrlock.rules.actions import CrossOut, Guess
from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.rules.dealt.actions import (
    Action,
    Ask,
    Draw,
    DrawCase,
    Investigate,
    LayTrail,
    Move,
    Pass,
    Shuffle,
)
from companion.games.purrrlock.rules.dealt.card_sets import FITS, UNSEEN, CardSet, set_of
from companion.games.purrrlock.rules.dealt.state import DealtState, Detective
from companion.games.purrrlock.rules.trail import Trail
from companion.rules.seating import ChangeSeat


class Observation(DealtState, kw_only=True):
    """The table with `UNSEEN` for every card, and None for every Paw Print, that the observer cannot see."""

    def candidates(self, seat: int) -> CardSet:
        """What this seat's case can be, from what the observer has seen of that seat's knowledge."""
        one = self.detectives[seat]
        stands = set_of(
            other.case for index, other in enumerate(self.detectives) if other.case and index != seat
        )
        return one.public_candidates & ~one.seen_in_hand & ~stands


def observation(state: DealtState, seat: int | None) -> Observation:
    """For a seat, or with None for an onlooker, who sees no hand and no case."""
    if seat is None:
        return _observe(state, cases=(), hands=(), memories=(), tokens=None)
    shared = not state.sees_secrets(seat)
    return _observe(
        state,
        cases=[
            other
            for other in state.seats
            if other != seat and not (shared and state.detectives[other].personal)
        ],
        hands=[seat] if state.sees_own_hand(seat) else (),
        memories=[seat],
        tokens=None if shared else seat,
    )


def screen_observation(state: DealtState, *, plays_here: bool = False) -> Observation:
    """For the screen that every person sees. With `plays_here`, it shows the active one's hand."""
    people = [seat for seat in state.seats if state.detectives[seat].personal]
    if len(people) == 1 and not state.own_screens:
        return observation(state, people[0])
    watched = [seat for seat in people if seat not in state.own_screens]
    return _observe(
        state,
        cases=[seat for seat in state.seats if seat not in people],
        hands=[state.active] if plays_here or state.active in watched else (),
        memories=watched,
        tokens=None,
    )


def hindsight(state: DealtState) -> Observation:
    """Every hand and case, for the review of a game that has ended since."""
    return _observe(state, cases=state.seats, hands=state.seats, memories=state.seats, tokens=None)


def legal_moves(state: DealtState, seat: int) -> list[Move]:
    """The same from the state as from the seat's observation. A pair may be shown in either order."""
    one = state.detectives[seat]
    if state.over or state.owed or state.incomplete:
        return []
    moves: list[Move] = []
    if seat == state.active and not state.chosen:
        if state.cards_to_choose:
            moves += [Investigate(seat, cards) for cards in combinations(one.hand, state.cards_to_choose)]
        else:
            moves.append(Pass(seat, one.hand))
        if one.case and not state.has_guessed:
            moves += [Ask(seat, claim) for claim in FITS]
    if one.case and not one.called_paws:
        moves += [Ask(seat, claim, paws=True) for claim in FITS]
    return moves


def public_actions(state: DealtState, actions: Sequence[Action]) -> Sequence[Action]:
    """Until the game is over, the actions as an onlooker saw them."""
    if state.over:
        return actions
    public: list[Action] = []
    uncovered: set[int] = set()  # Seats whose case was turned up later than the action in hand.
    newcomers = _first_people(state, actions)
    for index, action in reversed(list(enumerate(actions))):
        match action:
            case Guess(seat, right=True):
                uncovered.add(seat)
            case ChangeSeat(seat) if index in newcomers:
                uncovered.add(seat)
            case DrawCase(seat):
                action = action if seat in uncovered else DrawCase(seat, UNSEEN)
                uncovered.discard(seat)
            case Draw() | Investigate() | Pass():
                action = replace(action, cards=_backs(action.cards))
            case CrossOut():
                continue  # Players cross out what they have seen in secret.
            case Shuffle():
                action = Shuffle(())
            case LayTrail():
                action = LayTrail(_trail_seen(state, None).values)
        public.append(action)
    return public[::-1]


def _first_people(state: DealtState, actions: Sequence[Action]) -> set[int]:
    """Where in the actions a person first takes a computer's seat, which discards its case."""
    first: dict[int, int] = {}
    for index, action in enumerate(actions):
        if not isinstance(action, ChangeSeat) or not state.setup.computers[action.seat]:
            continue
        if action.stand_in and not action.stand_in.computer:
            first.setdefault(action.seat, index)
    return set(first.values())


def _observe(
    state: DealtState,
    *,
    cases: Sequence[int],
    hands: Sequence[int],
    memories: Sequence[int],
    tokens: int | None,
) -> Observation:
    # Each field is copied by name, so that one which is added later stays secret until it is listed here.
    detectives = tuple(
        Detective(
            one.computer,
            one.personal,
            one.help,
            one.case if state.over or seat in cases else one.case and UNSEEN,
            one.hand if seat in hands else _backs(one.hand),
            one.evidence,
            one.wrong_guesses,
            one.solved,
            one.guesses,
            one.called_paws,
            one.forfeits_draw,
            one.seen_by_all,
            one.seen_in_hand | set_of(one.hand if seat in hands else ()) if seat in memories else 0,
            one.crossed if seat in memories else 0,
        )
        for seat, one in enumerate(state.detectives)
    )
    return Observation(
        state.setup,
        detectives,
        _trail_seen(state, tokens),
        _backs(state.deck),
        state.discards,
        state.owed,
        seating=state.seating,
        laid=state.laid,
        shuffles=state.shuffles,
        out_of_deck=state.out_of_deck,
        turn=state.turn,
        chosen=state.chosen if state.active in hands else _backs(state.chosen),
        has_investigated=state.has_investigated,
        has_guessed=state.has_guessed,
        escaped=state.escaped,
        incomplete=state.incomplete,
        own_screens=state.own_screens,
    )


def _trail_seen(state: DealtState, owner: int | None) -> Trail:
    trail, over = state.trail, state.over
    looked_at = {place for place, holder in enumerate(trail.holders) if over or holder == owner}
    values = (
        value if trail.face_up(place) or place in looked_at else None
        for place, value in enumerate(trail.values)
    )
    return replace(trail, values=tuple(values))


def _backs(cards: Sequence[Card]) -> tuple[Card, ...]:
    return (UNSEEN,) * len(cards)
