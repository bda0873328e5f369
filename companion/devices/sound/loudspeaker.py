"""The thread that owns the sound output. It opens the best one when needed, and lets go of it at rest."""

import logging
import math
import time
from collections.abc import Callable, Collection, Sequence
from queue import Empty, SimpleQueue
from threading import Event, Thread

from companion.cues import Cue
from companion.devices.sound.mixer import Mixer, SoundError
from companion.devices.sound.outputs import Output, find_outputs
from companion.devices.sound.playback import Playback
from companion.health import Condition

log = logging.getLogger(__name__)

LOOK_SECONDS = 2.0  # A speaker that is plugged in or pulled out is noticed within this time, unless at rest.
REST_SECONDS = 60.0  # An open output costs a little CPU even in silence, and keeps other programs out.
_NO_OUTPUT = "no loudspeaker was found, so the app is silent"

Request = Callable[[Playback], object]


class Connection:
    """Keeps the best output open, as speakers come and go."""

    def __init__(
        self, find: Callable[[], list[Output]] = find_outputs, open_mixer: Callable[[Output], Mixer] = Mixer
    ) -> None:
        self.condition = Condition.ABSENT
        self.playback: Playback | None = None
        self._find, self._open_mixer = find, open_mixer
        self._mixer: Mixer | None = None
        self._outputs: list[Output] | None = None
        self.look_at = -math.inf
        self._logged: set[str] = set()

    def renew(self, now: float) -> None:
        if now < self.look_at:
            return
        outputs = self._find()
        if self._mixer and self._mixer.is_lost():
            # It is opened again only at the next look, since that may hang, and the loss must be told first.
            log.warning("the loudspeaker has stopped taking sound")
            self.close()
            self.condition = Condition.FAILED
        elif outputs != self._outputs or not self._mixer:
            self.close()
            self._open(outputs)
        self.look_at = now + LOOK_SECONDS

    def _open(self, outputs: list[Output]) -> None:
        self._outputs = outputs
        for output in outputs:
            try:
                self._mixer = self._open_mixer(output)
            except SoundError as error:
                self._log_once(f"no sound through {output.name}: {error}")
            else:
                self.playback, self.condition = Playback(self._mixer), Condition.WORKING
                self._logged.discard(_NO_OUTPUT)
                return
        self.condition = Condition.FAILED if outputs else Condition.ABSENT
        if not outputs:
            self._log_once(_NO_OUTPUT)

    def close(self) -> None:
        if self._mixer:
            self._mixer.close()
        self._mixer = self.playback = self._outputs = None
        self.look_at = -math.inf

    def _log_once(self, problem: str) -> None:
        if problem not in self._logged:
            self._logged.add(problem)
            log.warning("%s", problem)


class Loudspeaker:
    """Every method but `works` and `close` returns at once, from any thread."""

    def __init__(
        self, on_change: Callable[[Condition], None] = lambda _now: None, connection: Connection | None = None
    ) -> None:
        self._on_change, self._connection = on_change, connection or Connection()
        self._requests: SimpleQueue[Request | None] = SimpleQueue()
        self._volume = 0
        self._reported: Condition | None = None
        self._has_looked = Event()
        self._thread = Thread(target=self._run, name="loudspeaker", daemon=True)
        self._thread.start()

    def works(self) -> bool:
        """Waits for the first look for an output, so that no voice is started in vain."""
        self._has_looked.wait(LOOK_SECONDS)
        return self._reported is Condition.WORKING

    def get_ready(self, volume: int) -> None:
        """Opens the output, so that the next effect starts at once."""
        self._volume = volume
        self._requests.put(lambda playback: playback.set_volume(volume))

    def play(self, cues: Sequence[Cue]) -> None:
        self._requests.put(lambda playback: playback.play(cues))

    def speak(self, phrase: str, wav: bytes) -> None:
        self._requests.put(lambda playback: playback.speak(phrase, wav))

    def keep_only(self, phrases: Collection[str]) -> None:
        self._requests.put(lambda playback: playback.keep_only(phrases))

    def close(self) -> None:
        self._requests.put(None)
        self._thread.join(1)

    def _run(self) -> None:
        due = rest_at = math.inf
        while True:
            wait = None if rest_at == math.inf else min(due, self._connection.look_at) - time.monotonic()
            try:
                request = self._requests.get(timeout=wait and max(wait, 0))
                rest_at = time.monotonic() + REST_SECONDS
            except Empty:
                if due == math.inf and time.monotonic() >= rest_at:
                    self._connection.close()
                    rest_at = math.inf
                    continue
                request = _nothing
            if request is None:
                self._connection.close()
                return
            try:
                due = self._serve(request)
            except Exception:
                log.exception("the loudspeaker failed")
                due = math.inf
                self._connection.look_at = time.monotonic() + LOOK_SECONDS

    def _serve(self, request: Request) -> float:
        connection, before = self._connection, self._connection.playback
        connection.renew(time.monotonic())
        if connection.condition is not self._reported:
            self._reported = connection.condition
            self._has_looked.set()
            self._on_change(connection.condition)
        if (playback := connection.playback) is None:
            return math.inf
        if playback is not before:
            playback.set_volume(self._volume)
        request(playback)
        return playback.poll(time.monotonic())


def _nothing(_playback: Playback) -> None:
    """For when only time has passed."""
