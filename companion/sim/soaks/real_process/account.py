"""What the screen has shown, kept outside the app and compared with what each kill leaves."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.sim.soaks.real_process.messages import Record, Shown
from companion.storage.backup import BadBackup, read_backup
from companion.table.notices import PASSING
from companion.table.view import View

# The fields of the games' views that a restart must bring back. Scenes, hints and sentences may change.
LASTING = (
    "game", "setup", "occupants", "given_up", "undo", "redo", "turn", "active", "over",
    "pips", "rolled", "cards", "waiting",
    "players", "trail", "round", "referee", "face_up", "last_turn", "table",
)  # fmt: skip


class Failure(Exception):
    pass


class Account:
    def __init__(self) -> None:
        self.view: View | None = None  # The latest that was shown, by any life of the app.
        self.steps_shown = 0
        self.saved_unshown = 0  # Kills that came between saving a step and showing it.
        self._games: dict[int, Record] = {}  # Each as it was last shown, or later found stored.
        self._on_the_table: Record | None = None
        self._played: list[Record | None] = []  # By this life of the app.
        self._shown: int | None = None  # Which of those the screen has reached.
        self._facts: dict[str, object] | None = None  # Of `_on_the_table`, if it has been shown.

    def lines(self) -> list[tuple[str, ...]]:
        """The actions of the game on the screen."""
        lines: list[tuple[str, ...]] = []
        if record := self._on_the_table:
            for _what, added, retracts, *_rest in map(json.loads, record.steps[: record.cursor]):
                lines[len(lines) - retracts :] = map(tuple, added)
        return lines

    def played(self, record: Record | None) -> None:
        self._played.append(record)

    def shown(self, shown: Shown) -> None:
        view, record = shown.view, self._played[shown.played]
        for notice in view.notices:
            if notice.topic != PASSING:
                raise Failure(f"the screen warns: {notice.text}")
        if self._shown is None:
            self._check_resumed(view, record)
        self.steps_shown += record not in (None, self._on_the_table)
        self._adopt(record)
        self.view, self._shown, self._facts = view, shown.played, _facts(view)

    def check_files(self, data_dir: Path) -> None:
        """After each life: the disk has all that was shown, and otherwise only what was played later."""
        stored, on_the_table = read_stored(data_dir)
        later = self._played[0 if self._shown is None else self._shown + 1 :]
        if on_the_table not in (self._on_the_table, *later):
            raise Failure(f"the screen showed {_words(self._on_the_table)}; stored is {_words(on_the_table)}")
        for seed in self._games.keys() | stored.keys():
            found, known = stored.get(seed), self._games.get(seed)
            if found != known and (found is None or found not in later):
                raise Failure(f"the screen had shown {_words(known)}; stored is {_words(found)}")
        if on_the_table != self._on_the_table:
            self.saved_unshown += 1
            self._facts = None
        self._games, self._on_the_table, self._played, self._shown = stored, on_the_table, [], None
        _check_copies(data_dir)

    def _adopt(self, record: Record | None) -> None:
        self._on_the_table = record
        if record:
            self._games[record.seed] = record

    def _check_resumed(self, view: View, record: Record | None) -> None:
        """`record` may be later than what was resumed, since the sensors can be quicker than the screen."""
        stored, resumed = self._on_the_table, self._played[0]
        if resumed != stored and not _goes_on_from(stored, resumed):
            raise Failure(f"stored was {_words(stored)}; the app resumed {_words(resumed)}")
        if record == stored and self._facts is not None:
            now = _facts(view)
            for name, before in self._facts.items():
                if now.get(name) != before:
                    raise Failure(f"before the kill `{name}` was {before}; now it is {now.get(name)}")


def read_stored(data_dir: Path) -> tuple[dict[int, Record], Record | None]:
    """All games by seed, and the one on the table. It reads a copy, so the app finds the files untouched."""
    with TemporaryDirectory() as folder:
        for name in ("games.sqlite", "games.sqlite-wal"):
            if (data_dir / name).exists():
                shutil.copy(data_dir / name, folder)
        try:
            with closing(sqlite3.connect(Path(folder, "games.sqlite"))) as db:
                return _read_games(db)
        except sqlite3.DatabaseError as error:
            raise Failure(f"the database is damaged: {error}") from None


def _read_games(db: sqlite3.Connection) -> tuple[dict[int, Record], Record | None]:
    if (verdict := db.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(verdict)
    if not db.execute("PRAGMA user_version").fetchone()[0]:
        return {}, None  # The very first start was killed.
    games = {}
    for number, seed, cursor in db.execute("SELECT id, seed, cursor FROM games").fetchall():
        steps = db.execute("SELECT step FROM steps WHERE game_id = ? ORDER BY number", (number,))
        games[number] = Record(seed, cursor, tuple(step for (step,) in steps))
    (current,) = db.execute("SELECT game_id FROM on_the_table").fetchone() or (None,)
    return {record.seed: record for record in games.values()}, games.get(current)


def _check_copies(data_dir: Path) -> None:
    for path in data_dir.glob("copies/*.zip"):
        try:
            read_backup(path)[0].close()
        except BadBackup as refusal:
            raise Failure(f"the automatic copy {path.name} cannot be restored: {refusal}") from None


def _goes_on_from(stored: Record | None, resumed: Record | None) -> bool:
    """The app may take a step by itself before its first frame, such as a computer player's."""
    if not (stored and resumed and stored.seed == resumed.seed and resumed.cursor > stored.cursor):
        return False
    return resumed.steps[: stored.cursor] == stored.steps[: stored.cursor]


def _facts(view: View) -> dict[str, object]:
    game, board = view.game, getattr(view.game, "board", None)
    if getattr(game, "end_unconfirmed", False):
        # A restart asks about the counters again before it counts that last catch.
        return {"position": board and board.position}
    facts = {name: getattr(game, name) for name in LASTING if hasattr(game, name)}
    return facts | {"position": board and board.position, "result": view.result and view.result.standings}


def _words(record: Record | None) -> str:
    if record is None:
        return "no game"
    return f"game {record.seed} at step {record.cursor} of {len(record.steps)}, {record.steps[-1:]}"
