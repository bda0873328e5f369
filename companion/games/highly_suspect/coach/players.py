"""Computer players. A `State` holds no card values before the end, so they cannot see any."""

from collections.abc import Mapping

from companion.cast import ADAPTIVE, ROBOT_LEVELS
from companion.games.highly_suspect.coach.board import Layout, catchers, layout_of
from companion.games.highly_suspect.coach.chance import Chance, pick
from companion.games.highly_suspect.coach.lookahead import Lookahead
from companion.games.highly_suspect.coach.reach import Reach
from companion.games.highly_suspect.rules.actions import Place, Stop, Tilt
from companion.games.highly_suspect.rules.counters import slide
from companion.games.highly_suspect.rules.state import STRENGTHS, State
from companion.grid import SIDES
from companion.rules.strength import strength_of, way_of_playing

# How often `easy` notices a catch that is one tilt away.
EASY_NOTICES = 0.25
# `greedy`'s costs, in cards, of a later catch and of a tilt that moves nothing. They only break ties.
DELAY_COST, IDLE_COST = 0.01, 0.001
# Careful players can block each other for ever, so `hard` accepts more risk with each round of a long game.
PATIENT_ROUNDS, RISK_A_ROUND, MOST_RISK = 6, 0.02, 0.2
# How far `adaptive` may look before a move, each with the strength at which it always does.
_SIGHTS = ((0, "blind"), (26, "one tilt"), (STRENGTHS["greedy"], "greedy"), (STRENGTHS["hard"], "hard"))


def choose(level: str, state: State, chance: Chance) -> Tilt | Stop | Place:
    """The move of whoever must act: the placer of the first waiting detective, or else the active player."""
    if level not in ROBOT_LEVELS:
        raise ValueError(f"unknown level {level!r}; expected one of: {', '.join(ROBOT_LEVELS)}")
    if state.park is None or not (state.waiting or state.pips):
        raise ValueError("nobody has a detective to put down or a pip to use")
    if level == ADAPTIVE:
        player = state.setup.players[state.waiting[0].by if state.waiting else state.active]
        level = way_of_playing(_SIGHTS, strength_of(player), chance.random())
    if state.waiting:
        first = state.waiting[0]
        if level == "hard":
            return Place(first.detective, Lookahead(state.park, state, first.by).best_square())
        return Place(first.detective, pick(chance, sorted(state.legal_squares())))
    if level == "hard":
        return _best(_restless(Lookahead(state.park, state, state.active).moves(), state, chance), chance)
    reach = Reach(state.park, state.setup)
    if level == "greedy":
        return _best(_greedy(reach, state), chance)
    if level == "one tilt":
        return _best(_one_tilt(reach, state), chance)
    return _best(_easy(reach, state, alert=level == "easy" and chance.random() < EASY_NOTICES), chance)


def _best(worths: Mapping[Tilt | Stop, float], chance: Chance) -> Tilt | Stop:
    most = max(worths.values())
    return pick(chance, [move for move, worth in worths.items() if worth == most])


def _restless(worths: Mapping[Tilt | Stop, float], state: State, chance: Chance) -> dict[Tilt | Stop, float]:
    overdue = max(0, state.turn // len(state.setup.players) - PATIENT_ROUNDS)
    risk = min(MOST_RISK, overdue * RISK_A_ROUND)
    return {
        move: worth + (0 if _moves_nothing(move, state) else risk * chance.random())
        for move, worth in worths.items()
    }


def _moves_nothing(move: Tilt | Stop, state: State) -> bool:
    park, position = state.park, state.position
    return isinstance(move, Tilt) and park is not None and slide(park, position, move.side) == position


def _easy(reach: Reach, state: State, *, alert: bool) -> dict[Tilt | Stop, float]:
    """Uses every pip, and does not notice what it gives away."""
    layout = layout_of(state)
    return {
        Tilt(side): int(after != layout) + int(alert and reach.own(catchers(after), state.active) > 0)
        for side, after in zip(SIDES, reach.tilts[layout], strict=True)
    }


def _one_tilt(reach: Reach, state: State) -> dict[Tilt | Stop, float]:
    """Uses every pip, and sees the catches and gifts of the next tilt."""
    layout = layout_of(state)
    return {
        Tilt(side): reach.gain(catchers(after), state.active) - (IDLE_COST if after == layout else 0)
        for side, after in zip(SIDES, reach.tilts[layout], strict=True)
    }


def _greedy(reach: Reach, state: State) -> dict[Tilt | Stop, float]:
    """The most cards over its rivals this turn, by the shortest line."""

    def worth(before: Layout, after: Layout, pips: int) -> float:
        if caught := catchers(after):
            return reach.gain(caught, state.active)
        later = [worth(after, then, pips - 1) for then in reach.tilts[after]] if pips else []
        if not (later and state.setup.options.all_pips):
            later.append(0)
        best = max(later)
        return (best - DELAY_COST if best > 0 else best) - (IDLE_COST if after == before else 0)

    layout = layout_of(state)
    worths: dict[Tilt | Stop, float] = {
        Tilt(side): worth(layout, after, state.pips - 1)
        for side, after in zip(SIDES, reach.tilts[layout], strict=True)
    }
    if state.has_tilted and not state.setup.options.all_pips:
        worths[Stop()] = 0
    return worths
