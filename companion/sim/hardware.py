"""The simulated parts of one build, and the real drivers on top of them."""

from collections.abc import Callable
from enum import StrEnum

from companion.devices.imu import Imu
from companion.devices.link import SquareLink
from companion.devices.panel import Panel
from companion.games.highly_suspect.rules.counters import CROOK, Position
from companion.pins import PanelPins
from companion.sim.highly_suspect.rocking import RockingBoard
from companion.sim.panel import SimulatedPanel
from companion.sim.parts.hall import CIRCUIT_BOARD, CROOK_POLE, DETECTIVE_POLE, HAND_WIRED, HallGrid, Magnet
from companion.sim.parts.imu_chip import ImuChip
from companion.sim.parts.pico import SimulatedPico
from companion.station.devices import Devices
from companion.table.events import ChangeSettings


class Build(StrEnum):
    SCREEN = "screen"
    TILT = "tilt"
    FULL = "full"


class Hardware:
    def __init__(
        self, build: Build, clock: Callable[[], float], seed: int = 0, size: tuple[int, int] = (9, 9)
    ) -> None:
        self.build = build
        self.board = RockingBoard(seed)
        self.chip = ImuChip(self.board, clock, seed)
        signal = CIRCUIT_BOARD if seed // 4 % 2 else HAND_WIRED
        self.grid = HallGrid(*size, seed=seed, turned=seed % 4, mirrored=seed % 3 == 2, signal=signal)
        self.pico = SimulatedPico(self.grid, clock, seed)
        self.panel = SimulatedPanel()

    def devices(self, sleep: Callable[[float], None]) -> Devices:
        if self.build is Build.SCREEN:
            return Devices()
        return Devices(
            Imu(lambda: self.chip, sleep),
            SquareLink(self.pico.list_ports, self.pico.open_port) if self.build is Build.FULL else None,
            Panel(PanelPins(), self.panel.pin_factory),
        )

    def calibrated(self) -> ChangeSettings:
        """What flawless calibrations of these parts would store."""
        return ChangeSettings(
            {"tilt_calibration": self.board.calibration(), "grid_calibration": self.grid.calibration()}
        )

    def lay_out(self, position: Position) -> None:
        self.grid.set_magnets(
            Magnet(square.column, square.row, CROOK_POLE if counter is CROOK else DETECTIVE_POLE)
            for counter, square in position.items()
        )
