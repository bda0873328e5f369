"""The processes that benchmarks/app.py measures: python -m benchmarks.windows KIND DATA_DIR [MORE]."""

import json
import os
import signal
import sys
import time
from pathlib import Path
from threading import Thread


def bare_window(*, tuned: bool) -> None:
    """An empty Kivy app of our size: as Kivy comes, or `tuned` with the leaner settings that the app uses."""
    if tuned:
        from companion.ui.kivy_setup import prepare_kivy

        prepare_kivy((800, 480))
    else:
        os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1", KIVY_NO_CONSOLELOG="1")
        os.environ.update(KCFG_GRAPHICS_WIDTH="800", KCFG_GRAPHICS_HEIGHT="480")
    from kivy.app import App
    from kivy.clock import Clock
    from kivy.core.window import Window
    from kivy.uix.widget import Widget

    from companion.devices.systemd import notify

    def first_frame(_window: object) -> None:
        Window.unbind(on_flip=first_frame)
        Clock.schedule_once(lambda _seconds: notify("READY=1"))

    Window.bind(on_flip=first_frame)
    type("Bare", (App,), {"build": lambda self: Widget()})().run()


def app_on_wires(data_dir: Path, wiring: list[str]) -> None:
    """The app with its real drivers, whose simulated parts are in another process."""
    from companion.cli.launch import launch
    from companion.sim.process.wires import WiredDevices

    launch(data_dir, WiredDevices(*wiring), size=(800, 480))


def app_with_sensors(build: str, data_dir: Path, tilts: int) -> None:
    """The app with its real drivers on simulated parts. It plays, and prints timings."""
    from companion.cli.launch import DeviceSource, launch
    from companion.sim.hardware import Build, Hardware

    class Simulated(DeviceSource):
        simulated = True

        def start(self, station, display):
            hardware = Hardware(Build(build), time.monotonic)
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

        def refresh_and_note() -> None:
            refresh()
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
        from random import Random

        from companion.grid import Side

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
        from companion.sensing.tilt_detector import TiltDetector

        update = TiltDetector.update

        def update_and_note(detector, sample):
            if side := update(detector, sample):
                self._decided = sample.t
            return side

        TiltDetector.update = update_and_note


if __name__ == "__main__":
    if sys.argv[1] in ("bare", "tuned"):
        bare_window(tuned=sys.argv[1] != "bare")
    elif sys.argv[1] == "wired":
        app_on_wires(Path(sys.argv[2]), sys.argv[3:])
    else:
        app_with_sensors(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]))
