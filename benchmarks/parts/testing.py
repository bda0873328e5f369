"""`companion.testing`, as the manual's example uses it, in a new process."""

import json
import subprocess
import sys
from collections.abc import Iterator
from itertools import pairwise
from operator import sub
from statistics import median

from benchmarks.measuring import paced
from benchmarks.rows import Counted, Row
from benchmarks.run import Run

SCRIPT = r"""import json, sys, time
marks = {}
def mark(name): marks[name] = time.monotonic(), time.process_time()
mark("")
from companion.testing import SimulatedTable
mark("import it")
for which in ("first", "next"):
    table = SimulatedTable(f"build full\nseed {sys.argv[1]}\nplayer Ada\nplayer Ben\nplayer Noor")
    mark(f"open the {which} table")
    table.run("put red a6", "put blue i4", "put green c1", "tap roll 3")
    table.run("fault counter-sticks red", "press east", "wait 1.5")
    assert table.sentence and table.on_board != table.on_screen and table.notices == []
    mark(f"play the example on the {which} table")
    table.run("wait 60")
    mark(f"wait a minute on the {which} table")
    table.close()
    mark(f"close the {which} table")
print(json.dumps(marks))"""
BUDGETS_MS = {"import": 2000, "open": 500, "play": 500, "wait": 3000, "close": 100}


def measure(run: Run) -> Iterator[Row]:
    command = [sys.executable, "-c", SCRIPT, str(run.seed)]
    tries = [json.loads(subprocess.check_output(command)) for _try in range(run.times(3))]
    for before, step in pairwise(tries[0]):
        ms = median(paced(*map(sub, marks[step], marks[before])) for marks in tries)
        yield Row(f"companion.testing: {step}", ms, BUDGETS_MS[step.split()[0]], "ms", Counted.PACED)
