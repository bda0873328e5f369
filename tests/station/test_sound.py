import pytest

from companion.frozen import replace
from companion.health import Condition
from companion.soundtrack import Soundtrack
from companion.station.sound import LOUDSPEAKER_FAILED, NO_NATURAL_VOICE, NO_VOICE_FOR_LANGUAGE, Sound
from companion.storage.settings import Settings
from companion.table.view import View


class Table:
    """The app's sound, with a loudspeaker whose condition the test sets."""

    def __init__(self, folder, monkeypatch, **settings):
        monkeypatch.setattr("companion.station.sound.Loudspeaker", self._plug_in)
        self.view, self.posted = View(Settings(**settings)), []
        self.sound = Sound(folder, self.view, self.posted.append, {})

    def _plug_in(self, on_change):
        self.becomes = on_change
        return self

    def keep_only(self, _phrases):
        pass

    @property
    def notice(self):
        return self.posted[-1].text


def test_only_a_loudspeaker_that_has_worked_and_is_wanted_is_missed(tmp_path, monkeypatch):
    table, notices = Table(tmp_path, monkeypatch), []
    for condition in (Condition.ABSENT, Condition.WORKING, Condition.ABSENT):
        table.becomes(condition)
        notices.append(table.notice)
    table.sound.show(replace(table.view, settings=Settings(volume=0)), Soundtrack([], [], 0, is_on_top=False))
    assert [*notices, table.notice] == [None, None, LOUDSPEAKER_FAILED, None]


@pytest.mark.parametrize(
    ("language", "voice", "message"),
    [
        ("pl", "automatic", ""),
        ("pl", "natural", NO_NATURAL_VOICE),
        ("zz", "automatic", NO_VOICE_FOR_LANGUAGE),
    ],
)
def test_settings_is_told_which_voice_a_language_lacks(tmp_path, monkeypatch, language, voice, message):
    table = Table(tmp_path, monkeypatch, language=language, voice=voice)
    table.becomes(Condition.WORKING)
    assert table.posted[0].health.message == message
