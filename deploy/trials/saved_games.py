"""The games of machine.sh's machine. Run in its root, this saves them. The guest compares them."""

import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

DATA = Path("/var/lib/table-companion")
AT_FIRST = Path("/root/games-at-first")


def rows(folder: Path) -> list[str]:
    """Every row of every table."""
    with closing(sqlite3.connect(f"file:{folder}/games.sqlite?mode=ro", uri=True)) as db:
        return [line for line in db.iterdump() if line.startswith("INSERT")]


def format_of(folder: Path) -> int:
    with closing(sqlite3.connect(f"file:{folder}/games.sqlite?mode=ro", uri=True)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def main() -> None:
    from companion.games.highly_suspect.rules import state
    from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
    from companion.sim.app import SimulatedApp
    from companion.table.events import StartGame

    subprocess.run(["companion", "import", "/src/tests/games/purrrlock/cases/purrrlock-7.txt"], check=True)
    app = SimulatedApp(DATA)
    players = tuple(
        state.Player(name, state.usual_detectives(seat, 2)) for seat, name in enumerate(["Ada", "Ben"])
    )
    app.tap(StartGame(state.HIGHLY_SUSPECT, state.Setup(players, DEFAULT_PARK, state.Options())))
    app.restart()
    app.wait(10)
    app.close()
    shutil.copytree(DATA, AT_FIRST)
    subprocess.run(["chown", "-R", "table-companion:", DATA], check=True)


if __name__ == "__main__":
    main()
