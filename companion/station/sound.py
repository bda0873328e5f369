"""The app's sound, put together: the loudspeaker, the voice, and a word to people if either is missing."""

from collections.abc import Callable
from pathlib import Path
from threading import Lock

from companion.devices.sound.loudspeaker import Loudspeaker
from companion.devices.sound.synthesis import Synthesiser, espeak_knows
from companion.devices.sound.voice import Voice
from companion.health import Condition, Health
from companion.language import _
from companion.rules.events import Event
from companion.soundtrack import Soundtrack
from companion.station.speech import Narrator, wants_sound
from companion.storage.settings import Settings
from companion.table.events import Device, HealthChanged
from companion.table.registration import TableGames
from companion.table.system_events import ComputerWarns
from companion.table.view import View

NO_LOUDSPEAKER = _("No loudspeaker was found. Plug a USB speaker in.")
LOUDSPEAKER_FAILED = _("The loudspeaker does not answer. Plug it in again.")
NO_NATURAL_VOICE = _("This table has no natural voice for this language.")
NO_VOICE_FOR_LANGUAGE = _("There is no voice for this language.")


class Sound:
    def __init__(
        self,
        data_dir: Path,
        view: View,
        post: Callable[[Event], None],
        games: TableGames,
        voices_in: Path | None = None,
    ) -> None:
        self._post, self._settings = post, view.settings
        self._output: Condition | None = None
        self._has_worked = False
        self._reporting = Lock()  # Both the window's thread and the loudspeaker's report.
        self._synthesiser = Synthesiser(data_dir, voices_in=voices_in)
        self._synthesiser.choice = view.settings.voice
        self._loudspeaker = Loudspeaker(self._report)
        self._voice = Voice(self._synthesiser, self._loudspeaker)
        said_as = [game.said_as for game in games.values() if game.said_as]
        self._narrator = Narrator(self._loudspeaker, self._voice, view, said_as)

    def show(self, view: View, page: Soundtrack) -> None:
        before, self._settings = self._settings, view.settings
        self._synthesiser.choice = view.settings.voice
        self._narrator.show(view, page)
        if self._output and _what_matters(view.settings) != _what_matters(before):
            self._report()

    def close(self) -> None:
        self._voice.close()
        self._loudspeaker.close()

    def _report(self, output: Condition | None = None) -> None:
        with self._reporting:
            self._output = output or self._output
            self._has_worked |= self._output is Condition.WORKING
            self._post(HealthChanged(Device.VOICE, self._health()))
            # A table that never had a loudspeaker, or that wants no sound, needs no notice.
            is_lost = self._has_worked and self._output is not Condition.WORKING
            is_missed = is_lost and wants_sound(self._settings)
            self._post(ComputerWarns("loudspeaker", LOUDSPEAKER_FAILED if is_missed else None))

    def _health(self) -> Health:
        if self._output is Condition.ABSENT:
            return Health(Condition.ABSENT, NO_LOUDSPEAKER)
        if self._output is Condition.FAILED:
            return Health(Condition.FAILED, LOUDSPEAKER_FAILED)
        language = self._settings.language
        if self._synthesiser.model_for(language):
            return Health(Condition.WORKING)
        if espeak_knows(language):
            return Health(Condition.WORKING, NO_NATURAL_VOICE if self._settings.voice == "natural" else "")
        if espeak_knows("en"):
            return Health(Condition.FAILED, NO_VOICE_FOR_LANGUAGE)
        return Health(Condition.FAILED, _("There is no voice: espeak-ng is missing."))


def _what_matters(settings: Settings) -> object:
    """To what is reported."""
    return settings.language, settings.voice, wants_sound(settings)
