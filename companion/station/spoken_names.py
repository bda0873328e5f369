"""What the voice calls each player. It would spell out a name in another script, and drop an emoji."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import count

from companion.colours import COLOURS
from companion.language import Wording, _
from companion.looks import FACE_NAMES, Look
from companion.rules.names import LONGEST_NAME, letters, name_key
from companion.table.view import View

_LAST_SAFE_LATIN = "\u017f"  # For a later letter, such as the ễ of Nguyễn, espeak-ng may read out its code.
_NUMERALS = "II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX"
_ROMAN = {numeral: str(number) for number, numeral in enumerate(_NUMERALS.split(), 2) if len(numeral) > 1}
_ALSO_NAMES = ("VI", "XI")


class SpokenNames:
    """No two are the same. Those at the table choose first, and then those who played lately."""

    def __init__(self, view: View, wording: Wording) -> None:
        self._roster, self._wording = view.roster, wording
        # A language's own script is the one in which its catalogue names the faces.
        own_words = "".join(map(wording.say, FACE_NAMES.values()))
        self._scripts = {"LATIN", *map(_script, filter(str.isalpha, own_words))}
        self._called: dict[str, str] = {}
        self._taken: set[str] = set()
        if game := view.game:
            for seated in (game.occupants, game.owners):
                self._add({one.name: look for one, look in zip(seated, game.looks, strict=False)})
        self._add({name: view.roster.look(name) for name in (*view.names, *sorted(view.roster.profiles))})

    def called(self, text: str) -> str:
        """For any plain string in a sentence, which may be a name that has only just been typed."""
        if text not in self._called and self._is_foreign(text) and len(letters(text)) <= LONGEST_NAME:
            self._add({text: self._roster.look(text)})
        return self._called.get(text) or _with_numbers(_plain(text).split(" "))

    def _add(self, looks: Mapping[str, Look]) -> None:
        words = {name: self._as_words(name) for name in looks if name not in self._called}
        # Somebody who is really named Fox keeps that name, and so does Leo 3 beside Leo III.
        for name in sorted(words, key=lambda name: (not words[name], words[name] != name)):
            choices = self._choices(words[name], looks[name])
            self._called[name] = next(free for free in choices if free and _sound(free) not in self._taken)
            self._taken.add(_sound(self._called[name]))

    def _choices(self, words: str, look: Look) -> Iterator[str]:
        say = self._wording.say
        yield words
        yield say(FACE_NAMES.get(look.face, ""))
        if look.colour:
            yield say(COLOURS[look.colour].name)
        for number in count(1):
            # Translators: spoken in place of a name, if the player's face and colour are taken.
            yield say(_("Player {number}").format(number=number))

    def _as_words(self, name: str) -> str:
        """Empty if the voice cannot say all of the name."""
        if self._is_foreign(name):
            return ""
        # Punctuation goes, so that "Dr. No" does not end the sentence.
        words = "".join(letter if _is_part_of_word(letter) else " " for letter in _plain(name)).split()
        spoken = _with_numbers(words)
        return spoken if any(map(str.isalnum, spoken)) else ""

    def _is_foreign(self, text: str) -> bool:
        return not all(map(self._can_say, _plain(text)))

    def _can_say(self, letter: str) -> bool:
        kind = unicodedata.category(letter)
        if letter.isascii() or kind[0] in "PZMC" or kind == "Sm":
            return True
        script = _script(letter)
        return letter <= _LAST_SAFE_LATIN if script == "LATIN" else script in self._scripts


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def _plain(text: str) -> str:
    """Without fancy letters, and without the accents that the voice does not know."""
    return "".join(
        unicodedata.normalize("NFD", letter)[0]
        if letter > _LAST_SAFE_LATIN and _script(letter) == "LATIN"
        else letter
        for letter in unicodedata.normalize("NFKC", text.replace("ʼ", "'"))
    )


def _is_part_of_word(letter: str) -> bool:
    return unicodedata.category(letter)[0] in "LMN" or letter in "'’-"


def _with_numbers(words: list[str]) -> str:
    """Leo III becomes Leo 3, where espeak-ng would say "roman three" or spell it."""
    return " ".join(_numeral_or_word(word, is_first=not place) for place, word in enumerate(words))


def _numeral_or_word(word: str, *, is_first: bool) -> str:
    if word.upper() in _ALSO_NAMES and (is_first or not word.isupper()):
        return word.title()
    return _ROMAN.get(word.upper(), word)


def _sound(words: str) -> str:
    """Equal for names that differ only in case, accents, spaces or punctuation."""
    return re.sub(r"[\s'\-\u0300-\u036f]", "", name_key(words))
