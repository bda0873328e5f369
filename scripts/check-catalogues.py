"""Tells translators what is wrong in their files, and how much is left. `make catalogue` runs it.

Babel does not check fields in braces, and knows nothing of our forms.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Message
from babel.messages.pofile import read_po
from fontTools.ttLib import TTFont

from companion.conventions import KEYBOARD, MOST_KEYS, is_keyboard
from companion.translation import FIELD, forms_of, mistake
from companion.ui import theme

LOCALE = Path(__file__).parents[1] / "companion/locale"
MOST_LISTED = 20

# The fields that hold the name of a player, a counter, a colour or a card.
_NAMES = "name names other others last first second one counter counters colour wanted suspect"
_CARDS = "card cards claim guess better shown"
_NAME = r"\{(?:" + "|".join(f"{_NAMES} {_CARDS}".split()) + r")(?::\w+)?\}"
_TOUCHING = re.compile(rf"{_NAME}\s*{_NAME}", re.IGNORECASE)


def texts(strings: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (strings,) if isinstance(strings, str) else tuple(strings)


def faults(message: Message, text: str, known_forms: set[str]) -> Iterator[str]:
    if wrong := mistake(text, texts(message.id)):
        yield f"{wrong}, so the English is shown"
    if touching := _TOUCHING.search(text):
        yield f"two names run together in {touching[0]}: put a word or a comma between them"
    for _field, form in FIELD.findall(text):
        if form not in known_forms:
            yield f"no entry offers the form “{form}”"
    if message.context == KEYBOARD.context and not is_keyboard(text):
        yield f"a keyboard has three rows of at most {MOST_KEYS} keys, and every key of the English one"


def check(path: Path) -> tuple[list[str], list[str]]:
    """What is wrong, and what is only worth knowing."""
    with path.open("rb") as file:
        messages = [message for message in read_po(file, abort_invalid=True) if message.id]
    written = [(one, text) for one in messages if not one.fuzzy for text in texts(one.string) if text]
    forms = {"", *(name for _message, text in written for name in forms_of(text))}
    wrong = [
        f"{path.name}:{one.lineno}: {fault}: {text}"
        for one, text in written
        for fault in faults(one, text, forms)
    ]
    left = [one for one in messages if one.fuzzy or not all(texts(one.string))]
    notes = [f"{path.name}:{one.lineno}: to translate: {texts(one.id)[0]}" for one in left[:MOST_LISTED]]
    with TTFont(theme.FONT, lazy=True) as font:
        drawn = {"\n", *map(chr, font.getBestCmap())}
    if strangers := {letter for _message, text in written for letter in text} - drawn:
        notes.append(f"{path.name}: the system's fonts must draw {sorted(strangers)[:MOST_LISTED]}")
    return wrong, [*notes, f"{path.name}: {len(messages) - len(left)} of {len(messages)} translated"]


if __name__ == "__main__":
    results = [check(LOCALE / f"{code}.po") for code in sys.argv[1:]]
    print(*(line for wrong, notes in results for line in (*wrong, *notes)), sep="\n")
    sys.exit(any(wrong for wrong, _notes in results))
