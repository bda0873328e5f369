"""The template, the messages in the code, and the languages for which a test runs."""

from pathlib import Path

import pytest
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po

from companion.language import LANGUAGES, Phrase

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "companion"


def languages(usually=("en", "de"), others=pytest.mark.long_window):
    """Every language as a parameter, which `-k lang_fr` selects. `make test` runs only the usual ones."""
    return [
        pytest.param(code, id=f"lang_{code}", marks=() if code in usually else others) for code in LANGUAGES
    ]


each_language = pytest.mark.parametrize("language", languages())
each_language_on_phones = pytest.mark.parametrize("language", languages(others=pytest.mark.long_browser))


def catalogue(name):
    with (PACKAGE / "locale" / name).open("rb") as file:
        return [message for message in read_po(file) if message.id]


def phrase(english, context):
    """From Babel's form of a message. One with a plural gets the count 2."""
    if isinstance(english, str):
        return Phrase(english, context=context or "")
    return Phrase(english[0], (english[1], 2))


def messages_in(path):
    return {phrase(english, context) for _line, english, _notes, context in extract_from_file("python", path)}
