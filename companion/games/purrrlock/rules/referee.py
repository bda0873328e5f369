"""The only code that reads a hidden card. No refusal here names one, or depends on another player's."""

from collections.abc import Sequence

from companion.frozen import replace
from companion.games.purrrlock.rules.actions import Action, Amend, Guess, Hide, Knock, RetractGuess
from companion.games.purrrlock.rules.cards import Card, Claim
from companion.games.purrrlock.rules.state import State
from companion.language import _
from companion.rules.common import IllegalAction


def switch(state: State, on: bool) -> State:
    if on:
        detectives = tuple(replace(one, asked_in=state.turn) for one in state.detectives)
        return replace(state, referee=True, detectives=detectives)
    return replace(without_hidden_cards(state), referee=False)


def without_hidden_cards(state: State) -> State:
    return replace(state, detectives=tuple(replace(one, hidden=None) for one in state.detectives))


def hide(state: State, seat: int, card: Card | None, *, sure: bool = False) -> State:
    if not state.referee:
        raise IllegalAction(_("The referee is switched off."))
    notebook = state.detectives[seat].notebook
    if card and notebook.has_seen(card) and not sure:
        raise IllegalAction(_("That card has been face up. If it really stands there, enter it again."))
    if card and notebook.answers_against(card):
        raise IllegalAction(_("That card cannot be there: it does not fit the answers so far."))
    return state.with_detective(seat, replace(state.detectives[seat], hidden=card, asked_in=state.turn))


def with_corrections(state: State, told: Hide) -> list[Action]:
    """The actions that tell the referee this card, after putting right each answer that it contradicts."""
    seat = told.seat
    wrong = state.detectives[seat].notebook.answers_against(told.card) if told.card else []
    corrections = [
        RetractGuess(seat, answer) if isinstance(answer, Claim) else Amend(seat, answer.card, not answer.lead)
        for answer in wrong
    ]
    return [Hide(seat, None), *corrections, told] if corrections else [told]


def corrections_by(actions: Sequence[Action]) -> tuple[Amend | RetractGuess, ...]:
    """What `with_corrections` put right, if these actions end with its own."""
    found: list[Amend | RetractGuess] = []
    if actions and isinstance(told := actions[-1], Hide) and told.card:
        for action in reversed(actions[:-1]):
            if not (isinstance(action, Amend | RetractGuess) and action.seat == told.seat):
                return tuple(found) if action == Hide(told.seat, None) else ()
            found.insert(0, action)
    return ()


def knows(state: State, seat: int) -> bool:
    return state.detectives[seat].hidden is not None


def stands_seen_by(state: State, seat: int) -> dict[int, Card]:
    """The other players' cases, which that player can see on the real table anyway."""
    cases = {other: one.hidden for other, one in enumerate(state.detectives) if other != seat}
    return {other: card for other, card in cases.items() if card}


def is_lead(state: State, seat: int, card: Card) -> bool | None:
    """None if the referee does not know the case."""
    hidden = state.detectives[seat].hidden
    return card.leads_to(hidden) if hidden else None


def is_right(state: State, seat: int, claim: Claim) -> bool | None:
    """None if the referee does not know the case."""
    hidden = state.detectives[seat].hidden
    return claim.fits(hidden) if hidden else None


def require_agreement(verdict: bool | None, answer: bool) -> None:
    if verdict not in (None, answer):
        raise IllegalAction(_("The referee gives the other answer."))


def uncover(state: State, seat: int) -> Card | None:
    """The card of a case that is ending, which everybody may now know."""
    return state.detectives[seat].hidden


def public_actions(state: State, actions: Sequence[Action]) -> Sequence[Action]:
    """The actions, less what the referee was told about cases that still stand."""
    standing = set() if state.over else set(state.seats)
    public = []
    for action in reversed(actions):
        match action:
            case Hide(seat) if seat in standing:
                continue
            case Guess(seat, right=True):
                standing.discard(seat)
            case Knock(seats):
                standing.difference_update(seats)
        public.append(action)
    return public[::-1]
