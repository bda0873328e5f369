"""The app's process: `launch`, as the `companion` command calls it. `process.py` gives the arguments."""

import faulthandler
import gc
import signal
import sys
from contextlib import nullcontext
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Lock

from benchmarks.real_process.messages import Dying, Moment
from benchmarks.real_process.traps import Traps


def main(data_dir: str, descriptor: str, die_at: str, planted: str, *wires: str) -> None:
    gc.disable()
    faulthandler.enable()
    faulthandler.register(signal.SIGUSR1)  # So that the soak can ask where a hung app stands.
    soak, lock = Connection(int(descriptor)), Lock()

    def tell(message: object) -> None:
        with lock:
            soak.send(message)

    traps = Traps(lambda moment: tell(Dying(moment)))
    traps.install()

    from benchmarks.real_process.reporter import Reporter
    from companion.cli.launch import launch
    from companion.sim.bugs import BUGS

    traps.armed = Moment(die_at) if die_at else None
    with BUGS[planted].planted() if planted else nullcontext():
        launch(Path(data_dir), Reporter(soak, tell, traps, *wires), size=(800, 480))


if __name__ == "__main__":
    main(*sys.argv[1:])
