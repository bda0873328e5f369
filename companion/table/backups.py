"""The jobs that make backups and automatic copies, find them and restore them."""

import errno
import logging
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from msgspec.structs import asdict, fields

from companion.language import Refusal, Text, _, ngettext
from companion.storage import backup as files
from companion.storage import spares
from companion.storage.backup import Backup
from companion.storage.copies import BEFORE_LOSS_FOLDER, BEFORE_RESTORE_FOLDER, COPIES_FOLDER
from companion.storage.database_file import Unavailable
from companion.storage.game_store import GameStore
from companion.storage.settings import Settings, for_games
from companion.storage.spreadsheet import history_csv
from companion.storage.text_files import BadFile
from companion.table.jobs import Job, Jobs
from companion.table.preferences import Preferences
from companion.table.system_events import BackupView, Origin

log = logging.getLogger(__name__)

T = TypeVar("T")

_NO_STICK = _("No USB stick was found. Plug one in, wait a moment and try again.")
_NO_ROOM = _("The disk is full or read-only, so nothing was restored.")
_UNREADABLE = _("The saved games cannot be read, so nothing was done.")


class Backups:
    """Each job raises `Refusal` if it fails. Sticks are only ever touched in the background."""

    def __init__(
        self,
        store: GameStore,
        preferences: Preferences,
        jobs: Jobs,
        sticks: Callable[[], Sequence[Path]],
        wall_clock: Callable[[], float],
    ) -> None:
        self._store, self._preferences, self._jobs = store, preferences, jobs
        self._sticks, self._wall_clock = sticks, wall_clock
        self._data_dir = store.data_dir
        self._salvage_did_not_help = False
        self._folders = {
            self._data_dir / BEFORE_RESTORE_FOLDER: Origin.BEFORE_RESTORE,
            self._data_dir / BEFORE_LOSS_FOLDER: Origin.BEFORE_LOSS,
            self._data_dir / COPIES_FOLDER: Origin.AUTOMATIC,
        }

    def back_up(self) -> Job[Text]:
        backup = yield from self.with_sound_games(self._write_to_a_stick)
        return ngettext(
            "Backup {number} is on the stick, with {count} game.",
            "Backup {number} is on the stick, with {count} games.",
            backup.games,
        ).format(number=backup.number, count=backup.games)

    def copy(self) -> Job[None]:
        def write(games: sqlite3.Connection, settings: Settings, made: float) -> sqlite3.Connection:
            files.write_automatic_copy(self._data_dir, games, settings, made)
            return games

        self._store.database.checkpoint()
        try:
            with closing((yield from self.with_sound_games(write))) as copied:
                spares.drop_games(self._data_dir, copied)
        except (Refusal, OSError) as error:
            log.warning("no automatic copy was made: %s", error)

    def find(self) -> Job[tuple[tuple[BackupView, ...], Text | None]]:
        """The backups, and what is wrong if none is on a stick."""
        return self._jobs.in_background(self._find)

    def restore(self, path: Path) -> Job[None]:
        games, settings = yield from self._jobs.in_background(lambda: files.read_backup(path))
        with closing(games):
            try:
                settings = for_games(settings, self._store.catalogue)
            except BadFile as error:
                raise Refusal(_("This backup is damaged.")) from error
            if not self._store.backlog.catch_up():
                raise Refusal(_NO_ROOM)
            try:
                # Not in the background: no step may be played between this and the replacing.
                yield from self.with_sound_games(self._write_before_restore, at_once=True)
                self._store.replace_all(games)
            except (OSError, Unavailable) as error:
                raise Refusal(_NO_ROOM) from error
        self._store.let_go()
        if self._folders.get(path.parent) not in (Origin.AUTOMATIC, Origin.BEFORE_LOSS):
            # Which way up the screen stands belongs to this table, not to the backup.
            names = {field.name for field in fields(settings)} - {"upside_down"}
            self._preferences.change(**{name: getattr(settings, name) for name in names})

    def with_sound_games(
        self, write: Callable[[sqlite3.Connection, Settings, float], T], *, at_once: bool = False
    ) -> Job[T]:
        """Calls `write` with a snapshot of all games. If it finds damage, salvages and calls it again."""
        try:
            try:
                return (yield from self._with_games(write, at_once))
            except sqlite3.DatabaseError as damage:
                if self._salvage_did_not_help:  # Salvaging again would only pile up damaged files.
                    raise
                self._store.database.report_damage(damage)
                self._store.database.salvage_more()
                try:
                    return (yield from self._with_games(write, at_once))
                except sqlite3.DatabaseError:
                    self._salvage_did_not_help = True
                    raise
        except (Unavailable, sqlite3.DatabaseError) as error:
            raise Refusal(_UNREADABLE) from error

    def _with_games(self, write: Callable[[sqlite3.Connection, Settings, float], T], at_once: bool) -> Job[T]:
        games = None
        while games is None or self._store.salvaging:  # Taking the snapshot may itself begin a salvage.
            while self._store.salvaging:
                if self._store.behind:
                    raise Unavailable("the salvage is waiting for room on the disk")
                yield
            games = self._store.snapshot()
        given = (games, self._preferences.settings, self._wall_clock())
        if at_once:
            return write(*given)
        return (yield from self._jobs.in_background(lambda: write(*given)))

    def _write_before_restore(self, games: sqlite3.Connection, settings: Settings, made: float) -> None:
        files.write_backup(self._data_dir / BEFORE_RESTORE_FOLDER, games, settings, made)

    def _write_to_a_stick(self, games: sqlite3.Connection, settings: Settings, made: float) -> Backup:
        trouble: Text = _NO_STICK
        for stick in self._sticks():
            try:
                backup = files.write_backup(stick, games, settings, made)
                files.write_extras(
                    backup, history_csv(games, self._store.catalogue, settings.language), self._data_dir
                )
                return backup
            except files.BadBackup as refusal:
                trouble = refusal.reason
            except OSError as error:
                log.warning("no backup on %s: %s", stick, error)
                trouble = (
                    _("The USB stick is full.")
                    if error.errno == errno.ENOSPC
                    else _("The USB stick cannot be written to. Try another, formatted as FAT or exFAT.")
                )
        raise Refusal(trouble)

    def _find(self) -> tuple[tuple[BackupView, ...], Text | None]:
        sticks = self._sticks()
        found: list[BackupView] = []
        for folder, origin in (dict.fromkeys(sticks, Origin.STICK) | self._folders).items():
            with suppress(OSError):
                found += (
                    BackupView(**asdict(backup), origin=origin) for backup in files.find_backups(folder)
                )
        if any(backup.origin is Origin.STICK for backup in found):
            return tuple(found), None
        return tuple(found), _("There is no backup on this USB stick.") if sticks else _NO_STICK
