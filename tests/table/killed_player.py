"""Plays for ever on the app's own threads, and prints each view as the screen would get it."""

import os
import sys
import time
from pathlib import Path
from random import Random

from companion.games.highly_suspect.rules.actions import Roll, Stop
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, Setup
from companion.games.listed import GAMES
from companion.station.station import Station
from companion.station.threads import Threads
from companion.table.events import StartGame
from companion.table.table import Table
from tests.games.highly_suspect.story import PLAYERS

if __name__ == "__main__":
    station, chance = Station(Table(Path(sys.argv[1]), GAMES)), Random(sys.argv[2])

    def show(view):
        journal = station.table.activity.journal
        os.write(1, f"{journal.cursor} {view.game.turn} {view.game.pips}\n".encode())

    station.on_view.append(show)
    ticks = iter(range(10**9))
    Threads(station, clock=lambda: next(ticks)).start_table()
    if station.view().game is None:
        station.post(StartGame(HIGHLY_SUSPECT, Setup(PLAYERS, None)))
    while True:
        station.post(chance.choice([Stop(), Roll(1), Roll(2), Roll(3)]))
        time.sleep(0.001)
