"""Messages, and the wording that turns them into sentences for one reader.

The code never knows a language. It makes a `Message` with `_`, and whoever shows or speaks it has a
`Wording`. Commands without a screen, and logs, use `str`, which gives English. So does an
f-string, and words for a screen are therefore put together with fields or `joined`.
"""

import gettext
import io
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib import resources

import polib
from msgspec import field

from companion.frozen import Frozen

LANGUAGES = {"en": "English", "de": "Deutsch"}


class Message(Frozen):
    """Something to say, in no language yet."""

    def worded(self, wording: "Wording") -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self.worded(ENGLISH)


Text = str | Message  # A plain string, such as a name, is the same for every reader.


class Wording(Frozen):
    """How one reader wants messages put."""

    language: str = "en"
    # Records always call the pieces red, blue, green and yellow. This says what they are in the owner's box.
    colours: Mapping[str, str] = field(default_factory=dict)

    def say(self, text: object) -> str:
        return text.worded(self) if isinstance(text, Message) else str(text)


ENGLISH = Wording()


class Phrase(Message):
    """An entry of the catalogue, with the values of its fields. A value may be a message too."""

    english: str
    plural: tuple[str, int] | None = None  # The English for many, and the count that decides.
    fields: tuple[tuple[str, object], ...] = ()

    def format(self, **fields: object) -> "Phrase":
        return Phrase(self.english, self.plural, tuple(fields.items()))

    def is_translated(self, language: str) -> bool:
        """False where it falls back to English."""
        key = (self.english, 0) if self.plural else self.english
        return language == "en" or key in _catalogue(language)._catalog  # type: ignore[attr-defined]

    def worded(self, wording: Wording) -> str:
        catalogue = _catalogue(wording.language)
        text = (
            catalogue.ngettext(self.english, *self.plural) if self.plural else catalogue.gettext(self.english)
        )
        return (
            text.format_map({name: wording.say(value) for name, value in self.fields})
            if self.fields
            else text
        )


class _Joined(Message):
    parts: tuple[object, ...]
    between: str

    def worded(self, wording: Wording) -> str:
        return self.between.join(map(wording.say, self.parts))


def _(english: str) -> Phrase:
    return Phrase(english)


def ngettext(one: str, many: str, count: int) -> Phrase:
    return Phrase(one, (many, count))


def joined(parts: Iterable[object], between: str = " ") -> Text:
    """Like `str.join`, but empty parts are left out."""
    kept = tuple(part for part in parts if part != "")
    return _Joined(kept, between) if kept else ""


def listed(names: Sequence[Text]) -> Text:
    """Ada, Ben and Noor."""
    if len(names) < 2:
        return names[0] if names else ""
    return _("{others} and {last}").format(others=joined(names[:-1], ", "), last=names[-1])


def language_name(code: str) -> Text:
    """As offered on the screen. No native speaker has checked the translations, and their names say so."""
    name = LANGUAGES[code]
    return name if code == "en" else _("{language} (machine-written)").format(language=name)


class Refusal(Exception):
    """Something was not done, and people are told why."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    # Compiled here so that no binary catalogue can fall behind its source.
    source = resources.files("companion").joinpath("locale", f"{code}.po").read_text("utf-8")
    return gettext.GNUTranslations(io.BytesIO(polib.pofile(source).to_binary()))
