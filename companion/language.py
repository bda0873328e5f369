"""Messages, and the wording that turns them into sentences for one reader.

The code never knows a language. It makes a `Message` with `_`, and whoever shows or speaks it has a
`Wording`. Commands without a screen, and logs, use `str`, which gives English. So does an
f-string, and words for a screen are therefore put together with fields or `joined`.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import islice
from pathlib import Path

from msgspec import field

from companion import po_file
from companion.frozen import Frozen, replace
from companion.translation import FIELD, Translation

_FILES = {path.stem.replace("_", "-"): path for path in Path(__file__).with_name("locale").glob("[a-z]*.po")}
LANGUAGES = ("en", *sorted(_FILES))  # As browsers write them: de, pt-BR.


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
    form: str = ""  # Such as a case, while a field is filled for which the translation asks one.

    def say(self, text: object) -> str:
        return text.worded(self) if isinstance(text, Message) else str(text)


ENGLISH = Wording()


class Phrase(Message):
    """An entry of the catalogue, with the values of its fields. A value may be a message too."""

    english: str
    plural: tuple[str, int] | None = None  # The English for many, and the count that decides.
    fields: tuple[tuple[str, object], ...] = ()
    context: str = ""

    def format(self, **fields: object) -> "Phrase":
        return Phrase(self.english, self.plural, tuple(fields.items()), self.context)

    def is_translated(self, language: str) -> bool:
        """False where it falls back to English."""
        return language == "en" or bool(_translation(language).find(self.context, self.english, self.plural))

    def worded(self, wording: Wording) -> str:
        forms = _translation(wording.language).find(self.context, self.english, self.plural)
        if forms is None:
            text = self.plural[0] if self.plural and self.plural[1] != 1 else self.english
        elif wording.form and wording.form in forms:
            text, wording = forms[wording.form], replace(wording, form="")
        else:
            text = forms[""]  # Its fields take the form instead, as each name in a list must.
        if not self.fields:
            return text
        values = dict(self.fields)

        def filled(found: re.Match[str]) -> str:
            name, form = found.groups()
            words = (replace(wording, form=form) if form else wording).say(values[name.lower()])
            return words if name.islower() else words[:1].upper() + words[1:]

        return FIELD.sub(filled, text)


class _Joined(Message):
    parts: tuple[object, ...]
    between: str

    def worded(self, wording: Wording) -> str:
        return self.between.join(map(wording.say, self.parts))


def _(english: str) -> Phrase:
    return Phrase(english)


def pgettext(context: str, english: str) -> Phrase:
    """For words that have two meanings, or that must agree with something. The context says which."""
    return Phrase(english, context=context)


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
    # Translators: The end of a list. {others} is one name, or several with commas.
    return _("{others} and {last}").format(others=joined(names[:-1], ", "), last=names[-1])


def labelled(label: Text, value: Text) -> Text:
    """Either may be empty. Languages differ in the space before a colon."""
    return _("{label}: {value}").format(label=label, value=value) if label and value else label or value


# Translators: The name of your language, in that language.
_OWN_NAME = pgettext("this language", "English")
# Translators: Shown below that name. If people wrote or checked this file, say that instead.
_ORIGIN = pgettext("this language", "machine-written")


@cache
def introduction(code: str) -> tuple[str, str]:
    """A language's own name, and who wrote it. Only the top of its file is parsed."""
    if code == "en":
        return _OWN_NAME.english, ""
    about = (entry for entry in po_file.entries(_FILES[code]) if entry[0][0] == _OWN_NAME.context)
    found = {english: texts[0] for (_context, english), texts in islice(about, 2)}
    return found.get(_OWN_NAME.english) or code, found.get(_ORIGIN.english) or _ORIGIN.english


class LanguageName(Message):
    """The same for every reader, so that all can find their own: Deutsch (maschinell übersetzt)."""

    code: str

    def worded(self, wording: Wording) -> str:
        name, origin = introduction(self.code)
        return f"{name} ({origin})" if origin else name


def best_language(wanted: Iterable[str]) -> str | None:
    """The first of these that we have. They are as a browser or a system names them: de-AT, pt_BR.UTF-8."""
    for name in wanted:
        tag = re.split("[.@;]", name)[0].strip().lower().replace("_", "-")
        related = [code for code in LANGUAGES if code.partition("-")[0] == tag.partition("-")[0]]
        if related:
            return next((code for code in related if code.lower() == tag), related[0])
    return None


class Refusal(Exception):
    """Something was not done, and people are told why."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


@cache
def _translation(code: str) -> Translation:
    return Translation(dict(po_file.entries(_FILES[code])) if code in _FILES else {})
