"""The one rule that tidies and compares names, wherever they are typed or read from a file."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count

LONGEST_NAME = 20  # In letters as a reader counts them, so an accent or a joined emoji adds none.
MOST_CHARACTERS = 100

_NON_JOINER, _JOINER = "\u200c", "\u200d"
_VIRAMA = 9  # The combining class of the signs that join two Indic consonants.
_EMOJI = r"\u2190-\u2bff\U0001f000-\U0001faff"
_JOINING_SCRIPTS = r"\u0600-\u0dff\u0f00-\u109f\u1780-\u18af"  # Arabic to Sinhala; Tibetan to Mongolian.
_SELECTORS = r"\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef"  # Each picks a form of the letter before it.
_FLAG = r"\U0001f3f4[\U000e0061-\U000e007a]{4,6}\U000e007f"  # Such as Scotland's, spelt in invisible tags.

# Patterns are compiled on first use, so that start-up does not pay for them.
_NEVER_SEEN = (
    rf"({_FLAG})|[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u2800"
    r"\u3164\ufeff\uffa0\ufff0-\ufffc\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e00ff]"
)
_MODIFIERS = rf"[{_NON_JOINER}{_JOINER}{_SELECTORS}]+"
_LOOK_ALIKES = str.maketrans("’‘ʼ‐‑", "'''--", "\u0640")  # The last only stretches an Arabic word.


def tidy_name(name: str) -> str:
    """Without invisible characters and spare spaces, in one normal form. May be empty."""
    if not name.isascii():
        name = unicodedata.normalize("NFC", re.sub(_NEVER_SEEN, r"\1", name))
        # Removing a joiner can let an accent merge with its letter, which may make the next one needless.
        while (tidier := unicodedata.normalize("NFC", re.sub(_MODIFIERS, _needed_modifier, name))) != name:
            name = tidier
    return " ".join(name.split())


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Equal for two spellings of one name: whatever their case, normal form or invisible characters."""
    if name.isascii():
        return tidy_name(name).casefold()
    bare = re.sub(_MODIFIERS, "", tidy_name(name))
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", bare).casefold())
    # The Turkish İ folds to an i with a second dot.
    return " ".join(folded.replace("i\u0307", "i").translate(_LOOK_ALIKES).split())


def find_name(name: str, names: Iterable[str]) -> str | None:
    """The same name among these. The exact spelling wins, as old games may hold both Ada and ada."""
    same = [other for other in names if name_key(other) == name_key(name)]
    return name if name in same else next(iter(same), None)


def distinct_names(names: Sequence[str], nameless: str) -> list[str]:
    """Each name tidied, and numbered if an earlier one is the same: Ada, ada 2."""
    wanted = [tidy_name(name) or nameless for name in names]
    given: list[str] = []
    for name in wanted:
        if find_name(name, given):
            numbered = (f"{cut_name(name, spare=len(str(n)) + 1).rstrip()} {n}" for n in count(2))
            name = next(free for free in map(tidy_name, numbered) if not find_name(free, given + wanted))
        given.append(name)
    return given


def cut_name(name: str, spare: int = 0) -> str:
    """As much as a name may hold, with room for `spare` more letters."""
    return "".join(letters(name[: MOST_CHARACTERS - spare])[: LONGEST_NAME - spare])


def letters(text: str) -> list[str]:
    """Split into what a reader takes for single letters, such as é, क्षि, a flag or a family emoji."""
    found: list[str] = []
    for character in text:
        if found and _continues(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def capital(letter: str) -> str:
    """The letter as it starts a name. `str.upper` would make two letters of ß."""
    title = unicodedata.normalize("NFC", letter[:1].title() + letter[1:])
    return title if len(letters(title)) == 1 else letter


def _needed_modifier(run: re.Match[str]) -> str:
    """What a run of joiners and selectors must keep, to shape the letters on either side of it."""
    before, after = run.string[run.start() - 1 : run.start()], run.string[run.end() : run.end() + 1]
    if not before.strip():
        return ""
    has_forms = not before.isalpha() or before >= "\u1800"
    selector = run[0][0] if has_forms and run[0][0] not in (_NON_JOINER, _JOINER) else ""
    if _JOINER in run[0] and re.fullmatch(f"[{_EMOJI}]{{2}}", before + after):
        return selector + _JOINER
    if re.fullmatch(f"[{_JOINING_SCRIPTS}]{{2}}", before + after) or unicodedata.combining(before) == _VIRAMA:
        return selector or re.sub(f"[{_SELECTORS}]", "", run[0])[:1]
    return selector


def _continues(letter: str, character: str) -> bool:
    if character < "\u0300":
        return False
    last = letter[-1]
    return (
        unicodedata.category(character).startswith("M")
        or character in (_NON_JOINER, _JOINER)
        or last == _JOINER
        or (unicodedata.combining(last) == _VIRAMA and character.isalpha())
        or "\U0001f3fb" <= character <= "\U0001f3ff"  # A skin tone.
        or "\U000e0020" <= character <= "\U000e007f"  # A flag's tag.
        or (letter == last and all("\U0001f1e6" <= half <= "\U0001f1ff" for half in (last, character)))
    )
