"""What a reader may do now. A view lists its choices, so that nobody else has to work them out."""

from collections.abc import Container, Mapping
from typing import Any, Self

from msgspec import field
from msgspec.structs import asdict

from companion.frozen import Frozen


class Choice(Frozen):
    """The events of one class whose named fields hold one of the given values. Other fields are free.

    `Choice.of(Place, detective=[RED], square=edge)` stands for putting Red on any square of the edge.
    """

    kind: type[Frozen]
    among: dict[str, Container[Any]] = field(default_factory=dict)

    @classmethod
    def of(cls, kind: type[Frozen], **among: Container[Any]) -> Self:
        return cls(kind, among)

    @classmethod
    def exactly(cls, event: Frozen) -> Self:
        return cls(type(event), {name: (value,) for name, value in asdict(event).items()})

    def admits(self, kind: type[Frozen], fields: Mapping[str, object]) -> bool:
        """Whether it holds an event of that kind with these fields, whatever its other fields are."""
        limited = (name for name in fields if name in self.among)
        return kind is self.kind and all(fields[name] in self.among[name] for name in limited)

    def __contains__(self, event: object) -> bool:
        return isinstance(event, self.kind) and self.admits(type(event), asdict(event))
