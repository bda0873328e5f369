"""Looking after the saved games behind play, and answering the System screen."""

import logging
import math
import shutil
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TypeVar

from companion.cues import Press
from companion.frozen import replace
from companion.language import Refusal, Text, _
from companion.progress import Progress
from companion.release import Release, Updater
from companion.rules.events import Event
from companion.storage.backup import write_automatic_copy
from companion.storage.copies import automatic_copies
from companion.storage.database_file import Unavailable
from companion.storage.game_store import GameStore
from companion.storage.scratch import Scratch, leftovers
from companion.table.backups import Backups
from companion.table.commands import SOMETHING_WENT_WRONG
from companion.table.computer import Computer
from companion.table.erasure import empty_the_bin
from companion.table.events import ButtonPressed
from companion.table.history.edits import naming_of
from companion.table.jobs import Job
from companion.table.preferences import Preferences
from companion.table.store_jobs import StoreJobs
from companion.table.system_events import (
    BackUp,
    ComputerWarns,
    EmptyBin,
    FindBackups,
    FindUpdate,
    InstallUpdate,
    ReadClock,
    Restore,
    SetClock,
    SetUpPico,
    ShutDown,
    SystemView,
)
from companion.table.upkeep import Upkeep

log = logging.getLogger(__name__)

T = TypeVar("T")

COPY_SECONDS = 0.1  # After whatever has made it due.
FIRST_COPY_SECONDS = 5.0  # After the start, where there are games and no copy of them.


