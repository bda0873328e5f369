"""From the IMU to tilts, a spirit level or a calibration."""

from collections.abc import Callable

from companion.devices.imu import Imu
from companion.grid import side_name
from companion.health import Condition
from companion.language import _
from companion.rules.events import Event
from companion.sensing.samples import Sample
from companion.sensing.tilt_calibration import TiltCalibration
from companion.sensing.tilt_calibrator import TiltCalibrator
from companion.sensing.tilt_detector import TiltDetector
from companion.station.feed import IDLE_SECONDS, DeviceFeed, is_unwatched
from companion.table.events import (
    CarryingSensed,
    ChangeSettings,
    Device,
    Inspection,
    SensorsInspected,
    TiltSensed,
)
from companion.table.view import CalibrationView, View

# Between polls. The chip keeps its samples meanwhile, and each waking costs more than all else here.
MOVING_SECONDS = 1 / 105  # A little over 100 Hz, so that late wake-ups leave it no slower.
RESTING_SECONDS = 0.04  # No press gets from rest to its stop so soon.
AFTER_A_TILT_SECONDS = 0.1  # Nor to another side's. Meanwhile the screen and the phones have the computer.
UNWATCHED_SECONDS = 0.2


class TiltFeed(DeviceFeed):
    device = Device.IMU

    def __init__(self, imu: Imu, view: Callable[[], View], post: Callable[[Event], None]) -> None:
        super().__init__(view, post)
        self.imu = imu
        self.on_sample: Callable[[Sample], None] = lambda _sample: None
        self._calibration: TiltCalibration | None = None
        self._detector: TiltDetector | None = None
        self._calibrator, self._inspections = TiltCalibrator(), 0
        self._carried = self._has_tilted = False

    def poll(self, now: float) -> float:
        view = self._view()
        if view.settings.tilt_calibration is not self._calibration:
            self._calibration = view.settings.tilt_calibration
            self._detector = TiltDetector(self._calibration) if self._calibration else None
        if view.sensors.inspections != self._inspections:
            self._calibrator, self._inspections = TiltCalibrator(), view.sensors.inspections
        samples, self._has_tilted = self.imu.poll(now), False
        for sample in samples:
            self.on_sample(sample)
            self._sense(sample, view.sensors.inspection)
        health = self.imu.health
        carried = health.working and self._detector is not None and self._detector.carried
        if carried != self._carried:
            self._carried = carried
            self._post(CarryingSensed(carried))
        if self._report_is_due(view, health, now) and health.working:
            self._report(view.sensors.inspection)
        if health.condition is Condition.ABSENT:
            return IDLE_SECONDS
        if not (samples and self.imu.keeps_samples):
            return MOVING_SECONDS
        if is_unwatched(view):
            return UNWATCHED_SECONDS
        if self._has_tilted:
            return AFTER_A_TILT_SECONDS
        return MOVING_SECONDS if self._detector and self._detector.moving else RESTING_SECONDS

    def close(self) -> None:
        self.imu.close()

    def _sense(self, sample: Sample, inspection: Inspection) -> None:
        if self._detector and (side := self._detector.update(sample)):
            self._has_tilted = True
            self._post(TiltSensed(side))
        calibrating = inspection is Inspection.CALIBRATE_TILT and self._calibrator.result is None
        # Before any calibration exists, the calibrator's own level is the only one.
        if calibrating or (inspection is Inspection.LIVE and not self._detector):
            self._calibrator.update(sample)
        if calibrating and self._calibrator.result:
            self._post(ChangeSettings({"tilt_calibration": self._calibrator.result}))

    def _report(self, inspection: Inspection) -> None:
        calibrator, calibrating = self._calibrator, inspection is Inspection.CALIBRATE_TILT
        east, north = (calibrator if calibrating or not self._detector else self._detector).lean
        changes: dict[str, object] = {
            "lean": (round(2 * east) / 2, round(2 * north) / 2)
        }  # So that noise redraws nothing.
        if calibrating:
            side = calibrator.asking
            changes["calibration"] = CalibrationView(
                # Translators: {side} is north, east, south or west.
                instruction=_("Press {side} down, and hold it").format(side=side_name(side))
                if side
                else _("Let the board rest, level and still"),
                side=side,
                progress=round(calibrator.progress, 1),
                problem=calibrator.problem,
                done=calibrator.result is not None,
            )
        self._post(SensorsInspected(changes))
