"""Purrrlock Holmes as storage and the table see it."""

from collections.abc import Iterable, Sequence
from typing import Any

from companion.games.purrrlock.rules import lines, referee, rulebook
from companion.games.purrrlock.rules.actions import ACTIONS, Action
from companion.games.purrrlock.rules.state import PURRRLOCK, Setup, State
from companion.rules.game import Game, Standing


def result(state: State) -> dict[str, Any]:
    names, trail, detectives = state.seating.owners(state.setup.names), state.trail, state.detectives

    def by_name(values: Iterable[object]) -> dict[str, object]:
        return dict(zip(names, values, strict=True))

    found: dict[str, Any] = {
        "over": state.over,
        "furriarty": "escaped" if state.escaped else "caught" if state.over else "loose",
        "round": state.round,
        "cases": by_name(detective.cases for detective in detectives),
        "tokens": by_name(len(trail.places_of(seat)) for seat in state.seats),
        "paws": [names[seat] for seat in state.seats if detectives[seat].called_paws],
    }
    if trail.catcher is not None:
        found["caught_by"] = names[trail.catcher]
    if not state.over:
        found |= {
            "turn": names[state.active],
            "behind": trail.behind,
            "ahead": trail.ahead,
            "final_round": state.final_round,
            "hands": by_name(state.hands),
            "candidates": by_name(list(map(str, detective.notebook.candidates)) for detective in detectives),
        }
    if state.scores is not None:
        titled = [names[seat] for seat in state.titled]
        found |= {
            "scores": by_name(state.scores),
            "winners": [] if state.escaped else titled,
            "demoted": titled if state.escaped else [],
        }
    return found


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
    title="Purrrlock Holmes",
    rules_version=1,
    start=rulebook.start,
    apply=rulebook.apply,
    actions=ACTIONS,
    setup_reader=lines.SetupLines,
    write_setup=lines.write_setup,
    public_actions=referee.public_actions,
    result=result,
    standings=standings,
    most_actions=4000,  # A whole game has a few hundred at most.
)
