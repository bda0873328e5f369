"""Robots and searches, away from the table's thread.

Code on that thread calls `think(search, *arguments)`. Until the answer is in, this raises `StillThinking`,
and the table later runs the same command or tick again from its start. So the code must think before it
changes anything, and a view must never think. An answer is given only for equal arguments, so none is stale.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any, TypeVar, TypeVarTuple, cast

from companion.frozen import Frozen

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

LONG_SECONDS = 0.4  # After so long, the screen shows that the app is working.


class Question(Frozen):
    """The answer must depend on the arguments alone, since another process may work it out."""

    search: Callable[..., Any]
    arguments: tuple[object, ...] = ()

    def answer(self) -> Any:
        return self.search(*self.arguments)


Ask = Callable[[Question], Future[Any]]


class StillThinking(Exception):
    pass


class Thoughts:
    """What one command or tick has asked, over all its tries."""

    def __init__(self, now: float) -> None:
        self.since = now
        self._asked: list[tuple[Question, Future[Any]]] = []
        self._awaited: Future[Any] | None = None

    @property
    def can_go_on(self) -> bool:
        return self._awaited is None or self._awaited.done()

    def answer(self, question: Question, ask: Ask) -> Any:
        answer = next((answer for asked, answer in self._asked if asked == question), None)
        if answer is None:
            self._asked.append((question, answer := ask(question)))
        if not answer.done():
            self._awaited = answer
            raise StillThinking
        return answer.result()


def at_once(question: Question) -> Future[Any]:
    """Asks nobody else. On simulated time, thinking takes none."""
    answer: Future[Any] = Future()
    work_out(question, answer)
    return answer


def work_out(question: Question, answer: Future[Any]) -> None:
    try:
        answer.set_result(question.answer())
    except Exception as error:
        answer.set_exception(error)


class Thinker:
    def __init__(self, ask: Ask = at_once) -> None:
        self.ask = ask  # For any thread that can wait.
        self.on_answer: Callable[[], None] = lambda: None  # Called on any thread.
        self._thoughts: Thoughts | None = None

    def __call__(self, search: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return cast(T, self._answer(Question(search, arguments), self._ask_and_tell))

    def once(self, draw: Callable[[], T]) -> T:
        """For chance, which must fall the same way in every try."""
        return cast(T, self._answer(Question(draw), at_once))

    def wait_for(self, work: Future[None]) -> None:
        """Puts the command off until the table has ended other work."""
        self._answer(Question(work.result), lambda _question: work)

    @contextmanager
    def trying(self, thoughts: Thoughts) -> Iterator[None]:
        """Outside of this nothing could be tried again, so searches are then made on the spot."""
        self._thoughts = thoughts
        try:
            yield
        finally:
            self._thoughts = None

    def _answer(self, question: Question, ask: Ask) -> Any:
        return self._thoughts.answer(question, ask) if self._thoughts else question.answer()

    def _ask_and_tell(self, question: Question) -> Future[Any]:
        answer = self.ask(question)
        if not answer.done():
            answer.add_done_callback(lambda _answer: self.on_answer())
        return answer
