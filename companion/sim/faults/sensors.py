"""Boards that are hard to calibrate: zeros as far apart as the data sheet allows, and a noisy supply."""

from copy import copy

from companion.sensing.frames import Frame
from companion.sensing.grid_calibration import GridCalibration
from companion.sensing.grid_calibrator import GridCalibrator, Step
from companion.sim.app import SimulatedApp
from companion.sim.faults.fault import WITH_SQUARES, Course, Fault, Scene
from companion.sim.parts.hall import CROOK_POLE, DETECTIVE_POLE, HallGrid, Magnet
from companion.sim.parts.pico import FRAME_S
from companion.table.events import ChangeSettings

PATIENCE_FRAMES = 100
NOISY_MV = 10


def _calibrate(grid: HallGrid) -> GridCalibration | None:
    """The real calibrator, worked as people would: they skip a step that does not end, and the sweep."""
    calibrator = GridCalibrator((grid.layout.columns, grid.layout.rows))
    for step, pole in ((Step.EMPTY, 0), (Step.CROOK, CROOK_POLE), (Step.DETECTIVE, DETECTIVE_POLE)):
        for number in range(1, 10 * PATIENCE_FRAMES):
            if calibrator.step is not step:
                break
            grid.set_magnets([Magnet(*calibrator.target, pole)] if calibrator.target else [])
            calibrator.update(Frame(number * FRAME_S, number, *grid.layout.wired_size, tuple(grid.sample())))
            if number % PATIENCE_FRAMES == 0:
                calibrator.skip()
    calibrator.finish()
    return calibrator.result


def _calibrate_afresh(sim: SimulatedApp) -> None:
    """In no time, so that the game can go on around it."""
    calibration = _calibrate(copy(sim.hardware.grid))
    if calibration is None:
        raise RuntimeError("sensors within their data sheet could not be calibrated")
    sim.station.post(ChangeSettings({"grid_calibration": calibration}))


def _wide_zeros(scene: Scene) -> Course:
    if not scene.sim.running:
        return False
    scene.sim.hardware.grid.widen_zeros(scene.chance)
    _calibrate_afresh(scene.sim)
    yield 0.1
    return True


def _noisy_supply(scene: Scene) -> Course:
    if not scene.sim.running:
        return False
    scene.sim.hardware.grid.set_noise(NOISY_MV, shared=scene.chance.uniform(0.1, 0.9))
    _calibrate_afresh(scene.sim)
    scene.count()
    yield scene.lasting(5, 30)
    scene.sim.hardware.grid.set_noise()
    return False  # It has been counted.


FAULTS = (
    Fault("wide-zeros", "squares", _wide_zeros, WITH_SQUARES, needs_board=True),
    Fault("noisy-supply", "squares", _noisy_supply, WITH_SQUARES, ("seconds",), needs_board=True),
)
