"""The park that a command is given: a name, or a file of rows such as `..X.C..X.`, bare or in a record."""

from itertools import islice
from pathlib import Path

import click

from companion.cli.options import BadInput
from companion.games.catalogue import CATALOGUE
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.park import LARGEST, Park, check_row
from companion.games.highly_suspect.rules.settings import shelf_of
from companion.games.highly_suspect.rules.shipped_parks import SHIPPED_PARKS
from companion.rules.common import IllegalAction
from companion.storage.records import parse_record
from companion.storage.settings import SETTINGS_NAME
from companion.storage.settings_file import find_settings
from companion.storage.text_files import BadFile, read_text, worded_lines

PARK_HELP = (
    f"{', '.join(one.name for one in SHIPPED_PARKS)}; the name of a park of your own;"
    " `mine`, the one on your real table; `default`, the garden;"
    " or a file that holds a game record or rows such as ..X.C..X."
)


def find_park(name: str, data_dir: Path) -> Park:
    """A file comes before a park of the same name."""
    if name == "default":
        return DEFAULT_PARK
    if name != "mine" and _is_file(Path(name)):
        try:
            return read_park(Path(name))
        except BadFile as refusal:
            raise BadInput(f"{name}: {refusal}") from None
    found = find_settings(data_dir, CATALOGUE)
    if found.notice:
        click.echo(f"{data_dir / SETTINGS_NAME}: {found.notice!s}", err=True)
    shelf = shelf_of(found.settings)
    if park := shelf.on_table if name == "mine" else shelf.find(name):
        return park.park
    if name == "mine":
        raise BadInput(f"no park is marked as the one on your table in {data_dir}: choose one in the app")
    raise BadInput(
        f"{name}: no such file or park. The parks are: {', '.join(one.name for one in shelf.parks)}"
    )


def _is_file(path: Path) -> bool:
    """A pipe counts too."""
    try:
        return path.exists() and not path.is_dir()
    except OSError:
        return False


def read_park(path: Path) -> Park:
    return parse_park(read_text(path))


def parse_park(text: str) -> Park:
    lines = list(islice(worded_lines(text), LARGEST + 1))
    if lines and lines[0][1][0].lower() == "game":
        park: Park | None = getattr(parse_record(text, CATALOGUE).state, "park", None)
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
