"""Where a waiting detective is expected to go."""

from companion.games.highly_suspect.rules.state import State
from companion.grid import Square


def fitting_squares(state: State) -> frozenset[Square]:
    """For the first waiting detective: the far squares after an own catch, and otherwise any legal one."""
    last_active = (state.active - 1) % len(state.setup.players)
    turn_has_ended = not state.setting_up and not state.pips
    if turn_has_ended and state.setup.owner(state.waiting[0].detective) == last_active:
        return state.farthest_squares()
    return state.legal_squares()
