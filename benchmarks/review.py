"""How long the table takes to open the review of a long game, and to begin practice from its last move."""

import statistics
import tempfile
import time
from pathlib import Path
from random import Random

from companion.rules.events import Event
from companion.sim.app import SimulatedApp
from companion.sim.purrrlock.players import TIMID
from companion.sim.tours.past_games import dealt_game, highly_suspect_game, purrrlock_game, store
from companion.table.events import StartPractice
from companion.table.history.events import ShowReview

NAMES = ("Ada", "Ben", "Noor", "Mia", "Tom")
GAMES, TRIES = 50, 9


def milliseconds(app: SimulatedApp, event: Event) -> str:
    """Of this thread's processor time, since the computer may be shared."""
    times = []
    for _try in range(TRIES):
        began = time.thread_time()
        app.send(event)
        times.append(1000 * (time.thread_time() - began))
    return f"first {times[0]:.0f} ms, median {statistics.median(times):.0f} ms"


def main() -> None:
    chance = Random(24)
    kinds = {
        "Highly Suspect!": lambda: highly_suspect_game(NAMES[:4], chance),
        "Purrrlock Holmes, dealt": lambda: dealt_game(NAMES, chance),
        "Purrrlock Holmes, real cards": lambda: purrrlock_game(NAMES, chance, TIMID),
    }
    longest = [
        max((make() for _game in range(GAMES)), key=lambda play: len(play.actions)) for make in kinds.values()
    ]
    with tempfile.TemporaryDirectory() as folder:
        app = SimulatedApp(Path(folder))
        app.table.store.database.write(lambda db: store(db, longest))
        for number, (kind, play) in enumerate(zip(kinds, longest, strict=True), start=1):
            print(f"{kind}: the longest of {GAMES} games has {len(play.actions)} actions")
            print("  review:", milliseconds(app, ShowReview(number)))
            assert app.view.history
            assert app.view.history.review
            last = [moment for moment in app.view.history.review.moments if moment.venues][-1]
            print("  practice:", milliseconds(app, StartPractice(number, last.made, last.venues[0])))
        app.close()


if __name__ == "__main__":
    main()
