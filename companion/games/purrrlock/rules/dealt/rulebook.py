"""The rules for dealt cards, as `start` and `apply`. docs/purrrlock.md lists our rulings."""

from collections.abc import Sequence

from companion.frozen import replace
from companion.games.purrrlock.rules import actions, rulebook
from companion.games.purrrlock.rules.cards import DECK, LARGEST_HAND, PAIR, UNSEEN, Card, Claim, Evidence
from companion.games.purrrlock.rules.dealt import deck
from companion.games.purrrlock.rules.dealt.state import DealtDetective, DealtState, Owed, Purpose
from companion.games.purrrlock.rules.state import Setup
from companion.games.purrrlock.rules.trail import TOKEN_VALUES, Trail
from companion.language import _
from companion.rules.common import IllegalAction
from companion.rules.seating import ChangeSeat


def start(setup: Setup) -> DealtState:
    seats = range(len(setup.players))
    cases = (owed for seat in seats for owed in deck.new_case(seat))
    hands = (Owed(Purpose.HAND, seat, PAIR if seat else LARGEST_HAND) for seat in seats)
    return DealtState(
        setup=setup,
        detectives=tuple(DealtDetective(case=None, personal=not player.computer) for player in setup.players),
        trail=Trail.laid_for(len(seats), easier=setup.options.easier_trail),
        discards=DECK,
        owed=(*cases, *hands),
    )


def apply(state: DealtState, action: actions.DealtAction) -> DealtState:
    rulebook.refuse(state.objection(type(action)))
    if state.laid == isinstance(action, actions.LayTrail):
        raise IllegalAction("a dealt game has one 'trail' line, before every other action")
    if state.owed and isinstance(action, actions.Investigate | actions.Guess | actions.Pass | ChangeSeat):
        raise IllegalAction(deck.what_is_due(state))
    state = _apply(state, action)
    if state.over and state.incomplete:
        raise IllegalAction("the record of a finished game must name every card and Paw Print")
    return state


def _apply(state: DealtState, action: actions.DealtAction) -> DealtState:
    match action:
        case actions.Clue():
            return _clue(state, action)
        case actions.Draw(seat, cards):
            return _receive(deck.take(state, Purpose.HAND, seat, cards), seat, cards)
        case actions.Investigate(seat, cards):
            return _investigate(state, seat, cards)
        case actions.Pass(seat, cards):
            return _pass(state, seat, cards)
        case actions.Guess():
            return _guess(state, action)
        case actions.DrawCase(seat, card):
            return _stand_case(deck.take(state, Purpose.CASE, seat, [card]), seat, card)
        case actions.Shuffle(cards):
            return deck.shuffle(state, cards)
        case actions.LayTrail(values):
            return _lay_trail(state, values)
        case ChangeSeat(seat):
            return _welcome(rulebook.apply(state, action), seat)
        case _:
            return rulebook.apply(state, action)


def _lay_trail(state: DealtState, values: Sequence[int | None]) -> DealtState:
    if len(values) != len(state.trail.values):
        raise IllegalAction(f"this trail has {len(state.trail.values)} Paw Prints, not {len(values)}")
    for value, in_box in zip(TOKEN_VALUES, state.options.token_mix, strict=True):
        if values.count(value) > in_box:
            raise IllegalAction(f"the box has only {in_box} Paw Prints worth {value}")
    trail = replace(state.trail, values=tuple(values))
    return replace(state, trail=trail, laid=True, incomplete=None in values)


def _stand_case(state: DealtState, seat: int, card: Card) -> DealtState:
    held = state.detectives[seat].held_since_shuffle
    return state.changing(
        seat, case=card, crossed=frozenset(), seen_by_all=state.out_of_deck, seen_in_hand=held
    )


def _receive(state: DealtState, seat: int, cards: Sequence[Card]) -> DealtState:
    return deck.look_at_hand(state.changing(seat, hand=(*state.detectives[seat].hand, *cards)), seat)


