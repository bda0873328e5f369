"""Time and peak memory of every command. Those that take a data folder get stores of three sizes."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.measuring import Usage, paced, run_python
from benchmarks.rows import FAILED, Counted, Row
from benchmarks.run import Run, with_games

SAMPLES = Path(__file__).resolve().parents[2] / "tests/samples"
AT_ONCE_MS = 1000
TRIES, TRY_AGAIN_BELOW_SECONDS = 3, 0.6


class Command(NamedTuple):
    line: str  # Its files are in the part's folder.
    budget_ms: int = AT_ONCE_MS
    has_store: bool = False
    statuses: tuple[int, ...] = (0,)
    megabytes: int = 100


COMMANDS = (
    Command("--version"),
    Command("--help"),
    Command("doctor", 3000, has_store=True, statuses=(0, 1)),
    Command("export", has_store=True, statuses=(0, 2)),  # A new store has nothing to export.
    Command("flash --port no-pico", has_store=True, statuses=(2,)),
    Command("history", 3000, has_store=True),
    Command("history --csv -", 5000, has_store=True),
    Command("import new.txt", 5000, has_store=True),
    Command("match easy greedy", 5000, has_store=True),
    Command("match hard greedy", 30_000),
    Command("match hard greedy --game purrrlock", 30_000),
    Command("record new.csv --simulate --seconds 60", 3000),
    Command("replay new.txt"),
    Command("scenario scenario-v1.txt", 3000),
    Command("scenario report-v1.zip", 3000),
    Command("scenario --shipped", 30_000),
    Command("screenshots pictures", 180_000, megabytes=400),
    Command("soak --games 4 --jobs 1", 30_000),
    Command("sound", has_store=True),
    Command("template default", has_store=True),
    Command("tilts rig106.csv.gz --calibration rig106.cal.csv.gz", 2000),
)


def measure(run: Run) -> Iterator[Row]:
    for sample in ("scenario-v1.txt", "report-v1.zip", "tilts/rig106.csv.gz", "tilts/rig106.cal.csv.gz"):
        shutil.copy(SAMPLES / sample, ".")
    Path("new.txt").write_text(
        next(one for one in run.records if "Ada" in one).replace("Ada", "Eve"), "utf-8"
    )
    for games in (0,) if run.brief else (0, run.games // 10, run.games):
        store = run.store(games)
        for command in COMMANDS:
            if command.has_store or not (games or (run.brief and command.budget_ms > 5000)):
                yield from _rows(command, f", {with_games(games)}" if command.has_store else "", store, run)


def _rows(command: Command, ending: str, store: Path, run: Run) -> Iterator[Row]:
    """The median try, since a short command is soon disturbed."""
    words = command.line.split()
    if words[0] in ("match", "soak"):
        words += ["--seed", str(run.seed)]
    tries = [_try(words, store, command)]
    while len(tries) < run.times(TRIES) and tries[0].cpu_seconds < TRY_AGAIN_BELOW_SECONDS:
        tries.append(_try(words, store, command))
    used = sorted(tries, key=lambda one: paced(one.seconds, one.cpu_seconds))[len(tries) // 2]
    name = f"companion {command.line.split(' --calibration')[0]}{ending}"
    yield time_of(name, used, command.budget_ms, command.statuses)
    yield Row(f"{name}, memory", used.megabytes, command.megabytes, "MB", Counted.MEMORY)


def _try(words: list[str], store: Path, command: Command) -> Usage:
    Path("new.csv").unlink(missing_ok=True)
    if words[0] == "import":
        shutil.rmtree("changed", ignore_errors=True)
        store = shutil.copytree(store, Path("changed"))
    folder = ("--data-dir", store) if command.has_store else ()
    return run_python("-m", "companion", *words, *folder, patience=max(30, command.budget_ms // 1000))


def time_of(name: str, used: Usage, budget_ms: int, statuses: tuple[int, ...] = (0,)) -> Row:
    if used.cut_short or (used.status in statuses and "Traceback" not in used.errors):
        ms = paced(used.seconds, used.cpu_seconds)
        return Row(name, ms, budget_ms, "ms", Counted.PACED, cut_short=used.cut_short)
    return Row(name, FAILED, budget_ms, "ms", Counted.PACED, used.errors.rpartition("\n")[2][:60])
