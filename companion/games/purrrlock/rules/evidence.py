"""What the whole table knows about the cards, and how it reaches the notebooks."""

from collections.abc import Callable

from companion.frozen import replace
from companion.games.purrrlock.rules import referee
from companion.games.purrrlock.rules.cards import Card, Claim, Evidence
from companion.games.purrrlock.rules.notebook import Notebook, Sighting, Where
from companion.games.purrrlock.rules.state import State
from companion.games.purrrlock.rules.words import card_name
from companion.language import Text, _
from companion.rules.common import IllegalAction

# Real tables misdeal. With fewer cards than this left in the first deck, the discards may be back in it.
SHUFFLE_MARGIN = 4


def face_up(state: State) -> tuple[Sighting, ...]:
    """The solved cases and the evidence that lie on the table now."""
    return state.solved + tuple(
        Sighting(evidence.card, Where.EVIDENCE, seat)
        for seat, detective in enumerate(state.detectives)
        for evidence in detective.notebook.evidence
    )


def fresh_notebook(state: State) -> Notebook:
    """What is known about a case that has just been drawn."""
    discards = state.discards if state.unshuffled >= SHUFFLE_MARGIN else ()
    return Notebook(sightings=(*(Sighting(card, Where.DISCARDS) for card in discards), *face_up(state)))


def show_everybody(state: State, sighting: Sighting) -> State:
    return _in_every_notebook(state, lambda notebook: notebook.seeing(sighting))


def add_clue(state: State, seat: int, card: Card, lead: bool) -> State:
    if any(sighting.card == card for sighting in face_up(state)):
        raise IllegalAction(_("{card} already lies face up.").format(card=_name(state, card)))
    referee.require_agreement(referee.is_lead(state, seat, card), lead)
    if card in state.discards:
        state = replace(state, unshuffled=0)
    notebook = state.detectives[seat].notebook
    state = state.with_notebook(seat, replace(notebook, evidence=(*notebook.evidence, Evidence(card, lead))))
    return show_everybody(_count_clue(state, seat), Sighting(card, Where.EVIDENCE, seat))


def _count_clue(state: State, seat: int) -> State:
    """A clue is one that was turned up for the case, or else one of this turn's, or else a late entry."""
    detective = state.detectives[seat]
    if detective.clues_due:
        return state.with_detective(seat, replace(detective, clues_due=detective.clues_due - 1))
    return replace(state, shown=state.shown + 1) if seat == state.active and state.to_show else state


def ask_anew(before: State, after: State) -> State:
    """Players whose clues were not being entered until now are asked for those that lie on the table."""
    for seat, detective in enumerate(after.detectives):
        if after.enters_clues(seat) and not before.enters_clues(seat):
            entered = len(detective.notebook.evidence) - after.shown * (seat == after.active)
            due = max(min(piles.evidence[seat] for piles in after.counts) - entered, 0)
            after = after.with_detective(seat, replace(detective, clues_due=due, asked_in=after.turn))
    return after


def amend(state: State, seat: int, card: Card, lead: bool) -> State:
    notebook = _notebook_with(state, seat, card)
    referee.require_agreement(referee.is_lead(state, seat, card), lead)
    evidence = tuple(Evidence(card, lead) if old.card == card else old for old in notebook.evidence)
    return state.with_notebook(seat, replace(notebook, evidence=evidence))


def retract_clue(state: State, seat: int, card: Card) -> State:
    notebook = _notebook_with(state, seat, card)
    evidence = tuple(old for old in notebook.evidence if old.card != card)
    state = state.with_notebook(seat, replace(notebook, evidence=evidence))
    if seat == state.active and any(old.card == card for old in notebook.evidence[::-1][: state.shown]):
        state = replace(state, shown=state.shown - 1)
    else:
        detective = state.detectives[seat]
        state = state.with_detective(seat, replace(detective, clues_due=detective.clues_due + 1))
    return _drop_sightings(state, lambda sighting: sighting == Sighting(card, Where.EVIDENCE, seat))


def retract_guess(state: State, seat: int, claim: Claim) -> State:
    notebook = state.detectives[seat].notebook
    if claim not in notebook.wrong_guesses:
        name = state.setup.names[seat]
        raise IllegalAction(_("{name} has made no such wrong guess in this case.").format(name=name))
    wrong_guesses = tuple(old for old in notebook.wrong_guesses if old != claim)
    return state.with_notebook(seat, replace(notebook, wrong_guesses=wrong_guesses))


def retract_sighting(state: State, card: Card) -> State:
    if any(seen.card == card and seen.where is Where.EVIDENCE for seen in face_up(state)):
        message = _("{card} is entered as evidence. Take that clue out instead.")
        raise IllegalAction(message.format(card=_name(state, card)))
    solved = tuple(sighting for sighting in state.solved if sighting.card != card)
    discards = tuple(other for other in state.discards if other != card)
    return _drop_sightings(
        replace(state, solved=solved, discards=discards), lambda sighting: sighting.card == card
    )


def _notebook_with(state: State, seat: int, card: Card) -> Notebook:
    notebook = state.detectives[seat].notebook
    if all(evidence.card != card for evidence in notebook.evidence):
        message = _("{card} is not among the evidence of {name}.")
        raise IllegalAction(message.format(card=_name(state, card), name=state.setup.names[seat]))
    return notebook


def _drop_sightings(state: State, mistaken: Callable[[Sighting], bool]) -> State:
    def corrected(notebook: Notebook) -> Notebook:
        return replace(notebook, sightings=tuple(seen for seen in notebook.sightings if not mistaken(seen)))

    return _in_every_notebook(state, corrected)


def _in_every_notebook(state: State, change: Callable[[Notebook], Notebook]) -> State:
    detectives = (replace(detective, notebook=change(detective.notebook)) for detective in state.detectives)
    return replace(state, detectives=tuple(detectives))


def _name(state: State, card: Card) -> Text:
    return card_name(card, state.setup.options.dog_name)
