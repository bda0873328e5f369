"""What the games share."""

import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches

from companion.language import Refusal, _, ngettext
from companion.rules.names import LONGEST_NAME, MOST_CHARACTERS, find_name, letters, tidy_name


class IllegalAction(Refusal, ValueError):
    """The rules refuse; the message tells the players why."""


def clean_name(name: str) -> str:
    """A name that somebody typed, as it is to be stored."""
    return stored_name(tidy_name(name))


def stored_name(name: str) -> str:
    """Leaves invisible characters in, since they may be all that tells two players of an old game apart."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not name:
        raise IllegalAction(_("A name cannot be empty."))
    if len(name) > MOST_CHARACTERS or len(letters(name)) > LONGEST_NAME:
        raise IllegalAction(
            ngettext(
                "A name has at most {count} letter.", "A name has at most {count} letters.", LONGEST_NAME
            ).format(count=LONGEST_NAME)
        )
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise IllegalAction(_("A name cannot hold control characters."))
    return name


def choose(word: str, choices: Sequence[str], what: str) -> str:
    """The choice that a word of a record names, whatever its letter case."""
    if word.lower() in choices:
        return word.lower()
    raise IllegalAction(_unknown(word, choices, what))


def seat_of(name: str, players: Sequence[str]) -> int:
    """The seat of the player that a word of a record names."""
    found = name if name in players else find_name(name, players)
    if found is None:
        raise IllegalAction(_unknown(name, players, "player"))
    return players.index(found)


def whole_number(word: str, lowest: int, highest: int, what: str) -> int:
    if word.isascii() and word.isdigit() and len(word) < 20 and lowest <= int(word) <= highest:
        return int(word)
    raise IllegalAction(f"{what} must be a number from {lowest} to {highest}, not {word[:40]!r}")


def _unknown(word: str, choices: Sequence[str], what: str) -> str:
    word = word[:40]
    close = get_close_matches(word, choices, n=1) or get_close_matches(word.lower(), choices, n=1)
    advice = f"did you mean {str(close[0])!r}?" if close else f"expected one of: {', '.join(choices)}"
    return f"unknown {what} {word!r}; {advice}"
