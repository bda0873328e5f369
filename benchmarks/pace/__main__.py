"""The real process at a Pi's pace: sudo xvfb-run -a python -m benchmarks.pace --help."""

import compileall
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from benchmarks.measuring import cpu_seconds, judge, p95
from benchmarks.pace.app import Stopwatch
from benchmarks.pace.phones import Phones
from benchmarks.pace.quota import Quota, share_of_a_core
from benchmarks.pace.tilt import Tilt
from companion.games.highly_suspect.rules.counters import DETECTIVES
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.state import Options, Player, Setup
from companion.games.highly_suspect.session.view import TiltBoard
from companion.games.listed import GAMES
from companion.grid import Side
from companion.sensing.tilt_detector import DOWN_AT
from companion.sim.hardware import Build, Hardware
from companion.sim.highly_suspect.rocking import Style
from companion.sim.highly_suspect.world import World
from companion.sim.people.family import People
from companion.sim.people.person import Observer
from companion.sim.process import AppProcess
from companion.sim.process.wires import Wires
from companion.storage.backlog import Backlog
from companion.table.preferences import Preferences
from companion.table.view import View

SEATS = (("Ada", None), ("Robo", "hard"), ("Ben", None), ("Beep", "hard"))
PHONES = ("Ada", "Ben", "", "", "")
SETUP = Setup(
    tuple(Player(name, (one,), computer=level) for (name, level), one in zip(SEATS, DETECTIVES, strict=True)),
    DEFAULT_PARK,
    Options(app_die=True, app_cards=True),
)
I2C_BYTE_SECONDS = 9 / 100_000
PATIENCE_SECONDS = 40
TOO_LATE_SECONDS = 2.0  # A tilt that is not on the screen by then counts as lost.


class TimedWorld(World):
    def __init__(self, hardware: Hardware, seed: int) -> None:
        super().__init__(hardware, seed=seed)
        self.pressed: list[tuple[Side, float]] = []  # With the moment from which each counts as down.

    def press(self, side: Side, style: Style = Style.PLAIN) -> None:
        super().press(side, style)
        board = self.hardware.board
        assert board.last_press
        moment, (east, north) = board.last_press.down, side.step
        while (lean := board.lean(moment))[0] * east + lean[1] * north > DOWN_AT * board.travel:
            moment -= 0.001
        self.pressed.append((side, moment))


class Table(Observer):
    """All that is outside the app's process, but for the phones."""

    app: Connection

    def __init__(self, hardware: Hardware, seed: int) -> None:
        self.world, self.wires = TimedWorld(hardware, seed), Wires(hardware)
        self.view: View | None = None
        self.notes: dict[str, list] = {"tilt": [], "gap": []}
        self.corrections: list[str] = []
        self.thought_of: set[int] = set()  # The revisions at which a computer player named a side.
        self._people = People(lambda: self.view, self._tap, self.world, seed=seed, setup=SETUP, observer=self)

    def corrected(self, how: str) -> None:
        self.corrections.append(how)

    got_lost = corrected

    def _tap(self, event: object) -> None:
        self.app.send(event)

    def wait_for(self, what: str, done: Callable[[], object]) -> None:
        end = time.monotonic() + PATIENCE_SECONDS
        while not done():
            if time.monotonic() > end:
                raise SystemExit(f"Waited in vain for {what}.")
            self.go_on(0.02)

    def go_on(self, seconds: float, *, playing: bool = False) -> None:
        end = time.monotonic() + seconds
        while (now := time.monotonic()) < end:
            self.world.advance(now)
            if playing:
                self._people.advance(now)
            due = min(end, self.world.wake_at, self._people.wake_at if playing else inf)
            if self.wires.serve(due - now, also=[self.app]):
                self.view, notes = self.app.recv()
                if isinstance(prompt := getattr(self.view.game, "prompt", None), TiltBoard) and prompt.side:
                    self.thought_of.add(self.view.revision)
                for kind, note in notes:
                    self.notes[kind].append(note)


def parts(seed: int, *, fifo: bool) -> Hardware:
    hardware = Hardware(Build.FULL, time.monotonic, seed)
    hardware.chip.has_fifo, read = fifo, hardware.chip.readfrom_into

    def read_at_100_khz(address: int, answer: bytearray) -> None:
        read(address, answer)
        time.sleep((3 + len(answer)) * I2C_BYTE_SECONDS)

    hardware.chip.readfrom_into = read_at_100_khz
    return hardware


