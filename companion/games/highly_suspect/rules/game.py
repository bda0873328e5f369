"""Highly Suspect! as storage and the table see it."""

from typing import Any

from companion.games.highly_suspect.rules import lines, rulebook
from companion.games.highly_suspect.rules.actions import Action
from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.rules.state import Setup, State
from companion.rules.game import Game, Standing


def _names(setup: Setup) -> list[str]:
    return [player.name for player in setup.players]


def _result(state: State) -> dict[str, Any]:
    names = state.seating.owners(_names(state.setup))
    result: dict[str, Any] = {
        "over": state.over,
        "counters": {
            str(counter): str(state.position[counter]) for counter in Counter if counter in state.position
        },
        "cards": {name: state.cards(seat) for seat, name in enumerate(names)},
    }
    if not state.over:
        result |= {"turn": names[state.active], "pips": state.pips}
        result["waiting"] = {str(entry.detective): names[entry.by] for entry in state.waiting}
    if state.scores is not None:
        result["scores"] = dict(zip(names, state.scores, strict=True))
        result["winners"] = [names[seat] for seat in state.winners]
    return result


def _standings(state: State) -> list[Standing] | None:
    if not state.over:
        return None
    scores = state.scores or [None] * len(state.setup.players)
    return [
        Standing(
            score,
            won=seat in state.winners,
            catches=state.cards(seat),
            stood_in=state.seating.mostly_stood_in(seat, len(scores), state.turn),
        )
        for seat, score in enumerate(scores)
    ]


GAME: Game[Setup, State, Action] = Game(
    name="highly-suspect",
    title="Highly Suspect!",
    rules_version=1,
    start=rulebook.start,
    apply=rulebook.apply,
    players=_names,
    setup_reader=lines.SetupLines,
    write_setup=lines.write_setup,
    read_action=lines.read_action,
    write_action=lines.write_action,
    public_actions=lambda state, actions: actions,  # Card values become actions only when they are shown.
    result=_result,
    standings=_standings,
)
