"""Takes what the history screens ask. Lookups and edits are jobs, so the table never waits for them."""

import math
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future

from companion.frozen import replace
from companion.language import Text, _
from companion.rules.common import IllegalAction
from companion.storage.database_file import Damaged
from companion.storage.game_store import GameStore
from companion.storage.journal import Journal
from companion.table.events import HistoryEvent
from companion.table.history import events
from companion.table.history.browser import HistoryBrowser
from companion.table.history.edits import HistoryEdits
from companion.table.history.view import HistoryView
from companion.table.jobs import InBackground, Job
from companion.table.phones import Phones
from companion.table.preferences import Preferences
from companion.table.store_jobs import StoreJobs

MOST_TRIES = 3  # Of an edit that meets damage.


class HistoryDesk:
    """An edit waits for a salvage, a restore or an erasure to end, and for a game begun meanwhile."""

    def __init__(
        self,
        store: GameStore,
        preferences: Preferences,
        phones: Phones,
        in_background: InBackground,
        *,
        new_browser: Callable[[Callable[[Text], None]], HistoryBrowser],
        may_edit: Callable[[], bool],
        on_edited: Callable[[], None],
        say: Callable[[Text, float], None],
    ) -> None:
        self._store, self._new_browser = store, new_browser
        self._may_edit, self._on_edited, self._say = may_edit, on_edited, say
        self._jobs = StoreJobs(store, in_background)
        self._edits = HistoryEdits(store, self._jobs, preferences, phones)
        self._browser: HistoryBrowser | None = None
        self._waiting: deque[tuple[HistoryEvent, int]] = deque()  # Each with its tries so far.
        self._now = 0.0
        # While an edit is being written. A game that was opened meanwhile would have the old names.
        self.editing: Future[None] | None = None

    @property
    def view(self) -> HistoryView | None:
        return replace(self._browser.view, undo=self._edits.undo) if self._browser else None

    @property
    def wake_at(self) -> float:
        lanes = (lane.wake_at for lane in self._lanes)
        return self._now if self._edit_may_begin else min(lanes, default=math.inf)

    @property
    def progress(self) -> float | None:
        return max((lane.share for lane in self._lanes if lane.is_slow), default=None)

    def handle(self, event: HistoryEvent, on_the_table: Journal | None, now: float) -> None:
        self._now = now
        self._browser = self._browser or self._new_browser(self._tell)
        if isinstance(event, events.Lookup):
            self._browser.look_up(event, on_the_table)
        elif on_the_table:
            raise IllegalAction(_("Leave the game first."))
        else:
            self._waiting.append((event, 0))
            if not self._edit_may_begin:
                self._tell(_("The saved games are busy. Your change follows as soon as they are free."))
        self.tick(now)

    def tick(self, now: float) -> None:
        self._now = now
        if self._edit_may_begin:
            self._jobs.add(self._edit(*self._waiting.popleft()))
        if self._browser:
            self._browser.follow_mending()
        for lane in self._lanes:
            lane.advance(now)

    def close(self) -> None:
        """When a game is opened or left, so that no game ever comes between an edit and its undo."""
        self._browser = None
        self._edits.forget()

    def drop_edits(self) -> None:
        """For when the games that they concern have been replaced."""
        self._waiting.clear()

    @property
    def _lanes(self) -> tuple[StoreJobs, ...]:
        return (self._jobs, *(self._browser.lanes if self._browser else ()))

    @property
    def _edit_may_begin(self) -> bool:
        waits_for_salvage = self._store.salvaging and not self._store.mending.is_stuck
        return bool(self._waiting) and self._jobs.idle and not waits_for_salvage and self._may_edit()

    def _tell(self, text: Text) -> None:
        self._say(text, self._now)

    def _edit(self, event: HistoryEvent, tries: int) -> Job[None]:
        self.editing = editing = Future[None]()
        try:
            shown = yield from self._edits.make(event)
            self._on_edited()
            if self._browser:
                self._browser.show_anew(shown, same_totals=isinstance(event, events.RenamePlayer))
        except IllegalAction as refusal:
            self._tell(refusal.reason)
        except Damaged:
            if tries + 1 < MOST_TRIES:
                self._waiting.appendleft((event, tries + 1))
            else:
                self._tell(_("The saved games cannot be read, so nothing was done."))
        finally:
            self.editing = None
            editing.set_result(None)
