"""What one check found."""

from enum import StrEnum

from companion.frozen import Frozen
from companion.language import Text


class Status(StrEnum):
    OK = "ok"
    ABSENT = "absent"  # Not fitted, or not a part of this kind of computer. No fault.
    WARNING = "warning"
    FAILED = "failed"


class Finding(Frozen):
    status: Status
    detail: str
    remedy: Text = ""


def ok(detail: str) -> Finding:
    return Finding(Status.OK, detail)


def absent(detail: str) -> Finding:
    return Finding(Status.ABSENT, detail)


def warning(detail: str, remedy: str) -> Finding:
    return Finding(Status.WARNING, detail, remedy)


def failed(detail: str, remedy: Text) -> Finding:
    return Finding(Status.FAILED, detail, remedy)
