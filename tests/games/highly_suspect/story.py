"""Highly Suspect! told as a story, on the simulated app.

7  . . . . . . .
6  r . . . . . .      C is the crook, X is raised.
5  . . . . . . .      r is Ada's Red, b is Ben's Blue and g is Noor's Green.
4  . . . C . X .
3  . . . . . . .
2  . . . . . . b      From here, no single tilt catches him.
1  . g . . X . .      East and west in turn never do. East then north: Green does.
   a b c d e f g      East, south, east: Red does. West then north: Red and Blue do.
"""

from companion.games.highly_suspect.rules.actions import Place, Roll, Tilt
from companion.games.highly_suspect.rules.counters import Counter, slide
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, Options, Player, Setup
from companion.games.highly_suspect.session import events
from companion.grid import Side, Square
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build
from companion.storage.records import write_record
from companion.table.events import ChangeSettings, Redo, StartGame, Undo

NORTH, EAST, SOUTH, WEST = Side
CROOK, RED, BLUE, GREEN, YELLOW = Counter
ADA, BEN, NOOR = range(3)
PARK = Park.from_rows([".......", ".......", ".......", "...C.X.", ".......", ".......", "....X.."])
PLAYERS = (Player("Ada", (RED,)), Player("Ben", (BLUE,)), Player("Noor", (GREEN,)))
START = {RED: "a6", BLUE: "g2", GREEN: "b1"}
at = Square.named


class Story:
    """`real` is where the counters really are, which only the full board senses."""

    def __init__(self, folder, build=Build.TILT, *, park=PARK, players=PLAYERS, start=START, **options):
        self.sim = SimulatedApp(folder, build, size=(7, 7))
        self.hardware, self.real = self.sim.hardware, {}
        self.tap(ChangeSettings({"park": PARK}))
        self.move(CROOK, "d4")
        self.tap(StartGame(HIGHLY_SUSPECT, Setup(players, park, Options(**options))))
        for detective, square in start.items() if park else ():
            self.put(detective, square)

    @property
    def game(self):
        return self.sim.view.game

    @property
    def prompt(self):
        return self.game.prompt

    @property
    def offers(self):
        return [str(offer.label) for offer in self.game.offers]

    @property
    def notices(self):
        return [str(notice.text) for notice in self.sim.view.notices]

    @property
    def moves(self):
        """The record's lines since the set-up."""
        lines = write_record(self.sim.station.table.activity.play).splitlines()
        actions = [line for line in lines if line.split()[0] not in _SETUP_LINES]
        return actions[len(START) if self.game.setup.park else 0 :]

    def square(self, counter):
        return str(self.game.board.position[counter])

    def tap(self, event):
        self.sim.tap(event)

    def wait(self, seconds):
        self.sim.wait(seconds)

    def choose(self, label):
        self.tap(self.game.offers[self.offers.index(label)].event)

    def confirm(self):
        """As the panel's button does."""
        self.tap(events.Confirm())

    def roll(self, pips):
        self.tap(Roll(pips))

    def undo(self):
        self.tap(Undo())

    def redo(self):
        self.tap(Redo())

    def correct(self, counter, square):
        self.tap(events.ReallyAt(counter, at(square)))

    def put(self, detective, square):
        self.move(detective, square)
        if not self.game.sensing:
            self.tap(Place(detective, at(square)))

    def move(self, counter, square):
        """By hand: lift it, and put it down unless `square` is None."""
        self.real.pop(counter, None)
        self.lay_out(self.real, 0.2)
        self.lay_out(self.real | ({counter: at(square)} if square else {}), 0.5)

    def lay_out(self, position, seconds=0.5):
        self.real = dict(position)
        self.hardware.lay_out(self.real)
        self.wait(seconds)

    def tilt(self, *sides, stuck=None, style="plain"):
        """`stuck` says where counters stop instead of where they should."""
        for side in sides:
            after = slide(PARK, self.real, side) | {
                counter: at(name) for counter, name in (stuck or {}).items()
            }
            if self.sim.hardware.build is Build.SCREEN:
                self.real = after
                self.tap(Tilt(side))
                continue
            let_go = self.hardware.board.press(side, self.sim.now, style)
            self.wait(self.hardware.board.last_press.down - self.sim.now + 0.05)
            self.lay_out(after, max(0.0, let_go - self.sim.now) + (0 if style == "quick" else 0.4))


_SETUP_LINES = ("game", "version", "player", "option", "row", "no-park", "computer", "no-hints")
