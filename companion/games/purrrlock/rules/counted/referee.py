"""The cases that the app is told in secret. No refusal here names one, or depends on another player's."""

from collections.abc import Callable, Sequence

from companion.frozen import replace
from companion.games.purrrlock.rules.actions import Action, Amend, Guess, Hide, Knock, RetractGuess
from companion.games.purrrlock.rules.cards import UNSEEN, Card, Claim
from companion.games.purrrlock.rules.counted.state import CountedState
from companion.games.purrrlock.rules.state import Detective, State
from companion.language import _
from companion.rules.common import IllegalAction


def switch(state: CountedState, on: bool) -> CountedState:
    state = replace(state, setup=replace(state.setup, options=replace(state.options, referee=on)))
    return state.changing_all(asked_in=state.turn) if on else state.changing_all(case=UNSEEN, refereed=False)


def hide(state: CountedState, told: Hide) -> CountedState:
    card, notebook = told.card, state.notebook(told.seat)
    if card and notebook.has_seen(card) and not told.sure:
        raise IllegalAction(_("That card has been face up. If it really stands there, enter it again."))
    if card and notebook.answers_against(card):
        raise IllegalAction(_("That card cannot be there: it does not fit the answers so far."))
    return state.changing(told.seat, case=card or UNSEEN, refereed=card is not None, asked_in=state.turn)


def with_corrections(state: CountedState, told: Hide) -> list[Action]:
    """The actions that tell the referee this card, after putting right each answer that it contradicts."""
    seat = told.seat
    wrong = state.notebook(seat).answers_against(told.card) if told.card else []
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


def known_case(one: Detective) -> Card | None:
    return one.case if one.refereed else None


def require_agreement(one: Detective, asked: Callable[[Card], bool], answer: bool) -> None:
    """`asked` gives the true answer for a case."""
    if (case := known_case(one)) and asked(case) != answer:
        raise IllegalAction(_("The referee gives the other answer."))


def public_actions(state: State, actions: Sequence[Action]) -> Sequence[Action]:
    """The actions, less what the referee was told about cases that still stand."""
    standing = set(state.seats)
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
