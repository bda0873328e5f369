"""The robots' strength in Highly Suspect!: `python -m benchmarks.quality.coach [SEED]`. Takes a few minutes.

The exit status is 1 if a target is missed.
"""

import sys
from random import Random
from statistics import fmean, median

from companion.games.highly_suspect.coach.chance import pick
from companion.games.highly_suspect.coach.hints import hint
from companion.games.highly_suspect.coach.players import choose
from companion.games.highly_suspect.rules.actions import Action, Roll, Tilt
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.state import State
from companion.grid import SIDES
from companion.sim.highly_suspect.match import computer_setup, play_game, play_match
from companion.sim.highly_suspect.parks import random_parks

GAMES, TABLE_GAMES = 2000, 200
HARD_AT_LEAST, EASY_AT_MOST = 0.68, 0.35


def player(level: str, state: State, chance: Random) -> Action:
    """The levels, and two models to compare them with."""
    if level == "child":  # Sees one tilt ahead, uses every pip and places at random.
        if state.waiting:
            return choose("easy", state, chance)
        advice = hint(state)
        if len(advice.line) == 1:
            return Tilt(advice.line[0])
        safe = [side for side in SIDES if side not in advice.gifts]
        return Tilt(pick(chance, safe or SIDES))
    if level == "hard, placing at random":
        return choose("greedy" if state.waiting else "hard", state, chance)
    return choose(level, state, chance)


def strength(seed: int) -> bool:
    met = True
    for first, second, games, lowest, highest in (
        ("hard", "greedy", GAMES, HARD_AT_LEAST, 1),
        ("easy", "greedy", GAMES, 0, EASY_AT_MOST),
        ("hard, placing at random", "greedy", GAMES // 2, 0, 1),
        ("easy", "child", GAMES, 0, 1),
    ):
        for name, parks in (("default park", [DEFAULT_PARK]), ("ten random parks", random_parks(seed))):
            tally = play_match(first, second, parks, games, seed, player)
            low, high = tally.interval
            print(
                f"{first} against {second}, {name}: {tally.win_share:.3f} ({low:.3f} to {high:.3f})", end=""
            )
            print(f", {tally.stalled} of {games} called off", flush=True)
            met &= lowest <= tally.win_share <= highest
    return met


def tables(chance: Random) -> None:
    """On the default park: `hard` in each seat among `greedy` rivals, and `hard` in every seat."""
    for players in (3, 4):
        shares = []
        for game in range(2 * TABLE_GAMES):
            seat = game % players
            levels = ["hard" if other == seat else "greedy" for other in range(players)]
            scores = play_game(computer_setup(levels, DEFAULT_PARK), chance, player).scores
            shares.append((scores[seat] == max(scores)) / scores.count(max(scores)))
        print(f"hard among greedy, {players} players: {fmean(shares):.2f} of {len(shares)} games")
    for players in (2, 3, 4):
        setup = computer_setup(["hard"] * players, DEFAULT_PARK)
        games = [play_game(setup, chance, player) for _ in range(TABLE_GAMES)]
        rounds = median(sum(isinstance(action, Roll) for action in game.actions) / players for game in games)
        stalled = sum(game.stalled for game in games)
        print(
            f"{players} hard players: median {rounds:.1f} rounds, {stalled} of {len(games)} called off",
            flush=True,
        )


def main(seed: int) -> int:
    strong = strength(seed)
    tables(Random(seed))
    return 0 if strong else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 2718))
