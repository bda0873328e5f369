"""Looking after the saved games behind play, and answering the System screen."""

import logging
import math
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
from companion.storage.copies import automatic_copies
from companion.storage.game_store import GameStore
from companion.table.backups import Backups
from companion.table.commands import SOMETHING_WENT_WRONG
from companion.table.computer import Computer
from companion.table.erasure import empty_the_bin
from companion.table.events import ButtonPressed
from companion.table.history.edits import naming_of
from companion.table.jobs import Job, Jobs
from companion.table.preferences import Preferences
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

log = logging.getLogger(__name__)

T = TypeVar("T")

RETRY_SAVING_SECONDS = 5.0
MENDING_SECONDS = 0.1  # Between batches of games that come back from a damaged file, or are checked.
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
        forget: Callable[[Iterable[str]], None],
    ) -> None:
        """`on_replaced` is called after all stored games have been replaced. `forget` gets erased names."""
        self._computer, self._store, self._preferences = computer, store, preferences
        self._wall_clock, self._say = wall_clock, say
        self._on_replaced, self._forget = on_replaced, forget
        self._jobs = Jobs(computer.in_background)
        self._backups = Backups(store, preferences, self._jobs, computer.sticks, wall_clock)
        self._now, self._retry_at = now, math.inf
        needs_a_copy = store.has_games() and not automatic_copies(store.data_dir)
        self._first_copy_at = now + FIRST_COPY_SECONDS if needs_a_copy else math.inf
        self._jobs_asked = 0
        self._warned_of_loss = False
        self.warnings: dict[str, Text] = {}
        self.view = SystemView(
            computer.powers_off,
            computer.set_clock is not None,
            wall_clock(),
            updates=computer.updater is not None,
            flashes=computer.set_up_pico is not None,
        )

    @property
    def wake_at(self) -> float:
        return min(self._retry_at, self._first_copy_at, self._jobs.wake_at)

    def handle(self, event: Event, now: float) -> None:
        match event:
            case ShutDown() | ButtonPressed(Press.SHUT_DOWN):
                self._say(self._shut_down(), now)
            case BackUp():
                self._begin(self._backups.back_up(), now)
            case FindBackups():
                self._begin(self._find(), now)
            case Restore(path):
                self._begin(self._restore(path), now)
            case EmptyBin():
                self._begin(self._empty_the_bin(), now)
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
                self.warnings.pop(topic, None)
            case ComputerWarns(topic, text) if text:
                self.warnings[topic] = text

    def tick(self, now: float) -> bool:
        """True if more games may have come back."""
        salvaged = False
        if now >= self._first_copy_at:
            self._first_copy_at, self._retry_at, self._store.copy_is_due = math.inf, now, True
        if now >= self._retry_at:
            self._retry_at = math.inf
            salvaged = self._store.salvaging
            if self._store.is_mending:
                self._store.mend_more()
            self._store.backlog.catch_up()
        if self._copy_may_begin:
            self._store.copy_is_due = False
            self._jobs.add(self._backups.copy())
        self._advance(now)
        return salvaged

    def plan(self, now: float) -> None:
        """After anything that may have used the disk."""
        if self._store.backlog.behind:
            self._retry_at = min(self._retry_at, now + RETRY_SAVING_SECONDS)
        elif self._store.is_mending or self._copy_may_begin:
            self._retry_at = min(self._retry_at, now + MENDING_SECONDS)

    @property
    def _copy_may_begin(self) -> bool:
        store = self._store
        return store.copy_is_due and self._jobs.idle and not (store.behind or store.salvaging)

    def _shut_down(self) -> Text:
        busy = self._jobs_asked > self.view.jobs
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

    def _advance(self, now: float) -> None:
        self._now = now
        self._jobs.advance(now)

    def _with_outcome(self, job: Job[Text]) -> Job[None]:
        outcome: Text = SOMETHING_WENT_WRONG
        succeeded = False
        try:
            outcome, succeeded = (yield from job), True
        except Refusal as refusal:
            outcome = refusal.reason
        finally:  # The screen waits for this, whatever has happened.
            self.view = replace(self.view, jobs=self.view.jobs + 1, outcome=outcome, succeeded=succeeded)

    def _set_clock(self, seconds: float) -> Job[Text]:
        if self._computer.set_clock is None:
            raise Refusal(_("Set the clock in this computer’s own settings."))
        try:
            yield from self._jobs.in_background(partial(self._computer.set_clock, seconds))
        except OSError as error:
            log.error("could not set the clock: %s", error)
            raise Refusal(
                _("The Pi refused to set its clock. Only the dates of games depend on it.")
            ) from error
        return _("The clock is set.")

    def _with_progress(self, work: Callable[[Progress], T]) -> Job[T]:
        shares = [0.0]
        job = self._jobs.in_background(lambda: work(shares.append))
        while True:
            self.view = replace(self.view, progress=round(shares[-1], 2))
            try:
                yield next(job)
            except StopIteration as end:
                result: T = end.value
                self.view = replace(self.view, progress=1.0)
                return result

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
        naming = naming_of(self._preferences.settings, self._store.catalogue)
        outcome = yield from empty_the_bin(self._store, self._backups, naming, self._forget)
        self._on_replaced(self._now)
        return outcome

    def _restore(self, path: Path) -> Job[Text]:
        yield from self._backups.restore(path)
        self._store.copy_is_due = True  # A salvage must not fill its gaps with the games that were replaced.
        self._on_replaced(self._now)
        done = _("The backup is restored.")
        self._say(done, self._now)
        return done
