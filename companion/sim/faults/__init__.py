"""What goes wrong at real tables, each fault under the name that scenarios and the soak use."""

from companion.sim.faults import board, electronics, fingers, human, sensors, system
from companion.sim.faults.fault import Aim, Fault

FAULTS: dict[str, Fault] = {
    fault.name: fault
    for part in (electronics, board, sensors, human, fingers, system)
    for fault in part.FAULTS
}

__all__ = ["FAULTS", "Aim", "Fault"]
