"""`companion replay`."""

import gc
import json
from pathlib import Path
from typing import Any

import click

from companion.cli.options import BadInput
from companion.cli.progress import ProgressLine
from companion.games.catalogue import CATALOGUE
from companion.storage.records import parse_whole_record
from companion.storage.text_files import BadFile, read_text


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the result as one JSON object.")
def command(file: Path, as_json: bool) -> None:
    """Play a game record (up to 1 MB) through the rules and print the result."""
    gc.disable()  # Every state is kept, so searching for garbage would only slow a long record down.
    click.get_current_context().call_on_close(gc.enable)
    try:
        with ProgressLine("Replaying"):
            play, _started, given_up, _practice = parse_whole_record(read_text(file), CATALOGUE)
    except BadFile as error:
        raise BadInput(f"{file}: {error}") from None
    result = play.game.result(play.state)
    if given_up:
        result["given_up"] = True
    if as_json:
        click.echo(json.dumps(result))
        return
    click.echo(str(play.game.title))
    for key, value in result.items():
        click.echo(f"{key.replace('_', ' ')}: {_plain(value)}")


def _plain(value: Any) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case dict():
            return "; ".join(f"{key} {_plain(item)}" for key, item in value.items()) or "none"
        case list():
            return ", ".join(map(_plain, value)) or "none"
    return str(value)
