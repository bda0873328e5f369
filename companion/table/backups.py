"""The jobs that make backups and automatic copies, find them and restore them."""

import errno
import logging
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from msgspec.structs import asdict, fields

from companion.language import Refusal, Text, _, ngettext
from companion.progress import Progress, stages
from companion.storage import backup as files
from companion.storage import spares
from companion.storage.aside import Aside
from companion.storage.backup import Backup
from companion.storage.copies import BEFORE_LOSS_FOLDER, BEFORE_RESTORE_FOLDER, COPIES_FOLDER
from companion.storage.database_file import Damaged, Unavailable
from companion.storage.files import replacing, sync
from companion.storage.game_store import GameStore
from companion.storage.scratch import NoRoom, Scratch, ScratchFile
from companion.storage.settings import Settings, for_games
from companion.storage.snapshots import Snapshot
from companion.storage.spreadsheet import history_csv
from companion.storage.text_files import BadFile
from companion.table.jobs import Job
from companion.table.preferences import Preferences
from companion.table.store_jobs import StoreJobs
from companion.table.system_events import BackupView, Origin

log = logging.getLogger(__name__)

_MOST_POLLS_FOR_READERS = 200

_NO_STICK = _("No USB stick was found. Plug one in, wait a moment and try again.")
_NO_ROOM = _("The disk is full or read-only, so nothing was restored.")
UNREADABLE = _("The saved games cannot be read, so nothing was done.")


