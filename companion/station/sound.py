"""The app's sound, put together: the loudspeaker, the voice, and a word to Settings if either is missing."""

from collections.abc import Callable
from pathlib import Path

from companion.devices.sound.loudspeaker import Loudspeaker
from companion.devices.sound.synthesis import Synthesiser
from companion.devices.sound.voice import Voice
from companion.health import Condition, Health
from companion.language import _
from companion.rules.events import Event
from companion.soundtrack import Soundtrack
from companion.station.speech import Narrator
from companion.table.events import Device, HealthChanged
from companion.table.view import View

NO_LOUDSPEAKER = _("No loudspeaker was found. Plug a USB speaker in.")


class Sound:
    def __init__(
        self, data_dir: Path, view: View, post: Callable[[Event], None], voices_in: Path | None = None
    ) -> None:
        self._post, self._language = post, view.settings.language
        self._output: Condition | None = None
        self._synthesiser = Synthesiser(data_dir, voices_in=voices_in)
        self._loudspeaker = Loudspeaker(self._report)
        self._voice = Voice(self._synthesiser, self._loudspeaker)
        self._narrator = Narrator(self._loudspeaker, self._voice, view)

    def show(self, view: View, page: Soundtrack) -> None:
        self._narrator.show(view, page)
        if view.settings.language != self._language:
            self._language = view.settings.language
            if self._output:
                self._report(self._output)

    def close(self) -> None:
        self._voice.close()
        self._loudspeaker.close()

    def _report(self, output: Condition) -> None:
        self._output = output
        if output is Condition.ABSENT:
            health = Health(output, NO_LOUDSPEAKER)
        elif output is Condition.FAILED:
            health = Health(output, _("The loudspeaker does not answer. Plug it in again."))
        elif not self._synthesiser.can_speak(self._language):
            health = Health(Condition.FAILED, _("There is no voice: espeak-ng is missing."))
        else:
            health = Health(output)
        self._post(HealthChanged(Device.VOICE, health))
