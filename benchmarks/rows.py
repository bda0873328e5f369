"""A measured figure with its budget, and the table of them all."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from math import inf
from textwrap import fill
from typing import NamedTuple

FAILED = inf  # The value of what did not get done.


class Counted(StrEnum):
    HELD = "held"
    NOT_HELD = "not held"
    PACED = "paced"
    CPU_TIMES_5 = "CPU x 5"
    CPU = "CPU"
    CLOCK = "clock"
    MEMORY = "memory"
    COUNT = "count"


HOW = {
    Counted.HELD: "By the clock, while a control group holds the real process to a fifth of one core, which "
    "is a Pi 4's pace. Software OpenGL's pixel threads, the phones and the simulated parts are not held.",
    Counted.NOT_HELD: "By the clock at this machine's full speed, so the budget cannot be judged.",
    Counted.PACED: "A Pi's pace, worked out for a real process: its CPU time five times, and its waits once.",
    Counted.CPU_TIMES_5: "A Pi's pace, worked out as five times the thread's CPU time. A tap counts from the "
    "touch, through the table's work, to the drawn frame, without pixel work, background work or the disk.",
    Counted.CPU: "CPU time at this machine's full speed.",
    Counted.CLOCK: "By the clock at this machine's full speed.",
    Counted.MEMORY: "The resident memory of a real process.",
    Counted.COUNT: "Not a time.",
}


class Row(NamedTuple):
    name: str
    value: float
    budget: float  # The most that it may be.
    unit: str
    counted: Counted
    remark: str = ""
    cut_short: bool = False  # The true value is higher.

    @property
    def gap(self) -> float:
        """How many times its budget it takes."""
        if self.budget:
            return self.value / self.budget
        return inf if self.value > 0 else 0

    @property
    def missed(self) -> bool:
        return self.counted != Counted.NOT_HELD and (self.value > self.budget or self.cut_short)


def table(own: Sequence[Row], others: Mapping[str, Sequence[Row]]) -> Iterator[str]:
    """The lines of this checkout's rows, the widest gap first, with a column for each of the others."""
    columns = [{row.name: row for row in rows} for rows in (own, *others.values())]
    lines = [("Row", "Here", *others, "Budget", "Gap", "Unit", "Counted", "")]
    for row in sorted(own, key=lambda row: -row.gap):
        figures = (_figure(column.get(row.name)) for column in columns)
        gap = "" if row.counted == Counted.NOT_HELD or not row.budget else f"{row.gap:.2f}"
        lines.append((row.name, *figures, _number(row.budget), gap, row.unit, row.counted, row.remark))
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    sides = ["<", *">" * (len(columns) + 2), *"<<<"]
    for line in lines:
        yield "  ".join(map("{:{}{}}".format, line, sides, widths)).rstrip()
    misses = sum(row.missed for row in own)
    yield f"\n! misses its budget: here {misses} of {len(own)} rows. - is a row that a checkout lacks."
    for counted, how in HOW.items():
        if any(row.counted == counted for row in own):
            yield fill(f"{counted:10}{how}", 110, subsequent_indent=" " * 10)


def _figure(row: Row | None) -> str:
    if row is None:
        return "-  "
    number = "failed" if row.value == FAILED else _number(row.value)
    return f"{'>' if row.cut_short else ''}{number} {'!' if row.missed else ' '}"


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{round(value, 2):.3g}"
