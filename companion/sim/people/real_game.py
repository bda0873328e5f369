"""The real game of Highly Suspect!, as the people at the table keep it. It uses none of the app's rules."""

from collections.abc import Mapping
from random import Random

from companion.frozen import Frozen, replace
from companion.games.highly_suspect.rules.actions import Place, Roll, Stop, Tilt
from companion.games.highly_suspect.rules.counters import CROOK, Counter
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.state import Setup
from companion.grid import Side, Square
from companion.rules.seating import Occupant
from companion.sim.people.seats import SeatChange

Squares = Mapping[Counter, Square]


class Moment(Frozen):
    squares: Squares
    waiting: frozenset[Counter] = frozenset()
    turn: int = 0
    rolled: int = 0
    pips: int = 0
    draws: tuple[Counter, ...] = ()  # Who earned each card of the pile, from the top.
    over: bool = False
    action: Place | Roll | Tilt | Stop | SeatChange | None = None  # What led here.
    occupants: tuple[Occupant, ...] = ()


class RealGame:
    def __init__(self, setup: Setup, park: Park, first: Moment, chance: Random) -> None:
        self.setup, self.park = setup, park
        self.pile = chance.sample(setup.options.pile, len(setup.options.pile))
        self.moments = [replace(first, occupants=tuple(Occupant(p.name, p.computer) for p in setup.players))]
        self.begun_unawares: set[int] = set()  # Turns that began before anybody saw that a counter had stuck.

    @property
    def now(self) -> Moment:
        return self.moments[-1]

    def seat(self, turn: int) -> int:
        return turn % len(self.setup.players)

    def is_computer(self, turn: int, moment: Moment | None = None) -> bool:
        return (moment or self.now).occupants[self.seat(turn)].computer is not None

    def app_rolls(self, turn: int, moment: Moment | None = None) -> bool:
        return self.setup.options.app_die or self.is_computer(turn, moment)

    def cards(self, moment: Moment) -> tuple[int, ...]:
        return tuple(sum(d in player.detectives for d in moment.draws) for player in self.setup.players)

    def hand(self, seat: int) -> tuple[int, ...]:
        mine = self.setup.players[seat].detectives
        return tuple(value for value, d in zip(self.pile, self.now.draws, strict=False) if d in mine)

    def last_side(self) -> Side | None:
        return next((m.action.side for m in reversed(self.moments) if isinstance(m.action, Tilt)), None)

    def legal_squares(self) -> list[Square]:
        squares, park = self.now.squares, self.park
        free = [s for s in sorted(park.free) if s not in squares.values() and s.distance(squares[CROOK]) > 1]
        if len(squares) > len(self.setup.detectives):
            return free
        return [s for s in free if (s.column in (0, park.columns - 1)) + (s.row in (0, park.rows - 1)) == 1]

    def go_back_to(self, index: int) -> None:
        """Cards drawn since go back on the pile."""
        del self.moments[index + 1 :]

    def place(self, detective: Counter, square: Square) -> None:
        now = self.now
        squares, waiting = {**now.squares, detective: square}, now.waiting - {detective}
        self.moments.append(replace(now, squares=squares, waiting=waiting, action=Place(detective, square)))

    def change_seat(self, change: SeatChange) -> None:
        self.moments.append(replace(self.now, occupants=change.occupants, action=change))

    def roll(self, pips: int) -> None:
        self.moments.append(replace(self.now, rolled=pips, pips=pips, action=Roll(pips)))

    def stop(self) -> None:
        self.moments.append(replace(self.now, turn=self.now.turn + 1, rolled=0, pips=0, action=Stop()))

    def tilt(self, side: Side, squares: Squares) -> None:
        now, players = self.now, self.setup.players
        in_order = [d for step in range(len(players)) for d in players[self.seat(now.turn + step)].detectives]
        catchers = [detective for detective in in_order if detective in catching(squares)]
        draws = (*now.draws, *catchers)[: len(self.pile)]
        after = replace(now, squares=dict(squares), pips=now.pips - 1, draws=draws, action=Tilt(side))
        options = self.setup.options
        counts = [draws.count(d) for d in in_order] if options.per_detective else self.cards(after)
        if catchers and (max(counts) >= options.cards_to_end or len(draws) == len(self.pile)):
            after = replace(after, over=True, pips=0)
        else:
            after = replace(after, waiting=frozenset(catchers))
            if not after.pips or set(catchers) & set(players[self.seat(now.turn)].detectives):
                after = replace(after, turn=now.turn + 1, rolled=0, pips=0)
        self.moments.append(after)


def catching(squares: Squares) -> set[Counter]:
    column, row = squares[CROOK]
    beside = {(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)}
    return {counter for counter, square in squares.items() if square in beside}
