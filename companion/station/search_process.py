"""The process in which robots think and searches run.

On a thread they would hold Python's lock, and the table would wait for it after each call to SQLite.
"""

import gc
import io
import logging
import os
import pickle
import subprocess
import sys
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from pkgutil import resolve_name
from socket import SHUT_RDWR, socket, socketpair
from threading import Lock, Thread
from typing import Any, NoReturn

from companion.table.thinking import Question, work_out

log = logging.getLogger(__name__)

NICENESS = 10  # The table and the window come first.

_Open = dict[int, tuple[Question, Future[Any]]]


class SearchProcess:
    """It starts when it is wanted, and ends by itself when the app does. Any thread may use it.

    What it cannot answer, for any reason, is worked out on a thread here. So nobody waits for its start,
    a search that fails raises its own error, and play goes on if the process dies.
    """

    def __init__(self, shared: str) -> None:
        """`shared` names, as "module:name", a value that cannot be pickled and that questions may hold."""
        self._name, self._shared = shared, resolve_name(shared)
        self._numbers, self._lock = count(), Lock()
        self._line: socket | None = None
        self._open: _Open | None = None  # None until it has started.

    def get_ready(self) -> None:
        """A start takes a Pi about a second, which this does not wait for."""
        with self._lock:
            self._start()

    def rest(self) -> None:
        """Gives its memory back, unless it is at work."""
        with self._lock:
            if self._line and not self._open:
                with suppress(OSError):
                    self._line.shutdown(SHUT_RDWR)
                self._line = self._open = None

    def ask(self, question: Question) -> Future[Any]:
        answer: Future[Any] = Future()
        answer.set_running_or_notify_cancel()  # Whoever stops waiting for it cannot cancel it.
        pickler = pickle.Pickler(message := io.BytesIO())
        pickler.persistent_id = lambda part: True if part is self._shared else None  # type: ignore[method-assign]
        with self._lock, suppress(OSError, pickle.PicklingError, TypeError, AttributeError):
            self._start()
            if self._line and self._open is not None:
                pickler.dump((number := next(self._numbers), question))
                self._line.sendall(message.getvalue())
                self._open[number] = question, answer
                return answer
        _work_out_here(question, answer)
        return answer

    def _start(self) -> None:
        if self._line is None:
            self._line, far_end = socketpair()
            Thread(target=self._attend, args=(self._line, far_end), daemon=True).start()

    def _attend(self, line: socket, far_end: socket) -> None:
        """For one life of the process."""
        asked: _Open = {}
        try:
            with far_end:
                process = _launch(far_end, self._name)
            try:
                with line.makefile("rb") as answers:
                    pickle.load(answers)  # It is ready.
                    with self._lock:
                        self._open = asked if self._line is line else self._open
                    while True:
                        self._take(asked, *pickle.load(answers))
            finally:
                process.kill()
                process.wait()
        except Exception as error:
            with self._lock:
                if self._line is line:
                    log.error("the searches' process is lost: %r", error)
                    self._line = self._open = None
                line.close()
            for question, answer in asked.values():
                _work_out_here(question, answer)

    def _take(self, asked: _Open, number: int, *found: object) -> None:
        with self._lock:
            question, answer = asked.pop(number)
        if found:
            answer.set_result(found[0])
        else:
            _work_out_here(question, answer)


def _launch(line: socket, shared: str) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, shared],
        stdin=line.fileno(),
        stdout=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},  # The very code that the app runs.
    )


def _work_out_here(question: Question, answer: Future[Any]) -> None:
    Thread(target=work_out, args=(question, answer), daemon=True).start()


def _serve(line: socket, shared: object) -> NoReturn:
    """Each question gets a thread, so that a short one does not wait for a long one, or a stale one."""
    sending, questions = Lock(), line.makefile("rb")

    def reply(number: int, question: Question) -> None:
        try:
            message = pickle.dumps((number, question.answer()))
        except Exception:
            message = pickle.dumps((number,))
        with sending, suppress(OSError):
            line.sendall(message)

    line.sendall(pickle.dumps(None))
    while True:
        unpickler = pickle.Unpickler(questions)
        unpickler.persistent_load = lambda _id: shared  # type: ignore[method-assign]
        Thread(target=reply, args=unpickler.load(), daemon=True).start()


if __name__ == "__main__":
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):  # The app has ended, or is ending.
        os.nice(NICENESS)
        games = resolve_name(sys.argv[1])
        gc.freeze()
        _serve(socket(fileno=sys.stdin.fileno()), games)
