"""What several commands share."""

from collections.abc import Iterable
from pathlib import Path

import click
import platformdirs
from click.core import ParameterSource

from companion.storage.files import creating


class BadInput(click.ClickException):
    """Ends the command with the cause and exit status 2."""

    exit_code = 2


def write_new_file(path: Path, content: bytes | Iterable[bytes]) -> None:
    try:
        with creating(path) as draft, draft.open("wb") as file:
            file.writelines([content] if isinstance(content, bytes) else content)
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}") from None


def _typed_first(ctx: click.Context, _option: click.Parameter, folder: Path) -> Path:
    """`--data-dir` may also stand before the subcommand, and there too it beats the environment."""
    if ctx.parent and ctx.get_parameter_source("data_dir") is not ParameterSource.COMMANDLINE:
        return Path(ctx.parent.params.get("data_dir", folder))
    return folder


data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=lambda: platformdirs.user_data_path("table-companion"),
    callback=_typed_first,
    envvar="COMPANION_DATA_DIR",
    show_default="~/.local/share/table-companion",
    help="Where games and settings live.",
)
