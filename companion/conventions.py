"""How a language writes dates and numbers, orders its letters and lays out its keys. Its .po file says so."""

import unicodedata
from collections.abc import Callable
from datetime import date, datetime

from companion.language import Text, Wording, _, pgettext

MOST_KEYS = 14  # In a row, or they would be too small to tap.

# Translators: Three rows of keys with a space between, at most 14 keys in a row. Keep all of these keys,
# arrange them as your keyboards do, and add the letters that your names need.
KEYBOARD = pgettext("keyboard", "qwertyuiop asdfghjkl' zxcvbnm-.")
# Translators: Your alphabet, by which names are sorted. Leave out a letter that sorts with its plain one.
_ALPHABET = pgettext("alphabet", "abcdefghijklmnopqrstuvwxyz")
# Translators: What your spreadsheets expect in a CSV file: a semicolon where 1.5 is written 1,5.
_SEPARATOR = pgettext("between the cells of a spreadsheet", ",")
_MONTHS = (
    pgettext("month in a date", "Jan"),
    pgettext("month in a date", "Feb"),
    pgettext("month in a date", "Mar"),
    pgettext("month in a date", "Apr"),
    pgettext("month in a date", "May"),
    pgettext("month in a date", "Jun"),
    pgettext("month in a date", "Jul"),
    pgettext("month in a date", "Aug"),
    pgettext("month in a date", "Sep"),
    pgettext("month in a date", "Oct"),
    pgettext("month in a date", "Nov"),
    pgettext("month in a date", "Dec"),
)


def month_name(number: int) -> Text:
    return _MONTHS[number - 1]


def date_text(when: date) -> Text:
    return _("{day} {month} {year}").format(day=when.day, month=month_name(when.month), year=when.year)


def date_and_time(when: datetime) -> Text:
    # Translators: The hour runs from 00 to 23.
    text = _("{date}, {hour}:{minute}")
    return text.format(date=date_text(when), hour=f"{when:%H}", minute=f"{when:%M}")


def percent(part: int, whole: int) -> Text:
    # Translators: In a small ring.
    return _("{share}%").format(share=round(100 * part / whole)) if whole else "–"


def cell_separator(wording: Wording) -> str:
    return ";" if wording.say(_SEPARATOR) == ";" else ","


def is_keyboard(keys: str) -> bool:
    rows = keys.split()
    return len(rows) == 3 and max(map(len, rows)) <= MOST_KEYS and set(KEYBOARD.english) <= set(keys)


def keyboard_rows(wording: Wording) -> list[str]:
    keys = wording.say(KEYBOARD)
    return (keys if is_keyboard(keys) else KEYBOARD.english).split()


def as_filed(name: str, wording: Wording) -> str:
    """In small letters, and without the accents that this language's alphabet passes over."""
    alphabet = wording.say(_ALPHABET)
    return "".join(
        one if one in alphabet else unicodedata.normalize("NFD", one)[0] for one in name.casefold()
    )


def alphabetical(wording: Wording) -> Callable[[str], list[tuple[int, str]]]:
    """A key to sort names by. Letters from outside the alphabet come last."""
    places = {letter: place for place, letter in enumerate(f" -'’0123456789{wording.say(_ALPHABET)}")}
    return lambda name: [(places.get(letter, len(places)), letter) for letter in as_filed(name, wording)]
