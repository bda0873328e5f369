"""The physical table of Highly Suspect! It keeps its own truth, and the app sees it only through sensors."""

import math
from collections import deque
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from companion.cues import Press
from companion.games.highly_suspect.rules.counters import CROOK, Counter
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.park import Park
from companion.grid import Side, Square
from companion.sensing.square_reader import ARRIVES_MT
from companion.sim.hardware import Hardware
from companion.sim.highly_suspect.rocking import Style
from companion.sim.highly_suspect.sliding import Point, from_lane, lane_end, to_lane
from companion.sim.parts.hall import CROOK_POLE, DETECTIVE_POLE, Magnet

SQUARES_A_SECOND = 22.0
TICK_SECONDS = 1 / 40
PAUSE_SECONDS = 0.3
PUSH_SECONDS, CHATTER_SECONDS = 0.1, 0.004
TOPPLED_STRENGTH = 0.05
CENTRED = 0.15  # Squares off the middle, within which people call it standing on that square.


class Mishap(StrEnum):
    """What can happen to a counter on its way."""

    STICKS = "sticks"
    PAUSES = "pauses"
    STOPS_ON_A_LINE = "stops-on-a-line"
    TOPPLES = "topples"
    FALLS_OFF = "falls-off"


class Cable(StrEnum):
    IMU = "imu"
    PICO = "pico"


@dataclass
class Piece:
    at: Point
    toppled: bool = False

    @property
    def square(self) -> Square | None:
        """None on a line, or when it has toppled."""
        nearest = Square(round(self.at[0]), round(self.at[1]))
        return nearest if math.dist(self.at, nearest) <= CENTRED and not self.toppled else None


