"""Speaking phrases, on a thread of its own. The next sentence is made while the one before it is heard."""

import logging
import re
import textwrap
import unicodedata
from collections import deque
from collections.abc import Collection
from threading import Condition, Thread
from typing import NamedTuple

from companion.devices.sound.loudspeaker import Loudspeaker
from companion.devices.sound.mixer import SoundError
from companion.devices.sound.synthesis import Synthesiser

log = logging.getLogger(__name__)

REST_SECONDS = 15 * 60  # Longer than any turn, because Piper takes seconds to start again.
MOST_LETTERS = 140  # Piper's memory grows with the length of a sentence, so a longer one is made in parts.
_PUNCTUATION = frozenset(".,:;!?'’-%")


def sentences(text: str) -> list[str]:
    """Words and punctuation only: both voices read [[...]] as phonemes, and Ctrl-A as a command.

    Each sentence is made and cached apart, so the first is heard sooner and more of them come again.
    """
    kept = (
        letter if unicodedata.category(letter)[0] in "LMN" or letter in _PUNCTUATION else " "
        for letter in text.replace("’", "'")
    )
    parts = re.split(r"(?<=[.!?]) ", " ".join("".join(kept).split()))
    # A banner has no full stop, and Piper mumbles the last word without one.
    whole = [part if part[-1] in ".!?" else f"{part}." for part in parts if any(map(str.isalnum, part))]
    return [piece for sentence in whole for piece in textwrap.wrap(sentence, MOST_LETTERS)]


class _Job(NamedTuple):
    phrase: str
    sentence: str
    language: str


class Voice:
    """Says phrases one after another. `say` and `keep_only` return at once, from any thread."""

    def __init__(self, synthesiser: Synthesiser, loudspeaker: Loudspeaker) -> None:
        self._synthesiser, self._loudspeaker = synthesiser, loudspeaker
        self._changed = Condition()
        self._waiting: deque[_Job] = deque()
        self._making: _Job | None = None
        self._thread: Thread | None = None
        self._closed = False
        self._last_problem = ""

    def say(self, phrase: str, words: str, language: str) -> None:
        """The words are spoken, and `keep_only` knows them by the phrase."""
        with self._changed:
            self._waiting += (_Job(phrase, sentence, language) for sentence in sentences(words))
            self._changed.notify()
            if self._thread is None:
                self._thread = Thread(target=self._run, name="voice", daemon=True)
                self._thread.start()

    def keep_only(self, phrases: Collection[str]) -> None:
        """Drop every other phrase, if need be in the middle of a word."""
        with self._changed:
            self._waiting = deque(job for job in self._waiting if job.phrase in phrases)
            if self._making and self._making.phrase not in phrases:
                self._making = None
            self._loudspeaker.keep_only(phrases)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._synthesiser.interrupt()
        if self._thread:
            self._thread.join(1)

    def _run(self) -> None:
        while not self._closed:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._closed, REST_SECONDS)
                job = self._making = self._waiting.popleft() if self._waiting and not self._closed else None
            if job is None:
                self._synthesiser.rest()
            elif self._loudspeaker.works():
                self._speak(job)
        self._synthesiser.rest()

    def _speak(self, job: _Job) -> None:
        try:
            wav = self._synthesiser.synthesise(job.sentence, job.language)
        except (OSError, SoundError) as error:
            if str(error) != self._last_problem:
                self._last_problem = str(error)
                log.warning("%s", error)
            return
        with self._changed:
            if self._making and not self._closed:
                self._loudspeaker.speak(job.phrase, wav)
