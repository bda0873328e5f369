"""What runs in the app's process for benchmarks/app.py and sound.py. Each prints its timings and ends."""

import json
import os
import signal
import time
from pathlib import Path
from random import Random
from threading import Thread

from companion.cli.launch import DeviceSource, launch
from companion.games.highly_suspect.rules.actions import Tilt
from companion.grid import Side
from companion.sensing.tilt_detector import TiltDetector
from companion.sim.hardware import Build, Hardware
from companion.table.events import ChangeSettings


def time_tilts(tilts: int, data_dir: Path, _connection: object) -> None:
    """The app with its real drivers on simulated parts. It plays, and prints timings."""

    class Simulated(DeviceSource):
        simulated = True

        def start(self, station, display):
            hardware = Hardware(Build.FULL, time.monotonic)
            station.post(hardware.calibrated())
            hardware.lay_out(station.view().game.board.position)
            Thread(target=Stopwatch(station, display, hardware).play, args=[tilts], daemon=True).start()
            return hardware.devices(time.sleep)

    launch(data_dir, Simulated(), size=(800, 480))


class Stopwatch:
    """Wraps the app's own methods, to note when each stage of a tilt is reached."""

    def __init__(self, station, display, hardware) -> None:
        from kivy.core.window import Window
        from kivy.graphics.opengl import glFinish

        self.station, self.hardware = station, hardware
        self.times: dict[str, list[float]] = {"widgets": [], "drawing": [], "confirmation": []}
        self._cue = self._decided = self._stopped = self._drawing = None
        refresh = display.stage.refresh

        def refresh_and_note(**how: bool) -> None:
            refresh(**how)
            game, now = display.navigator.view.game, time.monotonic()
            if self._decided and not game.checked and game.cue != self._cue:
                self.times["widgets"].append(now - self._decided)
                self._decided, self._drawing = None, now
            if self._stopped and game.checked:
                self.times["confirmation"].append(now - self._stopped)
                self._stopped = None

        def drawn(_window: object) -> None:
            if self._drawing:
                glFinish()
                self.times["drawing"].append(time.monotonic() - self._drawing)
                self._drawing = None

        display.stage.refresh = refresh_and_note
        Window.bind(on_flip=drawn)

    def play(self, tilts: int) -> None:

        time.sleep(3)
        self._watch_the_detector()
        board, chance = self.hardware.board, Random(1)
        for number in range(tilts):
            self._cue = self.station.view().game.cue
            let_go = board.press((Side.EAST, Side.WEST)[number % 2], time.monotonic())
            time.sleep(board.last_press.down + chance.uniform(0.1, 0.4) - time.monotonic())
            self.hardware.lay_out(self.station.view().game.board.position)
            self._stopped = time.monotonic() if self.station.view().game.sensing else None
            time.sleep(max(0.5, let_go + 0.3 - time.monotonic()))
        print(json.dumps(self.times), flush=True)
        os.kill(os.getpid(), signal.SIGTERM)

    def _watch_the_detector(self) -> None:

        update = TiltDetector.update

        def update_and_note(detector, sample):
            if side := update(detector, sample):
                self._decided = sample.t
            return side

        TiltDetector.update = update_and_note


def play_and_note_frames(tilts: int, data_dir: Path, _connection: object) -> None:
    """Prints when each frame with a new cue had been drawn."""

    class Tilter(DeviceSource):
        def start(self, station, display):
            from kivy.core.window import Window
            from kivy.graphics.opengl import glFinish

            frames = {}

            def drawn(_window: object) -> None:
                if (cue := display.navigator.view.game.cue) and cue not in frames:
                    glFinish()
                    frames[cue] = time.monotonic()

            def play() -> None:
                chance = Random(1)
                station.post(ChangeSettings({"volume": 5}))
                time.sleep(6)
                for number in range(tilts):
                    station.post(Tilt((Side.EAST, Side.WEST)[number % 2]))
                    time.sleep(chance.uniform(1.0, 2.0))
                print(json.dumps([(when, cue[1]) for cue, when in frames.items()]), flush=True)
                os.kill(os.getpid(), signal.SIGTERM)

            Window.bind(on_flip=drawn)
            Thread(target=play, daemon=True).start()
            return super().start(station, display)

    launch(data_dir, Tilter(), size=(800, 480))
