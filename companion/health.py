"""How a device is doing, in terms that a screen can show."""

from enum import StrEnum

from companion.frozen import Frozen
from companion.language import Text


class Condition(StrEnum):
    ABSENT = "absent"  # Never seen since the start: probably not fitted, which is no fault.
    WORKING = "working"
    FAILED = "failed"


class Health(Frozen):
    condition: Condition = Condition.ABSENT
    message: Text = ""  # When failed: one short sentence that names the part and the remedy.
    rate: float = 0.0  # Samples or frames a second.
    errors: int = 0
    noise_mv: int | None = None  # Of the square sensors, once it has been measured.

    @property
    def working(self) -> bool:
        return self.condition is Condition.WORKING
