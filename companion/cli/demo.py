"""`companion --simulate`: the app beside a simulated table."""

import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from companion.cli.launch import DeviceSource, launch
from companion.cli.simulated_folder import mark_calibration, simulated_folder, simulated_seed
from companion.games.highly_suspect.rules.settings import park_in_use
from companion.sim.demo.panel import TablePanel
from companion.sim.demo.table import DemoTable
from companion.sim.hardware import Build, Hardware
from companion.station.devices import Devices
from companion.station.station import Station
from companion.storage.settings import Settings
from companion.table.events import ChangeSettings
from companion.table.view import View
from companion.ui import theme
from companion.ui.page import Page

if TYPE_CHECKING:
    from companion.ui.app import Display

FRAME_SECONDS = 1 / 30


class SimulatedDevices(DeviceSource):
    simulated = True

    def __init__(self, voices_dir: Path) -> None:
        self.voices_dir = voices_dir
        self._panel: TablePanel | None = None
        self.draw_side = self._draw
        self._marked: Settings | None = None

    def new_seed(self) -> int:
        return simulated_seed()

    def start(self, station: Station, display: "Display") -> Devices:
        from kivy.clock import Clock

        park = park_in_use(station.view().settings)
        hardware = Hardware(Build.FULL, time.monotonic, size=(park.columns, park.rows))
        table = DemoTable(hardware, park, time.monotonic, station.view, station.post)
        self._panel = TablePanel(table)
        station.on_view.append(partial(self._mark_calibration, station.table.data_dir))
        station.post(ChangeSettings({**hardware.calibrated().changes, "welcomed": True}))

        def each_frame(_seconds: float) -> None:
            table.advance()
            if display.side:
                display.side.refresh()

        Clock.schedule_interval(each_frame, FRAME_SECONDS)
        return hardware.devices(time.sleep)

    def _mark_calibration(self, folder: Path, view: View) -> None:
        if view.settings is not self._marked:
            self._marked = view.settings
            mark_calibration(folder, view.settings)

    def _draw(self, page: Page) -> None:
        if self._panel:
            self._panel.draw(page)


def launch_demo(
    data_dir: Path, *, folder_was_chosen: bool, size: tuple[int, int], fullscreen: bool, phones: str | None
) -> None:
    folder = simulated_folder(data_dir, was_chosen=folder_was_chosen)
    click.echo(f"Simulated games are kept in {folder}.")
    width, height = size
    launch(
        folder,
        SimulatedDevices(data_dir),
        size=(width * (theme.WIDTH + theme.SIDE_WIDTH) // theme.WIDTH, height),
        fullscreen=fullscreen,
        phones=phones,
    )
