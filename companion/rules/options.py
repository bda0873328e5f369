"""A game's options. Each field says how a record writes it, and how people are asked for it.

all_pips: Annotated[
    bool,
    Option.switch("pips", "optional", "all"),
    Question(_("Tilts left over"), {False: _("May be given up"), True: _("Must be made")}),
] = False
"""

from contextlib import suppress
from functools import cache
from typing import Self

from companion.frozen import Frozen, annotations, replace
from companion.rules.common import IllegalAction, choose
from companion.rules.notation import Notation, OneOf, TooFewWords, Unread, Words


class Option(Frozen):
    """The line `option NAME VALUE`. A record leaves it out while the value is the usual one."""

    name: str
    notation: Notation
    needed_with: str | None = None  # It is always written while this other field is true.

    @classmethod
    def switch(cls, name: str, no: str, yes: str) -> Self:
        return cls(name, OneOf.switch(f"value for {name}", no, yes))


class GameOptions(Frozen):
    def with_line(self, words: Words) -> Self:
        """`words` are those after `option`."""
        fields = {option.name: field for field, option in _options(type(self)).items()}
        name, rest = choose(words[0] if words else "", list(fields), "option"), Unread(words[1:])
        with suppress(TooFewWords):
            value = _options(type(self))[fields[name]].notation.read(rest, ())
            if not rest:
                return replace(self, **{fields[name]: value})
        raise IllegalAction(f"option {name} takes one value")

    def lines(self) -> list[Words]:
        usual = type(self)()
        return [
            ["option", option.name, *option.notation.write(getattr(self, field), ())]
            for field, option in _options(type(self)).items()
            if getattr(self, field) != getattr(usual, field) or getattr(self, option.needed_with or "", False)
        ]


@cache
def _options(kind: type[GameOptions]) -> dict[str, Option]:
    return annotations(kind, Option)
