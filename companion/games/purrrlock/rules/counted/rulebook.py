"""The rules for real cards, as `start` and `apply`."""

from collections.abc import Sequence

from companion.frozen import replace
from companion.games.purrrlock.rules import actions, rulebook
from companion.games.purrrlock.rules.cards import DECK, UNSEEN, Claim
from companion.games.purrrlock.rules.counted import evidence, referee
from companion.games.purrrlock.rules.counted.piles import NEW_CASE, Piles, distinct, partly_shown
from companion.games.purrrlock.rules.counted.state import CountedDetective, CountedState
from companion.games.purrrlock.rules.notebook import Sighting, Where
from companion.games.purrrlock.rules.state import Setup
from companion.games.purrrlock.rules.trail import Trail, possible_sums
from companion.language import _, ngettext
from companion.rules.common import IllegalAction


def start(setup: Setup) -> CountedState:
    seats, piles = len(setup.players), Piles.dealt_for(len(setup.players))
    return CountedState(
        setup=setup,
        detectives=(CountedDetective(),) * seats,
        trail=Trail.laid_for(seats),
        counts=(piles,),
        unshuffled=piles.stock,
    )


def apply(state: CountedState, action: actions.CountedAction) -> CountedState:
    rulebook.refuse(state.objection(type(action)))
    match action:
        case actions.Clue():
            return evidence.add_clue(state, action)
        case actions.Guess():
            return _guess(state, action)
        case actions.Knock(seats):
            return _knock(state, seats)
        case actions.EndTurn():
            return _end_turn(state)
        case actions.CardsLeft(count, or_more):
            return _cards_left(state, count, or_more)
        case actions.ShowToken(place, value):
            return _show_token(state, place, value)
        case actions.ShowTokens(seat, values):
            return _show_tokens(state, seat, values)
        case actions.ShowSum(seat, total):
            return _show_sum(state, seat, total)
        case actions.UseReferee(on):
            return evidence.ask_anew(state, referee.switch(state, on))
        case actions.Hide():
            return referee.hide(state, action)
        case actions.Amend():
            return evidence.amend(state, action)
        case actions.RetractClue(seat, card):
            return evidence.retract_clue(state, seat, card)
        case actions.RetractGuess(seat, claim):
            return evidence.retract_guess(state, seat, claim)
        case actions.See(card, face_up=True):
            return evidence.show_everybody(state, Sighting(card, Where.TABLE))
        case actions.See(card):
            return evidence.retract_sighting(state, card)
        case _:
            return evidence.ask_anew(state, rulebook.apply(state, action))


def _guess(state: CountedState, guess: actions.Guess) -> CountedState:
    seat, one, named = guess.seat, state.detectives[guess.seat], None
    state = rulebook.count_guess(state, guess)
    if isinstance(guess.claim, Claim):
        referee.require_agreement(one, guess.claim.fits, guess.right)
        named = guess.claim.card
    if not guess.right:
        return state
    if card := named or referee.known_case(one):
        sighting = Sighting(card, Where.SOLVED, seat)
        state = evidence.show_everybody(replace(state, solved=(*state.solved, sighting)), sighting)
    return _draw_case(_discard_case(state, seat, solved=True, midway=guess.paws), seat)


def _knock(state: CountedState, seats: Sequence[int]) -> CountedState:
    if not seats or len(set(seats)) < len(seats):
        raise IllegalAction(_("Name each player whose case starts anew once."))
    for seat in seats:
        if card := referee.known_case(state.detectives[seat]):
            state = replace(state, discards=(*state.discards, card))
            state = evidence.show_everybody(state, Sighting(card, Where.DISCARDS))
        state = _discard_case(state, seat, solved=False, midway=True)
    for seat in seats:
        state = _draw_case(state, seat)
    return state


def _discard_case(state: CountedState, seat: int, *, solved: bool, midway: bool) -> CountedState:
    cards, counts = tuple(shown.card for shown in state.detectives[seat].evidence), state.counts
    if seat == state.active:
        counts = partly_shown(counts, seat, len(cards), midway=midway)
    return replace(
        state.changing(seat, case=UNSEEN, refereed=False, evidence=(), wrong_guesses=(), crossed=frozenset()),
        counts=distinct(piles.discard_case(seat, solved=solved) for piles in counts),
        discards=state.discards + cards,
    )


def _draw_case(state: CountedState, seat: int) -> CountedState:
    counts = distinct(piles.draw_case(seat) for piles in state.counts)
    sightings = evidence.sightings_for_new_case(state)
    state = state.changing(seat, sightings=sightings, asked_in=state.turn, clues_due=counts[0].evidence[seat])
    return replace(state, counts=counts, unshuffled=max(state.unshuffled - NEW_CASE, 0))


def _end_turn(state: CountedState) -> CountedState:
    if state.last_turn:
        return replace(state, escaped=True)
    seat, clean_up, forfeit = state.active, state.clean_ups[0], state.detectives[state.active].forfeits_draw
    return replace(
        rulebook.next_turn(state.changing(seat, clues_due=0)),
        counts=distinct(piles.end_turn(seat, forfeit=forfeit) for piles in state.counts_at_clean_up),
        unshuffled=max(state.unshuffled - clean_up.neighbour_draws - clean_up.draws, 0),
        shown=0,
    )


def _cards_left(state: CountedState, count: int, or_more: bool) -> CountedState:
    most = len(DECK) if or_more else count
    if matching := tuple(piles for piles in state.counts if count <= piles.stock <= most):
        return replace(state, counts=matching)
    return replace(state, counts=(replace(state.counts[0], stock=count),), unshuffled=0)


def _show_token(state: CountedState, place: int, value: int) -> CountedState:
    if not state.is_turned_up(place):
        raise IllegalAction(_("That Paw Print lies face down."))
    return _with_values(state, {place: value})


def _show_tokens(state: CountedState, seat: int, values: Sequence[int]) -> CountedState:
    places = state.trail.places_of(seat)
    if len(values) != len(places):
        message = ngettext("{name} holds {count} Paw Print.", "{name} holds {count} Paw Prints.", len(places))
        raise IllegalAction(message.format(name=state.names[seat], count=len(places)))
    return _with_values(state, dict(zip(places, values, strict=True)))


def _show_sum(state: CountedState, seat: int, total: int) -> CountedState:
    if total not in (sums := possible_sums(len(state.trail.places_of(seat)))):
        message = _("The Paw Prints of {name} are worth {least} to {most} together.")
        raise IllegalAction(message.format(name=state.names[seat], least=sums[0], most=sums[-1]))
    return state.changing(seat, token_sum=total)


def _with_values(state: CountedState, values: dict[int, int]) -> CountedState:
    for seat in {holder for place, holder in enumerate(state.trail.holders) if place in values}:
        state = state.changing(seat, token_sum=None)
    return replace(state, trail=state.trail.with_values(values))
