"""Events. One that is declared with its line can be a record's action, come from a phone, and be checked.

class Roll(GameEvent):
    written = like("roll 2")
    pips: Annotated[int, Number("a roll", 1, 3)]
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, ClassVar, NamedTuple, Self

from msgspec.structs import asdict

from companion.frozen import Frozen, annotations, replace
from companion.language import _
from companion.rules.common import IllegalAction, choose
from companion.rules.notation import Names, Notation, TooFewWords, Unread, Words


class Line(NamedTuple):
    keyword: str
    example: str
    implied: Mapping[str, Any]  # The fields that the keyword stands for. The others follow it in their order.


def like(example: str, **implied: Any) -> tuple[Line, ...]:
    """Add two of these up for an event that has two keywords."""
    return (Line(example.split()[0], example, implied),)


class Event(Frozen):
    """Something that the table is told."""


class GameEvent(Event):
    """For the game on the table. Those that its rules apply are its actions."""

    written: ClassVar[tuple[Line, ...]] = ()

    @classmethod
    def line_for(cls, fields: Mapping[str, Any]) -> Line:
        """Of the lines that fit, the one that implies most."""
        fitting = [line for line in cls.written if line.implied.items() <= fields.items()]
        return max(fitting, key=lambda line: len(line.implied), default=cls.written[0])

    @classmethod
    def words_for(cls, fields: Mapping[str, Any], names: Names) -> dict[str, Words]:
        """By field, what follows the keyword. Without its last fields it is the beginning of a line."""
        implied = cls.line_for(fields).implied
        return {
            field: notation.write(fields[field], names)
            for field, notation in _notations(cls).items()
            if field in fields and field not in implied
        }

    @property
    def line(self) -> Line:
        return self.line_for(asdict(self))

    def words(self, names: Names) -> list[str]:
        by_field = self.words_for(asdict(self), names)
        return [self.line.keyword, *(word for words in by_field.values() for word in words)]

    def in_range(self, seats: int) -> Self:
        """As it reads back from its own line, so that no rule sees a value that a record could not hold."""
        if not self.written:
            return self
        names, fields = seat_numbers(seats), dict(self.line.implied)
        for field, notation in _notations(type(self)).items():
            if field in fields:
                continue
            value = getattr(self, field)
            with suppress(TooFewWords, ValueError, TypeError, LookupError, AttributeError):
                if (again := notation.read(Unread(notation.write(value, names)), names)) == value:
                    fields[field] = again
                    continue
            raise out_of_range(field)
        return replace(self, **fields)


class Vocabulary:
    """Reads the lines of these kinds of event."""

    def __init__(self, kinds: Iterable[type[GameEvent]]) -> None:
        self.lines = {line.keyword: (kind, line) for kind in kinds for line in kind.written}

    def read(self, words: Words, names: Names) -> GameEvent:
        kind, line = self.lines.get(words[0]) or self.lines[choose(words[0], list(self.lines), "line")]
        return _read(kind, line, words, names)


def out_of_range(field: str) -> IllegalAction:
    # Translators: {field} is an English word from the program.
    return IllegalAction(_("That entry is refused: its “{field}” is out of range.").format(field=field))


@cache
def seat_numbers(count: int) -> Names:
    """What seats are called where their players' names do not matter."""
    return tuple(map(str, range(count)))


def _read(kind: type[GameEvent], line: Line, words: Words, names: Names) -> GameEvent:
    rest = Unread(words[1:])
    try:
        fields = {
            field: notation.read(rest, names)
            for field, notation in _notations(kind).items()
            if field not in line.implied
        }
        if not rest:
            return kind(**fields, **line.implied)
    except TooFewWords:
        pass
    raise IllegalAction(f"write this line like: {line.example}")


@cache
def _notations(kind: type[GameEvent]) -> dict[str, Notation]:
    return annotations(kind, Notation)
