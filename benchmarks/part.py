"""The process of one part and one checkout: `python -m benchmarks.part NAME`. Its files are in its folder."""

import json
import sys
from importlib import import_module
from pathlib import Path

from benchmarks.run import Run

if __name__ == "__main__":
    run = Run(**json.loads(Path("run.json").read_text()))
    with Path("rows.json").open("w") as rows:
        for row in import_module(f"benchmarks.parts.{sys.argv[1]}").measure(run):
            print(json.dumps(row), file=rows, flush=True)
