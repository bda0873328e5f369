"""A message as the voice needs it, which is not always as the screen shows it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import asdict

from companion.frozen import replace
from companion.language import Phrase, Text, Wording, _
from companion.station.spoken_names import SpokenNames
from companion.table.view import View

# Translators: never shown. It lists what the voice would say wrongly, as "written = spoken", with
# semicolons between. Translate these three, and add every number that must agree with the word after it,
# since the voice only knows how to count: "1 Karte = eine Karte; 1 Punkt = ein Punkt", "2 kart = dwie kart".
# What is written may be just the start of a word.
SAID_AS = _("× = times; − = minus; + = plus")


class Utterance(NamedTuple):
    words: str
    language: str


class _SpokenWording(Wording, kw_only=True):
    names: SpokenNames
    untranslated: list[Phrase]

    def say(self, text: object) -> str:
        if isinstance(text, Phrase) and not text.is_translated(self.language):
            self.untranslated.append(text)
        return self.names.called(text) if isinstance(text, str) else super().say(text)


def utterance(text: Text, view: View, said_as: Sequence[Phrase] = ()) -> Utterance:
    """All in English if a part has no translation, since a voice garbles another language's words.

    `said_as` holds the games' own lists, in the form of `SAID_AS`.
    """
    return _in_wording(text, view, said_as, view.settings.wording)


def _in_wording(text: Text, view: View, said_as: Sequence[Phrase], wording: Wording) -> Utterance:
    spoken = _SpokenWording(**asdict(wording), names=SpokenNames(view, wording), untranslated=[])
    words = spoken.say(text)
    if spoken.untranslated:
        return _in_wording(text, view, said_as, replace(wording, language="en"))
    words = re.sub(r"(?<!\S)-(?=\d)", "−", words)
    for spellings in (*said_as, SAID_AS):
        if spellings.is_translated(wording.language):
            words = _respelt(words, wording.say(spellings))
    return Utterance(words, wording.language)


def _respelt(words: str, spellings: str) -> str:
    words = " ".join(words.split())  # A catalogue may put a no-break space after a number.
    for entry in spellings.split(";"):
        written, equals, spoken = (" ".join(part.split()) for part in entry.partition("="))
        if written and equals:
            # "1 Karte" is not found in "21 Karten", nor in "0,1 Karten". A sign may touch its number.
            start, space = (r"(?<!\w)(?<!\d[.,])", "") if written[0].isalnum() else ("", " ")
            words = f"{space}{spoken}{space}".join(re.split(start + re.escape(written), words))
    return " ".join(words.split())
