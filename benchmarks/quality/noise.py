"""Calibrating under noise: python -m benchmarks.quality.noise [MILLIVOLTS] [BOARDS] [SEED]."""

import sys
from random import Random
from statistics import median

import click

from benchmarks.quality import judge
from companion.sensing.frames import Frame
from companion.sensing.grid_calibrator import NOT_EMPTY, GridCalibrator, Step
from companion.sim.parts.hall import CIRCUIT_BOARD, CROOK_POLE, DETECTIVE_POLE, HAND_WIRED, HallGrid, Magnet
from companion.sim.parts.pico import FRAME_S

PATIENCE_SECONDS = 30


def calibrate(grid: HallGrid, left_on: list[Magnet], last: Step) -> tuple[GridCalibrator, float]:
    """People put each counter down as soon as it is asked for."""
    calibrator = GridCalibrator((9, 9))
    for number in range(1, round((3 if left_on else PATIENCE_SECONDS) / FRAME_S)):
        pole = CROOK_POLE if calibrator.step is Step.CROOK else DETECTIVE_POLE
        grid.set_magnets([Magnet(*calibrator.target, pole)] if calibrator.target else left_on)
        calibrator.update(Frame(number * FRAME_S, number, 9, 9, tuple(grid.sample())))
        if calibrator.step is last:
            break
    return calibrator, number * FRAME_S


@click.command()
@click.argument("millivolts", default=10.0)
@click.argument("boards", default=200)
@click.argument("seed", default=1)
def main(millivolts: float, boards: int, seed: int) -> None:
    chance, seconds, found, found_in_quiet = Random(seed), [], 0, 0
    for _board in range(boards):
        signal = chance.choice((HAND_WIRED, CIRCUIT_BOARD))
        grid = HallGrid(seed=chance.randrange(10**9), turned=chance.randrange(4), signal=signal)
        left_on = [Magnet(chance.randrange(9), chance.randrange(9), chance.choice((1, -1)), exact=True)]
        found_in_quiet += calibrate(grid, left_on, Step.CROOK)[0].problem == NOT_EMPTY
        grid.set_noise(millivolts, shared=chance.random())
        found += calibrate(grid, left_on, Step.CROOK)[0].problem == NOT_EMPTY
        seconds.append(calibrate(grid, [], Step.SWEEP)[1])
    print(f"steps 1 to 3 take {median(seconds):.1f} s in the median")
    print(f"step 1 finds {found} of {boards} magnets, and {found_in_quiet} without the noise")
    sys.exit(
        judge(
            ("the slowest board, s", max(seconds), 10), ("magnets hidden by noise", found_in_quiet - found, 0)
        )
    )


if __name__ == "__main__":
    main()
