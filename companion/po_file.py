"""Reads a translator's .po file as it is, so that no compiled copy can fall behind it.

Babel writes these files, but its reader would slow the start down. A test holds the two to the same result.
"""

import re
from collections.abc import Iterator
from pathlib import Path

Key = tuple[str, str]  # The context and the English. The header has neither.

_STRINGS = r'((?:[ \t]*".*"\s*)+)'
_ENTRY = re.compile(
    rf"^((?:#.*\n)*)(?:msgctxt{_STRINGS})?msgid{_STRINGS}(?:msgid_plural{_STRINGS})?"
    r'((?:msgstr(?:\[\d+\])?(?:[ \t]*".*"\s*)+)+)',
    re.MULTILINE,
)


def entries(path: Path) -> Iterator[tuple[Key, tuple[str, ...]]]:
    """Each with its translation, or one for each plural. Those that are fuzzy or unreadable are left out."""
    for entry in _ENTRY.finditer(path.read_text("utf-8-sig", errors="replace")):
        comments, context, english, _many, translations = entry.groups("")
        key = _text(context), _text(english)
        if key[1] and "fuzzy" in comments and re.search(r"(?m)^#,.*\bfuzzy", comments):
            continue
        yield key, tuple(map(_text, f"\n{translations}".split("\nmsgstr")[1:]))


def _text(strings: str) -> str:
    text = "".join(re.findall(r'"(.*)"', strings))
    if "\\" not in text:
        return text
    return re.sub(r"\\(.)", lambda escape: {"n": "\n", "t": "\t"}.get(escape[1], escape[1]), text)
