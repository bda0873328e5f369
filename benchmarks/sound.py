"""The real app's sound: xvfb-run -a python -m benchmarks.sound [DATA_DIR]. Run `make voice` first.

The app plays at full volume into SDL's disk driver, which writes in real time what a card would get. Each
effect is found in that recording by its waveform, under the voice, and set against the frame that caused it.
Then come the app's memory and idle CPU, with and without an output. DATA_DIR is where the voice is.
"""

import fcntl
import json
import os
import shutil
import subprocess
import sys
import time
import wave
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from platformdirs import user_data_path

from benchmarks.app import store_a_game
from benchmarks.measuring import cpu_seconds, judge, megabytes
from benchmarks.windows import play_and_note_frames
from companion.devices.sound.mixer import PERIOD, RATE
from companion.devices.sound.playback import EFFECTS_FOLDER
from companion.devices.sound.voice_files import VOICES_FOLDER
from companion.sim.process import AppProcess
from companion.storage.files import write_whole
from companion.storage.settings import SETTINGS_NAME, Settings, settings_bytes

TILTS = 24
SETTLE_SECONDS, IDLE_SECONDS = 5, 8
BUDGET_MS = 50
RECORDING = Path("build/sound.wav")


@contextmanager
def listening(wire: Path, *, pause: float = 0) -> Iterator[list[tuple[float, bytes]]]:
    """What comes through a named pipe, each block with the time of its arrival."""
    blocks: list[tuple[float, bytes]] = []
    os.mkfifo(wire)
    pipe = os.open(wire, os.O_RDWR)
    fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, 4096 if pause else 65536)

    def listen() -> None:
        while block := os.read(pipe, 65536):
            blocks.append((time.monotonic(), block))
            time.sleep(pause)

    Thread(target=listen, daemon=True).start()
    yield blocks
    wire.unlink()


def disk_driver(path: Path | str) -> dict[str, str]:
    return {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(path)}


def timing(data_dir: Path, scratch: Path) -> list[tuple[str, float, float]]:
    import numpy as np

    with listening(scratch / "wire") as blocks:
        run, environment = partial(play_and_note_frames, TILTS), disk_driver(scratch / "wire")
        with AppProcess(data_dir, run=run, environment=environment) as process:
            frames = json.loads(process.printed_line())
    heard = np.frombuffer(b"".join(block for _when, block in blocks), "<i2")
    RECORDING.parent.mkdir(exist_ok=True)
    with wave.open(str(RECORDING), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(heard.tobytes())
    # A block leaves SDL's file buffer when the sample after it is mixed.
    ends, times = np.cumsum([len(block) // 2 for _when, block in blocks]), [when for when, _block in blocks]
    delays = []
    for drawn, cue in frames:
        with wave.open(str(EFFECTS_FOLDER / f"{cue}.wav")) as file:
            effect = np.frombuffer(file.readframes(RATE // 3), "<i2").astype(float)
        first, last = np.interp([drawn - 0.4, drawn + 0.8], times, ends).astype(int)
        likeness = np.correlate(heard[first:last].astype(float), effect) / (effect @ effect)
        start = likeness.argmax()
        assert likeness[start] > 0.4, f"the effect {cue} is not in the recording"
        delays.append(1000 * (np.interp(first + start, ends, times) - drawn))
    assert len(delays) >= TILTS, f"only {len(delays)} frames had a cue"
    buffer = 1000 * 2 * PERIOD / RATE
    print(f"{len(delays)} effects in {len(heard) / RATE:.0f} s, saved as {RECORDING}")
    print(
        f"mixed {min(delays):+.0f} to {max(delays):+.0f} ms after the frame, median {np.median(delays):+.0f}"
    )
    print(f"a card's buffer adds {buffer:.0f} ms; the peak is {np.abs(heard.astype(int)).max() / 32768:.2f}")
    return [
        (
            "frame to sound, worst, ms",
            max(abs(delay + buffer) for delay in delays),
            BUDGET_MS,
        ),
        ("clipped samples", int((np.abs(heard.astype(int)) >= 32767).sum()), 0),
    ]


def at_rest(data_dir: Path, environment: dict[str, str]) -> tuple[float, float]:
    """Megabytes and per cent of a core, of the app's own process, after it has said its prompt."""

    with AppProcess(data_dir, environment=environment, stderr=subprocess.DEVNULL) as process:
        time.sleep(SETTLE_SECONDS)
        before = cpu_seconds(process.pid)
        time.sleep(IDLE_SECONDS)
        cpu = 100 * (cpu_seconds(process.pid) - before) / IDLE_SECONDS
        memory = megabytes(process.pid)
    return memory, cpu


def cost(data_dir: Path, scratch: Path) -> None:

    def show(name: str, environment: dict[str, str]) -> None:
        print("{:38} {:.1f} MB  {:.1f} % of a core".format(name, *at_rest(data_dir, environment)))

    (scratch / ".asoundrc").write_text(f'pcm.wire {{ type file; file "{scratch}/wire"; slave.pcm null }}')
    with listening(scratch / "wire", pause=4096 / 44100):
        show("open, through ALSA's file plugin", {"AUDIODEV": "wire", "HOME": str(scratch)})
    show("open, waking as often as for a card", disk_driver(os.devnull))
    show("this computer's own output, if any", {})
    write_whole(data_dir / SETTINGS_NAME, settings_bytes(Settings(volume=0)))
    show("sound switched off", {})


def main(voices_from: Path) -> int:

    with TemporaryDirectory() as folder:
        data_dir = Path(folder, "data")
        store_a_game(data_dir)
        shutil.copytree(voices_from / VOICES_FOLDER, data_dir / VOICES_FOLDER)
        budgets = timing(data_dir, Path(folder))
        cost(data_dir, Path(folder))
    return judge(*budgets)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if len(sys.argv) > 1 else user_data_path("table-companion")))
