"""`companion record`: the tilt sensor's raw readings, into a file."""

import random
import signal
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import chain
from math import inf
from pathlib import Path

import click

from companion.cli.options import BadInput
from companion.cli.progress import ProgressLine
from companion.devices.i2c import open_pi_bus
from companion.devices.imu import Imu
from companion.grid import SIDES
from companion.health import Condition
from companion.sensing.samples import Sample
from companion.sim.highly_suspect.rocking import RockingBoard
from companion.sim.parts.imu_chip import ImuChip
from companion.storage.recordings.files import as_line, create_recording

PERIOD = 0.01
MOST_SECONDS = 9000  # What `companion tilts` can read again.


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--seconds", type=float, help=f"Stop after this long, at most {MOST_SECONDS}.  [default: at Ctrl-C]"
)
@click.option(
    "--simulate", is_flag=True, help="Record a simulated board: a calibration, then random presses."
)
def command(file: Path, seconds: float | None, simulate: bool) -> None:
    """Record the tilt sensor into a new CSV file, gzipped if its name ends in .gz."""
    if seconds is not None and not 0 < seconds <= MOST_SECONDS:
        raise BadInput(f"--seconds must be more than 0 and at most {MOST_SECONDS}")
    if file.exists():
        raise BadInput(f"{file} already exists: choose another name, or delete it first")
    imu, ticks = _simulated(hurry=seconds is not None) if simulate else (Imu(open_pi_bus), _real_time())
    with closing(imu), ProgressLine("Recording") as progress:
        samples = _samples(imu, ticks, seconds, progress)
        first = next(samples)  # No file is made unless the sensor answers.
        try:
            last = _write(file, chain([first], samples), progress)
        except OSError as error:
            raise BadInput(f"cannot write {file}: {error.strerror}") from error
    click.echo(f"Recorded {last:.1f} s into {file}.")


def _write(path: Path, samples: Iterator[Sample], progress: ProgressLine) -> float:
    last = 0.0
    stops = signal.SIGINT, signal.SIGTERM, signal.SIGHUP
    handlers = {stop: signal.signal(stop, signal.default_int_handler) for stop in stops}
    try:
        with create_recording(path) as file, suppress(KeyboardInterrupt):
            progress.echo("Recording. Ctrl-C stops and keeps it.", err=True)
            for sample in samples:
                file.write(as_line(sample))
                if int(sample.t) > int(last):
                    file.flush()
                last = sample.t
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
    return last


def _samples(
    imu: Imu, ticks: Iterator[float], seconds: float | None, progress: ProgressLine
) -> Iterator[Sample]:
    """At least one, timed from the first."""
    start, was_working = inf, True
    for now in ticks:
        if now - start > (seconds or MOST_SECONDS):
            return
        if seconds and start < inf:
            progress.report((now - start) / seconds)
        for sample in imu.poll(now):
            start = min(start, sample.t)
            yield sample._replace(t=sample.t - start)
        if start == inf and (imu.health.condition is Condition.FAILED or not imu.found):
            raise BadInput(f"no tilt sensor: {imu.cause}. To try without one, add --simulate.")
        if start < inf and imu.health.working != was_working:
            was_working = not was_working
            progress.echo(
                "The sensor is back." if was_working else f"The sensor is lost: {imu.cause}.", err=True
            )


def _real_time() -> Iterator[float]:
    due = time.monotonic()
    while True:
        yield time.monotonic()
        now = time.monotonic()
        due = max(due + PERIOD, now)
        time.sleep(due - now)


def _simulated(hurry: bool) -> tuple[Imu, Iterator[float]]:
    board, now = RockingBoard(), 0.0
    chip = ImuChip(board, lambda: now)

    def ticks() -> Iterator[float]:
        nonlocal now
        draw = random.Random(0)
        sides = chain(SIDES, iter(lambda: draw.choice(SIDES), None))
        next_press = 3.0
        while True:
            yield now
            now += PERIOD
            if now >= next_press:
                next_press = board.press(next(sides), now) + 1
            if not hurry:
                time.sleep(PERIOD)

    return Imu(lambda: chip, sleep=lambda seconds: None), ticks()
