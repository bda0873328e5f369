"""Where games are kept: on disk when it can be written, and in memory until it can."""

import sqlite3
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import TypeVar

from companion.frozen import replace
from companion.storage import game_rows, history, seals, spares
from companion.storage.backlog import Backlog
from companion.storage.database import Database
from companion.storage.database_file import Damaged, Unavailable
from companion.storage.history import Summary
from companion.storage.journal import Journal, Status
from companion.storage.mending import Mending
from companion.storage.scratch import Scratch, ScratchFile
from companion.storage.snapshots import Snapshot

T = TypeVar("T")

REMEMBERED_NAMES = 24


class GameStore:
    def __init__(self, database: Database) -> None:
        self.database, self.catalogue = database, database.catalogue
        self.data_dir = database.path.parent
        self.backlog = Backlog()  # Of everything in the data folder.
        self.copy_is_due = False  # Something has been saved that is worth a new automatic copy.
        self._unsaved: dict[Hashable, Journal] = {}  # By their keys, as the next is.
        self._saved: dict[Hashable, Journal] = {}  # In this run. Only the one on the table keeps its steps.
        self._on_the_table: Journal | None = None
        self._table_is_unsaved = False  # The disk may not know which game is on the table.
        self.mending = Mending(database)
        self.written: set[int] = set()  # The games saved since this was last emptied.

    @property
    def behind(self) -> bool:
        """A game that the screen has shown is not saved yet."""
        return self.backlog.holds(self._save)

    def keep(self, journal: Journal | None) -> None:
        """Save the game that is on the table, or that there is none."""
        if self._on_the_table and self._on_the_table.key != (journal and journal.key):
            self.copy_is_due = True
            self.let_go()
        self._on_the_table, self._table_is_unsaved = journal, True
        if journal:
            self._unsaved[journal.key] = journal
        self.backlog.write(self._save)

    def numbered(self, journal: Journal) -> Journal:
        """With the number and the revision that saving has given it meanwhile."""
        saved = self._saved.get(journal.key)
        is_later = saved is not None and saved.revision > journal.revision
        return replace(journal, id=saved.id, revision=saved.revision) if saved and is_later else journal

    def let_go(self) -> None:
        """The game has left the screen, but the next start shall try it again."""
        self._on_the_table, self._table_is_unsaved = None, False
        self._saved = {key: replace(journal, steps=()) for key, journal in self._saved.items()}

    def write_players(self, work: Callable[[sqlite3.Connection], object]) -> None:
        """Raises `Unavailable`."""
        self.database.write(work)
        if self._on_the_table and (number := self.numbered(self._on_the_table).id):
            self._keep_spare(number)
        else:
            self.copy_is_due = True

    @property
    def salvaging(self) -> bool:
        return self.database.troubles.salvaging

    def report_damage(self, damage: Damaged) -> None:
        """Sets the file aside, and begins its salvage. Raises `Unavailable`."""
        self.database.report_damage(damage)
        self.database.open()

    def reopen(self) -> None:
        """After other work could not write. If saving fails too, that is shown."""
        self.database.close()
        self.backlog.write(self._save)

    def snapshot(self) -> Snapshot:
        """Of this moment, with what the disk still lacks. Raises `Unavailable`."""
        aside = self.database.aside()
        return Snapshot(aside, self._writer_of_the_unsaved() if self.behind else None, self.data_dir)

    def replace_all(self, games: Scratch, old: ScratchFile) -> None:
        """After a checkpoint. The file that is replaced becomes `old`. Raises `Unavailable` or `OSError`."""
        if self.behind or self.salvaging:
            raise Unavailable("a game is not saved yet")
        spares.drop_games(self.data_dir)
        self.database.replace_file(games.hand_over(), old.path)
        self.mending.results_are_checked = False

    def forget_saves(self) -> None:
        """For when the stored games are no longer those of this run."""
        self._saved = {}
        self.let_go()

    def renew_spares(self) -> None:
        """Of the games that no copy has yet, and of the one on the table."""
        on_the_table = self._on_the_table and self.numbered(self._on_the_table).id
        for game_id in self.written | ({on_the_table} if on_the_table else set()):
            self._keep_spare(game_id)

    def resume(self) -> Journal | None:
        """The game that was on the table when the app last ran."""
        self._on_the_table = self._read(lambda db: self._checked(db, game_rows.game_on_the_table(db)), None)
        if self._on_the_table and self._on_the_table.id:
            self._keep_spare(self._on_the_table.id)
        self.look_for_mending()
        self.copy_is_due |= bool(self.database.troubles.set_aside)
        return self._on_the_table

    def look_for_mending(self) -> None:
        with suppress(Unavailable):
            self.mending.look_for_seals()
            self.mending.look_for_names()

    def journal(self, game_id: int) -> Journal | None:
        in_memory = next((journal for journal in self._unsaved.values() if journal.id == game_id), None)
        return in_memory or self._read(lambda db: self._checked(db, game_id), None)

    def latest_unfinished(self, game: str) -> Journal | None:
        for journal in reversed(self._unsaved.values()):
            if journal.game == game and journal.status is Status.PLAYING:
                return journal
        found = self.unfinished(game, 1)
        return self.journal(found[0].number or 0) if found else None

    def unfinished(self, game: str, most: int) -> list[Summary]:
        """The one that was last on the table first. It replays no game."""
        unsaved = [
            Summary.of(journal) for journal in reversed(self._unsaved.values()) if journal.game == game
        ]
        stored = self._read(lambda db: history.unfinished(db, game, most + len(unsaved)), list[Summary]())
        found = unsaved + [one for one in stored if one.number not in {new.number for new in unsaved}]
        return [one for one in found if one.status is Status.PLAYING][:most]

    def latest_header(self, game: str) -> Journal | None:
        """Of the game that was last on the table, perhaps without its steps."""
        unsaved = (journal for journal in reversed(self._unsaved.values()) if journal.game == game)
        return next(unsaved, None) or self._read(
            lambda db: game_rows.read_header(db, game_rows.last_played(db, game), self.catalogue), None
        )

    def has_games(self) -> bool:
        return self._read(game_rows.latest_game, None) is not None

    def recent_names(self) -> tuple[str, ...]:
        names = [name for journal in reversed(self._unsaved.values()) for name in journal.players]
        names += self._read(lambda db: game_rows.recent_players(db, REMEMBERED_NAMES), [])
        return tuple(dict.fromkeys(names))

    def _save(self) -> None:
        written = self.database.write(self._writer_of_the_unsaved())
        self.written |= written.keys()
        self._unsaved, self._table_is_unsaved = {}, False
        for game_id, journal in written.items():
            is_on_the_table = self._on_the_table is not None and self._on_the_table.key == journal.key
            steps = journal.steps if is_on_the_table else ()
            self._saved[journal.key] = replace(
                journal, id=game_id, revision=journal.revision + 1, steps=steps
            )
            self._keep_spare(game_id)
            self.copy_is_due |= journal.status is not Status.PLAYING

    def _writer_of_the_unsaved(self) -> Callable[[sqlite3.Connection], dict[int, Journal]]:
        """Of what is unsaved now, so that any thread may call it later."""
        journals = list(map(self.numbered, self._unsaved.values()))
        saved_steps = {one.key: self._saved[one.key].steps for one in journals if one.key in self._saved}
        table_is_unsaved, on_the_table = self._table_is_unsaved, self._on_the_table

        def write(db: sqlite3.Connection) -> dict[int, Journal]:
            written = {
                game_rows.write_journal(db, one, saved_steps.get(one.key, ())): one for one in journals
            }
            if table_is_unsaved:
                numbers = {journal.key: number for number, journal in written.items()}
                game_rows.put_on_the_table(db, numbers[on_the_table.key] if on_the_table else None)
            return written

        return write

    def _keep_spare(self, game_id: int) -> None:
        with suppress(Unavailable):
            self.database.write(lambda db: spares.keep_game(self.data_dir, db, game_id))

    def _checked(self, db: sqlite3.Connection, game_id: int | None) -> Journal | None:
        if game_id:
            seals.check_seals(db, game_id)
        return game_rows.read_journal(db, game_id, self.catalogue)

    def _read(self, work: Callable[[sqlite3.Connection], T], otherwise: T) -> T:
        try:
            return self.database.read(work)
        except Unavailable:
            return otherwise