class Backups:
    """Each job raises `Refusal` if it fails. Sticks are only ever touched in the background."""

    def __init__(
        self,
        store: GameStore,
        preferences: Preferences,
        jobs: StoreJobs,
        sticks: Callable[[], Sequence[Path]],
        wall_clock: Callable[[], float],
    ) -> None:
        self._store, self._preferences, self._jobs = store, preferences, jobs
        self._sticks, self._wall_clock = sticks, wall_clock
        self._data_dir = store.data_dir
        self._salvage_did_not_help = False
        self._changes_in_the_snapshot = 0
        self.warning: Text | None = None  # Why the latest automatic copy was not made.
        self._folders = {
            self._data_dir / BEFORE_RESTORE_FOLDER: Origin.BEFORE_RESTORE,
            self._data_dir / BEFORE_LOSS_FOLDER: Origin.BEFORE_LOSS,
            self._data_dir / COPIES_FOLDER: Origin.AUTOMATIC,
        }

    def back_up(self) -> Job[Text]:
        checking, writing = stages(self._jobs.report, 1, 2)
        try:
            games = yield from self.sound_games(checking, may_use_a_stick=True)
        except NoRoom as error:
            raise Refusal(_("The disk is full, and no USB stick has room for the backup.")) from error
        given = (games, self._preferences.settings, self._wall_clock(), writing)
        try:
            backup = yield from self._jobs.in_background(lambda: self._write_to_a_stick(*given))
        finally:
            self._jobs.discard(games.close)
        return ngettext(
            "Backup {number} is on the stick, with {count} game.",
            "Backup {number} is on the stick, with {count} games.",
            backup.games,
        ).format(number=backup.number, count=backup.games)

    def copy(self) -> Job[None]:
        checking, writing = stages(self._jobs.report, 1, 1)
        try:
            with suppress(Damaged):
                yield from self._jobs.aside(Aside.checkpoint)
            games = yield from self.sound_games(checking)
            given = (games, self._preferences.settings, self._wall_clock(), writing)
            try:
                yield from self._jobs.in_background(
                    lambda: files.write_automatic_copy(self._data_dir, *given)
                )
                spares.drop_games(self._data_dir, games)
            finally:
                self._jobs.discard(games.close)
            self.warning = None
        except (Refusal, Unavailable, OSError) as error:
            log.warning("no automatic copy was made: %s", error)
            if isinstance(error, files.TooMuch):
                # Translators: {reason} is a sentence that begins "A backup cannot hold more than".
                self.warning = _("No more copies or backups are made. {reason}").format(reason=error.reason)
            elif isinstance(error, NoRoom | OSError):
                self.warning = _("No automatic copy was made: the disk is full or read-only.")

    def find(self) -> Job[tuple[tuple[BackupView, ...], Text | None]]:
        """The backups, and what is wrong if none is on a stick."""
        return self._jobs.in_background(self._find)

    def restore(self, path: Path) -> Job[None]:
        reading, saving = stages(self._jobs.report, 2, 3)
        try:
            games, settings = yield from self._jobs.in_background(lambda: self._read(path, reading))
            try:
                yield from self._replace_and_keep(games, saving)
            finally:
                self._jobs.discard(games.close)
        except (OSError, Unavailable) as error:
            raise Refusal(_NO_ROOM) from error
        if self._folders.get(path.parent) not in (Origin.AUTOMATIC, Origin.BEFORE_LOSS):
            # Which way up the screen stands belongs to this table, not to the backup.
            names = {field.name for field in fields(settings)} - {"upside_down"}
            self._preferences.change(**{name: getattr(settings, name) for name in names})

    def sound_games(
        self, progress: Progress, *, may_use_a_stick: bool = False, of_any_size: bool = False
    ) -> Job[Scratch]:
        """A checked copy of all games. If it finds damage, it waits for the salvage. May raise `NoRoom`."""

        def sticks() -> Iterator[Path]:
            yield from self._sticks() if may_use_a_stick else ()

        def copy(*, may_salvage: bool) -> Job[Scratch]:
            snapshot = yield from self._snapshot()
            work = partial(snapshot.checked_copy, progress, other_places=sticks(), of_any_size=of_any_size)
            if may_salvage:
                return (yield from self._jobs.aside(lambda _aside: work(), snapshot.aside))
            return (yield from self._jobs.in_background(work))

        try:
            if not self._salvage_did_not_help:  # Salvaging again would only pile up damaged files.
                with suppress(Damaged):
                    return (yield from copy(may_salvage=True))
            return (yield from copy(may_salvage=False))
        except NoRoom:
            raise
        except (Unavailable, Damaged) as error:
            self._salvage_did_not_help |= isinstance(error, Damaged)
            raise Refusal(UNREADABLE) from error

    def replace_all(self, games: Scratch, last_touch: Callable[[], None] = lambda: None) -> Job[ScratchFile]:
        """Returns the file that was replaced. Nothing is played between `last_touch` and the replacing.

        Raises `Unavailable` or `OSError`.
        """
        yield from self._jobs.in_background(partial(sync, games.file.path))
        for _poll in range(_MOST_POLLS_FOR_READERS):
            if self._store.salvaging or not self._store.backlog.catch_up():
                break
            if self._store.database.checkpoint():
                last_touch()
                self._store.replace_all(games, old := ScratchFile(0, [self._data_dir]))
                return old
            yield
        raise Unavailable("the saved games are not at rest")

    def _snapshot(self) -> Job[Snapshot]:
        store = self._store
        while True:
            while store.salvaging:
                if store.behind or store.mending.is_stuck:
                    raise Unavailable("the salvage is waiting for room on the disk")
                yield
            snapshot = store.snapshot()
            if not store.salvaging:  # Taking it may itself begin a salvage.
                self._changes_in_the_snapshot, store.written = store.database.changes, set()
                return snapshot
            snapshot.aside.close()

    def _read(self, path: Path, progress: Progress) -> tuple[Scratch, Settings]:
        games, settings = files.read_backup(path, self._data_dir, progress)
        try:
            return games, for_games(settings, self._store.catalogue)
        except BadFile as error:
            games.close()
            raise Refusal(_("This backup is damaged.")) from error

    def _replace_and_keep(self, games: Scratch, progress: Progress) -> Job[None]:
        """What is here now becomes a backup first."""
        if not self._store.backlog.catch_up():
            raise Refusal(_NO_ROOM)
        checking, writing = stages(progress, 1, 1)
        present = yield from self.sound_games(checking, of_any_size=True)
        given = (self._preferences.settings, self._wall_clock())

        def keep() -> Backup:
            with closing(present):
                return files.write_backup(self._data_dir / BEFORE_RESTORE_FOLDER, present, *given, writing)

        def keep_again(kept: Backup, old: ScratchFile) -> None:
            try:
                with closing(Scratch(old)) as latest, replacing(kept.path) as draft:
                    files.pack(draft, latest, *given)
            except (OSError, sqlite3.Error) as error:
                log.warning("%s lacks what was played during the restore: %s", kept.path, error)

        kept = yield from self._jobs.in_background(keep)
        old = yield from self.replace_all(games)
        self._store.forget_saves()
        was_played_on = self._store.database.changes != self._changes_in_the_snapshot
        # A job of its own, since the table must show the restored games before anything else is played.
        self._jobs.add(
            self._jobs.in_background(partial(keep_again, kept, old) if was_played_on else old.close)
        )

    def _write_to_a_stick(
        self, games: Scratch, settings: Settings, made: float, progress: Progress
    ) -> Backup:
        packing, listing = stages(progress, 1, 1)
        trouble: Text = _NO_STICK
        for stick in self._sticks():
            try:
                backup = files.write_backup(stick, games, settings, made, packing)
                files.write_extras(
                    backup,
                    history_csv(games, self._store.catalogue, settings.language, listing),
                    self._data_dir,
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
