"""Past games and what each player has done. It replays only games whose seals do not hold."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from msgspec import field
from msgspec.structs import fields

from companion.frozen import Frozen, replace
from companion.language import Text
from companion.rules.catalogue import Catalogue
from companion.rules.game import Standing
from companion.storage.game_rows import GARBLED, last_played, read_journal, standing_of
from companion.storage.journal import Journal, Obstacle, Status, Unreplayable
from companion.storage.seals import is_sealed
from companion.storage.seat_names import due_names

# For queries of `games` joined with `seats`: the seats whose results count for their players.
COUNTED = f"status = '{Status.FINISHED}' AND NOT practice AND NOT stood_in"
COUNTED_GAMES = "games INDEXED BY games_counted"  # It spares such a query the games' long rows.

_STANDING = ", ".join(entry.name for entry in fields(Standing))


class Summary(Frozen):
    number: int | None  # None until the disk has it.
    game: str
    started: float
    status: Status
    players: tuple[str, ...]
    standings: tuple[Standing, ...]
    obstacle: Obstacle | None = None  # Why it cannot be opened. Only `checked` finds every reason.
    remarks: Mapping[str, Text] = field(default_factory=dict)  # By name. Only `checked` finds them.
    practice: bool = False

    @classmethod
    def of(cls, journal: Journal) -> "Summary":
        standings = journal.standings or (Standing(None),) * len(journal.players)
        return cls(
            journal.id,
            journal.game,
            journal.started,
            journal.status,
            journal.players,
            standings,
            practice=journal.practice,
        )

    def checked(self, journal: Journal) -> "Summary":
        try:
            play = journal.play()
        except Unreplayable as problem:
            return replace(self, obstacle=problem.obstacle)
        return replace(self, remarks=play.game.remarks(play.setup))

    @property
    def finished(self) -> bool:
        return self.status is Status.FINISHED

    @property
    def seats(self) -> list[tuple[str, Standing]]:
        return list(zip(self.players, self.standings, strict=True))


class Totals(Frozen):
    """Over finished games, less practice and those in which stand-ins played most of this player's turns."""

    games: int = 0
    wins: int = 0
    demotions: int = 0
    catches: int = 0
    guesses: int = 0
    right_guesses: int = 0
    best_score: int | None = None


class Career(Frozen):
    id: int
    name: str
    by_game: dict[str, Totals] = field(default_factory=dict)

    def at(self, game: str) -> Totals:
        return self.by_game.get(game, Totals())

    @property
    def games(self) -> int:
        return sum(totals.games for totals in self.by_game.values())


def count_games(db: sqlite3.Connection, game: str | None = None, *, unfinished: bool = False) -> int:
    query = f"SELECT count(*) FROM games {_only(game, unfinished)}"
    count: int = db.execute(query, {"game": game}).fetchone()[0]
    return count


def summaries(
    db: sqlite3.Connection,
    catalogue: Catalogue,
    game: str | None = None,
    *,
    unfinished: bool = False,
    skip: int = 0,
    most: int = -1,
    oldest_first: bool = False,
) -> Iterator[Summary]:
    """The latest first: by number, because a Pi's clock cannot be trusted."""
    chosen = f"SELECT id FROM games {_only(game, unfinished)} ORDER BY id DESC LIMIT :most OFFSET :skip"
    for summary in _as_stored(
        db, chosen, {"game": game, "skip": skip, "most": most}, "ASC" if oldest_first else "DESC"
    ):
        assert summary.number is not None
        if not is_sealed(db, summary.number) and (journal := read_journal(db, summary.number, catalogue)):
            summary = replace(summary, status=journal.status, standings=Summary.of(journal).standings)
        yield summary


def unfinished(db: sqlite3.Connection, game: str, most: int) -> list[Summary]:
    """The one that was last on the table first, and then the latest."""
    values = {"game": game, "most": most, "last": last_played(db, game)}
    chosen = f"SELECT id FROM games {_only(game, True)}"
    last = _as_stored(db, f"{chosen} AND id = :last", values)
    return [*last, *_as_stored(db, f"{chosen} AND id != :last ORDER BY id DESC LIMIT :most", values)][:most]


def _as_stored(
    db: sqlite3.Connection, chosen: str, values: Mapping[str, object], order: str = "DESC"
) -> Iterator[Summary]:
    rows = db.execute(
        f"SELECT id, game, started, status, setup, steps_lost, practice, {_STANDING}"
        f" FROM games JOIN seats ON game_id = id WHERE id IN ({chosen}) ORDER BY id {order}, seat",
        values,
    )
    for (number, kind, started, status, setup, steps_lost, practice), seats in groupby(
        rows, lambda row: row[:7]
    ):
        obstacle = Obstacle.STEPS_LOST if steps_lost else None
        try:
            lines = json.loads(setup)
            names = due_names(db, number) or tuple(str(words[1]) for words in lines if words[0] == "player")
            standings = tuple(standing_of(*row[7:]) for _name, row in zip(names, seats, strict=True))
            summary = Summary(
                number,
                kind,
                float(started),
                Status(status),
                names,
                standings,
                obstacle,
                practice=bool(practice),
            )
        except GARBLED as error:
            raise sqlite3.DataError(f"game {number} is damaged: {error}") from error
        yield summary


def careers(db: sqlite3.Connection) -> list[Career]:
    """Every player, whoever played last first."""
    players = {
        player_id: Career(player_id, name)
        for player_id, name in db.execute("SELECT id, name FROM players ORDER BY last_game DESC, id")
    }
    # DISTINCT, because after a merge one player may hold two seats of a game.
    rows = db.execute(
        "SELECT player_id, game, count(DISTINCT id), count(DISTINCT iif(won, id, NULL)),"
        " count(DISTINCT iif(demoted, id, NULL)), sum(catches), sum(guesses), sum(right_guesses), max(score)"
        f" FROM {COUNTED_GAMES} CROSS JOIN seats ON id = game_id WHERE {COUNTED} GROUP BY player_id, game"
    )
    for player_id, game, *totals in rows:
        if player_id in players:
            players[player_id].by_game[game] = Totals(*totals)
    return list(players.values())


def as_called_today(db: sqlite3.Connection, known: Iterable[Career]) -> list[Career]:
    """A renaming changes no totals, so they need not be added up again."""
    names = dict(db.execute("SELECT id, name FROM players"))
    return [replace(career, name=names.get(career.id, career.name)) for career in known]


def latest_standings(db: sqlite3.Connection, player_id: int, game: str, most: int) -> tuple[Standing, ...]:
    """In the order played."""
    rows = db.execute(
        f"SELECT {_STANDING} FROM seats CROSS JOIN {COUNTED_GAMES} ON id = game_id"
        f" WHERE player_id = ? AND game = ? AND {COUNTED} ORDER BY game_id DESC LIMIT ?",
        (player_id, game, most),
    ).fetchall()
    return tuple(standing_of(*row) for row in reversed(rows))


def _only(game: str | None, unfinished: bool) -> str:
    conditions = ["game = :game" if game else "1", f"status = '{Status.PLAYING}'" if unfinished else "1"]
    return f"WHERE {' AND '.join(conditions)}"
