"""Shuffling and drawing, and who has seen which card."""

from collections.abc import Sequence

from companion.frozen import replace
from companion.games.purrrlock.rules.cards import PAIR, UNSEEN, Card
from companion.games.purrrlock.rules.dealt.card_sets import EVERY_CARD, set_of
from companion.games.purrrlock.rules.dealt.state import DealtState, Owed, Purpose
from companion.rules.common import IllegalAction


def new_case(seat: int) -> tuple[Owed, ...]:
    return (Owed(Purpose.CASE, seat), *[Owed(Purpose.EVIDENCE, seat)] * PAIR)


def owing(state: DealtState, owed: tuple[Owed, ...]) -> DealtState:
    """When deck and discards are both empty, players go without."""
    return replace(state, owed=owed if state.deck or state.discards else ())


def shuffle(state: DealtState, cards: Sequence[Card]) -> DealtState:
    if state.deck or not state.owed:
        raise IllegalAction("the discards are shuffled only when a card is needed and the deck is empty")
    if cards and sorted(cards) != sorted(state.discards):
        raise IllegalAction(
            f"this shuffle must hold each of {len(state.discards)} cards once: {_odd(state, cards)}"
        )
    return replace(
        state.changing_all(held_since_shuffle=0),
        deck=tuple(cards) or (UNSEEN,) * len(state.discards),
        discards=(),
        shuffles=state.shuffles + 1,
        out_of_deck=EVERY_CARD & ~set_of(state.discards),
        incomplete=state.incomplete or not cards,
    )


def take(state: DealtState, purpose: Purpose, seat: int, cards: Sequence[Card]) -> DealtState:
    """Take these cards off the deck, if they are the ones that are due."""
    if not state.owed or not state.deck or state.owed[0][:2] != (purpose, seat):
        raise IllegalAction(what_is_due(state))
    first, rest = state.owed[0], state.owed[1:]
    top = state.deck[: first.cards]
    if len(cards) != len(top):
        raise IllegalAction(f"the count of cards to draw here is {len(top)}, not {len(cards)}")
    if UNSEEN not in top and tuple(cards) != top:
        raise IllegalAction(f"the deck gives {named(top)} here, not {named(cards)}")
    if missing := first.cards - len(top):
        rest = (first._replace(cards=missing), *rest)
    deck = state.deck[len(top) :]
    return replace(state, deck=deck, owed=rest if deck or state.discards else ())


def without(hand: Sequence[Card], cards: Sequence[Card]) -> tuple[Card, ...] | None:
    """The rest of a hand, or None if it does not hold these cards."""
    rest = list(hand)
    for card in cards:
        if card not in rest and UNSEEN not in rest:
            return None
        rest.remove(card if card in rest else UNSEEN)
    return tuple(rest)


def face_up(state: DealtState) -> set[Card]:
    evidence = (shown.card for one in state.detectives for shown in one.evidence)
    return {*state.discards, *evidence, *(card for one in state.detectives for card in one.solved)}


def show_everybody(state: DealtState, card: Card) -> DealtState:
    seen = set_of([card])
    detectives = tuple(replace(one, seen_by_all=one.seen_by_all | seen) for one in state.detectives)
    return replace(state, detectives=detectives, out_of_deck=state.out_of_deck | seen)


def look_at_hand(state: DealtState, seat: int) -> DealtState:
    if not state.sees_own_hand(seat):
        return state
    one = state.detectives[seat]
    hand = set_of(one.hand)
    return state.changing(
        seat, seen_in_hand=one.seen_in_hand | hand, held_since_shuffle=one.held_since_shuffle | hand
    )


def what_is_due(state: DealtState) -> str:
    """Why a line of a record cannot stand here."""
    if not state.owed:
        return "no card is drawn here"
    if not state.deck:
        return "the deck is empty, so a shuffle must come first"
    purpose, seat, _cards = state.owed[0]
    line = {Purpose.CASE: "case", Purpose.EVIDENCE: "clue", Purpose.HAND: "draw"}[purpose]
    return f"a {line!r} line for {state.seating.owners(state.names)[seat]} must come first"


def named(cards: Sequence[Card]) -> str:
    return ", ".join("a secret card" if card == UNSEEN else str(card) for card in cards) or "no card"


def _odd(state: DealtState, cards: Sequence[Card]) -> str:
    if missing := [card for card in state.discards if card not in cards]:
        return f"{missing[0]} is missing"
    return f"{named([card for card in cards if cards.count(card) > state.discards.count(card)][:1])} is extra"
