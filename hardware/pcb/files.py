"""Where the board's files are, and what they are made from."""

from pathlib import Path

HERE = Path(__file__).resolve().parent
REPOSITORY = HERE.parent.parent
WORK = REPOSITORY / "build" / "pcb"
READY = HERE / "ready"

BOARD = "sensor-board.kicad_pcb"
PROJECT = "kicad-project.zip"
GERBERS = "gerbers.zip"
PARTS_LIST = "parts.csv"
PLACEMENT = "placement.csv"
PLACEMENT_JLCPCB = "placement-jlcpcb.csv"
PIN_ONES = "pin-1.svg"


def sources() -> list[Path]:
    """Without the modules that only check the board, and so cannot change a file."""
    only_check = {"pinouts.py", "rule_check.py", "saved.py", "settling.py", "firmware_steps.py", "sexpr.py"}
    return [
        REPOSITORY / "wiring" / "pins.toml",
        *(path for path in HERE.glob("*.py") if path.name not in only_check),
    ]
