"""Measure how much a head start helps the weaker player: `python benchmarks/head_start.py [GAMES]`.

The exit status is 1 unless every further point raises that player's share of the wins.
"""

import sys
from itertools import pairwise
from random import Random

from companion.frozen import replace
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.game import GAME
from companion.games.highly_suspect.rules.state import LONGEST_HEAD_START
from companion.rules.play import Play
from companion.sim.highly_suspect.match import computer_setup, play_game

TABLES = (("easy", "greedy"), ("greedy", "hard"), ("easy", "hard"), ("easy", "greedy", "greedy"))


def win_shares(levels: tuple[str, ...], games: int) -> list[float]:
    """Of the first level, for each head start. Every game is played once, and scored again by the rules."""
    wins, finished = [0.0] * (LONGEST_HEAD_START + 1), 0
    for game in range(games):
        seat = game % len(levels)
        setup = computer_setup((*levels[1 : seat + 1], levels[0], *levels[seat + 1 :]), DEFAULT_PARK)
        played = play_game(setup, Random(f"head start {game}"))
        if played.stalled:
            continue
        finished += 1
        for points in range(len(wins)):
            players = list(setup.players)
            players[seat] = replace(players[seat], head_start=points)
            winners = Play(GAME, replace(setup, players=tuple(players)), played.actions).state.winners
            wins[points] += (seat in winners) / len(winners)
    return [won / finished for won in wins]


def main(games: int) -> int:
    helps = True
    for levels in TABLES:
        shares = win_shares(levels, games)
        figures = "  ".join(f"+{points}: {share:.0%}" for points, share in enumerate(shares))
        print(f"{levels[0]} against {' and '.join(levels[1:])}, {games} games:  {figures}", flush=True)
        helps &= all(less < more for less, more in pairwise(shares))
    return 0 if helps else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
