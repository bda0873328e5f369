"""What each seat may know of a dealt game. Views and computer players get nothing else."""

from collections.abc import Collection, Sequence

from companion.frozen import Frozen, replace
from companion.games.purrrlock.rules.actions import (
    Action,
    CrossOut,
    Draw,
    DrawCase,
    Guess,
    Investigate,
    LayTrail,
    Pass,
    Shuffle,
)
from companion.games.purrrlock.rules.cards import UNSEEN, Card
from companion.games.purrrlock.rules.dealt.card_sets import CardSet, allowed_by, set_of
from companion.games.purrrlock.rules.dealt.state import DealtDetective, DealtState
from companion.games.purrrlock.rules.trail import Trail
from companion.rules.seating import ChangeSeat


class Observation(DealtState, kw_only=True):
    """The table with `UNSEEN` for every card, and None for every Paw Print, that the observer cannot see."""

    def candidates(self, seat: int) -> CardSet:
        """Those of that seat's `notebook`, found quickly enough to search with."""
        one = self.detectives[seat]
        others = (other.case for index, other in enumerate(self.detectives) if index != seat)
        elsewhere = one.seen_by_all | one.seen_in_hand | set_of(filter(None, others))
        return allowed_by(one.evidence, one.wrong_guesses) & ~elsewhere


class _Sight(Frozen):
    """The seats of which an observer sees each kind of secret."""

    cases: Collection[int] = ()
    hands: Collection[int] = ()
    memories: Collection[int] = ()  # The cards that they have held.
    crosses: Collection[int] = ()
    tokens: Collection[int] = ()


def observation(state: DealtState, seat: int | None) -> Observation:
    """For a seat, or with None for an onlooker, who sees no hand and no case."""
    if seat is None:
        return _observe(state, _Sight())
    own, sees_secrets = [seat], state.sees_secrets(seat)
    cases = set(state.seats).difference(own, () if sees_secrets else state.people)
    hands = own if state.sees_own_hand(seat) else ()
    return _observe(state, _Sight(cases, hands, own, own, tokens=own if sees_secrets else ()))


def screen_observation(state: DealtState, *, plays_here: bool = False) -> Observation:
    """For the screen that every person sees. With `plays_here`, it stands in for the active seat's phone."""
    if len(state.people) == 1 and not state.own_screens:
        return observation(state, state.people[0])
    without_phones = set(state.people) - state.own_screens
    here = without_phones | {state.active} if plays_here else without_phones
    computers = set(state.seats).difference(state.people)
    return _observe(state, _Sight(computers, here & {state.active}, memories=without_phones, crosses=here))


def hindsight(state: DealtState) -> Observation:
    """With every hand and case, for the review of a game that has ended since."""
    return _observe(state, _Sight(cases=state.seats, hands=state.seats))


def public_actions(state: DealtState, actions: Sequence[Action]) -> Sequence[Action]:
    """The actions as an onlooker saw them."""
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
                action = LayTrail(_trail_seen(state, ()).values)
        public.append(action)
    return public[::-1]


def _first_people(state: DealtState, actions: Sequence[Action]) -> set[int]:
    """Where in the actions a person first takes a computer's seat, which discards its case."""
    owners = {change.seat: change.left for change in reversed(state.seating.changes)}
    first: dict[int, int] = {}
    for index, action in enumerate(actions):
        match action:
            case ChangeSeat(seat, (_name, None)) if owners[seat].computer:
                first.setdefault(seat, index)
    return set(first.values())


def _observe(state: DealtState, sight: _Sight) -> Observation:
    """Each field is copied by name, so that one which is added later stays secret until it is listed here."""
    return Observation(
        setup=state.setup,
        detectives=tuple(_detective_seen(state, seat, sight) for seat in state.seats),
        trail=_trail_seen(state, sight.tokens),
        discards=state.discards,
        seating=state.seating,
        turn=state.turn,
        has_guessed=state.has_guessed,
        escaped=state.escaped,
        owed=state.owed,
        deck=_backs(state.deck),
        laid=state.laid,
        shuffles=state.shuffles,
        out_of_deck=state.out_of_deck,
        chosen=state.chosen if state.active in sight.hands else _backs(state.chosen),
        has_investigated=state.has_investigated,
        incomplete=state.incomplete,
        own_screens=state.own_screens,
    )


def _detective_seen(state: DealtState, seat: int, sight: _Sight) -> DealtDetective:
    one = state.detectives[seat]
    hand = one.hand if seat in sight.hands else _backs(one.hand)
    return DealtDetective(
        case=one.case if state.over or seat in sight.cases else one.case and UNSEEN,
        hand=hand,
        evidence=one.evidence,
        wrong_guesses=one.wrong_guesses,
        crossed=one.crossed if seat in sight.crosses else frozenset(),
        cases=one.cases,
        guesses=one.guesses,
        called_paws=one.called_paws,
        forfeits_draw=one.forfeits_draw,
        personal=one.personal,
        solved=one.solved,
        seen_by_all=one.seen_by_all,
        seen_in_hand=one.seen_in_hand | set_of(hand) if seat in sight.memories else 0,
    )


def _trail_seen(state: DealtState, owners: Collection[int]) -> Trail:
    trail = state.trail
    looked_at = {place for place, holder in enumerate(trail.holders) if state.over or holder in owners}
    values = (
        value if trail.face_up(place) or place in looked_at else None
        for place, value in enumerate(trail.values)
    )
    return replace(trail, values=tuple(values))


def _backs(cards: Sequence[Card]) -> tuple[Card, ...]:
    return (UNSEEN,) * len(cards)
