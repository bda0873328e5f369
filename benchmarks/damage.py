"""What survives damage to a store of 200 games: `python -m benchmarks.damage [GAMES]`.

First a folder that was killed in mid-game suffers each single loss. Then, in the large store,
each page is zeroed in turn, and the file is cut at 50 places, with and without the automatic copies.
Exits with status 1 if a notice was untrue or a backup did not restore.
"""

import logging
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.storage.sweep import (
    after_a_loss,
    build_store,
    damages,
    killed_in_mid_game,
    loss_faults,
    single_losses,
    stored_games,
    trial,
)

CUTS = 50


def in_mid_game() -> bool:
    with TemporaryDirectory() as scratch:
        killed_in_mid_game(folder := Path(scratch))
        truth, losses = after_a_loss(folder), single_losses(folder)
        faults = [
            f"  {what}: {fault}"
            for what, loss in losses.items()
            for fault in loss_faults(folder, truth, *loss)
        ]
    print(f"after a kill in mid-game, {len(losses)} single losses: {len(faults)} faults", *faults, sep="\n")
    return not faults


def main(games: int) -> bool:
    logging.disable()
    sound = in_mid_game()
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        build_store(folder, games)
        truth = stored_games(folder)
        for kind, ways in damages(folder, CUTS).items():
            for with_copies in (False, True):
                trials = {name: trial(folder, truth, damage, with_copies) for name, damage in ways.items()}
                whole = [one.whole for one in trials.values()]
                in_part, total = sum(one.in_part for one in trials.values()), games * len(trials)
                faults = [f"  {name}: {fault}" for name, one in trials.items() for fault in one.faults]
                unsure = sum("may not" in one.notice for one in trials.values())
                print(
                    f"{kind}, {len(trials)} trials, {'with' if with_copies else 'without'} copies:"
                    f" {sum(whole) / total:.2%} whole, {in_part / total:.2%} in part,"
                    f" {1 - (sum(whole) + in_part) / total:.2%} lost; at worst {min(whole)} whole;"
                    f" {unsure} notices unsure; {len(faults)} faults",
                    *faults,
                    sep="\n",
                    flush=True,
                )
                sound = sound and not faults
    return sound


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if len(sys.argv) > 1 else 200))
