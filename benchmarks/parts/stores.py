"""Makes the stores that the other parts use, and keeps them for the next run."""

from collections.abc import Iterator

from benchmarks.rows import Counted, Row
from benchmarks.run import Run, with_games

MOST_KB_A_GAME = 10


def measure(run: Run) -> Iterator[Row]:
    for games in (run.games * 3 // 2, run.games // 10, run.games):
        size = (run.store(games) / "games.sqlite").stat().st_size
    yield Row(
        f"a game on the disk, {with_games(games)}", size / games / 1000, MOST_KB_A_GAME, "KB", Counted.COUNT
    )
