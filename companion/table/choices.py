"""What a reader may do now. A view lists its choices, so that nobody else has to work them out."""

from collections.abc import Container
from typing import Any, Self

from msgspec import field
from msgspec.structs import asdict

from companion.frozen import Frozen


class Choice(Frozen):
    """The events of one class whose named fields hold one of the given values. Other fields are free.

    `Choice.of(Place, detective=[RED], square=edge)` stands for putting Red on any square of the edge.
    A field may itself be limited by a choice: `Choice.of(Enter, action=Choice.of(Guess, seat=[1]))`.
    """

    kind: type[Frozen]
    among: dict[str, Container[Any]] = field(default_factory=dict)

    @classmethod
    def of(cls, kind: type[Frozen], **among: Container[Any]) -> Self:
        return cls(kind, among)

    @classmethod
    def exactly(cls, event: Frozen) -> Self:
        return cls(type(event), {name: (value,) for name, value in asdict(event).items()})

    def __contains__(self, event: object) -> bool:
        if type(event) is not self.kind:
            return False
        return all(getattr(event, name) in allowed for name, allowed in self.among.items())
