"""Highly Suspect! at a Pi's pace, with both sensors, speech, five phones, two people, two `hard` robots."""

import sys
import time
from collections.abc import Iterator
from math import inf
from threading import Thread
from urllib.parse import urlsplit

from benchmarks.measuring import p95
from benchmarks.quota import Quota
from benchmarks.real_app import RealApp, real_app, standstill
from benchmarks.rows import Counted, Row
from benchmarks.run import Run
from benchmarks.watched import Busy, Frame, Published, Sensed
from companion.games.highly_suspect.rules.counters import DETECTIVES
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.state import Options, Player, Setup
from companion.grid import Side
from companion.sim.hardware import Build, Hardware
from companion.sim.highly_suspect.rocking import Style
from companion.sim.highly_suspect.world import World
from companion.sim.people.family import People
from companion.sim.people.person import Observer
from companion.sim.phones.phone import Phone
from companion.table.events import ChangeSettings
from companion.web.lobby import WATCH

SEATS = (("Ada", None), ("Robo", "hard"), ("Ben", None), ("Beep", "hard"))
PHONES = ("Ada", "Ben", "", "", "")  # Those without a name watch.
SETUP = Setup(
    tuple(Player(name, (one,), computer=level) for (name, level), one in zip(SEATS, DETECTIVES, strict=True)),
    DEFAULT_PARK,
    Options(app_die=True, app_cards=True),
)
PLAY_SECONDS = 45
DOWN_AT = 0.75  # Of a side's travel. The clock starts there.
TOO_LATE_SECONDS = 2.0  # A tilt that is not on the screen by then counts as lost.
I2C_BYTE_SECONDS = 9 / 100_000

Pages = list[tuple[int, float]]  # A phone's revisions, and when each came.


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


def measure(run: Run) -> Iterator[Row]:
    sys.setswitchinterval(0.0005)  # The phones' threads must not hold up the simulated parts.
    world = TimedWorld(hardware := _on_a_slow_bus(run.seed), run.seed)
    with Quota() as quota, real_app(run.store(0), run.seed, hardware, phones=True, followed=True) as app:
        app.tap(hardware.calibrated())
        app.tap(ChangeSettings({"speech": "everything"}))
        link, phones = app.process.printed_line(), [Pages() for _name in PHONES]
        for name, pages in zip(PHONES, phones, strict=True):
            Thread(target=_be_a_phone, args=(link, name, pages), daemon=True).start()
        app.wait_for("the phones", lambda _view: all(phones))
        app.wait_for("the sensors", lambda view: view.sensors.imu.working and view.sensors.squares.working)
        quota.hold(app.pid)
        _go_on(app, world, 2)
        app.notes.clear()
        people = People(lambda: app.view, app.tap, world, seed=run.seed, setup=SETUP, observer=Observer())
        _go_on(app, world, run.times(PLAY_SECONDS, 15), people)
        _go_on(app, world, TOO_LATE_SECONDS)
        app.look()
    tilts, held = list(_matched(world.pressed, app)), quota.counted
    drawn = [1000 * (frame.when - down) for down, _view, frame in tilts]
    sent = [1000 * (max(_when(pages, view.revision) for pages in phones) - down) for down, view, _ in tilts]
    saved = [1000 * (view.when - down) for down, view, _frame in tilts]
    for where, times, budget in (
        ("being saved", saved, 40),
        ("the screen", drawn, 60),
        ("every phone", sent, 120),
    ):
        remark = f"slowest {max(times):.0f} of {len(times)}"
        yield Row(f"a side down to {where}, 95th percentile", p95(times), budget, "ms", held, remark)
    yield standstill("a game with sensors and robots", app.noted(Busy), held, lambda one: 1000 * one.seconds)
    yield Row("tilts lost at a Pi's pace", len(world.pressed) - len(tilts), 0, "", Counted.COUNT)
    yield Row("false tilts at a Pi's pace", len(app.noted(Sensed)) - len(tilts), 0, "", Counted.COUNT)


def _on_a_slow_bus(seed: int) -> Hardware:
    hardware = Hardware(Build.FULL, time.monotonic, seed)
    read = hardware.chip.readfrom_into

    def read_at_100_khz(address: int, answer: bytearray) -> None:
        read(address, answer)
        time.sleep((3 + len(answer)) * I2C_BYTE_SECONDS)

    hardware.chip.readfrom_into = read_at_100_khz  # type: ignore[assignment, method-assign]
    return hardware


def _be_a_phone(link: str, name: str, pages: Pages) -> None:
    phone = Phone(urlsplit(link).netloc).join(link, name)
    if not name:
        phone.act(WATCH)
    while phone.socket and not phone.socket.closed:
        pages.append((phone.page["revision"], time.monotonic()))
        phone.receive(2 * PLAY_SECONDS)


def _go_on(app: RealApp, world: World, seconds: float, people: People | None = None) -> None:
    end = time.monotonic() + seconds
    while (now := time.monotonic()) < end:
        world.advance(now)
        if people:
            people.advance(now)
        app.serve(min(end, world.wake_at, people.wake_at if people else inf) - now)


def _when(pages: Pages, revision: int) -> float:
    return next((when for shown, when in pages if shown >= revision), inf)


def _matched(pressed: list[tuple[Side, float]], app: RealApp) -> Iterator[tuple[float, Published, Frame]]:
    """Each press that was shown, with its view and its frame. The detector may decide a little before it."""
    views, frames, unused = (
        {one.view: one for one in app.noted(Published)},
        app.noted(Frame),
        app.noted(Sensed),
    )
    for side, down in pressed:
        for tilt in unused:
            frame = next((frame for frame in frames if frame.view >= tilt.view), None)
            if tilt.side is side and frame and -0.3 < frame.when - down < TOO_LATE_SECONDS:
                unused.remove(tilt)
                yield down, views[tilt.view], frame
                break
