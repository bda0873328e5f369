"""Computer levels playing Highly Suspect! against each other, through the real rules."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import NormalDist

from companion.frozen import Frozen
from companion.games.highly_suspect.coach.chance import pick
from companion.games.highly_suspect.coach.players import choose
from companion.games.highly_suspect.rules import rulebook
from companion.games.highly_suspect.rules.actions import Action, Roll, ShowCards
from companion.games.highly_suspect.rules.game import GAME
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.state import (
    DIE_FACES,
    Options,
    Player,
    Setup,
    State,
    usual_detectives,
)
from companion.progress import Progress, unseen
from companion.rules.game import Standing
from companion.sim.match_memory import Memory

# In some parks the counters can get where no tilt will ever bring a catch.
MOST_ROUNDS = 100

Chooser = Callable[[str, State, Random], Action]


class Played(Frozen):
    actions: tuple[Action, ...]
    standings: tuple[Standing, ...]
    stalled: bool  # Called off, and scored by the cards held then.

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(standing.score or 0 for standing in self.standings)


class Tally(Frozen):
    """A match, as the first level sees it."""

    wins: int
    ties: int
    losses: int
    stalled: int

    @property
    def games(self) -> int:
        return self.wins + self.ties + self.losses

    @property
    def win_share(self) -> float:
        return (self.wins + self.ties / 2) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95 % interval. Ties vary less than it assumes, so it errs on the wide side."""
        share, weight = self.win_share, NormalDist().inv_cdf(0.975) ** 2 / self.games
        middle = (share + weight / 2) / (1 + weight)
        half = sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
        return max(0.0, middle - half), min(1.0, middle + half)


def computer_setup(levels: Sequence[str], park: Park, options: Options | None = None) -> Setup:
    players = tuple(
        Player(f"{level} {seat + 1}", usual_detectives(seat, len(levels)), computer=level)
        for seat, level in enumerate(levels)
    )
    return Setup(players, park, options or Options())


def play_game(setup: Setup, chance: Random, chooser: Chooser = choose) -> Played:
    pile = sorted(setup.options.pile, key=lambda _card: chance.random())
    state, seats = rulebook.start(setup), range(len(setup.players))
    actions: list[Action] = []
    while not state.over and state.turn < MOST_ROUNDS * len(seats):
        if state.waiting or state.pips:
            seat = state.waiting[0].by if state.waiting else state.active
            actions.append(chooser(setup.players[seat].computer or "", state, chance))
        else:
            actions.append(Roll(pick(chance, DIE_FACES)))
        state = rulebook.apply(state, actions[-1])
    drawn = list(zip(map(setup.owner, state.draws), pile, strict=False))
    hands = [tuple(value for owner, value in drawn if owner == seat) for seat in seats]
    if state.over:
        actions += [ShowCards(seat, hand) for seat, hand in enumerate(hands) if hand]
    standings = tuple(Standing(sum(hand), catches=len(hand)) for hand in hands)
    return Played(tuple(actions), standings, stalled=not state.over)


def play_match(
    first: str,
    second: str,
    parks: Sequence[Park],
    games: int,
    seed: int,
    chooser: Chooser = choose,
    memory: Memory | None = None,
    progress: Progress = unseen,
) -> Tally:
    """Seats swap after every game, and the park changes after every two."""
    leads, stalled, memory = [], 0, memory or Memory()
    for game in range(games):
        progress(game / games)
        seat = game % 2
        levels = (second, first) if seat else (first, second)
        setup = memory.fit(computer_setup(levels, parks[game // 2 % len(parks)]), seat)
        played = play_game(setup, Random(f"match {seed} game {game}"), chooser)
        memory.note(GAME, setup, played.standings, seat)
        leads.append(played.scores[seat] - played.scores[1 - seat])
        stalled += played.stalled
    return Tally(sum(lead > 0 for lead in leads), leads.count(0), sum(lead < 0 for lead in leads), stalled)
