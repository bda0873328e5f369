"""What the whole table knows about the cards, and how it reaches the notebooks."""

from collections.abc import Callable

from companion.frozen import replace
from companion.games.purrrlock.rules.actions import Amend, Clue
from companion.games.purrrlock.rules.cards import Card, Claim, Evidence, card_name
from companion.games.purrrlock.rules.counted import referee
from companion.games.purrrlock.rules.counted.state import CountedState
from companion.games.purrrlock.rules.notebook import Sighting, Where
from companion.language import Phrase, _
from companion.rules.common import IllegalAction

# Real tables misdeal. With fewer cards than this left in the first deck, the discards may be back in it.
SHUFFLE_MARGIN = 4


def sightings_for_new_case(state: CountedState) -> tuple[Sighting, ...]:
    discards = state.discards if state.unshuffled >= SHUFFLE_MARGIN else ()
    return (*(Sighting(card, Where.DISCARDS) for card in discards), *state.face_up)


def show_everybody(state: CountedState, sighting: Sighting) -> CountedState:
    for seat, one in enumerate(state.detectives):
        if sighting not in one.sightings:
            state = state.changing(seat, sightings=(*one.sightings, sighting))
    return state


def add_clue(state: CountedState, clue: Clue) -> CountedState:
    """A clue is one that was turned up for the case, or else one of this turn's, or else a late entry."""
    seat, card, one = clue.seat, clue.card, state.detectives[clue.seat]
    if any(sighting.card == card for sighting in state.face_up):
        raise _refusal(_("{card} already lies face up."), state, card)
    referee.require_agreement(one, card.leads_to, clue.lead)
    if card in state.discards:
        state = replace(state, unshuffled=0)
    if one.clues_due:
        state = state.changing(seat, clues_due=one.clues_due - 1)
    elif seat == state.active and state.to_show:
        state = replace(state, shown=state.shown + 1)
    state = state.changing(seat, evidence=(*one.evidence, Evidence(card, clue.lead)))
    return show_everybody(state, Sighting(card, Where.EVIDENCE, seat))


def ask_anew(before: CountedState, after: CountedState) -> CountedState:
    """Players whose clues were not being entered until now are asked for those that lie on the table."""
    for seat, one in enumerate(after.detectives):
        if after.enters_clues(seat) and not before.enters_clues(seat):
            entered = len(one.evidence) - (after.shown if seat == after.active else 0)
            due = max(min(piles.evidence[seat] for piles in after.counts) - entered, 0)
            after = after.changing(seat, clues_due=due, asked_in=after.turn)
    return after


def amend(state: CountedState, amended: Amend) -> CountedState:
    seat, card, one = amended.seat, amended.card, state.detectives[amended.seat]
    _require_evidence(state, seat, card)
    referee.require_agreement(one, card.leads_to, amended.lead)
    evidence = tuple(Evidence(card, amended.lead) if old.card == card else old for old in one.evidence)
    return state.changing(seat, evidence=evidence)


def retract_clue(state: CountedState, seat: int, card: Card) -> CountedState:
    _require_evidence(state, seat, card)
    one = state.detectives[seat]
    state = state.changing(seat, evidence=tuple(old for old in one.evidence if old.card != card))
    if seat == state.active and any(old.card == card for old in one.evidence[::-1][: state.shown]):
        state = replace(state, shown=state.shown - 1)
    else:
        state = state.changing(seat, clues_due=one.clues_due + 1)
    return _drop_sightings(state, lambda sighting: sighting == Sighting(card, Where.EVIDENCE, seat))


def retract_guess(state: CountedState, seat: int, claim: Claim) -> CountedState:
    wrong_guesses = state.detectives[seat].wrong_guesses
    if claim not in wrong_guesses:
        name = state.names[seat]
        raise IllegalAction(_("{name} has made no such wrong guess in this case.").format(name=name))
    return state.changing(seat, wrong_guesses=tuple(old for old in wrong_guesses if old != claim))


def retract_sighting(state: CountedState, card: Card) -> CountedState:
    if any(seen.card == card and seen.where is Where.EVIDENCE for seen in state.face_up):
        raise _refusal(_("{card} is entered as evidence. Take that clue out instead."), state, card)
    solved = tuple(sighting for sighting in state.solved if sighting.card != card)
    discards = tuple(other for other in state.discards if other != card)
    return _drop_sightings(replace(state, solved=solved, discards=discards), lambda seen: seen.card == card)


def _require_evidence(state: CountedState, seat: int, card: Card) -> None:
    if all(shown.card != card for shown in state.detectives[seat].evidence):
        raise _refusal(_("{card} is not among the evidence of {name}."), state, card, name=state.names[seat])


def _drop_sightings(state: CountedState, is_mistaken: Callable[[Sighting], bool]) -> CountedState:
    for seat, one in enumerate(state.detectives):
        state = state.changing(seat, sightings=tuple(seen for seen in one.sightings if not is_mistaken(seen)))
    return state


def _refusal(message: Phrase, state: CountedState, card: Card, **fields: str) -> IllegalAction:
    return IllegalAction(message.format(card=card_name(card, state.options.dog_name), **fields))
