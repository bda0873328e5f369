"""Modelled players take endless puzzles and cases at a simulated table. A second search checks each."""

from collections.abc import Hashable
from random import Random
from typing import NamedTuple

from companion.games.highly_suspect.rules.actions import Tilt
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.highly_suspect.session.events import Confirm
from companion.games.highly_suspect.session.puzzle import Stage
from companion.games.purrrlock.rules.actions import AskGuess, AskLead
from companion.games.purrrlock.rules.cards import Card, Claim
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.grid import SIDES
from companion.sim.app import SimulatedApp
from companion.sim.highly_suspect.solvers import THINKERS, shortest_line
from companion.sim.purrrlock.cards import agree
from companion.sim.purrrlock.solvers import SLEUTHS, fewest_clues
from companion.table.events import StartPuzzle
from companion.table.paths import ENDLESS

STRENGTHS = tuple(THINKERS)
MOST_BLIND_TILTS = 200


class Attempt(NamedTuple):
    puzzle: Hashable
    size: int  # Its tilts, or its cards.
    at_first_try: bool


def attempt(sim: SimulatedApp, game: str, player: str, strength: str, chance: Random) -> Attempt:
    """Raises `Disagreement` unless the app's shortest solution is the true one."""
    sim.send(StartPuzzle(game, ENDLESS, player))
    return Attempt(*{HIGHLY_SUSPECT: _puzzle, PURRRLOCK: _case}[game](sim, strength, chance))


def solve(sim: SimulatedApp) -> None:
    """Whichever is on the table, without a miss."""
    if sim.game.game == HIGHLY_SUSPECT:
        sim.send(*map(Tilt, shortest_line(sim.game.board.park, sim.game.board.position)))
        return
    for clue in sim.game.case.hand:
        if not sim.game.sure:
            sim.send(AskLead(0, clue))
    sim.send(AskGuess(0, Claim(*sim.game.notes.notebook.candidates[0])))


def _puzzle(sim: SimulatedApp, strength: str, chance: Random) -> tuple[Hashable, int, bool]:
    park, start, tilts = sim.game.board.park, sim.game.board.position, sim.game.tilts
    solution = shortest_line(park, start)
    agree("the fewest tilts", tilts, len(solution))
    blind = chance.choices(SIDES, k=MOST_BLIND_TILTS)
    for side in (*THINKERS[strength].plan(park, start, tilts, chance), *blind):
        if sim.game.stage is not Stage.SOLVING:
            break
        sim.send(Tilt(side))
    if not (at_first_try := sim.game.stage is Stage.SOLVED):
        sim.send(Confirm(), *map(Tilt, solution))
    agree("the end of a solution", sim.game.stage, Stage.SOLVED)
    return frozenset(start.items()), tilts, at_first_try


def _case(sim: SimulatedApp, strength: str, chance: Random) -> tuple[Hashable, int, bool]:
    cards, hand = sim.game.case.cards, sim.game.case.hand
    agree("the fewest clues", sim.game.par, fewest_clues(cards, hand))

    def ask(clue: Card) -> bool | None:
        if not sim.game.allows(AskLead(0, clue)):
            return None
        sim.send(AskLead(0, clue))
        return bool(sim.game.notes.notebook.evidence[-1].lead)

    sim.send(AskGuess(0, Claim(*SLEUTHS[strength].suspect(cards, hand, ask, chance))))
    return frozenset(cards), len(cards), sim.game.found is not None
