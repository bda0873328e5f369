"""python -m benchmarks.phone_chaos [GAMES] [SEED] [--plant BUG]

After each game, what the phones were told is compared with what the database holds. The seed fixes the
phones' dice but not the timing, so each fault is printed with its game's record.
"""

import argparse
import asyncio
import signal
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.phone_chaos.run import Run
from companion.sim.bugs import FOR_PHONES as BUGS


async def main(games: int, seed: int, plant: str | None) -> int:
    with TemporaryDirectory() as folder:
        run = Run(Path(folder), seed, plant)
        playing = asyncio.create_task(run.play(games))
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, playing.cancel)
        with suppress(asyncio.CancelledError):  # Stopped early, it reports on the games so far.
            await playing
    print(*(f"{what}: {count}" for what, count in sorted(run.counts.items())), *run.faults, sep="\n")
    print(f"faults: {len(run.faults)}")
    return int(bool(run.faults) or run.counts["games"] < games)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=200)
    parser.add_argument("seed", type=int, nargs="?", default=1)
    parser.add_argument("--plant", choices=BUGS, help="a bug in the table, to see that it is found")
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))
