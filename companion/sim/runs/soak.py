"""Many whole games with simulated people and random faults. Each game is a scenario, so each can be rerun."""

import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from random import Random
from signal import SIG_IGN, SIGINT, signal
from typing import Any

from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.listed import GAMES
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.grid import SIDES, Square
from companion.sim.faults import FAULTS
from companion.sim.hardware import Build
from companion.sim.highly_suspect.parks import random_park
from companion.sim.highly_suspect.sliding import from_lane, lane_end, to_lane
from companion.sim.people.remedies import Doubt, Needs, Remedy
from companion.sim.people.setups import random_dealt_setup, random_setup, random_setup_on_screen
from companion.sim.scenarios.reader import HIGHEST_SEED, SCENARIO_VERSION, parse_scenario
from companion.sim.scenarios.runner import Crashed, Failed, open_run, run_steps
from companion.storage.text_files import join_words

BUILDS = (Build.FULL, Build.TILT, Build.SCREEN)
GAME_MIX = (
    HIGHLY_SUSPECT,
    PURRRLOCK,
    HIGHLY_SUSPECT,
    HIGHLY_SUSPECT,
)  # Four entries against three builds, so that every game meets every build.
SCORE_ONLY, OTHER_PARK = 0.1, 0.2  # Shares of the games of Highly Suspect!
ON_SCREEN_EVERY = 8  # So often a game is Highly Suspect! on the screen.
SEATS_CHANGE = 0.4  # Share of all games.


@dataclass
class Outcome:
    number: int
    build: Build
    scenario: str
    finished: bool = False
    diverged: bool = False
    crashed: bool = False
    needless_doubts: int = 0
    faults: Counter[str] = field(default_factory=Counter)
    corrections: Counter[str] = field(default_factory=Counter)
    excused: Counter[Needs] = field(default_factory=Counter)  # Turns, by what was excused in them.
    # Only where the app follows a board, from set-up to finale.
    turns: int = 0
    taps: int = 0
    die_taps: int = 0
    failure: str | None = None
    story: Sequence[str] = ()

    def saved_scenario(self) -> str:
        remarks = [f"Failure: {self.failure}", "", "How it came about:", *self.story]
        return self.scenario + "\n" + "".join(f"# {line}\n" for line in "\n".join(remarks).splitlines())


