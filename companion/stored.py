"""Checking what was read from JSON. Its shape is declared as a type, and msgspec holds it to that."""

from typing import Any, TypeVar, overload

import msgspec

from companion.frozen import Frozen

T = TypeVar("T")


class NewerVersion(ValueError):
    """A later release wrote it."""


class _Versioned(Frozen):
    version: int


@overload
def checked(value: object, kind: type[T]) -> T: ...
@overload
def checked(value: object, kind: Any) -> Any: ...
def checked(value: object, kind: Any) -> Any:
    """Raises `ValueError` with the cause and its place."""
    return msgspec.convert(value, kind)


def check_version(value: object, latest: int) -> None:
    if (version := checked(value, _Versioned).version) > latest:
        raise NewerVersion(f"has version {version}; this release reads up to {latest}")


def versioned(value: object, kind: type[T], latest: int) -> T:
    check_version(value, latest)
    return checked({key: part for key, part in checked(value, dict).items() if key != "version"}, kind)


def plain(value: object) -> Any:
    """Ready to be written as JSON."""
    return msgspec.to_builtins(value)


def between(lowest: float, highest: float) -> msgspec.Meta:
    """For an `Annotated` number."""
    return msgspec.Meta(ge=lowest, le=highest)


def length(fewest: int, most: int) -> msgspec.Meta:
    """For an `Annotated` text or list."""
    return msgspec.Meta(min_length=fewest, max_length=most)
