import pytest

from companion.devices.sound.loudspeaker import LOOK_SECONDS, Connection
from companion.devices.sound.mixer import SoundError
from companion.devices.sound.outputs import find_outputs
from companion.health import Condition
from tests.devices.sound.cards import HAT, HDMI_0, HDMI_1, JACK, USB_SPEAKER, WEBCAM, connect_screen, plug_in


@pytest.mark.parametrize(
    ("cards", "screen_has_speakers", "devices"),
    [
        ((), None, []),
        ((HDMI_0, HDMI_1), None, []),
        ((HDMI_0, HDMI_1, WEBCAM), False, []),
        ((HDMI_0, HDMI_1, USB_SPEAKER), True, ["plughw:CARD=Device", "sysdefault:CARD=vc4hdmi1"]),
        ((JACK, HDMI_0, HDMI_1), True, ["sysdefault:CARD=vc4hdmi1", "plughw:CARD=Headphones"]),
        ((JACK, HDMI_0, HDMI_1), False, ["plughw:CARD=Headphones"]),
        ((HDMI_0, HAT, USB_SPEAKER), None, ["plughw:CARD=Device", "plughw:CARD=sndrpihifiberry"]),
    ],
)
def test_only_what_can_be_heard_is_offered_and_usb_comes_first(tmp_path, cards, screen_has_speakers, devices):
    plug_in(tmp_path, *cards)
    if screen_has_speakers is not None:
        connect_screen(tmp_path, 2, speakers=screen_has_speakers)
    assert [output.alsa_device for output in find_outputs(tmp_path, {})] == devices


def test_the_owners_choice_beats_ours(tmp_path):
    plug_in(tmp_path, USB_SPEAKER)
    assert [output.alsa_device for output in find_outputs(tmp_path, {"AUDIODEV": "hw:3"})] == ["hw:3"]
    session = {"XDG_RUNTIME_DIR": str(tmp_path)}
    assert find_outputs(tmp_path, session)[0].name == "USB2.0 Device"
    (tmp_path / "pipewire-0").touch()
    assert find_outputs(tmp_path, session)[0].name == "the desktop's own output"


class Computer:
    def __init__(self, root):
        self.now, self.open, self.broken = 0.0, [], set()
        self.connection = Connection(lambda: find_outputs(root, {}), self._open)

    def _open(self, output):
        if output.name in self.broken:
            raise SoundError("Device or resource busy")
        self.open.append(output.name)
        return self

    def is_lost(self):
        return False

    def close(self):
        self.open.pop()

    def after(self, seconds):
        self.now += seconds
        self.connection.renew(self.now)
        return self.connection.condition, self.open


def test_the_output_follows_a_speaker_that_comes_and_goes(tmp_path):
    computer = Computer(tmp_path)
    assert computer.after(0) == (Condition.ABSENT, [])
    plug_in(tmp_path, JACK, USB_SPEAKER)
    assert computer.after(LOOK_SECONDS) == (Condition.WORKING, ["USB2.0 Device"])
    playback = computer.connection.playback
    computer.after(LOOK_SECONDS)
    assert computer.connection.playback is playback
    plug_in(tmp_path, JACK)
    assert computer.after(LOOK_SECONDS) == (Condition.WORKING, ["bcm2835 Headphones"])


def test_an_output_that_fails_is_logged_once_passed_over_and_tried_again(tmp_path, caplog):
    computer = Computer(tmp_path)
    plug_in(tmp_path, JACK, USB_SPEAKER)
    computer.broken = {"USB2.0 Device", "bcm2835 Headphones"}
    assert computer.after(0) == (Condition.FAILED, [])
    computer.broken = {"USB2.0 Device"}
    assert computer.after(LOOK_SECONDS) == (Condition.WORKING, ["bcm2835 Headphones"])
    assert caplog.messages.count("no sound through USB2.0 Device: Device or resource busy") == 1
