"""The base of our values. They cannot be changed, so any thread may hold them."""

from typing import TYPE_CHECKING, TypeVar, dataclass_transform

from msgspec import Struct, field
from msgspec.structs import fields

if TYPE_CHECKING:  # It is called in the same way, and mypy checks the names and types of its changes.
    from dataclasses import replace as replace
else:
    from msgspec.structs import replace as replace

T = TypeVar("T")


@dataclass_transform(
    frozen_default=True, field_specifiers=(field,)
)  # Or mypy wants `frozen` on each subclass.
class Frozen(Struct, frozen=True):
    """Fields are declared as in a dataclass. `replace` makes a changed copy."""


class Secret:
    """Put this first among a value's bases to keep its fields out of logs and tracebacks."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"{type(self).__name__}(…)"


def annotations(cls: type[Frozen], kind: type[T]) -> dict[str, T]:
    """By field, the note of that kind in its `Annotated` type. Fields without one are left out."""
    return {
        entry.name: note
        for entry in fields(cls)
        for note in getattr(entry.type, "__metadata__", ())
        if isinstance(note, kind)
    }
