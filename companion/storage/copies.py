"""Where the automatic copies are. Each is an ordinary backup, which `backup.py` writes and reads."""

import re
from contextlib import suppress
from pathlib import Path

COPIES_FOLDER = "copies"
BEFORE_LOSS_FOLDER = "before-loss"
BEFORE_RESTORE_FOLDER = "before-restore"
MOST_COPIES = 3
MOST_BYTES = 64 * 2**20  # Of all copies together.

# Names such as "table-companion-backup-007 (1).zip" count too.
_NAME = re.compile(r"table-companion-backup\D*(\d{0,9}).*\.zip", re.IGNORECASE)


def numbered_backups(folder: Path) -> list[tuple[int, Path]]:
    """The latest first: by number, since a Pi's clock may be wrong."""
    files = []
    with suppress(FileNotFoundError, NotADirectoryError):
        for path in folder.iterdir():
            if found := _NAME.fullmatch(path.name):
                files.append((int(found[1] or 0), path))
    return sorted(files, reverse=True)


def next_backup(folder: Path) -> tuple[int, Path]:
    number = 1 + max((number for number, _path in numbered_backups(folder)), default=0)
    return number, folder / f"table-companion-backup-{number:03}.zip"


def automatic_copies(data_dir: Path) -> list[Path]:
    return [path for _number, path in numbered_backups(data_dir / COPIES_FOLDER)]


def remove_old_copies(data_dir: Path) -> None:
    size = 0
    for index, path in enumerate(automatic_copies(data_dir)):
        size += path.stat().st_size
        if index >= MOST_COPIES or (index and size > MOST_BYTES):
            path.unlink()


def keep_for_good(copy: Path) -> None:
    """For a copy that a salvage needed and could not read. Newer ones must not push it out."""
    folder = copy.parent.with_name(BEFORE_LOSS_FOLDER)
    folder.mkdir(exist_ok=True)
    copy.rename(next_backup(folder)[1])
