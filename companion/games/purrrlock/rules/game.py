"""Purrrlock Holmes as storage and the table see it. The set-up says which model holds the cards."""

from collections.abc import Iterable, Sequence
from typing import Any, get_args

from companion.games.purrrlock.rules import lines, rulebook
from companion.games.purrrlock.rules.actions import Action, CountedAction, DealtAction
from companion.games.purrrlock.rules.counted import referee
from companion.games.purrrlock.rules.counted import rulebook as counted
from companion.games.purrrlock.rules.counted.state import CountedState
from companion.games.purrrlock.rules.dealt import observation
from companion.games.purrrlock.rules.dealt import rulebook as dealt
from companion.games.purrrlock.rules.dealt.state import DealtState
from companion.games.purrrlock.rules.deeds import deeds
from companion.games.purrrlock.rules.state import PURRRLOCK, STRENGTHS, Setup, State
from companion.language import _
from companion.rules.common import choose
from companion.rules.events import Vocabulary
from companion.rules.game import Game, Standing


def start(setup: Setup) -> State:
    rulebook.check_setup(setup)
    return dealt.start(setup) if setup.options.dealt else counted.start(setup)


def apply(state: State, action: Action) -> State:
    if isinstance(state, DealtState) and isinstance(action, DealtAction):
        return dealt.apply(state, action)
    if isinstance(state, CountedState) and isinstance(action, CountedAction):
        return counted.apply(state, action)
    keyword = choose(action.line.keyword, lines.action_keywords(state.options), "line")
    raise AssertionError(f"two kinds of action are written {keyword!r}")


def public_actions(state: State, actions: Sequence[Action]) -> Sequence[Action]:
    if state.over:
        return actions
    if isinstance(state, DealtState):
        return observation.public_actions(state, actions)
    return referee.public_actions(state, actions)


def result(state: State) -> dict[str, Any]:
    """While the game lasts, it holds only what everybody knows."""
    names, trail = state.seating.owners(state.names), state.trail
    found: dict[str, Any] = {"dealt": True} if state.options.dealt else {}
    found |= {
        "over": state.over,
        "furriarty": "escaped" if state.escaped else "caught" if state.over else "loose",
        "round": state.round,
        "cases": _by_name(state, (one.cases for one in state.detectives)),
        "tokens": _by_name(state, (len(trail.places_of(seat)) for seat in state.seats)),
        "paws": [names[seat] for seat in state.seats if state.detectives[seat].called_paws],
    }
    if trail.catcher is not None:
        found["caught_by"] = names[trail.catcher]
    if not state.over:
        found |= _while_playing(state)
    if state.scores is not None:
        titled = [names[seat] for seat in state.titled]
        winners, demoted = ([], titled) if state.escaped else (titled, [])
        found |= {"scores": _by_name(state, state.scores), "winners": winners, "demoted": demoted}
    return found


def _while_playing(state: State) -> dict[str, Any]:
    public = observation.observation(state, None) if isinstance(state, DealtState) else state
    hands = state.hands if isinstance(state, CountedState) else map(state.hand_size, state.seats)
    candidates = (public.notebook(seat).candidates for seat in state.seats)
    return {
        "turn": state.seating.owners(state.names)[state.active],
        "behind": state.trail.behind,
        "ahead": state.trail.ahead,
        "final_round": state.final_round,
        "hands": _by_name(state, hands),
        "candidates": _by_name(state, (list(map(str, cards)) for cards in candidates)),
    }


def _by_name(state: State, values: Iterable[object]) -> dict[str, object]:
    """A seat keeps the name of the player who began in it."""
    return dict(zip(state.seating.owners(state.names), values, strict=True))


def standings(state: State) -> Sequence[Standing] | None:
    if not state.over:
        return None
    return [
        Standing(
            score=state.scores[seat] if state.scores else None,
            won=seat in state.titled and not state.escaped,
            demoted=seat in state.titled and state.escaped,
            catches=int(seat == state.trail.catcher),
            guesses=detective.guesses,
            right_guesses=detective.cases,
            stood_in=state.seating.mostly_stood_in(seat, len(state.seats), state.turn),
        )
        for seat, detective in enumerate(state.detectives)
    ]


GAME: Game[Setup, State, Action] = Game(
    name=PURRRLOCK,
    # Translators: The published title in your language, if you know it. Otherwise keep this one.
    title=_("Purrrlock Holmes"),
    rules_version=1,
    start=start,
    apply=apply,
    actions=Vocabulary(get_args(Action)),
    setup_reader=lines.SetupLines,
    write_setup=lines.write_setup,
    public_actions=public_actions,
    result=result,
    standings=standings,
    deeds=deeds,
    computers=lambda setup: {one.name: one.computer for one in setup.players if one.computer},
    strengths=STRENGTHS,
    lead=lambda one, other: ((one.score or 0) - (other.score or 0)) / 12,
    most_actions=4000,  # A whole game has a few hundred at most.
)
