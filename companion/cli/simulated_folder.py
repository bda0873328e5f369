"""Choosing a folder for `--simulate` that holds nothing real, and marking what is simulated in it."""

import hashlib
import json
import secrets
import sqlite3
from contextlib import suppress
from itertools import count
from pathlib import Path

from companion.games.listed import GAMES
from companion.storage.copies import BEFORE_LOSS_FOLDER, automatic_copies
from companion.storage.database_file import DATABASE_NAME, Unavailable
from companion.storage.files import write_whole
from companion.storage.game_rows import recent_players
from companion.storage.read_only import read_only
from companion.storage.settings import Settings, settings_to_dict
from companion.storage.settings_file import find_settings
from companion.storage.spares import spare_games

SUBFOLDER = "simulated"
MARK = ".simulated"  # Holds a digest of the simulated calibrations. The first release left it empty.
LEAST_SIMULATED_SEED = 2**62  # Real and imported games have seeds below it.


def simulated_seed() -> int:
    return LEAST_SIMULATED_SEED + secrets.randbits(62)


def simulated_folder(data_dir: Path, *, was_chosen: bool) -> Path:
    if was_chosen and not _holds_anything_real(data_dir):
        return data_dir
    if _mark(data_dir / SUBFOLDER) == "":
        return data_dir / SUBFOLDER
    folders = (data_dir / (SUBFOLDER if number == 1 else f"{SUBFOLDER}-{number}") for number in count(1))
    return next(folder for folder in folders if not _holds_anything_real(folder))


def mark_calibration(folder: Path, settings: Settings) -> None:
    """Notes that the calibrations in these settings are of simulated sensors."""
    if _mark(folder) not in ("", digest := _digest(settings)):
        with suppress(OSError):
            write_whole(folder / MARK, digest.encode())


def _holds_anything_real(folder: Path) -> bool:
    """What cannot be read may be real."""
    if not folder.is_dir():
        return False
    database = folder / DATABASE_NAME
    try:
        settings, _notice, is_unreadable = find_settings(folder, GAMES)
        if is_unreadable:
            return True
        if (settings.tilt_calibration or settings.grid_calibration) and _mark(folder) != _digest(settings):
            return True
        if (folder / BEFORE_LOSS_FOLDER).exists() or any(folder.glob("*.salvaging")):
            return True
        if database.exists():
            if _mark(folder) is None and read_only(database, _has_players, leave_no_files=True):
                return True  # Somebody may have puzzle stars without having played a game.
            return read_only(database, _has_real_games, leave_no_files=True)
        return bool(automatic_copies(folder) or spare_games(folder))
    except (OSError, Unavailable):
        return True


def _has_players(db: sqlite3.Connection) -> bool:
    return bool(recent_players(db, 1))


def _has_real_games(db: sqlite3.Connection) -> bool:
    seeds = "SELECT seed FROM games UNION ALL SELECT json_extract(content, '$.rows.games[0].seed') FROM bin"
    return bool(db.execute(f"SELECT 1 FROM ({seeds}) WHERE seed < ?", (LEAST_SIMULATED_SEED,)).fetchone())


def _mark(folder: Path) -> str | None:
    with suppress(OSError), (folder / MARK).open("rb") as file:
        return file.read(100).decode(errors="replace")
    return None


def _digest(settings: Settings) -> str:
    stored = settings_to_dict(settings)
    return hashlib.sha256(
        json.dumps([stored["tilt_calibration"], stored["grid_calibration"]]).encode()
    ).hexdigest()
