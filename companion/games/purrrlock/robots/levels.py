"""Asking the computer players for their moves."""

from collections.abc import Callable, Mapping

from companion.games.purrrlock.robots.adaptive import adaptive
from companion.games.purrrlock.robots.hard import hard
from companion.games.purrrlock.robots.simple import easy, greedy
from companion.games.purrrlock.rules.dealt.dealer import Chance, Move
from companion.games.purrrlock.rules.dealt.observation import Observation, observation
from companion.games.purrrlock.rules.dealt.state import DealtState

# Out of turn, a player answers with a Paws guess or None.
ComputerPlayer = Callable[[Observation, int, Chance], Move | None]

PLAYERS: Mapping[str, ComputerPlayer] = {"adaptive": adaptive, "easy": easy, "greedy": greedy, "hard": hard}


def computer_move(
    state: DealtState, chance: Chance, players: Mapping[str, ComputerPlayer] = PLAYERS
) -> Move | None:
    """A rival's Paws, or else the active seat's move. Rivals call before a turn and after its guess."""
    if state.over or state.owed or state.chosen or state.incomplete:
        return None
    seats = len(state.seats)
    rivals = [(state.active + step) % seats for step in range(1, seats)]
    # In the last turn they are also asked once its cards are shown, because no other moment may follow.
    may_interrupt = state.has_guessed or not state.has_investigated or state.last_turn
    for seat in [*(rivals if may_interrupt else ()), state.active]:
        level = state.players[seat].computer
        has_a_say = seat == state.active or not state.detectives[seat].called_paws
        if level and has_a_say and (move := players[level](observation(state, seat), seat, chance)):
            return move
    return None
