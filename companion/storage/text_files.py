"""Reading files as people type them: UTF-8, with any editor's line ends and quotes."""

import json
import re
import shlex
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

MEGABYTE = 1024 * 1024
LARGEST_FILE = MEGABYTE
LONGEST_LINE = 2000
LONGEST_CAUSE = 500
MOST_JSON_VALUES = 1_000_000

# Byte order marks from joined files, zero-width spaces from web pages, and DOS's end of file.
_INVISIBLE = "\ufeff\u200b\x1a"
_LINE_END = re.compile(r"\r\r?\n|[\r\n\u2028\x85]")
# Composing accents takes quadratic time, so it is done on short stretches.
_ACCENTED = re.compile(r"[\0-\x7f]?[^\0-\x7f]{1,100}")
# One word as a shell reads it, or in the curly quotes that word processors put in. shlex cannot
# do this alone: it would start a comment at the # inside a word.
_WORD = re.compile(
    r"""\s*(?: (?P<comment>\#.*)
             | [‘‚](?P<single>.*?)[’‘](?=\s|$)
             | [“„](?P<double>.*?)[”“](?=\s|$)
             | (?P<shell>(?:[^\s'"\\]|\\.|'[^']*'|"(?:[^"\\]|\\.)*+")++)(?=\s|$) )""",
    re.VERBOSE,
)
_QUOTED = re.compile(r"""\\(.)|'([^']*)'|"((?:[^"\\]|\\.)*+)\"""")
_QUOTE_OR_COMMENT = re.compile(r"""[#'"\\‘‚“„]""")


class BadFile(ValueError):
    """A file that cannot be used; the message gives the cause, and the line where there is one."""

    def __init__(self, cause: object, line: int | None = None) -> None:
        text = str(cause)
        if len(text) > LONGEST_CAUSE:  # It quotes the file.
            text = f"{text[: LONGEST_CAUSE // 2]} ... {text[-LONGEST_CAUSE // 4 :]}"
        super().__init__(f"line {line}: {text}" if line else text)
        self.line = line


@contextmanager
def blaming(name: object) -> Iterator[None]:
    try:
        yield
    except ValueError as cause:
        raise BadFile(f"{name}: {cause}") from None


def read_bytes(path: Path, limit: int = LARGEST_FILE) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise BadFile(f"cannot be read: {error.strerror}") from None
    if len(raw) > limit:
        raise BadFile(f"is larger than the limit of {limit // MEGABYTE} MB")
    return raw


def read_text(path: Path) -> str:
    return decode(read_bytes(path))


def decode(raw: bytes, first_line: int = 1) -> str:
    """UTF-8, with or without its mark. After a power cut, a file may end in zeros."""
    try:
        # Any other zero is made illegal, or UTF-16 without a mark would pass for UTF-8.
        text = raw.rstrip(b"\0").replace(b"\0", b"\xff").decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = first_line + len(_LINE_END.findall(error.object[: error.start].decode()))
        raise BadFile("this is not UTF-8 text: save the file as UTF-8", line) from None
    for invisible in _INVISIBLE:
        text = text.replace(invisible, "")
    return text


def parse_json(text: str) -> Any:
    if sum(map(text.count, ",[{")) > MOST_JSON_VALUES:
        raise BadFile(f"holds more than the limit of {MOST_JSON_VALUES:,} values")
    try:
        return json.loads(text, parse_int=_short_int, parse_float=_whole_or_float)
    except json.JSONDecodeError as error:
        raise BadFile(f"not valid JSON: {error.msg}", error.lineno) from None
    except RecursionError:
        raise BadFile("is nested too deeply") from None


def _whole_or_float(digits: str) -> float:
    """Some editors and scripts write 4 as 4.0."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _short_int(digits: str) -> int:
    if len(digits) > 20:
        raise BadFile(f"holds a number of {len(digits)} digits")
    return int(digits)


def worded_lines(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each line that is neither blank nor a comment: its number and its words."""
    if not text.isascii():
        text = _ACCENTED.sub(lambda found: unicodedata.normalize("NFC", found[0]), text)
    for number, line in enumerate(_LINE_END.split(text), start=1):
        try:
            if words := split_words(line):
                yield number, words
        except ValueError as error:
            raise BadFile(error, number) from None


def split_words(line: str) -> list[str]:
    line, words, at = line.strip(), [], 0
    if len(line) <= LONGEST_LINE and not _QUOTE_OR_COMMENT.search(line):
        return line.split()
    while at < len(line):
        found = _WORD.match(line, at)
        if found and found["comment"]:
            break
        if not found:
            raise ValueError('a quote is not closed; write a name with an apostrophe like "O\'Neil"')
        if found.end() > LONGEST_LINE:
            raise ValueError(f"a line holds at most {LONGEST_LINE} characters")
        word = found[found.lastgroup or 0]
        words.append(_QUOTED.sub(_unquoted, word) if found["shell"] else word)
        at = found.end()
    return words


def _unquoted(found: re.Match[str]) -> str:
    escaped, single, double = found.groups("")
    return escaped + single + (re.sub(r'\\(["\\])', r"\1", double) if "\\" in double else double)


def join_words(words: Sequence[str]) -> str:
    return shlex.join(words)
