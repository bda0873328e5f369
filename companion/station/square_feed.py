"""From the Pico's frames to readings, a heat map or a calibration."""

from collections.abc import Callable
from statistics import median

from companion.devices.link import SquareLink
from companion.frozen import replace
from companion.grid import Board, Square
from companion.health import Condition, Health
from companion.language import _, pgettext
from companion.rules.events import Event
from companion.sensing.frames import COUNTS_PER_MT, Frame, size_problem
from companion.sensing.grid_calibration import GridCalibration, Layout
from companion.sensing.grid_calibrator import GridCalibrator, Step
from companion.sensing.grid_noise import too_noisy
from companion.sensing.square_health import at_rail, no_signal
from companion.sensing.square_reader import Reading, SquareReader
from companion.station.feed import IDLE_SECONDS, DeviceFeed, is_unwatched
from companion.table.events import BoardSensed, ChangeSettings, Device, Inspection, SensorsInspected
from companion.table.view import CalibrationView, View

POLL_SECONDS, UNWATCHED_SECONDS = 1 / 40, 0.095
STALE_SECONDS = 0.5  # Without a frame for this long, the last reading is no longer believed.
HEAT_STEP = 3  # mT


def _calibrator_for(board: Board | None, frame: Frame) -> GridCalibrator:
    if board is None or board.raised is None or size_problem(frame, board.columns, board.rows):
        return GridCalibrator()
    return GridCalibrator((board.columns, board.rows), board.raised)


class SquareFeed(DeviceFeed):
    device = Device.SQUARES

    def __init__(self, link: SquareLink, view: Callable[[], View], post: Callable[[Event], None]) -> None:
        super().__init__(view, post)
        self.link = link
        self.reader: SquareReader | None = None
        self._calibration: GridCalibration | None = None
        self._calibrator: GridCalibrator | None = None
        self._inspections = self._skips = 0
        self._frame: Frame | None = None
        self._first_frame: Frame | None = (
            None  # Of this inspection: the heat map's zero without a calibration.
        )
        self._reading: Reading | None = None

    def poll(self, now: float) -> float:
        view = self._view()
        self._follow(view)
        if view.system.flashing:
            self.link.let_go(now)
        else:
            for frame in self.link.poll(now):
                self._sense(frame, view)
        if self._frame and now - self._frame.t > STALE_SECONDS:
            self._frame = None
            self._tell(None)
        health = self._judged(self.link.health, view.sensors.board)
        if self._report_is_due(view, health, now):
            self._report()
        if health.condition is Condition.ABSENT and not self._frame:
            return IDLE_SECONDS
        return UNWATCHED_SECONDS if is_unwatched(view) else POLL_SECONDS

    def close(self) -> None:
        self.link.close()

    def _follow(self, view: View) -> None:
        if view.settings.grid_calibration is not self._calibration:
            self._calibration = view.settings.grid_calibration
            self.reader = SquareReader(self._calibration) if self._calibration else None
        if view.sensors.inspections != self._inspections:
            self._inspections, self._calibrator, self._first_frame = view.sensors.inspections, None, None
        if view.sensors.skips != self._skips:
            self._skips = view.sensors.skips
            if self._calibrator:
                self._calibrator.skip()

    def _sense(self, frame: Frame, view: View) -> None:
        self._frame, self._first_frame = frame, self._first_frame or frame
        self._tell(self.reader.update(frame) if self.reader and self._fits(frame) else None)
        if view.sensors.inspection is Inspection.CALIBRATE_SQUARES:
            self._calibrator = self._calibrator or _calibrator_for(view.sensors.board, frame)
            self._calibrator.update(frame)
            if self._calibrator.result and self._calibrator.result is not self._calibration:
                self._post(ChangeSettings({"grid_calibration": self._calibrator.result}))

    def _fits(self, frame: Frame) -> bool:
        return self._calibration is not None and self._calibration.fits(frame)

    def _tell(self, reading: Reading | None) -> None:
        if reading != self._reading:
            self._reading, calibration = reading, self._calibration
            self._post(
                BoardSensed(reading, (calibration.columns, calibration.rows) if calibration else (0, 0))
            )

    def _judged(self, health: Health, board: Board | None) -> Health:
        if health.working and self._frame and self._calibration and not self._fits(self._frame):
            return replace(
                health, message=_("The Pico's grid size has changed. Calibrate the squares again.")
            )
        if health.working and (noise := too_noisy(health.noise_mv or 0)):
            return replace(health, message=noise)
        if health.working and self._frame and self.reader and (faulty := self.reader.faulty()):
            unused = board.raised if board and board.raised else frozenset()
            return replace(health, message=no_signal(faulty - unused) or "")
        return health

    def _report(self) -> None:
        frame, calibrator = self._frame, self._calibrator
        if frame is None:
            self._post(SensorsInspected({"strengths": {}}))
            return
        if self.reader and self._calibration and self._fits(frame) and not calibrator:
            fields, grid = self.reader.strengths(), (self._calibration.columns, self._calibration.rows)
        else:
            fields, grid = self._raw_fields(frame), (frame.columns, frame.rows)
        strengths = {square: HEAT_STEP * int(field / HEAT_STEP) for square, field in fields.items()}
        changes: dict[str, object] = {"strengths": strengths, "grid": grid}
        if calibrator:
            skip = {
                Step.EMPTY: _("It is empty"),
                Step.SWEEP: pgettext("button: end the calibration", "Finish"),
            }.get(calibrator.step, _("Another square"))
            changes["calibration"] = CalibrationView(
                calibrator.instruction, None, calibrator.target, round(calibrator.progress, 2), skip,
                calibrator.problem, done=calibrator.result is not None,
            )  # fmt: skip
        self._post(SensorsInspected(changes))

    def _raw_fields(self, frame: Frame) -> dict[Square, float]:
        """In the order of the wiring, since how that lies under the board is not known yet."""
        first = self._first_frame or frame
        zeros = (
            first.values
            if len(first.values) == len(frame.values)
            else [median(frame.values)] * len(frame.values)
        )
        squares = Layout(frame.columns, frame.rows).squares
        return {
            square: 0 if at_rail(value) else (value - zero) / COUNTS_PER_MT
            for square, value, zero in zip(squares, frame.values, zeros, strict=True)
        }