class World:
    """Belongs to one thread. Everything is done at the time of the latest `advance`."""

    def __init__(self, hardware: Hardware, park: Park = DEFAULT_PARK, seed: int = 0) -> None:
        self.hardware, self.park = hardware, park
        self.pieces: dict[Counter, Piece] = {}  # Those on the board.
        self.strays: dict[Square, int] = {}  # Magnets that are no counters, with their poles.
        self.held_fast: set[Counter] = set()  # These do not slide until they are taken out of this set.
        self.weak: set[Counter] = set()
        # Where the latest tilt left the counters, until one is moved by hand.
        self.slid_to: dict[Counter, Square] | None = None
        self.bouncing = False  # The next button that is pushed chatters.
        self.stopped_short_at = -math.inf  # When a mishap last kept a counter from its square.
        self.now = 0.0
        self._chance = Random(f"world {seed}")
        self._presses: deque[tuple[float, Side]] = deque()  # When each gets steep.
        self._contacts: deque[tuple[float, Press, bool]] = deque()  # When a button closes or opens.
        self._coming: list[tuple[Mishap, Counter | None]] = []
        self._slope: Side | None = None
        self._tick_at = math.inf
        self._trouble: dict[Counter, tuple[Mishap, float]] = {}  # With how far downhill it strikes.
        self._halted: dict[Counter, float] = {}  # Until when.
        self._weak_fields: dict[Point, float] = {}

    @property
    def squares(self) -> dict[Counter, Square]:
        """The counters that stand properly on a square."""
        return {counter: square for counter, piece in self.pieces.items() if (square := piece.square)}

    @property
    def wake_at(self) -> float:
        """When `advance` next has something to do."""
        due = min(self._tick_at, self._presses[0][0]) if self._presses else self._tick_at
        return min(due, self._contacts[0][0]) if self._contacts else due

    @property
    def at_rest(self) -> bool:
        return self.wake_at == math.inf and self.now >= self.hardware.board.still_at

    @property
    def lean(self) -> tuple[float, float]:
        """Degrees downhill towards the east and the north."""
        return self.hardware.board.lean(self.now)

    def advance(self, now: float) -> None:
        while (due := self.wake_at) <= now:
            self.now = due
            if self._presses and self._presses[0][0] == due:
                self._begin_slide(self._presses.popleft()[1])
            elif self._contacts and self._contacts[0][0] == due:
                _when, button, closed = self._contacts.popleft()
                (self.hardware.panel.press if closed else self.hardware.panel.release)(button)
            else:
                self._slide_on()
        self.now = now

    # Hands

    def press(self, side: Side, style: Style = Style.PLAIN) -> None:
        board = self.hardware.board
        board.press(side, self.now, style)
        assert board.last_press is not None
        self._presses.append((board.last_press.steep, side))

    def put(self, counter: Counter, at: Point) -> None:
        """Stand it there: on a square, or anywhere between."""
        self.pieces[counter] = Piece((at[0], at[1]))
        self._halted[counter], self.slid_to = math.inf, None
        self._show_magnets()

    def lift(self, counter: Counter) -> None:
        self.pieces.pop(counter, None)
        self.slid_to = None
        self._show_magnets()

    def lay_out(self, squares: dict[Counter, Square]) -> None:
        """Puts all counters in place at the same instant."""
        self.pieces = {counter: Piece(square) for counter, square in squares.items()}
        self._halted = dict.fromkeys(squares, math.inf)
        self._show_magnets()

    def push(self, button: Press) -> None:
        start = max(self.now, self._contacts[-1][0]) if self._contacts else self.now
        edges = range(7 if self.bouncing else 1)
        self._contacts += [(start + CHATTER_SECONDS * n, button, n % 2 == 0) for n in edges]
        self._contacts += [(start + PUSH_SECONDS + CHATTER_SECONDS * n, button, n % 2 == 1) for n in edges]
        self.bouncing = False

    # Faults

    def knock(self) -> None:
        self.hardware.board.knock(self.now)

    def lift_board(self) -> None:
        self.hardware.board.lift_and_put_back(self.now)

    def plan_mishap(self, mishap: Mishap, counter: Counter | None = None) -> None:
        """It happens to that counter, or to any, the next time it has some way to slide."""
        self._coming.append((mishap, counter))

    def is_coming(self, mishap: Mishap) -> bool:
        return any(mishap is coming for coming, _counter in self._coming)

    def set_weak(self, counter: Counter, weak: bool = True) -> None:
        """Its field hovers around what a square needs to notice it."""
        self.weak = self.weak | {counter} if weak else self.weak - {counter}
        self._show_magnets()

    def drop_magnet(self, square: Square, pole: int = DETECTIVE_POLE) -> None:
        self.strays[square] = pole
        self._show_magnets()

    def remove_magnet(self, square: Square) -> None:
        self.strays.pop(square, None)
        self._show_magnets()

    def plugged(self, cable: Cable) -> bool:
        return self.hardware.chip.plugged if cable is Cable.IMU else self.hardware.pico.plugged_in

    def pull(self, cable: Cable) -> None:
        (self.hardware.chip if cable is Cable.IMU else self.hardware.pico).unplug()

    def plug(self, cable: Cable) -> None:
        (self.hardware.chip.plug if cable is Cable.IMU else self.hardware.pico.plug_in)()

    # Sliding

    def _begin_slide(self, side: Side) -> None:
        self._slope, self._tick_at = side, self.now + TICK_SECONDS
        self._trouble = {}
        self._halted = {c: math.inf for c, piece in self.pieces.items() if piece.toppled}
        if not self._coming:
            return
        ends = self._reach(side, math.inf)
        starts = {counter: to_lane(piece.at, side)[1] for counter, piece in self.pieces.items()}
        mishap, chosen = self._coming[0]
        least = 2 if mishap is Mishap.PAUSES else 1
        movers = [c for c in ends if ends[c] - starts[c] >= least and chosen in (None, c)]
        if movers:
            counter = chosen or self._chance.choice(movers)
            way = int(ends[counter] - starts[counter])
            part = way // 2 if chosen else self._chance.randrange(least - 1, way)
            on_a_line = mishap is Mishap.STOPS_ON_A_LINE
            self._trouble[counter] = mishap, round(starts[counter]) + part + 0.5 * on_a_line

    def _reach(self, side: Side, most: float) -> dict[Counter, float]:
        """How far downhill each counter gets if it moves that many squares at most."""
        places = {counter: to_lane(piece.at, side) for counter, piece in self.pieces.items()}
        reached: dict[Counter, float] = {}
        last_in_lane: dict[int, float] = {}
        for counter in sorted(places, key=lambda counter: -places[counter][1]):
            lane, downhill = places[counter]
            if counter not in self.held_fast and self._halted.get(counter, 0) <= self.now:
                limits = [downhill + most, lane_end(self.park, lane, downhill, side)]
                limits.append(last_in_lane.get(lane, math.inf) - 1)
                if counter in self._trouble:
                    limits.append(self._trouble[counter][1])
                downhill = max(downhill, min(limits))
            reached[counter] = last_in_lane[lane] = downhill
        return reached

    def _slide_on(self) -> None:
        side, moved = self._slope, False
        assert side is not None
        for counter, downhill in self._reach(side, SQUARES_A_SECOND * TICK_SECONDS).items():
            piece = self.pieces[counter]
            lane, before = to_lane(piece.at, side)
            if downhill > before:
                piece.at, moved = from_lane(lane, downhill, side), True
            if counter in self._trouble and downhill >= self._trouble[counter][1]:
                self._strike(counter, self._trouble.pop(counter)[0])
                moved = True
        pausing = any(self.now < until < math.inf for until in self._halted.values())
        self._tick_at = self.now + TICK_SECONDS if moved or pausing else math.inf
        if moved:
            self._show_magnets()
        else:
            self.slid_to = self.squares

    def _strike(self, counter: Counter, mishap: Mishap) -> None:
        del self._coming[0]
        if mishap is not Mishap.PAUSES:
            self.stopped_short_at = self.now
        self._halted[counter] = self.now + PAUSE_SECONDS if mishap is Mishap.PAUSES else math.inf
        self.pieces[counter].toppled = mishap is Mishap.TOPPLES
        if mishap is Mishap.FALLS_OFF:
            del self.pieces[counter]

    def _show_magnets(self) -> None:
        magnets = [Magnet(*square, pole) for square, pole in self.strays.items()]
        fields, self._weak_fields = self._weak_fields, {}
        for counter, piece in self.pieces.items():
            magnet = Magnet(*piece.at, CROOK_POLE if counter is CROOK else DETECTIVE_POLE)
            if piece.toppled:
                magnet = magnet._replace(strength=TOPPLED_STRENGTH)
            elif counter in self.weak:
                field = fields.get(piece.at) or ARRIVES_MT * self._chance.uniform(0.8, 1.1)
                self._weak_fields[piece.at] = field
                magnet = magnet._replace(strength=field / self.hardware.grid.signal[0], exact=True)
            magnets.append(magnet)
        self.hardware.grid.set_magnets(magnets)
