"""Copying whatever can still be read out of damaged databases, and the rest from spares and a copy.

It goes game by game, so that one bad page costs only the games on it. Only the players and the game on the
table come back on the table's thread. Doing any part twice changes nothing, so after a power cut it simply
begins again.
"""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from threading import Lock

from companion.rules.catalogue import Catalogue
from companion.storage import bin as the_bin
from companion.storage import game_rows, rows, seals, spares
from companion.storage.aside import Aside
from companion.storage.backup import BadBackup, read_backup, read_head
from companion.storage.copies import automatic_copies, keep_for_good
from companion.storage.database_file import SALVAGING, Superseded
from companion.storage.journal import Status
from companion.storage.rows import Row
from companion.storage.salvage_source import LONGEST_GAP, UNREADABLE, FoundGame, Source
from companion.storage.schema import migrate
from companion.storage.seating import write_names

# A batch keeps the log below 1,000 pages, at which a step of the table would have to empty it.
GAMES_A_TURN, TURNS_A_BATCH = 2, 50

_HIGHEST_ID = 2**20
_HANDLED_APART = ("games", "players", "bin", "on_the_table")
# Each query reads other pages of the file, so after damage one of them usually still lists all games.
_GAME_IDS = (
    "SELECT id FROM games INDEXED BY games_by_kind",
    "SELECT id FROM games NOT INDEXED",
    "SELECT DISTINCT game_id FROM seats",
)
_HIGHEST_IDS = ("SELECT max(id) FROM games", "SELECT max(game_id) FROM seats")


