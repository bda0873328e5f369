"""One life of the app, seen from outside: whether it answers, keeps its threads, and logs no error."""

import re
import signal
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from companion.sim.bugs import call_with
from companion.sim.process import AppProcess
from companion.sim.process.wires import Wires
from companion.sim.soaks.real_process.account import Failure
from companion.sim.soaks.real_process.messages import Look, Looked, Moment
from companion.sim.soaks.real_process.reporter import Reporter

HUNG_SECONDS = 20.0
COMPLAINT = re.compile(r"^(Traceback|Fatal|Exception|ERROR|CRITICAL|WARNING companion)", re.MULTILINE)
# pyserial says so after a write that went through, if its thread had to wait 20 ms for the processor.
LATE_WRITE = re.compile(r"^WARNING .*SerialTimeoutException.*\n", re.MULTILINE)
PASSING_THREADS = re.compile(r"background|voice|Thread-.*")  # Each of these ends when its work is done.


class Life(AppProcess):
    def __init__(
        self, data_dir: Path, log: Path, wires: Wires, die_at: Moment | None, bug: str | None
    ) -> None:
        plug = wires.plug()
        with log.open("w") as output:
            super().__init__(
                data_dir,
                run=partial(call_with, bug, Reporter(plug, die_at).run),
                environment={"SDL_AUDIODRIVER": "dummy", "LP_NUM_THREADS": "0"},
                pass_fds=plug.descriptors,
                stdout=output,
                stderr=output,
            )
        self._log = log
        self._threads: frozenset[str] = frozenset()
        self.asked_at: float | None = None  # Since when a `Look` has waited for its answer.
        self.ended = False

    def send(self, message: object) -> None:
        with suppress(ConnectionError):  # It has just died, which `messages` will find.
            self.connection.send(message)

    def look(self) -> None:
        if self.asked_at is None:
            self.asked_at = time.monotonic()
            self.send(Look())

    def messages(self) -> Iterator[object]:
        while not self.ended and self.connection.poll():
            try:
                message = self.connection.recv()
            except (EOFError, OSError):
                self.ended = True
                return
            if isinstance(message, Looked):
                self.asked_at = None
                self._check_threads(message)
            yield message

    def check_it_answers(self) -> None:
        if self.asked_at is not None and time.monotonic() - self.asked_at > HUNG_SECONDS:
            raise self._hung("the window or the table")

    def check_log(self) -> None:
        if COMPLAINT.search(text := LATE_WRITE.sub("", self._log.read_text(errors="replace"))):
            raise Failure(f"the app logged an error:\n{text}")

    def _check_threads(self, looked: Looked) -> None:
        self.check_log()
        if dead := [name for name in self._threads - looked.threads if not PASSING_THREADS.fullmatch(name)]:
            raise Failure(f"a thread has ended: {', '.join(dead)}")
        self._threads = looked.threads
        for device, seconds in looked.unpolled.items():
            if seconds > HUNG_SECONDS:
                raise self._hung(f"the {device}'s thread")

    def _hung(self, what: str) -> Failure:
        self.send_signal(signal.SIGUSR1)
        time.sleep(0.5)
        return Failure(f"{what} has hung for {HUNG_SECONDS:.0f} s:\n{self._log.read_text(errors='replace')}")
