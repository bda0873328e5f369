"""The figures of the `adaptive` robot in docs/figures.md.

python -m benchmarks.quality.adaptive [shares|newcomers|learner|watching]... [SEED]
"""

import math
import sys
from pathlib import Path
from random import Random
from statistics import fmean, pstdev
from tempfile import TemporaryDirectory

from benchmarks.quality import coach, purrrlock
from companion.games.highly_suspect.coach.chance import pick
from companion.games.highly_suspect.rules.actions import Tilt
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.listed import GAMES as REGISTERED
from companion.games.purrrlock.robots.levels import PLAYERS
from companion.games.purrrlock.rules.actions import AskGuess, Investigate, Pass
from companion.games.purrrlock.rules.cards import DECK, Claim
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.session.events import GoOn
from companion.grid import SIDES
from companion.rules.strength import level_after
from companion.sim.highly_suspect import match as park_match
from companion.sim.match_memory import Memory
from companion.sim.purrrlock import match as card_match
from companion.table.events import ChangeSettings, StartGame
from companion.table.table import Table

GAMES, NEWCOMERS, LEARNERS = 1000, 50, 30
HIGHLY_SUSPECT = "highly-suspect"
RIVALS = ("easy", "child", "greedy", "hard")


def park_player(level, state, chance):
    if level != "tapper":
        return coach.player(level, state, chance)
    return coach.player("easy", state, chance) if state.waiting else Tilt(pick(chance, SIDES))


def card_tapper(seen, seat, chance):
    """Shows its first two cards, and names any animal."""
    move = purrrlock.child(seen, seat, chance)
    if move is None or isinstance(move, Investigate):
        return move
    if seen.may_guess(seat):
        return AskGuess(seat, Claim(suspect=DECK[int(chance() * len(DECK))].suspect))
    return Pass(seat, seen.detectives[seat].hand)


def play(game, rival, games, seed, memory):
    """Returns the robot's tally, and in how many games Furriarty was caught."""
    if game == HIGHLY_SUSPECT:
        return park_match.play_match("adaptive", rival, [DEFAULT_PARK], games, seed, park_player, memory), 0
    # The rules seat only real levels, so every rival sits as `easy`. Its own level is never worked out.
    player = {**PLAYERS, "child": purrrlock.child, "tapper": card_tapper}[rival]
    return card_match.play_match("adaptive", "easy", games, seed, {**PLAYERS, "easy": player}, memory)


def levels(memory):
    """The robot's strength in each game so far."""
    return [met[0].strength for met in memory.games[1]]


def shares(seed):
    met = True
    for game in (HIGHLY_SUSPECT, PURRRLOCK):
        for rival in ("tapper", *RIVALS):
            tally, caught = play(game, rival, GAMES, seed, memory := Memory())
            low, high = tally.interval
            print(
                f"{game}, {rival}: {tally.win_share:.3f} ({low:.3f} to {high:.3f}),"
                f" strength {fmean(levels(memory)):.0f} ± {pstdev(levels(memory)):.0f},"
                f" {tally.stalled} called off, Furriarty caught in {caught}",
                flush=True,
            )
            met &= 0.42 <= tally.win_share <= 0.58
    return met


def newcomers(seed):
    for game in (HIGHLY_SUSPECT, PURRRLOCK):
        for rival in RIVALS:
            memories = [Memory() for _ in range(NEWCOMERS)]
            later = []
            for number, memory in enumerate(memories):
                play(game, rival, 5, f"{seed} new {number}", memory)
                later.append(play(game, rival, 4, f"{seed} known {number}", memory)[0].win_share)
            by_game = list(zip(*map(levels, memories), strict=True))
            print(
                f"{game}, {rival}: mean strength by game {[round(fmean(one)) for one in by_game]},"
                f" ± {pstdev(by_game[5]):.0f} in the sixth; win share {fmean(later):.2f} in games 6 to 9",
                flush=True,
            )
    return True


def learner(seed):
    """A player who improves overnight, twice, after 30 games each time."""
    for game in (HIGHLY_SUSPECT, PURRRLOCK):
        memories = [Memory() for _ in range(LEARNERS)]
        for rival in ("easy", "child", "greedy"):
            for first in (1, 11, 21):
                tallies = [
                    play(game, rival, 10, f"{seed} {rival} {first} {number}", memory)[0]
                    for number, memory in enumerate(memories)
                ]
                level = fmean(level_after(memory.games[1]) for memory in memories)
                share = fmean(tally.win_share for tally in tallies)
                print(
                    f"{game}, games {first} to {first + 9} as {rival}: {share:.2f}, then strength {level:.0f}"
                )
    return True


def watching(seed):
    """From the end of a person's turn in a dealt game until their next, on the table's own clock."""
    for robots in (["easy"], ["greedy"], ["easy", "greedy"], ["greedy"] * 4):
        for pace in ("slow", "steady", "quick"):
            waits = [wait for game in range(10) for wait in _waits(robots, pace, Random(f"{seed} {game}"))]
            print(f"{', '.join(robots)}, {pace}: {fmean(waits):.1f} s, over {len(waits)} rounds", flush=True)
    return True


def _waits(robots, pace, chance):
    players = (Player("Ada"), *(Player(f"Robot {seat}", computer=level) for seat, level in enumerate(robots)))
    with TemporaryDirectory() as folder:
        table, now = Table(Path(folder), REGISTERED, new_seed=lambda: chance.getrandbits(62)), 0.0
        table.handle(ChangeSettings({"robot_pace": pace}), now)
        table.handle(StartGame(PURRRLOCK, Setup(players, Options(dealt=True))), now)
        session = table.activity
        while not session.state.over:
            move = purrrlock.child(table.view.game.table, 0, None)
            ends_turn = move is None or isinstance(move, Pass)
            table.handle(GoOn() if ends_turn else move, began := (now := now + 2))
            while session.wake_at < math.inf and (session.news or session.state.active or session.last_call):
                table.tick(now := session.wake_at)
            if ends_turn and not (session.state.over or session.last_call):
                yield now - began
        table.close()


if __name__ == "__main__":
    parts = {part.__name__: part for part in (shares, newcomers, learner, watching)}
    seed = next((int(word) for word in sys.argv[1:] if word.isdigit()), 14142)  # Not used for tuning.
    wanted = [word for word in sys.argv[1:] if not word.isdigit()] or parts
    met = [parts[name](seed) for name in wanted]
    sys.exit(not all(met))
