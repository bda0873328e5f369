"""The real SDL_mixer and the real ALSA library, playing into ALSA's file plugin."""

import fcntl
import os
import subprocess
import sys
import time
from array import array
from select import select

from companion.devices.sound.mixer import RATE

PLAYER = """
import io, sys, wave
from companion.cues import Cue
from companion.devices.sound.loudspeaker import Loudspeaker
from companion.devices.sound.mixer import RATE

wav = io.BytesIO()
with wave.open(wav, "wb") as file:
    file.setparams((1, 2, RATE, 0, "NONE", ""))
    file.writeframes(b"\\xff\\x7f" * RATE * 30)
loudspeaker = Loudspeaker(lambda condition: print(condition, flush=True))
loudspeaker.get_ready(5)
loudspeaker.speak("as loud as can be", wav.getvalue())
for _ in range(3):
    loudspeaker.play([Cue.WIN])
sys.stdin.read()
"""


def player(tmp_path, device, program=PLAYER):
    environment = os.environ | {"AUDIODEV": device, "HOME": str(tmp_path)}
    del environment["SDL_AUDIODRIVER"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-c", program], env=environment, text=True, **pipes)


def test_effects_and_a_voice_sound_together_on_one_alsa_device_without_clipping(tmp_path):
    os.mkfifo(wire := tmp_path / "wire")
    listener = os.open(wire, os.O_RDWR)
    fcntl.fcntl(listener, fcntl.F_SETPIPE_SZ, 4096)
    (tmp_path / ".asoundrc").write_text(f'pcm.bare {{ type file; file "{wire}"; slave.pcm null }}')
    heard, deadline = array("h"), time.monotonic() + 30
    with player(tmp_path, "bare") as process:
        while sum(sample > 1000 for sample in heard) < 2 * RATE and time.monotonic() < deadline:
            if select([listener], [], [], 1)[0] and any(block := os.read(listener, 4096)):
                heard.frombytes(block)
            time.sleep(0.01)  # This device is as fast as its reader.
        process.kill()
    os.close(listener)
    voice_alone = 32767 // 2
    assert voice_alone + 8000 < max(heard) < 32767


def test_a_device_that_does_not_open_is_logged(tmp_path):
    with player(tmp_path, "plughw:CARD=Gone") as process:
        assert process.stdout.readline() == "failed\n"
        assert "no sound through AUDIODEV=plughw:CARD=Gone: ALSA" in process.communicate()[1]
    assert process.returncode == 0


TAPPING = """
import sys, time
from pathlib import Path
from companion.cues import Cue
from companion.devices.sound import loudspeaker
from companion.soundtrack import Effect, Soundtrack
from companion.station.sound import Sound
from companion.storage.settings import Settings
from companion.table.system_events import ComputerWarns
from companion.table.view import View

def post(event):
    if isinstance(event, ComputerWarns):
        print(event.text, flush=True)

loudspeaker.LOOK_SECONDS = 0.1
view = View(Settings())
sound = Sound(Path.home(), view, post, {})
for tap in range(600):
    sound.show(view, Soundtrack([Effect(Cue.DIE, tap)], [], 0, False))
    time.sleep(0.05)
"""


def hears_sound(listener):
    deadline = time.monotonic() + 20
    while time.monotonic() < deadline:
        if select([listener], [], [], 1)[0] and any(os.read(listener, 4096)):
            return True
        time.sleep(0.01)
    return False


def test_a_speaker_that_is_unplugged_while_people_tap_gets_a_notice_and_sounds_when_it_returns(tmp_path):
    os.mkfifo(wire := tmp_path / "wire")
    (tmp_path / ".asoundrc").write_text(f'pcm.bare {{ type file; file "{wire}"; slave.pcm null }}')
    with player(tmp_path, "bare", TAPPING) as process:
        try:
            for _time in range(2):
                listener = os.open(wire, os.O_RDWR)
                assert hears_sound(listener)
                assert process.stdout.readline() == "None\n"
                os.close(listener)
                assert process.stdout.readline().startswith("The loudspeaker does not answer")
        finally:
            process.kill()
