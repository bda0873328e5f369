"""Highly Suspect! as storage and the table see it."""

from typing import Any

from companion.frozen import replace
from companion.games.highly_suspect.rules import lines, rulebook
from companion.games.highly_suspect.rules.actions import ACTIONS, Action
from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.rules.deeds import deeds
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, STRENGTHS, Setup, State
from companion.language import Text, _
from companion.rules.game import Game, Standing, names_in


def _result(state: State) -> dict[str, Any]:
    names = state.seating.owners(names_in(state.setup))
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


def _head_starts(setup: Setup) -> dict[str, Text]:
    remark = _("Head start +{count}")
    return {one.name: remark.format(count=one.head_start) for one in setup.players if one.head_start}


GAME: Game[Setup, State, Action] = Game(
    name=HIGHLY_SUSPECT,
    # Translators: The published title in your language, if you know it. Otherwise keep this one.
    title=_("Highly Suspect!"),
    rules_version=1,
    start=rulebook.start,
    apply=rulebook.apply,
    actions=ACTIONS,
    setup_reader=lines.SetupLines,
    write_setup=lines.write_setup,
    result=_result,
    standings=_standings,
    deeds=deeds,
    computers=lambda setup: {player.name: player.computer for player in setup.players if player.computer},
    strengths=STRENGTHS,
    lead=lambda one, other: (one.catches - other.catches) / 3,  # The cards' values are only luck.
    remarks=_head_starts,
    bare=lambda setup: replace(setup, park=setup.park and setup.park.bare),
)