class Salvage:
    """Only the fresh database's errors are raised; whatever is wrong with the others is passed over."""

    def __init__(self, damaged: Sequence[Path], catalogue: Catalogue) -> None:
        """The files come newest first."""
        self.damaged, self._catalogue = tuple(damaged), catalogue
        self.back: set[int] = set()
        self.in_part: set[int] = set()  # Games that are back, but may lack steps.
        self.was_gone = damaged[0].stat().st_size < 2
        self._files = list(map(Source.of_damaged, damaged))
        self._data_dir = damaged[0].parent
        self._spares = _spares(self._data_dir)
        self._copy = _newest_copy(self._data_dir, head_will_do=True)  # Until the survey.
        self._players = [row for row in self._table("players") if _is_player(row)]
        self._names = {row["id"]: row["name"] for row in reversed(self._players)}
        self._bin = [row for row in self._table("bin") if _is_bin_entry(row)]
        self._stored, self._waiting = set[int](), list[int]()
        self.knows_all_games = self.done = self._is_surveyed = self._is_closed = False
        self._in_use = Lock()

    @property
    def share_done(self) -> float:
        return 1 - len(self._waiting) / len(self._stored) if self._stored else 0

    @property
    def lost(self) -> set[int]:
        return self._stored - self.back - set(self._waiting)

    def begin(self, fresh: sqlite3.Connection) -> None:
        """Brings back the players, the bin and the game that was on the table."""
        with fresh:
            is_new = game_rows.latest_game(fresh) is None
            for player in self._players:
                rows.insert_player(fresh, player)
            rows.insert(fresh, {"bin": self._bin})
            for table, layout in rows.layouts().items():
                if "games" not in layout.belongs_to and table not in _HANDLED_APART:
                    _insert_loosely(fresh, table, rows.with_names(table, self._table(table), self._names))
            highest = self._highest_number()
            for game_id in filter(self._was_kept, self._on_the_table(highest)):
                self._bring_back(game_id, fresh)
                if is_new and game_id in self.back:
                    game_rows.put_on_the_table(fresh, game_id)
            _reserve_ids(fresh, max([highest, *self._binned(), *map(_handed_out, self._sources)]))

    def go_on(self, fresh: Aside) -> None:
        """One batch, on any thread. After an error, a new salvage must take over."""
        try:
            with self._in_use:
                if self._is_closed:
                    raise Superseded
                self._batch(fresh)
        finally:
            if self._is_closed or self.done:
                self.close()

    def close(self) -> None:
        """If another thread is at work, that closes the sources after its batch."""
        self._is_closed = True
        if self._in_use.acquire(blocking=False):
            for source in self._sources:
                source.db.close()
            self._in_use.release()

    @property
    def _sources(self) -> list[Source]:
        return [*self._files, self._spares, self._copy]

    def _batch(self, fresh: Aside) -> None:
        if not self._is_surveyed:
            with closing(self._copy.db):
                self._copy = _newest_copy(self._data_dir)
            self._stored, self.knows_all_games = self._stored_games()
            self._waiting, self._is_surveyed = sorted(self._stored), True
        for _turn in range(TURNS_A_BATCH):
            if self._waiting:
                fresh.write(self._bring_back_a_few)
        # Until the main file has every game, a restart must go on with the salvage.
        if fresh.checkpoint() and not self._waiting:
            fresh.write(self._finish)

    def _bring_back_a_few(self, fresh: sqlite3.Connection) -> None:
        for game_id in reversed(self._waiting[-GAMES_A_TURN:]):
            self._bring_back(game_id, fresh)
        del self._waiting[-GAMES_A_TURN:]

    def _finish(self, _fresh: sqlite3.Connection) -> None:
        for path in self.damaged:
            Path(f"{path}{SALVAGING}").unlink(missing_ok=True)
        self.done = True

    def _highest_number(self) -> int:
        """Of the games that can be seen. Listing them all is slow, so it is the last resort."""
        if not any(map(_handed_out, self._sources)):
            return max(self._stored_games()[0], default=0)
        found = (source.numbers(query) or () for source in self._sources for query in _HIGHEST_IDS)
        return max((number for numbers in found for number in numbers if number < _HIGHEST_ID), default=0)

    def _was_kept(self, game_id: int) -> bool:
        """An older source may hold a game that has been deleted since."""
        return game_id not in self._binned() or any(
            one.header(game_id, self._catalogue) for one in self._files
        )

    def _on_the_table(self, highest: int) -> list[int]:
        for source in (
            *self._files,
            self._spares,
        ):  # A file without the row was given up before it was filled.
            if pointer := source.numbers("SELECT ifnull(game_id, 0) FROM on_the_table"):
                return pointer
        # The latest game is only a guess, and no use if it is over.
        headers = (source.header(highest, self._catalogue) for source in self._sources)
        latest = next((header for _row, header in filter(None, headers)), None)
        return [highest] if latest and latest.status is Status.PLAYING else []

    def _bring_back(self, game_id: int, fresh: sqlite3.Connection) -> None:
        """A game that is there already has been brought back before a restart, or saved again from memory."""
        if game_id in self.back:
            return
        found = [
            game for source in self._sources if (game := source.game(game_id, self._names, self._catalogue))
        ]
        if not rows.select(fresh, "games", id=game_id):
            if not found:
                return
            fresh.execute("DELETE FROM bin WHERE kind = 'game' AND subject = ?", (str(game_id),))
            self._insert_best(found, fresh)
            for game in found:  # Whichever source gave the lines, the seats say whose names belong in them.
                _insert_loosely(fresh, "stale_names", game.rows["stale_names"])
        self.back.add(game_id)
        if found and not self._is_whole(found, rows.select(fresh, "games", id=game_id)[0]):
            self.in_part.add(game_id)

    def _insert_best(self, found: list[FoundGame], fresh: sqlite3.Connection) -> None:
        """The latest save if any source has it whole, and else the one that has the most of the game."""
        latest = _latest(found)
        for game in found:
            if game.has_all_steps and _is_same_save(game, latest):
                self._insert(game, fresh)
                if game.seal in (None, rows.select(fresh, "games", id=game.header.id)[0]["seal"]):
                    self._follow_renaming(game, latest, fresh)
                    return
                fresh.execute("DELETE FROM games WHERE id = ?", (game.header.id,))
        same = [game for game in found if game.header.seed == latest.header.seed]
        self._insert(max(same, key=_how_much), fresh)

    def _insert(self, game: FoundGame, fresh: sqlite3.Connection) -> None:
        for table, entries in game.rows.items():
            if table in ("games", "seats", "steps"):
                rows.insert(fresh, {table: entries})
            else:
                _insert_loosely(fresh, table, entries)
        assert game.header.id is not None
        if not seals.is_sealed(fresh, game.header.id):
            game_rows.reseal(fresh, game.header.id, self._catalogue)

    def _follow_renaming(self, game: FoundGame, latest: FoundGame, fresh: sqlite3.Connection) -> None:
        """A player may have been renamed since the copy was made."""
        if game.seal != latest.seal and game.header.id:
            with suppress(sqlite3.DataError):
                write_names(fresh, game.header.id, latest.header.players, self._catalogue)

    def _is_whole(self, found: list[FoundGame], stored: Row) -> bool:
        latest = _latest(found)
        if stored["revision"] > latest.header.revision:
            return True
        if latest.seal not in (None, stored["seal"]) or stored["cursor"] != latest.header.cursor:
            return False
        # An unfinished game may have gone on since the copy, unless the spares show what was played instead.
        is_only_copied = len(found) == 1 and self._copy.header(stored["id"], self._catalogue)
        return not (is_only_copied and stored["status"] == Status.PLAYING) or bool(_handed_out(self._spares))

    def _table(self, table: str) -> list[Row]:
        """An older source is read only if the newer ones fail, since it may hold rows deleted since."""
        found: list[Row] = []
        for source in self._files:
            found += source.readable_rows(table)
            if source.rows(table) is not None and (found or source is self._files[-1]):
                return found
        return found + self._spares.readable_rows(table) + self._copy.readable_rows(table)

    def _binned(self) -> set[int]:
        return {int(the_bin.entry_of(row)[0].subject) for row in self._bin if row["kind"] == "game"}

    def _stored_games(self) -> tuple[set[int], bool]:
        """The numbers of the games that were there, and whether those are surely all."""
        stored, sure, binned = set[int](), True, self._binned()
        for source in self._files:
            listed, is_complete = self._listed(source)
            stored, sure = stored | listed, sure and is_complete
        for source in (self._spares, self._copy):
            stored |= self._listed(source)[0] - binned
        # The copy has all that is older, so the numbers handed out since may still show that none is missing.
        newest = max(map(_handed_out, [*self._files, self._spares]))
        since_the_copy = set(range(_handed_out(self._copy) + 1, newest + 1))
        return stored, sure or (newest > 0 and since_the_copy <= stored | binned)

    def _listed(self, source: Source) -> tuple[set[int], bool]:
        lists = [set(ids) for ids in map(source.numbers, _GAME_IDS) if ids is not None]
        listed = {game_id for ids in lists for game_id in ids if 0 < game_id < _HIGHEST_ID}
        # One list alone proves nothing: the page at a cut reads as sound, but with rows missing.
        is_complete = lists.count(listed) >= 2
        game_id = last = 0
        while not is_complete and (game_id := game_id + 1) < last + LONGEST_GAP:
            if game_id in listed or source.header(game_id, self._catalogue):
                listed.add(last := game_id)
        return listed, is_complete


