"""The dealt game's figures in docs/figures.md.

python -m benchmarks.quality.purrrlock [strength|children|crowds|tables]...
"""

import sys
from itertools import product
from random import Random
from statistics import fmean, median

from companion.games.purrrlock.robots.levels import PLAYERS
from companion.games.purrrlock.robots.odds import best_bets
from companion.games.purrrlock.rules.actions import AskGuess, Investigate, Pass
from companion.sim.purrrlock.match import computer_setup, play_game, play_match

SEED = 31415  # Not used for tuning.
TRAILS = {False: "usual trail", True: "easier trail"}


def gambler(seen, seat, chance):
    """Greedy, but with two candidates left it names both details."""
    move = PLAYERS["greedy"](seen, seat, chance)
    if isinstance(move, AskGuess) and seen.trail.to_catch > 1 and seen.candidates(seat).bit_count() == 2:
        return AskGuess(seat, best_bets(seen.candidates(seat))[1].claim, move.paws)
    return move


def child(seen, seat, _chance):
    """Shows its first two cards, and guesses what the full notebook says is certain."""
    hand = seen.detectives[seat].hand
    if seat != seen.active:
        return None
    if seen.to_show:
        return Investigate(seat, hand[: seen.to_show])
    sure = [bet for bet in best_bets(seen.candidates(seat)) if bet.chance == 1]
    return AskGuess(seat, sure[-1].claim) if sure and not seen.has_guessed else Pass(seat, hand)


def strength():
    for name, player, rival in (
        ("hard", PLAYERS["hard"], "greedy"),
        ("the gambler", gambler, "greedy"),
        ("easy", PLAYERS["easy"], "greedy"),
    ):
        tally, caught = play_match("hard", rival, 2000, SEED, {**PLAYERS, "hard": player})
        low, high = tally.interval
        print(
            f"{name} against {rival}: {tally.win_share:.3f} ({low:.3f} to {high:.3f}),"
            f" scored less in {tally.losses / tally.games:.1%}, caught in {caught / tally.games:.1%}"
        )


def children():
    players = {**PLAYERS, "hard": child}
    for rivals, easier in product((["easy"], ["easy", "easy"], ["greedy"]), (False, True)):
        setup = computer_setup(["hard", *rivals], easier_trail=easier)
        ends = [play_game(setup, Random(f"{SEED} {game}"), players).state for game in range(500)]
        caught = fmean(not end.escaped for end in ends)
        won = fmean(not end.escaped and 0 in end.titled for end in ends)
        print(f"the child with {rivals}, {TRAILS[easier]}: caught {caught:.0%}, wins {won:.0%}")


def crowds():
    for seats in range(3, 6):
        wins = 0.0
        for game in range(300):
            levels = ["hard" if seat == game % seats else "greedy" for seat in range(seats)]
            end = play_game(computer_setup(levels), Random(f"{SEED} {game}")).state
            wins += (not end.escaped and game % seats in end.titled) / len(end.titled)
        print(f"hard among {seats - 1} greedy: takes the title in {wins / 300:.2f} of 300 games")


def tables():
    kinds = (("greedy", False, 500), ("hard", False, 100), ("easy", False, 300), ("easy", True, 300))
    for level, easier, games in kinds:
        for seats in range(2, 6):
            setup = computer_setup([level] * seats, easier_trail=easier)
            ends = [play_game(setup, Random(f"{SEED} {game}")).state for game in range(games)]
            caught, rounds = fmean(not end.escaped for end in ends), median(end.round for end in ends)
            print(f"{seats} {level}, {TRAILS[easier]}: caught {caught:.1%}, median {rounds} rounds")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (strength, children, crowds, tables)}
    for name in sys.argv[1:] or parts:
        parts[name]()