def _investigate(state: DealtState, seat: int, cards: Sequence[Card]) -> DealtState:
    rulebook.refuse(state.objection_to_move(seat))
    if not state.to_show:
        raise IllegalAction(_("There are no more cards to show in this turn."))
    rest = deck.without(state.detectives[seat].hand, cards)
    if rest is None or len(cards) != state.to_show:
        raise IllegalAction(_("Choose two cards of your hand."))
    return replace(state.changing(seat, hand=rest), chosen=tuple(cards), has_investigated=True)


def _clue(state: DealtState, clue: actions.Clue) -> DealtState:
    seat, card, one = clue.seat, clue.card, state.detectives[clue.seat]
    if state.incomplete and card in deck.face_up(state):
        raise IllegalAction(f"{card} lies face up already")
    if state.owed:
        state = deck.take(state, Purpose.EVIDENCE, seat, [card])
    elif seat == state.active and deck.without(state.chosen[:1], [card]) is not None:
        state = replace(state, chosen=state.chosen[1:])
    else:
        raise IllegalAction(f"{card} is not the next card of an 'investigate' line of this player")
    if one.case and one.case != UNSEEN and card.leads_to(one.case) != clue.lead:
        raise IllegalAction(f"{card} is a {'dead-end' if clue.lead else 'lead'} for this case")
    return deck.show_everybody(
        state.changing(seat, evidence=(*one.evidence, Evidence(card, clue.lead))), card
    )


def _guess(state: DealtState, guess: actions.Guess) -> DealtState:
    case = state.detectives[guess.seat].case
    state = rulebook.count_guess(state, guess)
    assert case is not None  # Or the guess has been refused.
    if not isinstance(guess.claim, Claim):
        raise IllegalAction(_("A guess names the Suspect, the Hour or both."))
    # An export keeps a case secret only until it is solved.
    if guess.right != (case != UNSEEN and guess.claim.fits(case)):
        raise IllegalAction(f"the case is {deck.named([case])}, which does not give this answer")
    if not guess.right:
        return state
    return _close_case(
        state.changing(guess.seat, solved=(*state.detectives[guess.seat].solved, case)), guess.seat
    )


def _welcome(state: DealtState, seat: int) -> DealtState:
    """A computer's case stands on the screen, where a newcomer has seen it. So it counts as knocked over."""
    one = state.detectives[seat]
    if one.personal or state.players[seat].computer:
        return state
    if one.case:
        state = replace(state, discards=(*state.discards, one.case))
    return _close_case(state.changing(seat, personal=True), seat)


def _close_case(state: DealtState, seat: int) -> DealtState:
    one = state.detectives[seat]
    if one.case:
        state = deck.show_everybody(state.changing(seat, case=None), one.case)
    if state.over:  # At a catch, everything else stays where it lies.
        return state
    discards = (*state.discards, *(shown.card for shown in one.evidence))
    state = replace(state.changing(seat, evidence=(), wrong_guesses=()), discards=discards)
    # Somebody who found no card for a case earlier gets one as soon as there is one.
    waiting = [other for other in state.seats if other != seat and not state.detectives[other].case]
    return deck.owing(state, tuple(owed for other in (seat, *waiting) for owed in deck.new_case(other)))


def _pass(state: DealtState, seat: int, cards: Sequence[Card]) -> DealtState:
    rulebook.refuse(state.objection_to_move(seat))
    one, neighbour = state.detectives[seat], state.next_seat
    if state.to_show:
        raise IllegalAction(_("Show two cards first."))
    if deck.without(one.hand, cards) != ():
        raise IllegalAction("the cards passed must be all that are left in the hand")
    if state.last_turn:
        return replace(state, escaped=True)
    owed = []
    if not cards:
        owed.append(Owed(Purpose.HAND, neighbour, PAIR))
    if not one.forfeits_draw:
        owed.append(Owed(Purpose.HAND, seat, PAIR))
    state = replace(rulebook.next_turn(state.changing(seat, hand=())), has_investigated=False)
    return deck.owing(_receive(state, neighbour, cards), tuple(owed))
