"""Draws and audits every screen at 800 x 480, and saves it: arm_screens.py FOLDER PART-OF-A-MODULE'S-NAME."""

import platform
import sys
from pathlib import Path
from random import Random
from unittest.mock import patch

from companion.ui.kivy_setup import prepare_kivy

SIZE = (800, 480)


def main(folder: Path, only: str) -> None:
    prepare_kivy(SIZE)
    from companion.sim.tours.all_tours import TOURS
    from companion.sim.tours.audit import faults
    from companion.sim.tours.tours import take

    saved, found = 0, []
    for tour in (tour for tour in TOURS if only in tour.walk.__module__.rpartition(".")[2]):
        for name, user in take(tour, SIZE, "en"):
            user.screenshot(folder / f"{name}.png")
            saved += 1
            found += [f"{name}: {fault}" for fault in faults(user.display.stage)]
    print(f"   {saved} screens on {platform.machine()}")
    if found or not saved:
        sys.exit(
            "\n".join(found) or f"No module in companion/sim/tours/ has tours, and {only!r} in its name."
        )


if __name__ == "__main__":
    keys = Random(0)  # The phones' codes must be the same each time, so that the pictures can be compared.
    with patch("companion.table.phones.SystemRandom", lambda: keys):
        main(Path(sys.argv[1]), sys.argv[2])