@contextmanager
def held_app(data_dir: Path, table: Table, quota: Quota) -> Iterator[AppProcess]:
    calibrated = table.world.hardware.calibrated().changes
    Preferences(data_dir, GAMES, Backlog()).change(
        **calibrated, welcomed=True, explain=False, speech="everything"
    )
    plug, environment = table.wires.plug(), {"SDL_AUDIODRIVER": "dummy", "LP_NUM_THREADS": "2"}
    with AppProcess(
        data_dir, run=Stopwatch(plug).run, environment=environment, pass_fds=plug.descriptors
    ) as app:
        table.app = app.connection
        quota.hold(app.pid)
        yield app


def matched(pressed: list[tuple[Side, float]], shown: list[Tilt]) -> Iterator[tuple[float, Tilt]]:
    """Each press that was shown, with its moment. The detector may decide a little before that."""
    unused = list(shown)
    for side, down in pressed:
        fitting = (one for one in unused if one.side is side and -0.3 < one.drawn - down < TOO_LATE_SECONDS)
        if tilt := next(fitting, None):
            unused.remove(tilt)
            yield down, tilt


@click.command()
@click.option("--seconds", default=120, show_default=True, help="Of play.")
@click.option("--seed", default=1, show_default=True, help="Of the parts and the people.")
@click.option("--share", default=0.2, show_default=True, help="Of a core.")
@click.option("--hold-gl", is_flag=True, help="Hold software OpenGL's drawing threads too.")
@click.option("--no-fifo", is_flag=True, help="The tilt sensor is a clone that keeps no samples.")
def main(seconds: int, seed: int, share: float, hold_gl: bool, no_fifo: bool) -> None:
    """Plays Highly Suspect! briskly, with both sensors, sound, five phones and two `hard` players."""
    compileall.compile_dir("companion", quiet=1)
    sys.setswitchinterval(0.0005)  # The phones' thread must not hold up the simulated parts.
    table = Table(parts(seed, fifo=not no_fifo), seed)
    # Beside the checkout rather than in /tmp, which may be memory and would make saving free.
    with share_of_a_core(share) as quota, TemporaryDirectory(dir=".", prefix=".benchmark-") as scratch:
        print(f"jobs of 20 ms take {quota.slowdown():.1f} times as long")
        started = time.monotonic()
        with held_app(Path(scratch), table, quota) as app:
            link = app.printed_line()
            table.wait_for("the first frame", lambda: table.view)
            print(f"first frame and drivers after {time.monotonic() - started:.1f} s")
            if not hold_gl:
                print(f"{quota.let_off(app.pid, 'llvmpipe')} threads of software OpenGL are not held")
            phones = Phones(link, PHONES)
            table.wait_for("the phones", lambda: len(phones.joined) == len(PHONES))
            for part in ("imu", "squares", "voice"):
                table.wait_for(part, lambda part=part: getattr(table.view.sensors, part).working)
            table.go_on(2)
            began, used = time.monotonic(), cpu_seconds(app.pid)
            table.go_on(seconds, playing=True)
            used = cpu_seconds(app.pid) - used
            table.go_on(TOO_LATE_SECONDS + 1)
            connected = len(table.view.phones.connected)
    pressed, shown = table.world.pressed, table.notes["tilt"]
    tilts = list(matched(pressed, shown))
    stages = {
        "sensed": [1000 * (tilt.sensed - down) for down, tilt in tilts],
        "saved": [1000 * (tilt.saved - down) for down, tilt in tilts],
        "drawn": [1000 * (tilt.drawn - down) for down, tilt in tilts],
        "at every phone": [1000 * (phones.all_had(tilt.revision) - down) for down, tilt in tilts],
    }
    gaps = [1000 * step for when, step in table.notes["gap"] if when > began]
    print(f"{len(pressed)} tilts, {len(table.thought_of)} of them chosen by a `hard` player")
    print(f"the app used {100 * used / seconds:.0f} % of a core, with OpenGL and without the voice")
    for stage, times in stages.items():
        print(f"{stage}: median {median(times):.0f} ms, p95 {p95(times):.0f} ms, slowest {max(times):.0f} ms")
    print(f"{len(gaps)} gaps in the samples, the longest of {max(gaps, default=0):.0f} ms")
    print(f"corrections by the people: {', '.join(table.corrections) or 'none'}")
    sys.exit(
        judge(
            ("tilts lost", len(pressed) - len(tilts), 0),
            ("false tilts", len(shown) - len(tilts), 0),
            ("phones cut off", len(PHONES) - connected, 0),
            ("from a side being down to the screen, p95 ms", p95(stages["drawn"]), 150),
        )
    )


main()
