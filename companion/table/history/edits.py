"""Makes the history screens' edits, and undoes them."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from companion.frozen import Frozen, replace
from companion.language import Text, _, pgettext
from companion.rules.catalogue import Catalogue
from companion.rules.common import IllegalAction, clean_name
from companion.storage import players
from companion.storage.aside import Aside
from companion.storage.database_file import Damaged, Superseded, Unavailable
from companion.storage.game_store import GameStore
from companion.storage.history_edits import delete_game, take_back
from companion.storage.seating import Naming
from companion.storage.settings import Settings
from companion.table.events import HistoryEvent
from companion.table.history import events
from companion.table.jobs import Job
from companion.table.phones import Phones
from companion.table.preferences import Preferences
from companion.table.store_jobs import StoreJobs

T = TypeVar("T")


class _Edit(Frozen):
    label: Text  # Follows "Undo".
    player: str | None
    take_back: Callable[[sqlite3.Connection], object]
    bin_entry: int | None = None
    undo_on_phones: Callable[[], None] = lambda: None


def naming_of(settings: Settings, catalogue: Catalogue) -> Naming:
    """The word for a guest is stored as a name, so a later change of language does not change it."""
    return Naming(settings.wording.say(_("Guest")), catalogue)


class HistoryEdits:
    """Undo lasts until a game is opened. After that, the bin still has what was deleted or merged."""

    def __init__(self, store: GameStore, jobs: StoreJobs, preferences: Preferences, phones: Phones) -> None:
        self._store, self._jobs, self._preferences, self._phones = store, jobs, preferences, phones
        self._edits: list[_Edit] = []

    @property
    def undo(self) -> Text | None:
        return self._edits[-1].label if self._edits else None

    def forget(self) -> None:
        self._edits = []

    def make(self, event: HistoryEvent) -> Job[str | None]:
        """Returns the player to show next, if that changes. Raises `IllegalAction` or `Damaged`."""
        naming = self._naming
        match event:
            case events.RenamePlayer(name, new_name):
                yield from self._write(lambda db: players.rename_player(db, name, new_name, naming))
                back = partial(players.undo_renaming, name=clean_name(new_name), naming=naming)
                self._edits.append(
                    _Edit(pgettext("step to undo", "renaming {subject}").format(subject=name), name, back)
                )
                self._tell_phones(name, clean_name(new_name), as_stand_in=True)
                return clean_name(new_name)
            case events.MergePlayers(name, into):
                entry = yield from self._write(lambda db: players.merge_players(db, name, into, naming))
                self._binned(entry, pgettext("step to undo", "merging {subject}").format(subject=name), name)
                self._tell_phones(name, into)
                return into
            case events.DeletePlayer(name):
                entry = yield from self._write(lambda db: players.delete_player(db, name, naming))
                self._binned(entry, pgettext("step to undo", "deleting {subject}").format(subject=name), name)
                self._tell_phones(name, "")
            case events.DeleteGame(number):
                entry = yield from self._write(lambda db: delete_game(db, number, naming.catalogue))
                self._binned(
                    entry, pgettext("step to undo", "deleting game {subject}").format(subject=number), None
                )
            case events.TakeBack(entry):
                yield from self._write(lambda db: take_back(db, entry, naming))
                for edit in self._edits:
                    if edit.bin_entry == entry:
                        edit.undo_on_phones()
                self._edits = [edit for edit in self._edits if edit.bin_entry != entry]
            case events.UndoEdit() if self._edits:
                yield from self._write(self._edits[-1].take_back)
                self._edits[-1].undo_on_phones()
                return self._edits.pop().player
        return None

    @property
    def _naming(self) -> Naming:
        return naming_of(self._preferences.settings, self._store.catalogue)

    def _tell_phones(self, name: str, new_name: str, *, as_stand_in: bool = False) -> None:
        """Of the latest edit. Only a renaming also changes the lines that name a stand-in."""
        undo = self._phones.follow_player(name, new_name, as_stand_in=as_stand_in)
        self._edits[-1] = replace(self._edits[-1], undo_on_phones=undo)

    def _binned(self, entry: int, label: Text, player: str | None) -> None:
        self._edits.append(
            _Edit(label, player, partial(take_back, entry_id=entry, naming=self._naming), entry)
        )

    def _write(self, work: Callable[[sqlite3.Connection], T]) -> Job[T]:
        """Unsaved and unsalvaged games are stored first. Stored later, they would bring an old name back."""
        store = self._store

        def write(aside: Aside) -> T:
            result = aside.write(work, at_once_on_disk=True)
            with suppress(Unavailable, Damaged):  # The edit is made, and the next copy tries this again.
                aside.checkpoint()
            return result

        store.backlog.catch_up()
        try:
            store.database.open()
            if store.behind or (store.salvaging and store.mending.is_stuck):
                raise Unavailable
            if store.salvaging:
                raise Damaged
            result = yield from self._jobs.aside(write)
        except Superseded:  # Other work has met damage first.
            raise Damaged from None
        except Unavailable:
            raise IllegalAction(_("Nothing was changed: the disk is full or read-only.")) from None
        store.copy_is_due = True
        store.look_for_mending()
        return result
