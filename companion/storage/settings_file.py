"""Reading settings.json whatever has happened to it. The last good settings supply what it lacks."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from companion.language import Text, _
from companion.rules.catalogue import Catalogue
from companion.storage.backup import BadBackup, settings_in_backup
from companion.storage.copies import automatic_copies
from companion.storage.files import spare_of
from companion.storage.settings import (
    SETTINGS_NAME,
    SETTINGS_VERSION,
    Settings,
    for_games,
    settings_from_dict,
    settings_to_dict,
)
from companion.storage.text_files import BadFile, parse_json, read_text

MOST_KEYS = 1000

_LONGEST_CAUSE = 70  # It has to fit into a notice.


class FoundSettings(NamedTuple):
    settings: Settings
    notice: Text = ""  # How they differ from the file.
    keep_file_as: Literal["damaged", "newer"] | None = None  # It holds something that these do not.


def read_settings(data_dir: Path, catalogue: Catalogue) -> Settings:
    return find_settings(data_dir, catalogue).settings


def find_settings(data_dir: Path, catalogue: Catalogue) -> FoundSettings:
    """Changes no file."""
    path, defaults = data_dir / SETTINGS_NAME, for_games(Settings(), catalogue)
    try:
        stored = _stored(path)
    except BadFile as error:
        exists = os.path.lexists(path)
        cause = f"{SETTINGS_NAME} {error if exists else 'is missing'}"[:_LONGEST_CAUSE]
        good = _last_good(data_dir, catalogue) or defaults
        if good != defaults:
            notice = _("The settings could not be read, so the last good ones are back: {cause}")
        elif exists:
            # Translators: {cause} is in English, and takes up to 70 letters.
            notice = _("The settings could not be read and are set aside: {cause}")
        else:
            return FoundSettings(defaults)
        return FoundSettings(good, notice.format(cause=cause), "damaged" if exists else None)
    return _mended(stored, data_dir, catalogue)


def _mended(stored: dict[str, Any], data_dir: Path, catalogue: Catalogue) -> FoundSettings:
    version = stored.pop("version", None)
    faults = _faults(stored, catalogue)
    values = {key: None if key in faults else value for key, value in stored.items()}
    missing = []
    is_short = faults or settings_to_dict(_settings({}, catalogue)).keys() - {"version", *stored}
    if is_short and (earlier := _last_good(data_dir, catalogue)):
        # An earlier release leaves out the keys that it does not know, such as the lock.
        known, as_read = settings_to_dict(earlier), settings_to_dict(_settings(values, catalogue))
        lacking = {key: value for key, value in known.items() if key in faults or key not in stored}
        missing = [key for key, value in lacking.items() if value != as_read.get(key)]
        values |= lacking
    settings = _settings(values, catalogue)
    if type(version) not in (int, float):
        faults["version"] = '"version": must be a number'
    elif version > SETTINGS_VERSION:
        notice = _("The settings are from a newer version. Those that this one understands are in use.")
        return FoundSettings(settings, notice, "newer")
    if faults:
        cause = ", ".join(faults) if len(faults) > 1 else next(iter(faults.values()))
        notice = _("A wrong setting was reset: {cause}").format(cause=cause[:_LONGEST_CAUSE])
        return FoundSettings(settings, notice, "damaged")
    notice = _("Settings that were missing are back: {keys}").format(keys=", ".join(missing)[:_LONGEST_CAUSE])
    return FoundSettings(settings, notice if missing else "")


def _stored(path: Path) -> dict[str, Any]:
    if not path.is_file():  # Reading a pipe would never end.
        raise BadFile("is no file")
    stored = parse_json(read_text(path))
    if not isinstance(stored, dict):
        raise BadFile('has no "version" that is a number')
    if len(stored) > MOST_KEYS:
        raise BadFile(f"has more than the limit of {MOST_KEYS:,} keys")
    return stored


def _settings(values: dict[str, Any], catalogue: Catalogue) -> Settings:
    return for_games(settings_from_dict(values | {"version": SETTINGS_VERSION}), catalogue)


def _faults(stored: dict[str, Any], catalogue: Catalogue) -> dict[str, str]:
    """What is wrong with each bad value."""
    faults = {}
    for key, value in stored.items():
        try:
            _settings({key: value}, catalogue)
        except BadFile as error:
            faults[key] = str(error)
    return faults


def _last_good(data_dir: Path, catalogue: Catalogue) -> Settings | None:
    """Earlier releases kept no spare, but their automatic copies hold the settings."""
    with suppress(BadFile):
        return _settings(_stored(spare_of(data_dir / SETTINGS_NAME)), catalogue)
    with suppress(OSError):
        for copy in automatic_copies(data_dir):
            with suppress(BadBackup, BadFile):
                return for_games(settings_in_backup(copy), catalogue)
    return None
