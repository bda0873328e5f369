"""What follows a tilt at full speed: its sound, and the squares' confirmation.

The app plays at full volume into SDL's disk driver, which writes in real time what a card would get. Each
effect is found in that by its waveform, under the voice, and set against the frame that caused it.
"""

import os
import time
import wave
from collections.abc import Iterator
from threading import Thread

import numpy as np

from benchmarks.measuring import p95
from benchmarks.real_app import RealApp, real_app
from benchmarks.rows import Counted, Row
from benchmarks.run import Run
from benchmarks.watched import Frame, Sensed
from companion.devices.sound.mixer import PERIOD, RATE
from companion.devices.sound.playback import EFFECTS_FOLDER
from companion.grid import Side
from companion.sim.hardware import Build, Hardware
from companion.table.events import ChangeSettings

TILTS = 12
CARDS_BUFFER_MS = 1000 * 2 * PERIOD / RATE

Blocks = list[tuple[float, bytes]]  # Each with the time of its arrival.


def measure(run: Run) -> Iterator[Row]:
    hardware, chance, blocks = Hardware(Build.FULL, time.monotonic, run.seed), run.chance("sound"), Blocks()
    os.mkfifo("wire")
    Thread(target=_listen, args=(os.open("wire", os.O_RDWR), blocks), daemon=True).start()
    to_the_wire = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "wire"}
    with real_app(run.game_in_play(), run.seed, hardware, followed=True, environment=to_the_wire) as app:
        hardware.lay_out(app.view.game.board.position)
        app.tap(hardware.calibrated())
        app.tap(ChangeSettings({"volume": 5}))
        app.wait_for("the sensors", lambda view: view.sensors.imu.working and view.sensors.squares.working)
        app.wait(2.5)
        sides = (Side.EAST, Side.WEST) * run.times(TILTS // 2)
        confirmed, cues = zip(
            *(_tilt(app, hardware, side, chance.uniform(0.1, 0.4)) for side in sides), strict=True
        )
        app.wait(1)
        app.look()
    name = "the last counter stopping to the squares' confirmation, 95th percentile"
    yield Row(name, p95(confirmed), 200, "ms", Counted.CLOCK)
    heard = np.frombuffer(b"".join(block for _when, block in blocks), "<i2").astype(float)
    drawn = [
        next(one.when for one in app.noted(Frame) if one.view >= tilt.view) for tilt in app.noted(Sensed)
    ]
    delays = [abs(_ms_until(cue, when, heard, blocks)) for cue, when in zip(cues, drawn, strict=True)]
    yield Row("between a frame and its sound, most", max(delays), 50, "ms", Counted.CLOCK)
    yield Row("clipped samples of sound", int((np.abs(heard) >= 32767).sum()), 0, "", Counted.COUNT)


def _listen(pipe: int, blocks: Blocks) -> None:
    while block := os.read(pipe, 65536):
        blocks.append((time.monotonic(), block))


def _tilt(app: RealApp, hardware: Hardware, side: Side, slide_seconds: float) -> tuple[float, str]:
    """Returns the milliseconds from the counters stopping to the confirmation, and the tilt's cue."""
    let_go = hardware.board.press(side, time.monotonic())
    assert hardware.board.last_press
    app.wait(hardware.board.last_press.down + slide_seconds - time.monotonic())
    cue, stopped = app.view.game.cue[1], time.monotonic()
    hardware.lay_out(app.view.game.board.position)
    while not app.view.game.checked and app.serve(2):
        pass
    ms = 1000 * (time.monotonic() - stopped)
    app.wait(max(0.5, let_go + 0.3 - time.monotonic()))
    return ms, cue


def _ms_until(cue: str, drawn: float, heard: np.ndarray, blocks: Blocks) -> float:
    """A block leaves SDL's file buffer when the sample after it is mixed."""
    ends, times = np.cumsum([len(block) // 2 for _when, block in blocks]), [when for when, _block in blocks]
    with wave.open(str(EFFECTS_FOLDER / f"{cue}.wav")) as file:
        effect = np.frombuffer(file.readframes(RATE // 3), "<i2").astype(float)
    first, last = np.interp([drawn - 0.4, drawn + 0.8], times, ends).astype(int)
    likeness = np.correlate(heard[first:last], effect) / (effect @ effect)
    assert likeness.max() > 0.4, f"the effect {cue} is not in the recording"
    return 1000 * (float(np.interp(first + likeness.argmax(), ends, times)) - drawn) + CARDS_BUFFER_MS
