"""Park files: rows such as `..X.C..X.`, bare or as the `row` lines of a record."""

from itertools import islice
from pathlib import Path

from companion.games.highly_suspect.rules.park import LARGEST, Park, check_row
from companion.games.listed import GAMES
from companion.rules.common import IllegalAction
from companion.storage.records import parse_record
from companion.storage.text_files import BadFile, read_text, worded_lines


def read_park(path: Path) -> Park:
    return parse_park(read_text(path))


def parse_park(text: str) -> Park:
    lines = list(islice(worded_lines(text), LARGEST + 1))
    if lines and lines[0][1][0].lower() == "game":
        park: Park | None = getattr(parse_record(text, GAMES).state, "park", None)
        if park is None:
            raise BadFile("is the record of a game without a park")
        return park
    rows: list[str] = []
    number = None
    try:
        for number, words in lines:  # noqa: B007 - the handler below reports it
            rows.append("".join(words[words[0].lower() == "row" :]).replace("…", "..."))
            check_row(rows[-1], len(rows[0]))
        if len(rows) > LARGEST:
            raise IllegalAction(f"a park has at most {LARGEST} rows")
        number = None
        park = Park.from_rows(rows)
    except IllegalAction as refusal:
        raise BadFile(refusal, number) from None
    if flaw := park.flaw():
        raise BadFile(flaw)
    return park
