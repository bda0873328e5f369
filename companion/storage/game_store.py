"""Where games are kept: on disk when it can be written, and in memory until it can."""

import sqlite3
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import TypeVar

from companion.frozen import replace
from companion.storage import game_rows, history, seals, spares
from companion.storage.backlog import Backlog
from companion.storage.database import Database
from companion.storage.database_file import Unavailable
from companion.storage.history import Summary
from companion.storage.journal import Journal, Status

T = TypeVar("T")

REMEMBERED_NAMES = 24
SEALED_BEHIND_PLAY, SEALED_AT_ONCE = 3, 200  # Each takes a replay.

_ANY_NUMBER = 2**62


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
        self._unsealed_below = 0  # Games with lower numbers may still need a seal.
        self._seals_were_checked = False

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

    @property
    def is_mending(self) -> bool:
        """Games are still to come back from a damaged file, or to have their results checked."""
        return self.salvaging or self._unsealed_below > 0

    def mend_more(self) -> None:
        try:
            if self.salvaging:
                self.database.salvage_more()
                self.copy_is_due = True
            else:
                self._seal(SEALED_BEHIND_PLAY)
        except Unavailable:
            self.backlog.write(self._save)  # It fails too while the disk does, and that is shown.

    def check_results(self) -> None:
        """For work that takes stored results on trust. It reads every game, so it is done once."""
        if not self._seals_were_checked:
            with suppress(Unavailable):
                self.database.write(seals.check_seals)
                self._seal(SEALED_AT_ONCE)
                self._seals_were_checked = True

    def snapshot(self) -> sqlite3.Connection:
        """Everything, in memory and for any thread, with what the disk still lacks. Raises `Unavailable`."""
        copy = sqlite3.connect(":memory:", check_same_thread=False)
        self.database.read(lambda db: db.backup(copy))
        copy.execute("PRAGMA foreign_keys = ON")
        if self.behind:
            with copy:
                self._write_unsaved(copy)
        return copy

    def replace_all(self, games: sqlite3.Connection) -> None:
        """A power cut leaves all old or all new games. Raises `Unavailable` or `OSError`."""
        if self.behind:
            raise Unavailable("a game is not saved yet")
        self.database.checkpoint()
        spares.drop_games(self.data_dir)
        self.database.write(games.backup)
        self.database.checkpoint()
        self._saved, self._seals_were_checked = {}, False

    def resume(self) -> Journal | None:
        """The game that was on the table when the app last ran."""
        self._on_the_table = self._read(lambda db: self._checked(db, game_rows.game_on_the_table(db)), None)
        if self._on_the_table and self._on_the_table.id:
            self._keep_spare(self._on_the_table.id)
        has_unsealed = self._read(lambda db: bool(seals.unsealed_games(db, _ANY_NUMBER, 1)), False)
        self._unsealed_below = _ANY_NUMBER if has_unsealed else 0
        self.copy_is_due |= bool(self.database.troubles.set_aside)
        return self._on_the_table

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
        written = self.database.write(self._write_unsaved)
        self._unsaved, self._table_is_unsaved = {}, False
        for game_id, journal in written.items():
            is_on_the_table = self._on_the_table is not None and self._on_the_table.key == journal.key
            steps = journal.steps if is_on_the_table else ()
            self._saved[journal.key] = replace(
                journal, id=game_id, revision=journal.revision + 1, steps=steps
            )
            self._keep_spare(game_id)
            self.copy_is_due |= journal.status is not Status.PLAYING

    def _write_unsaved(self, db: sqlite3.Connection) -> dict[int, Journal]:
        written = {}
        for journal in map(self.numbered, self._unsaved.values()):
            saved = self._saved.get(journal.key)
            written[game_rows.write_journal(db, journal, saved.steps if saved else ())] = journal
        if self._table_is_unsaved:
            numbers = {journal.key: number for number, journal in written.items()}
            game_rows.put_on_the_table(db, numbers[self._on_the_table.key] if self._on_the_table else None)
        return written

    def _keep_spare(self, game_id: int) -> None:
        with suppress(Unavailable):
            self.database.write(lambda db: spares.keep_game(self.data_dir, db, game_id))

    def _checked(self, db: sqlite3.Connection, game_id: int | None) -> Journal | None:
        if game_id:
            seals.check_seals(db, game_id)
        return game_rows.read_journal(db, game_id, self.catalogue)

    def _seal(self, most: int) -> None:
        def seal_some(db: sqlite3.Connection) -> int:
            games = seals.unsealed_games(db, self._unsealed_below, most)
            for game_id in games:
                game_rows.reseal(db, game_id, self.catalogue)
            return games[-1] if len(games) == most else 0

        self._unsealed_below = self.database.write(seal_some)

    def _read(self, work: Callable[[sqlite3.Connection], T], otherwise: T) -> T:
        try:
            return self.database.read(work)
        except Unavailable:
            return otherwise
