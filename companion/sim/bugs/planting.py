"""How a bug gets into the app: it stands in for a public function, method or constant."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

Right = Callable[..., Any]  # What a bug stands in for.


class Bug:
    """`wrong` is called with the right function and then its arguments. For a constant, it is the value."""

    def __init__(self, owner: Any, name: str, wrong: Any) -> None:
        self.owner, self.name, self.wrong = owner, name, wrong

    @contextmanager
    def planted(self) -> Iterator[None]:
        """A method is also replaced where a subclass overrides it."""
        if self.name.startswith("_") or not hasattr(self.owner, self.name):
            raise LookupError(f"{self.owner.__name__} has no public {self.name}")
        overriding = [owner for owner in _subclasses(self.owner) if self.name in vars(owner)]
        with ExitStack() as patches:
            for owner in (self.owner, *overriding):
                patches.enter_context(patch.object(owner, self.name, self._stand_in(owner)))
            yield

    def _stand_in(self, owner: Any) -> Any:
        original = getattr(owner, self.name)

        def method(instance: object, *args: Any, **kwargs: Any) -> Any:
            """This also calls a field that holds a function, such as a `Game`'s `apply`."""
            return original.__get__(instance)(*args, **kwargs)

        if not callable(self.wrong):
            return self.wrong
        right = method if isinstance(owner, type) else original
        return lambda *args, **kwargs: self.wrong(right, *args, **kwargs)


class Bugs(dict[str, Bug]):
    def at(self, owner: object, name: str) -> Callable[[Right], None]:
        """Adds the decorated function as a bug, under its name with hyphens."""

        def add(wrong: Right) -> None:
            self[wrong.__name__.replace("_", "-")] = Bug(owner, name, wrong)

        return add


def _subclasses(owner: Any) -> Iterator[type]:
    subclasses: list[type] = owner.__subclasses__() if isinstance(owner, type) else []
    for subclass in subclasses:
        yield subclass
        yield from _subclasses(subclass)
