"""What a part is given: the seed, the sizes, and stores of games in the measured checkout's own format."""

import fcntl
import hashlib
import json
import shutil
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from typing import NamedTuple

import companion
from benchmarks.games import quiet_game
from companion.games.listed import GAMES
from companion.sim.app import SimulatedApp
from companion.sim.tours import past_games
from companion.storage.database import Database
from companion.storage.records import parse_record
from companion.table.events import ContinueGame

FIRST_COPY_SECONDS = 10


class Run(NamedTuple):
    seed: int
    games: int  # In the big store.
    brief: bool
    records: list[str]  # The games that are stored, over and over.
    cache: str

    def times(self, usually: int, briefly: int = 1) -> int:
        return briefly if self.brief else usually

    def chance(self, purpose: str) -> Random:
        return Random(f"{self.seed} {purpose}")

    def folder(self) -> Path:
        """A new one in the part's working directory, which goes when the part ends."""
        return Path(mkdtemp(dir=".")).resolve()

    def store(self, games: int) -> Path:
        """A data folder for this part alone. The app has run in it, and has made its automatic copy."""
        digest = hashlib.sha256(json.dumps(self.records).encode())
        for source in sorted(Path(companion.__file__).with_name("storage").glob("*.py")):
            digest.update(source.read_bytes())
        kept = Path(self.cache, f"bench-{games}-{digest.hexdigest()[:12]}")
        with kept.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not kept.exists():
                shutil.move(self._new_store(games), draft := kept.with_suffix(".draft"))
                draft.rename(kept)
        return Path(shutil.copytree(kept, self.folder() / "data"))

    def game_in_play(self) -> Path:
        """A data folder in which the app resumes a quiet game of four, some 40 tilts in."""
        _fill(folder := self.folder(), [quiet_game(self.chance("in play"), 20)], 1)
        with closing(SimulatedApp(folder)) as sim:
            sim.tap(ContinueGame("highly-suspect"))
        return folder

    def _new_store(self, games: int) -> Path:
        _fill(folder := self.folder(), self.records[:games], games)
        with closing(SimulatedApp(folder)) as sim:
            sim.wait(FIRST_COPY_SECONDS)
        return folder


def _fill(folder: Path, records: list[str], games: int) -> None:
    plays = [parse_record(record, GAMES) for record in records]
    with closing(Database(folder, GAMES)) as database:
        database.write(lambda db: past_games.store(db, plays, games // max(1, len(plays))))


def with_games(count: int) -> str:
    """The end of a row's name."""
    return f"{count:,} games" if count else "new store"
