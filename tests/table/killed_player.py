"""Plays for ever on the app's own thread, and prints each view as the screen would get it."""

import os
import time
from itertools import count
from random import Random

from companion.games.highly_suspect.rules.actions import Roll, Stop
from companion.station.threads import Threads
from tests.storage.evening import Evening


def play_for_ever(seed, folder, _connection):
    app, chance = Evening(folder), Random(seed)

    def show(view):
        os.write(1, f"{app.table.activity.journal.cursor} {view.game.turn} {view.game.pips}\n".encode())

    app.station.on_view.append(show)
    if app.game is None:
        app.play(0)
    Threads(app.station, clock=count(1).__next__).start_table()
    while True:
        app.station.post(chance.choice([Stop(), Roll(1), Roll(2), Roll(3)]))
        time.sleep(0.001)