def soak(games: int, seed: int, faults: Sequence[str], jobs: int = 1) -> Iterator[Outcome]:
    """In the order of the games, which do not depend on `jobs`."""
    play = partial(play_game, seed, faults)
    if min(jobs, games) == 1:
        yield from map(play, range(games))
        return
    # Ctrl-C is for this process, which then lets the games that have begun end.
    pool = ProcessPoolExecutor(min(jobs, games), initializer=signal, initargs=(SIGINT, SIG_IGN))
    try:
        yield from pool.map(play, range(games), chunksize=1 + games // 2000)
    finally:
        pool.shutdown(cancel_futures=True)


def play_game(seed: int, faults: Sequence[str], number: int) -> Outcome:
    text = plan_game(seed, faults, number)
    scenario = parse_scenario(text)
    outcome = Outcome(number, scenario.header.build, text)
    try:
        with open_run(scenario.header) as game_run:
            try:
                run_steps(game_run, scenario.steps)
            finally:
                game_checker = game_run.game_checker
                outcome.finished, outcome.diverged = game_checker.over, game_checker.divergence is not None
                outcome.needless_doubts, outcome.story = (
                    len(game_checker.needless_doubts),
                    list(game_checker.story),
                )
                outcome.faults, outcome.corrections = +game_run.scheduler.happened, game_checker.corrections
                outcome.excused = game_checker.excused
                if game_run.follows_board:
                    outcome.turns, outcome.taps = max(0, game_checker.turns - 1), game_checker.taps
                    outcome.die_taps = game_checker.die_taps
    except Exception as error:
        outcome.crashed = isinstance(error, Crashed) or not isinstance(error, Failed)
        outcome.failure = str(error)
        if outcome.crashed:
            outcome.story = [*outcome.story, *traceback.format_exception(error.__cause__ or error)]
    if outcome.failure is None:
        outcome.story = ()
    return outcome


def plan_game(seed: int, faults: Sequence[str], number: int) -> str:
    chance = Random(f"soak {seed} {number}")
    game = GAME_MIX[number % len(GAME_MIX)]
    draw = chance.random()
    park = (
        None
        if draw < SCORE_ONLY
        else _park_that_can_be_finished(chance)
        if draw > 1 - OTHER_PARK
        else DEFAULT_PARK
    )
    lines = [
        ["scenario", str(SCENARIO_VERSION)],
        ["build", BUILDS[number % len(BUILDS)]],
        ["seed", str(chance.randrange(HIGHEST_SEED))],
        ["game", game],
        *GAMES[game].rules.write_setup(_plan_setup(game, number, chance, park)),
        ["seats", "change" if chance.random() < SEATS_CHANGE else "stay"],
        ["faults", *(["all"] if set(faults) == set(FAULTS) else faults or ["none"])],
        ["play", "to", "the", "end"],
        ["expect", "no", "doubts"],
    ]
    return "".join(f"{join_words(words)}\n" for words in lines)


def _plan_setup(game: str, number: int, chance: Random, park: Park | None) -> object:
    if game == PURRRLOCK and number // len(GAME_MIX) % 2:
        return random_dealt_setup(chance)
    if game == HIGHLY_SUSPECT and (number + 1) % ON_SCREEN_EVERY == 0:
        return random_setup_on_screen(chance)
    return random_setup(game, chance, park)


def summary(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    def per_turn(build: Build, besides_die: bool) -> float:
        games = [outcome for outcome in outcomes if outcome.build is build]
        taps = sum(game.taps - game.die_taps if besides_die else game.taps for game in games)
        return float(f"{taps / max(1, sum(game.turns for game in games)):.3g}")

    return {
        "games": len(outcomes),
        "finished": sum(outcome.finished for outcome in outcomes),
        "diverged": sum(outcome.diverged for outcome in outcomes),
        "crashed": sum(outcome.crashed for outcome in outcomes),
        "needless_doubts": sum(outcome.needless_doubts for outcome in outcomes),
        "faults": dict(sorted(sum((outcome.faults for outcome in outcomes), Counter[str]()).items())),
        "taps_per_turn": {build.value: per_turn(build, False) for build in Build},
        "other_taps_per_turn": {build.value: per_turn(build, True) for build in Build},
        "excused_turns": _excused_shares(sum((outcome.excused for outcome in outcomes), Counter[Needs]())),
    }


def _excused_shares(turns: Counter[Needs]) -> dict[str, float]:
    counts = {"anything": sum(count for needs, count in turns.items() if needs)}
    for need in (*Remedy, *(doubt for doubt in Doubt if doubt is not Doubt.PARK)):
        counts[need.value] = sum(count for needs, count in turns.items() if need in needs)
    return {what: round(count / max(1, turns.total()), 3) for what, count in counts.items()}


def _park_that_can_be_finished(chance: Random) -> Park:
    """One in which all counters can slide to some common square. In others a game may never end."""
    while True:
        park = random_park(chance, chance.randint(7, 11), chance.randint(7, 11))
        leads_to = {square: _slides_from(park, square) for square in park.free}
        common = set(park.free)
        for square in park.free:
            reached, frontier = {square}, [square]
            while frontier:
                fresh = leads_to[frontier.pop()] - reached
                reached |= fresh
                frontier += fresh
            common &= reached
        if len(common) > park.columns + park.rows:
            return park


def _slides_from(park: Park, square: Square) -> set[Square]:
    lanes = ((side, *to_lane(square, side)) for side in SIDES)
    ends = (from_lane(lane, lane_end(park, lane, downhill, side), side) for side, lane, downhill in lanes)
    return {Square(round(column), round(row)) for column, row in ends}