def _spares(data_dir: Path) -> Source:
    db = sqlite3.connect(":memory:", check_same_thread=False)
    migrate(db)
    spares.catch_up(db, spares.spare_games(data_dir))
    return Source(db)


def _newest_copy(data_dir: Path, *, head_will_do: bool = False) -> Source:
    for path in automatic_copies(data_dir):
        try:
            return Source((read_head(path) if head_will_do else None) or read_backup(path, data_dir)[0])
        except BadBackup:
            keep_for_good(path)
    return Source(sqlite3.connect(":memory:", check_same_thread=False))


def _handed_out(source: Source) -> int:
    """The highest number that a game has had, or 0 if that cannot be read."""
    numbers = source.numbers("SELECT seq FROM sqlite_sequence WHERE name = 'games'") or ()
    return max((number for number in numbers if number < _HIGHEST_ID), default=0)


def _latest(found: list[FoundGame]) -> FoundGame:
    """Of the first source's game: after a restore, an old copy may have another under the same number."""
    same = (game for game in found if game.header.seed == found[0].header.seed)
    return max(same, key=lambda game: game.header.revision)


def _is_same_save(game: FoundGame, other: FoundGame) -> bool:
    """Games from before the revisions were counted are told apart by how far they have come."""
    one, two = game.header, other.header
    return (one.seed, one.revision, one.cursor, one.status) == (
        two.seed,
        two.revision,
        two.cursor,
        two.status,
    )


def _how_much(game: FoundGame) -> tuple[bool, int]:
    (row,) = game.rows["games"]
    return row["status"] == Status.FINISHED, row["cursor"]


def _is_player(row: Row) -> bool:
    """Whether the row has an id and a name. Also resets its other columns if they are garbled."""
    try:
        row["profile"] = json.dumps(dict(json.loads(row["profile"])), allow_nan=False)
    except UNREADABLE:
        row.pop("profile", None)
    try:
        row["former_names"] = json.dumps(list(map(str, json.loads(row["former_names"]))))
    except UNREADABLE:
        row.pop("former_names", None)
    if type(row.get("last_game")) is not int:
        row["last_game"] = 0
    return type(row.get("id")) is int and isinstance(row.get("name"), str) and row["name"] != ""


def _is_bin_entry(row: Row) -> bool:
    with suppress(*UNREADABLE):
        return bool(the_bin.entry_of(row))
    return False


def _insert_loosely(fresh: sqlite3.Connection, table: str, entries: list[Row]) -> None:
    for row in entries:
        with suppress(sqlite3.IntegrityError):  # Damage can look like any value.
            rows.insert(fresh, {table: [row]})


def _reserve_ids(fresh: sqlite3.Connection, last: int) -> None:
    """So that no new game takes the number of one that is still to come back."""
    if not fresh.execute(
        "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'games'", (last,)
    ).rowcount:
        fresh.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (last,))
