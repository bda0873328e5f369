"""Time a backup and a restore of 10,000 games: `python -m benchmarks.backup`."""

from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

from companion.sim.app import SimulatedApp
from companion.sim.tours.past_games import family_games, store
from companion.table.system_events import BackUp, Restore

NAMES = ("Ada", "Ben", "Noor", "Grandpa Joe", "Mia", "Tom")
DIFFERENT_GAMES, GAMES = 50, 10_000


def main() -> None:
    plays = family_games(NAMES, DIFFERENT_GAMES, Random(0))
    with TemporaryDirectory() as scratch, closing(SimulatedApp(Path(scratch, "data"))) as sim:
        sim.station.table.store.database.write(lambda db: store(db, plays, GAMES // DIFFERENT_GAMES))
        file = sim.computer.plug_in(Path(scratch, "stick")) / "table-companion-backup-001.zip"
        for job in (BackUp(), Restore(file)):
            start = process_time()
            sim.tap(job)
            print(f"{process_time() - start:.1f} s of CPU: {sim.view.system.outcome}")
        print(f"The file has {file.stat().st_size / 1e6:.1f} MB.")


if __name__ == "__main__":
    main()
