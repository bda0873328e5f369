"""What several commands share."""

from collections.abc import Iterable
from pathlib import Path

import click
import platformdirs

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


def _default_data_dir() -> Path:
    """`--data-dir` may also stand before the subcommand."""
    parent = click.get_current_context().parent
    inherited: Path | None = parent.params.get("data_dir") if parent else None
    if inherited:
        return inherited
    return platformdirs.user_data_path("table-companion")


data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=_default_data_dir,
    envvar="COMPANION_DATA_DIR",
    show_default="~/.local/share/table-companion",
    help="Where games and settings live.",
)
