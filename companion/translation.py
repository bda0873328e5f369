"""One language's .po file, and what its translator may write.

    {counter}        a field, as in the English
    {Counter}        the same, beginning with a capital
    {counter:acc}    the form called "acc" of whatever fills the field
    der Gauner | acc=den Gauner    a translation, and a form that it offers

The translator chooses the names of the forms. Whatever has no such form, as a player's name, stays as it is.
"""

import gettext
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from companion.po_file import Key

FIELD = re.compile(r"\{(\w+)(?::(\w+))?\}")

Forms = Mapping[str, str]  # By their names. The usual form has none.


def forms_of(translated: str) -> Forms:
    usual, *others = (part.strip(" ") for part in translated.split("|"))
    named = (other.partition("=") for other in others)
    return {name.strip() or "?": text.lstrip(" ") for name, _equals, text in named} | {"": usual}


def mistake(translated: str, english: Sequence[str]) -> str:
    """Why a translation cannot be used for that sentence, or singular and plural. Empty if it can."""
    offered = {field for text in english for field, _form in FIELD.findall(text)}
    needed = offered - {"count"} if len(english) > 1 else offered  # "Once" needs no number.
    for name, text in forms_of(translated).items():
        used = {field.lower() for field, _form in FIELD.findall(text)}
        if not text or not re.fullmatch(r"\w*", name):
            return "a form is written as in: usual words | name=other words"
        if re.search("[{}]", FIELD.sub("", text)):
            return "a field is written as {field} or {field:form}"
        if used - offered:
            return f"there is no field {{{min(used - offered)}}}"
        if needed - used:
            return f"the field {{{min(needed - used)}}} is missing"
    return ""


class Translation:
    """An entry is checked when it is first wanted, which keeps the start quick."""

    def __init__(self, entries: Mapping[Key, Sequence[str]]) -> None:
        self._entries = entries
        self._checked: dict[tuple[Key, int], Forms | None] = {}
        self._plural: Callable[[int], int] = lambda count: int(count != 1)
        if rule := re.search(r"\bplural=([^;\n]+)", "".join(entries.get(("", ""), ()))):
            with suppress(ValueError):
                self._plural = gettext.c2py(rule[1])

    def find(self, context: str, english: str, plural: tuple[str, int] | None) -> Forms | None:
        """None where the English must stand in."""
        key, index = (context, english), self._plural(plural[1]) if plural else 0
        if (key, index) not in self._checked:
            text = "".join(self._entries.get(key, ())[index : index + 1])
            is_right = text and not mistake(text, (english, plural[0]) if plural else (english,))
            self._checked[key, index] = forms_of(text) if is_right else None
        return self._checked[key, index]