class SystemTasks:
    def __init__(
        self,
        computer: Computer,
        store: GameStore,
        preferences: Preferences,
        wall_clock: Callable[[], float],
        *,
        now: float,
        say: Callable[[Text, float], None],
        on_replaced: Callable[[float], None],
        on_erased: Callable[[float], None],
        forget: Callable[[Iterable[str]], None],
    ) -> None:
        """`on_replaced` follows a restore, and `on_erased` an erasure. `forget` gets the erased names."""
        self._computer, self._store, self._preferences = computer, store, preferences
        self._wall_clock, self._say = wall_clock, say
        self._on_replaced, self._on_erased, self._forget = on_replaced, on_erased, forget
        self._jobs = StoreJobs(store, computer.in_background)
        self._upkeep = Upkeep(store, computer.in_background, lambda: self.is_replacing)
        self._backups = Backups(store, preferences, self._jobs, computer.sticks, wall_clock)
        for folder in leftovers(store.data_dir):
            self._jobs.discard(partial(shutil.rmtree, folder, ignore_errors=True))
        self._now, self._copy_at = now, math.inf
        needs_a_copy = store.has_games() and not automatic_copies(store.data_dir)
        self._first_copy_at = now + FIRST_COPY_SECONDS if needs_a_copy else math.inf
        self._jobs_asked = 0
        self._warned_of_loss = False
        self._replacings = 0
        self._warnings: dict[str, Text] = {}
        self.view = SystemView(
            computer.powers_off,
            computer.set_clock is not None,
            wall_clock(),
            updates=computer.updater is not None,
            flashes=computer.set_up_pico is not None,
        )

    @property
    def wake_at(self) -> float:
        return min(self._upkeep.wake_at, self._copy_at, self._first_copy_at, self._jobs.wake_at)

    @property
    def warnings(self) -> dict[str, Text]:
        return self._warnings | ({"copies": self._backups.warning} if self._backups.warning else {})

    @property
    def progress(self) -> float | None:
        """Of a salvage, or of a slow job that was asked for."""
        is_awaited = self._jobs.is_slow and self._is_busy and not self._store.salvaging
        return self._jobs.share if is_awaited else self._upkeep.progress

    @property
    def is_replacing(self) -> bool:
        """A restore or an erasure is under way, which an edit of the history must not cross."""
        return self._replacings > 0

    def handle(self, event: Event, now: float) -> None:
        match event:
            case ShutDown() | ButtonPressed(Press.SHUT_DOWN):
                self._say(self._shut_down(), now)
            case BackUp():
                self._begin(self._backups.back_up(), now)
            case FindBackups():
                self._begin(self._find(), now)
            case Restore(path):
                self._begin_replacing(self._restore(path), now)
            case EmptyBin():
                self._begin_replacing(self._empty_the_bin(), now)
            case ReadClock():
                self.view = replace(self.view, clock=self._wall_clock())
            case SetClock(seconds):
                self._begin(self._set_clock(seconds), now)
            case FindUpdate() if self._computer.updater:
                self._begin(self._find_update(self._computer.updater), now)
            case InstallUpdate() if self._computer.updater and self.view.release:
                release, self.view = self.view.release, replace(self.view, release=None)
                self._begin(self._install(self._computer.updater, release), now)
            case SetUpPico(columns, rows) if self._computer.set_up_pico:
                self._begin(self._set_up_pico(partial(self._computer.set_up_pico, columns, rows)), now)
            case ComputerWarns(topic, None):
                self._warnings.pop(topic, None)
            case ComputerWarns(topic, text) if text:
                self._warnings[topic] = text

    def tick(self, now: float) -> bool:
        """True if more games may have come back."""
        if now >= self._first_copy_at:
            self._first_copy_at, self._store.copy_is_due = math.inf, True
        salvaged, self._copy_at = self._upkeep.tick(now), math.inf
        if self._copy_may_begin:
            self._store.copy_is_due = False
            self._jobs.add(self._backups.copy())
        self._advance(now)
        return salvaged

    def plan(self, now: float) -> None:
        """After anything that may have used the disk."""
        self._upkeep.plan(now)
        if self._copy_may_begin:
            self._copy_at = min(self._copy_at, now + COPY_SECONDS)

    @property
    def _is_busy(self) -> bool:
        return self._jobs_asked > self.view.jobs

    @property
    def _copy_may_begin(self) -> bool:
        store = self._store
        return store.copy_is_due and self._jobs.idle and not (store.behind or store.salvaging)

    def _shut_down(self) -> Text:
        busy = self._is_busy
        warned, self._warned_of_loss = self._warned_of_loss, busy or not self._store.backlog.catch_up()
        if self._warned_of_loss and not warned:
            if busy:
                return _("The USB stick is still in use. Wait, or ask again to stop anyway.")
            return _("Not everything is saved. Make a backup, or ask again to stop anyway.")
        try:
            self._computer.shut_down()
        except OSError as error:
            log.error("could not shut down: %s", error)
            return _("The Pi refused to shut down. You can pull the plug instead.")
        return _("Shutting down. Goodbye!")

    def _begin(self, job: Job[Text], now: float) -> None:
        self._jobs_asked += 1
        self._jobs.add(self._with_outcome(job))
        self._advance(now)

    def _begin_replacing(self, job: Job[Text], now: float) -> None:
        def counted() -> Job[Text]:
            try:
                return (yield from job)
            finally:
                self._replacings -= 1

        self._replacings += 1
        self._begin(counted(), now)

    def _advance(self, now: float) -> None:
        self._now = now
        self._jobs.advance(now)
        if self._is_busy:
            self.view = replace(self.view, progress=self._jobs.share)

    def _with_outcome(self, job: Job[Text]) -> Job[None]:
        outcome: Text = SOMETHING_WENT_WRONG
        succeeded = False
        try:
            outcome, succeeded = (yield from job), True
        except Refusal as refusal:
            outcome = refusal.reason
        finally:  # The screen waits for this, whatever has happened.
            self.view = replace(
                self.view, jobs=self.view.jobs + 1, outcome=outcome, succeeded=succeeded, progress=1.0
            )

    def _set_clock(self, seconds: float) -> Job[Text]:
        if self._computer.set_clock is None:
            raise Refusal(_("Set the clock in this computer’s own settings."))
        try:
            yield from self._jobs.in_background(partial(self._computer.set_clock, seconds))
        except OSError as error:
            log.warning("could not set the clock: %s", error)
            raise Refusal(
                _("The Pi refused to set its clock. Only the dates of games depend on it.")
            ) from error
        return _("The clock is set.")

    def _with_progress(self, work: Callable[[Progress], T]) -> Job[T]:
        return self._jobs.in_background(lambda: work(self._jobs.report))

    def _find_update(self, updater: Updater) -> Job[Text]:
        self.view = replace(self.view, release=None)
        release = yield from self._with_progress(lambda tell: updater.find(self._computer.sticks(), tell))
        self.view = replace(self.view, release=release)
        return _("Version {version} is on the stick. Your games are kept.").format(version=release.version)

    def _install(self, updater: Updater, release: Release) -> Job[Text]:
        if not self._store.backlog.catch_up():  # The restart would lose what is waiting.
            raise Refusal(_("Not everything is saved, so the update must wait. Make a backup first."))
        yield from self._with_progress(partial(updater.install, release))
        return _("The app starts again in a moment.")

    def _set_up_pico(self, work: Callable[[Progress], None]) -> Job[Text]:
        self.view = replace(self.view, flashing=True)
        try:
            yield from self._with_progress(work)
        finally:
            self.view = replace(self.view, flashing=False)
        return _("The Pico is sending its squares.")

    def _find(self) -> Job[Text]:
        backups, trouble = yield from self._backups.find()
        self.view = replace(self.view, backups=backups)
        if trouble:
            raise Refusal(trouble)
        return _("Choose a backup. What is here now is set aside, and can be brought back.")

    def _empty_the_bin(self) -> Job[Text]:
        store, settings, made = self._store, self._preferences.settings, self._wall_clock()

        def write_copy(games: Scratch, progress: Progress) -> None:
            write_automatic_copy(store.data_dir, games, settings, made, progress)

        naming = naming_of(settings, store.catalogue)
        try:
            old = yield from empty_the_bin(store, self._jobs, self._backups, naming, self._forget, write_copy)
        except (OSError, Unavailable) as error:
            raise Refusal(_("The bin was not emptied: the disk is full or read-only.")) from error
        self._on_erased(self._now)
        store.copy_is_due |= self._backups.warning is not None  # There may be few enough games now.
        yield from self._jobs.in_background(old.close)
        return _("The bin is empty. Backups on USB sticks and phones are out of the app’s reach.")

    def _restore(self, path: Path) -> Job[Text]:
        yield from self._backups.restore(path)
        self._store.copy_is_due = True  # A salvage must not fill its gaps with the games that were replaced.
        self._on_replaced(self._now)
        done = _("The backup is restored.")
        self._say(done, self._now)
        return done
