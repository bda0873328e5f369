"""The process in which robots think and searches run.

On a thread they would hold Python's lock, and the table would wait for it after each call to SQLite.
"""

import gc
import io
import logging
import os
import pickle
import signal
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from socket import socket, socketpair
from threading import Lock, Thread
from typing import Any, BinaryIO, NoReturn

from companion.table.thinking import Question, work_out

log = logging.getLogger(__name__)

NICENESS = 10  # The table and the window come first.


class SearchProcess:
    """Make it before any thread or window. It is a fork, so it shares our memory and need import nothing.

    What it cannot answer, for any reason, is worked out on a thread here. So a search that fails raises its
    own error, and play goes on if the process has died. It ends by itself when this one does.
    """

    def __init__(self, inherited: object = None) -> None:
        """`inherited` may be among a question's arguments although it cannot be pickled."""
        self._inherited, self._numbers, self._lock = inherited, count(), Lock()
        self._open: dict[int, tuple[Question, Future[Any]]] = {}
        self._socket, far_end = socketpair()
        self._listener: Thread | None = None
        self.pid: int | None = None
        with far_end, suppress(OSError, AttributeError):  # There is no memory for it, or no `fork`.
            if not (pid := os.fork()):
                self._socket.close()
                _serve(far_end, inherited)
            self.pid = pid

    def ask(self, question: Question) -> Future[Any]:
        """From any thread."""
        answer: Future[Any] = Future()
        answer.set_running_or_notify_cancel()  # Whoever stops waiting for it cannot cancel it.
        with self._lock:
            try:
                self._send(number := next(self._numbers), question)
                self._open[number] = question, answer
            except (OSError, pickle.PicklingError, TypeError, AttributeError):
                _work_out_here(question, answer)
        return answer

    def close(self) -> None:
        with self._lock:
            pid, self.pid = self.pid, None
            if pid:
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)
            self._socket.close()

    def _send(self, number: int, question: Question) -> None:
        pickler = pickle.Pickler(message := io.BytesIO())
        pickler.persistent_id = lambda part: True if part is self._inherited else None  # type: ignore[method-assign]
        pickler.dump((number, question))
        self._socket.sendall(message.getvalue())
        if self._listener is None:
            answers = self._socket.makefile("rb")
            self._listener = Thread(target=self._listen, args=(answers,), name="searches", daemon=True)
            self._listener.start()

    def _listen(self, answers: BinaryIO) -> None:
        try:
            with answers:
                while True:
                    self._take(*pickle.load(answers))
        except Exception as error:
            if self.pid:
                log.error("the searches' process is lost, so they go on in this one: %r", error)
                self.close()
                for question, answer in self._open.values():
                    _work_out_here(question, answer)

    def _take(self, number: int, *found: object) -> None:
        with self._lock:
            question, answer = self._open.pop(number)
        if found:
            answer.set_result(found[0])
        else:
            _work_out_here(question, answer)


def _work_out_here(question: Question, answer: Future[Any]) -> None:
    Thread(target=work_out, args=(question, answer), name="search", daemon=True).start()


def _serve(line: socket, inherited: object) -> NoReturn:
    """Each question gets a thread, so that a short one does not wait for a long one, or a stale one."""
    sending = Lock()

    def reply(number: int, question: Question) -> None:
        try:
            message = pickle.dumps((number, question.answer()))
        except Exception:
            message = pickle.dumps((number,))
        with sending, suppress(OSError):
            line.sendall(message)

    try:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the app.
        os.nice(NICENESS)
        gc.freeze()  # A collection would copy all the shared memory.
        gc.enable()
        questions = line.makefile("rb")
        while True:
            unpickler = pickle.Unpickler(questions)
            unpickler.persistent_load = lambda _id: inherited  # type: ignore[method-assign]
            Thread(target=reply, args=unpickler.load(), daemon=True).start()
    finally:
        os._exit(0)
