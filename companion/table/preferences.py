"""The settings while the app runs: changed at once, and written as soon as the disk allows."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from companion.language import _, best_language
from companion.rules.catalogue import Catalogue
from companion.rules.common import IllegalAction
from companion.storage.backlog import Backlog
from companion.storage.database_file import DATABASE_NAME
from companion.storage.kept_file import KeptFile
from companion.storage.settings import SETTINGS_NAME, changed, settings_bytes
from companion.storage.settings_file import find_settings
from companion.storage.text_files import BadFile


def begin_in_system_language(data_dir: Path, catalogue: Catalogue, environment: Mapping[str, str]) -> None:
    """Only at the very first start. A family that never chose a language has played in English."""
    if any(os.path.lexists(data_dir / name) for name in (SETTINGS_NAME, DATABASE_NAME)):
        return
    chosen = next(filter(None, map(environment.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    language = best_language([*environment.get("LANGUAGE", "").split(":"), chosen])
    if language not in (None, "en") and not find_settings(data_dir, catalogue).notice:
        Preferences(data_dir, catalogue, Backlog()).change(language=language)


class Preferences:
    def __init__(self, data_dir: Path, catalogue: Catalogue, backlog: Backlog) -> None:
        self._catalogue = catalogue
        self.file = KeptFile(data_dir / SETTINGS_NAME, backlog)
        self.settings, self.notice, self.file.keep_as = find_settings(data_dir, catalogue)
        if self.notice and self.file.keep_as != "newer":
            self.file.write(settings_bytes(self.settings))
        elif os.path.lexists(self.file.path):  # It may have been edited, or written by an earlier release.
            self.file.renew_spare(settings_bytes(self.settings))

    def change(self, **changes: Any) -> None:
        try:
            self.settings = changed(self.settings, changes, self._catalogue)
        except BadFile as error:
            raise IllegalAction(_("That setting was not changed: {cause}").format(cause=str(error))) from None
        self.file.write(settings_bytes(self.settings))
