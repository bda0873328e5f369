"""Keeps a right-to-left name in one piece, and in its place, within a left-to-right sentence."""

import re

from msgspec.structs import asdict

from companion.language import Message, Text, Wording
from companion.rules.names import LONGEST_NAME, letters, tidy_name

# Unicode's marks for a stretch of text that has its own direction and does not affect its neighbours'.
OPEN, CLOSE = "\u2068", "\u2069"

_LETTER = r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_EMOJI = r"[\u2600-\u2bff\ufe0f\U0001f000-\U0001faff\U000e0020-\U000e007f]"
_WIDE = r"[\u0900-\u1dff\u2600-\U0010ffff]"  # Indic and East Asian scripts, and emoji.
_BETWEEN = r"[ '’\"\-\u0300-\u036f\u200c\u200d]"
_NAME = rf"(?:{_EMOJI}{_BETWEEN}*)*+{_LETTER}(?:{_BETWEEN}*(?:{_LETTER}|{_EMOJI}))*…?"


class _IsolatingWording(Wording):
    def say(self, text: object) -> str:
        if not isinstance(text, str):
            return super().say(text)
        name = isolated(text)
        # Sentences leave room for 20 Latin letters. The marks let a wider name be shortened within one.
        may_be_too_wide = len(name) > LONGEST_NAME // 2 and max(name) >= "\u0900" and re.search(_WIDE, name)
        return f"{OPEN}{name}{CLOSE}" if may_be_too_wide and OPEN not in name else name


def worded_for_screen(text: Text, wording: Wording, *, may_be_name: bool) -> str:
    if isinstance(text, Message):
        return text.worded(_IsolatingWording(**asdict(wording)))
    if text.isascii() or not may_be_name:
        return text
    is_list = "," in text or "·" in text or len(letters(text)) > LONGEST_NAME + 1  # One more for a cursor.
    return text if is_list else isolated(text)


def isolated(name: str) -> str:
    """A name, ready to be put into a sentence. One from an old game may hold anything, or nothing visible."""
    if max(name, default="") < "\u0300":
        return name
    name = re.sub(r"[\u2066-\u2069]", "", name) if tidy_name(name) else "?"
    return f"{OPEN}{name}{CLOSE}" if re.search(_LETTER, name) else name


def with_names_isolated(line: str) -> str:
    """Finds those that came in a plain string. Two would swap places around a comma, and take in a score."""
    line = re.sub(r"[\u200e\u200f\u202a-\u202e]", "", line)  # These could turn the whole sentence round.
    return re.sub(
        f"{OPEN}[^{CLOSE}]*|({_NAME})", lambda found: isolated(found[1]) if found[1] else found[0], line
    )
