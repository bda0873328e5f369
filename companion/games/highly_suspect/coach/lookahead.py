"""The `hard` player's search: expectimax over the die, valued in its own chance of winning.

It expects rivals to take the best catch that their roll allows, and otherwise to leave any position in
which nobody catches him. A detective that somebody has yet to put down is lifted off the board.
"""

from statistics import fmean

from companion.games.highly_suspect.coach.board import Catchers, Layout, catchers, layout_of, lift, put
from companion.games.highly_suspect.coach.odds import Cards, odds_for
from companion.games.highly_suspect.coach.reach import Reach
from companion.games.highly_suspect.rules.actions import Stop, Tilt
from companion.games.highly_suspect.rules.counters import CROOK
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.state import DIE_FACES, State
from companion.grid import SIDES, Square

TURNS_AHEAD = 2  # After the turn in progress.
# Turns to look ahead, and how many of the best squares are then looked at again.
PLACING_ROUNDS = ((1, 12), (2, 3), (3, 1))
# Small costs, in chance of winning, that favour short lines and tilts that move something.
TILT_COST, IDLE_TILT_COST = 1e-6, 1e-3
# Bonuses for catching him now. Without them the search postpones for ever a catch that stays possible.
SURE_THING = 1.0  # For a catch that gains on the rivals: so large that it is always made.
IMPATIENCE = 0.01  # For a catch that a rival shares; it grows with each round played.

_ROLLS = sorted(set(DIE_FACES))  # All equally likely.


class Lookahead:
    def __init__(self, park: Park, state: State, seat: int) -> None:
        setup = state.setup
        self._state, self._seat, self._players = state, seat, len(setup.players)
        self._reach = Reach(park, setup)
        self._odds = odds_for(tuple(map(setup.owner, setup.detectives)), setup.options, seat)
        self._cards = self._odds.held(setup, state.draws)
        self._may_stop = not setup.options.all_pips
        self._impatience = IMPATIENCE * (state.turn // self._players)
        self._turns: dict[tuple[Layout, Cards, int, int], float] = {}
        self._midturns: dict[tuple[Layout, Cards, int, int], float] = {}
        self._takings: dict[tuple[frozenset[Catchers], Cards, int], float | None] = {}

    def moves(self) -> dict[Tilt | Stop, float]:
        """The worth of each move that the active player may make."""
        state, layout = self._state, layout_of(self._state)
        tilts = self._tilts(layout, self._cards, state.pips, TURNS_AHEAD)
        worths: dict[Tilt | Stop, float] = dict(zip(map(Tilt, SIDES), tilts, strict=True))
        if state.has_tilted and self._may_stop:
            worths[Stop()] = self._turn(layout, self._cards, self._after(self._seat), TURNS_AHEAD)
        return worths

    def best_square(self) -> Square:
        """For the first waiting detective. Between equals, the farthest from the crook."""
        state, layout = self._state, layout_of(self._state)
        index = state.setup.detectives.index(state.waiting[0].detective) + 1

        def worth(square: Square, turns: int) -> float:
            placed = put(layout, index, square)
            if state.pips and state.active == self._seat:
                return self._midturn(placed, self._cards, state.pips, turns - 1)
            return self._turn(placed, self._cards, state.active, turns)

        squares = sorted(sorted(state.fitting_squares()), key=state.position[CROOK].distance, reverse=True)
        for turns, kept in PLACING_ROUNDS:
            squares = sorted(squares, key=lambda square: worth(square, turns), reverse=True)[:kept]
        return squares[0]

    def _after(self, seat: int) -> int:
        return (seat + 1) % self._players

    def _tilts(self, layout: Layout, cards: Cards, pips: int, turns: int) -> list[float]:
        """The worth of pressing each side now, in our own turn."""
        return [
            self._tilted(after, cards, pips - 1, turns) - (IDLE_TILT_COST if after == layout else TILT_COST)
            for after in self._reach.tilts[layout]
        ]

    def _tilted(self, layout: Layout, cards: Cards, pips: int, turns: int) -> float:
        caught = catchers(layout)
        if not caught:
            return self._midturn(layout, cards, pips, turns)
        own = self._reach.own(caught, self._seat)
        if cards == self._cards and self._reach.gain(caught, self._seat) > 0:
            bonus = SURE_THING
        else:
            bonus = self._impatience if own else 0
        cards = self._odds.dealt(cards, caught, self._seat)
        if self._odds.is_over(cards):
            return bonus + self._odds.share(cards, self._seat)
        return bonus + self._midturn(lift(layout, caught), cards, 0 if own else pips, turns)

    def _midturn(self, layout: Layout, cards: Cards, pips: int, turns: int) -> float:
        """Our own turn after its first tilt."""
        key = (layout, cards, pips, turns)
        if key not in self._midturns:
            worths = self._tilts(layout, cards, pips, turns) if pips else []
            if self._may_stop or not pips:
                worths.append(self._turn(layout, cards, self._after(self._seat), turns))
            self._midturns[key] = max(worths)
        return self._midturns[key]

    def _turn(self, layout: Layout, cards: Cards, seat: int, turns: int) -> float:
        """A later turn of any seat, before its roll."""
        if not turns:
            return self._odds.share(cards, seat)
        key = (layout, cards, seat, turns)
        worth = self._turns.get(key)
        if worth is None:
            worth = sum([self._rolled(layout, cards, seat, pips, turns) for pips in _ROLLS]) / len(_ROLLS)
            self._turns[key] = worth
        return worth

    def _rolled(self, layout: Layout, cards: Cards, seat: int, pips: int, turns: int) -> float:
        taken = self._taken(self._reach.catches(layout, pips), cards, seat)
        if taken is not None:
            return taken
        following = self._after(seat)
        rests = self._reach.rests(layout, pips) if turns > 1 else []
        if not rests:
            return self._odds.share(cards, following)
        worths = [self._turn(rest, cards, following, turns - 1) for rest in rests]
        return max(worths) if seat == self._seat else fmean(worths)

    def _taken(self, catches: frozenset[Catchers], cards: Cards, seat: int) -> float | None:
        """Our worth once the seat has made the best of these catches, if it would make one."""
        key = (catches, cards, seat)
        if key not in self._takings:
            best = max(sorted(catches), key=lambda caught: self._reach.gain(caught, seat), default=())
            self._takings[key] = (
                self._odds.share(self._odds.dealt(cards, best, seat), self._after(seat))
                if self._reach.gain(best, seat) > 0
                else None
            )
        return self._takings[key]
