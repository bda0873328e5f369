"""A dealt game as storage and the table see it."""

from collections.abc import Iterable, Sequence
from typing import Any

from companion.games.purrrlock.rules.dealt import lines, rulebook
from companion.games.purrrlock.rules.dealt.actions import ACTIONS, Action
from companion.games.purrrlock.rules.dealt.card_sets import cards_in
from companion.games.purrrlock.rules.dealt.observation import public_actions
from companion.games.purrrlock.rules.dealt.state import DealtSetup, DealtState
from companion.games.purrrlock.rules.game import GAME as REAL_CARDS
from companion.rules.game import Game, GameName, Standing


def result(state: DealtState) -> dict[str, Any]:
    """The keys of a game with real cards. While it lasts, only what everybody knows."""
    names, trail, detectives = state.setup.names, state.trail, state.detectives

    def by_name(values: Iterable[object]) -> dict[str, object]:
        return dict(zip(names, values, strict=True))

    found: dict[str, Any] = {
        "dealt": True,
        "over": state.over,
        "furriarty": "escaped" if state.escaped else "caught" if state.over else "loose",
        "round": state.round,
        "cases": by_name(len(one.solved) for one in detectives),
        "tokens": by_name(len(trail.places_of(seat)) for seat in state.seats),
        "paws": [names[seat] for seat in state.seats if detectives[seat].called_paws],
    }
    if trail.catcher is not None:
        found["caught_by"] = names[trail.catcher]
    if state.scores is None:
        return found | {
            "turn": names[state.active],
            "behind": trail.behind,
            "ahead": trail.ahead,
            "final_round": state.final_round,
            "hands": by_name(len(one.hand) for one in detectives),
            "candidates": by_name(list(map(str, cards_in(one.public_candidates))) for one in detectives),
        }
    titled = [names[seat] for seat in state.titled]
    return found | {
        "scores": by_name(state.scores),
        "winners": [] if state.escaped else titled,
        "demoted": titled if state.escaped else [],
    }


def standings(state: DealtState) -> Sequence[Standing] | None:
    if state.scores is None:
        return None
    return [
        Standing(
            score=state.scores[seat],
            won=seat in state.titled and not state.escaped,
            demoted=seat in state.titled and state.escaped,
            catches=int(seat == state.trail.catcher),
            guesses=one.guesses,
            right_guesses=len(one.solved),
            stood_in=state.seating.mostly_stood_in(seat, len(state.seats), state.turn),
        )
        for seat, one in enumerate(state.detectives)
    ]


GAME: Game[DealtSetup, DealtState, Action] = Game(
    name=GameName(REAL_CARDS.name),
    title=REAL_CARDS.title,
    rules_version=REAL_CARDS.rules_version,
    start=rulebook.start,
    apply=rulebook.apply,
    actions=ACTIONS,
    setup_reader=lines.SetupLines,
    write_setup=lines.write_setup,
    public_actions=public_actions,
    result=result,
    standings=standings,
    computers=lambda setup: {
        name: level for name, level in zip(setup.names, setup.computers, strict=True) if level
    },
)
