"""Whether time grows in step with the input, and whether a store can outgrow its copies."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.games import quiet_game
from benchmarks.measuring import run_python
from benchmarks.parts.bad_input import GAME, MB, TURN, at_rest, filled, report_with
from benchmarks.parts.chores import MORE_MEGABYTES, SMALL_STORE
from benchmarks.parts.commands import time_of
from benchmarks.rows import Counted, Row
from benchmarks.run import Run, with_games
from companion.devices.protocol import FrameParser
from companion.games.listed import GAMES
from companion.sim.runs.report_replay import replay
from companion.station.report_file import parse_report
from companion.storage.recordings.files import parse_recording
from companion.storage.records import parse_record

IN_STEP = 1.25  # Four times the input may take so many times four times as long.
LIKE_GAMES = (100, 200, 400, 800)
START_MS, EACH_GAME_MS = 2000, 50
IMPORT = ("-m", "companion", "import", "--data-dir")


def _feed_the_serial_line(data: bytes) -> None:
    parser = FrameParser()
    for at in range(0, len(data), 8192):
        parser.feed(0.0, data[at : at + 8192])


# Each reader, its largest size, and input of a given size.
READERS: dict[str, tuple[Callable[[bytes], object], int, Callable[[int], bytes]]] = {
    "a record": (lambda data: parse_record(data.decode(), GAMES), MB, lambda size: GAME + filled(TURN, size)),
    "a recording": (parse_recording, 1_600_000, at_rest),
    "a problem report": (
        lambda data: replay(parse_report(data, GAMES)),
        8000,
        lambda size: report_with([["tilt", "south"], ["confirm"], ["roll", 1], ["end-turn"]] * (size // 4)),
    ),
    "noise on the serial line": (
        _feed_the_serial_line,
        16 * MB,
        lambda size: filled(b"$" + b"x" * 999, size),
    ),
}


def measure(run: Run) -> Iterator[Row]:
    yield from _like_games(run)
    yield from _one_more_game(run)
    for name, (read, largest, make) in READERS.items():
        seconds = []
        for data in (make(largest // part // run.times(1, 50)) for part in (4, 1)):
            began = time.process_time()
            read(data)
            seconds.append(time.process_time() - began)
        steepness, remark = seconds[1] / seconds[0] / 4, f"the largest takes {seconds[1]:.2f} s"
        yield Row(f"read {name} of four times the size", steepness, IN_STEP, "x linear", Counted.CPU, remark)


def _like_games(run: Run) -> Iterator[Row]:
    chance, files = run.chance("like games"), list[Path]()
    for count in (5,) if run.brief else LIKE_GAMES:
        while len(files) < count:
            files.append(Path(f"{len(files)}.txt"))
            files[-1].write_text(quiet_game(chance, 12), "utf-8")
        used = run_python(*IMPORT, run.folder(), *files)
        name = f"companion import: {count} unfinished games with one set-up"
        yield time_of(name, used, START_MS + EACH_GAME_MS * count)


def _one_more_game(run: Run) -> Iterator[Row]:
    """The last store has over 128 MB, if the big one has 20,000 games."""
    peaks = []
    for games in (SMALL_STORE, run.games, run.games * 3 // 2):
        store = run.store(games)
        before = set(store.glob("copies/*"))
        used = run_python(*IMPORT, store, "0.txt")
        assert used.status == 0, used.errors
        peaks.append(used.megabytes)
        name = f"companion import and its copy, {with_games(games)}"
        if peaks[1:]:
            yield Row(
                f"{name}, memory above {SMALL_STORE}'s",
                peaks[-1] - peaks[0],
                MORE_MEGABYTES,
                "MB",
                Counted.MEMORY,
            )
    size = f"{(store / 'games.sqlite').stat().st_size / MB:.0f} MB"
    yield Row(
        f"{name}: copies not made", not set(store.glob("copies/*")) - before, 0, "", Counted.COUNT, size
    )
