"""The history as CSV, one row for each player of each game. docs/records.md lists the columns."""

import codecs
import csv
import io
import re
import sqlite3
from collections.abc import Iterable, Iterator
from datetime import datetime

from companion.conventions import cell_separator
from companion.language import Wording
from companion.progress import Progress, counted, unseen
from companion.rules.catalogue import Catalogue
from companion.storage.history import Summary, count_games, summaries

# New columns go at the end.
COLUMNS = (
    "game_number", "started", "game", "status", "seat", "player",
    "score", "won", "demoted", "catches", "guesses", "right_guesses", "stood_in", "practice",
)  # fmt: skip

# Also after a separator: a spreadsheet that expects the other one starts a new cell there, quotes or not.
_FORMULA = re.compile(r"""(^|[,;])(?=[\s"]*[-=+@＝＋－＠])""")


def history_csv(
    db: sqlite3.Connection, catalogue: Catalogue, language: str = "en", progress: Progress = unseen
) -> Iterator[bytes]:
    """Game by game. Excel needs the byte order mark to read UTF-8, and in many languages semicolons."""
    separator = cell_separator(Wording(language))

    def written(rows: Iterable[Iterable[object]]) -> bytes:
        text = io.StringIO(newline="")
        csv.writer(text, delimiter=separator).writerows(rows)
        return text.getvalue().encode()

    yield codecs.BOM_UTF8 + written([COLUMNS])
    for summary in counted(summaries(db, catalogue, oldest_first=True), count_games(db), progress):
        yield written(_rows(summary))


def local_time(seconds: float) -> str:
    try:
        return f"{datetime.fromtimestamp(seconds):%Y-%m-%d %H:%M}"
    except (ValueError, OverflowError, OSError):
        return ""


def _rows(summary: Summary) -> list[list[object]]:
    rows = []
    for seat, (name, did) in enumerate(summary.seats, start=1):
        result = [
            did.score,
            int(did.won),
            int(did.demoted),
            did.catches,
            did.guesses,
            did.right_guesses,
            int(did.stood_in),
        ]
        game = [summary.number, local_time(summary.started), summary.game, summary.status]
        known = result if summary.finished else [""] * len(result)
        rows.append([*game, seat, _FORMULA.sub(r"\1'", name), *known, int(summary.practice)])
    return rows
