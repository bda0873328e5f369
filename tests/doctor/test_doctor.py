import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.devices.sound.mixer import SoundError
from companion.devices.status import StatusFile
from companion.doctor import sound
from companion.doctor.examination import examine
from companion.doctor.finding import Status
from companion.doctor.machine import Machine
from companion.health import Condition, Health
from companion.sim.hardware import Build, Hardware
from companion.storage.files import write_whole
from companion.storage.settings import SETTINGS_NAME, Settings, settings_bytes
from tests.devices.sound.cards import HDMI_0, HDMI_1, USB_SPEAKER, plug_in

TOUCHSCREEN = 'I: Bus=0018\nN: Name="10-0038 generic ft5x06 (79)"\nH: Handlers=event4\nB: PROP=2\nB: EV=b\n\n'
KEYBOARD = 'I: Bus=0003\nN: Name="Keyboard"\nH: Handlers=kbd\nB: PROP=0\nB: EV=120013\n\n'
DSI = "sys/class/drm/card1-DSI-1"
LEVELS = """Simple mixer control 'Speaker',0
  Capabilities: pvolume pswitch pswitch-joined
  Front Left: Playback 17 [46%] [-20.00dB] [on]
Simple mixer control 'Mic',0
  Mono: Playback 0 [0%] [0.00dB] [off] Capture 20 [57%] [8.00dB] [on]
"""


class Pi:
    """A sound full build, until a test breaks something."""

    def __init__(self, folder):
        self.root, self.data, self.now = folder / "root", folder / "data", 0.0
        self.parts = Hardware(Build.FULL, lambda: self.now)
        self.throttled, self.forbidden = "throttled=0x0\n", set()
        self.data.mkdir()
        self.write("proc/device-tree/model", "Raspberry Pi 5 Model B Rev 1.0\0")
        self.write("proc/bus/input/devices", KEYBOARD + TOUCHSCREEN)
        self.write(f"{DSI}/status", "connected\n")
        self.write(f"{DSI}/modes", "720x1280\n")
        self.write("sys/class/drm/card0-HDMI-A-1/status", "disconnected\n")
        for device in ("dev/i2c-1", "dev/gpiochip0"):
            self.write(device, "")
        plug_in(self.root, HDMI_0, HDMI_1, USB_SPEAKER)
        self.outputs = {"espeak-ng": "eSpeak NG 1.51", "amixer": LEVELS}
        self.sound_error, self.has_piper = None, True

    def try_output(self, _output):
        if self.sound_error:
            raise SoundError(self.sound_error)

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)

    def sleep(self, seconds):
        self.now += seconds

    def run_app(self, **healths):
        self.write(f"proc/{os.getpid()}/cmdline", "python\0companion\0--fullscreen")
        StatusFile(self.data).update(healths)

    def examine(self):
        return examine(
            Machine(
                self.data,
                self.root,
                environment={},
                may=lambda path, _mode: path.name not in self.forbidden,
                output_of=lambda command: self.outputs.get(command[0], self.throttled),
                try_output=self.try_output,
                has_piper=lambda: self.has_piper,
                open_bus=lambda: self.parts.chip,
                list_ports=self.parts.pico.list_ports,
                open_port=self.parts.pico.open_port,
                pin_factory=self.parts.panel.pin_factory,
                clock=lambda: self.now,
                sleep=self.sleep,
            )
        )

    def not_ok(self):
        return {name: found.status for name, found in self.examine().items() if found.status is not Status.OK}


@pytest.fixture
def pi(tmp_path):
    return Pi(tmp_path)


def test_a_sound_full_build_passes_everything(pi):
    assert pi.not_ok() == {}
    assert pi.examine()["firmware"].detail == "Version 2, for 9 x 9 squares."
    assert list(pi.data.iterdir()) == []


def test_the_noise_is_measured_by_the_doctor_or_by_the_running_app(pi):
    assert pi.examine()["noise"].detail == "The square sensors have 3 mV rms of noise."
    pi.parts.grid.set_noise(20)
    assert pi.not_ok() == {"noise": Status.FAILED}
    pi.run_app(squares=Health(Condition.WORKING, noise_mv=9))
    assert pi.examine()["noise"].detail == "The square sensors have 9 mV rms of noise."


def test_parts_that_are_not_fitted_are_no_failure(pi):
    pi.parts.chip.unplug()
    pi.parts.pico.unplug()
    assert pi.not_ok() == dict.fromkeys(["imu", "serial", "firmware", "noise"], Status.ABSENT)
    write_whole(pi.data / SETTINGS_NAME, settings_bytes(Settings(**pi.parts.calibrated().changes)))
    assert pi.not_ok() == {
        "imu": Status.WARNING,
        "serial": Status.WARNING,
        "firmware": Status.ABSENT,
        "noise": Status.ABSENT,
    }


def in_boot_loader(pi):
    pi.parts.pico.unplug()
    pi.write("sys/bus/usb/devices/1-1/idVendor", "2e8a\n")
    pi.write("sys/bus/usb/devices/1-1/idProduct", "0003\n")


FAULTS = [
    (lambda pi: pi.write(f"{DSI}/status", "disconnected"), "display", "failed", "ribbon"),
    (lambda pi: pi.write(f"{DSI}/modes", "480x320"), "display", "failed", "800 x 480"),
    (lambda pi: pi.write("sys/class/drm/card0-HDMI-A-1/status", "connected"), "display", "warning", "Unplug"),
    (lambda pi: pi.write("proc/bus/input/devices", KEYBOARD), "touch", "failed", "ribbon"),
    (lambda pi: (pi.root / "dev/i2c-1").unlink(), "i2c", "warning", "do_i2c"),
    (lambda pi: pi.parts.chip.hang_in_reset(), "imu", "failed", "wires"),
    (lambda pi: pi.parts.chip.freeze(60), "imu", "failed", "wires"),
    (in_boot_loader, "serial", "failed", "Set up the Pico"),
    (lambda pi: pi.parts.pico.occupy(), "serial", "warning", "Close it"),
    (lambda pi: pi.parts.pico.fall_silent(), "firmware", "failed", "companion flash"),
    (lambda pi: setattr(pi.parts.pico, "version", 1), "firmware", "failed", "companion flash"),
    (lambda pi: setattr(pi.parts.pico, "version", 3), "firmware", "failed", "companion flash"),
    (lambda pi: setattr(pi.parts.panel.pin_factory, "failing", True), "gpio", "failed", "python3-lgpio"),
    (lambda pi: pi.forbidden.update({"i2c-1", "gpiochip0"}), "permissions", "failed", "-aG i2c,gpio"),
    (lambda pi: setattr(pi, "throttled", "throttled=0x50005"), "power", "failed", "official supply"),
    (lambda pi: setattr(pi, "throttled", "throttled=0x50000"), "power", "warning", "official supply"),
    (lambda pi: setattr(pi, "throttled", "throttled=0x80008"), "power", "warning", "heat sink"),
    (lambda pi: pi.forbidden.add("pcmC2D0p"), "sound", "failed", "-aG audio"),
    (lambda pi: pi.outputs.update(amixer=LEVELS.replace("[on]", "[off]")), "sound", "warning", "--unmute"),
    (lambda pi: setattr(pi, "sound_error", "No such device"), "sound", "warning", "Plug it in again"),
    (lambda pi: pi.outputs.update({"espeak-ng": ""}), "voice", "warning", "apt install espeak-ng"),
    (lambda pi: pi.forbidden.add("data"), "storage", "failed", "who owns"),
    (lambda pi: (pi.data / "games.sqlite").write_text("junk" * 999), "storage", "failed", "restore a backup"),
    (lambda pi: (pi.data / "settings.json").write_text("{"), "storage", "failed", "Correct it"),
]


@pytest.mark.parametrize(("fault", "check", "status", "remedy"), FAULTS, ids=[row[1] for row in FAULTS])
def test_each_fault_has_its_remedy_and_fails_nothing_else(pi, fault, check, status, remedy):
    fault(pi)
    findings = pi.examine()
    finding = findings.pop(check)
    assert finding.status == status
    assert remedy in finding.remedy
    assert Status.FAILED not in {other.status for other in findings.values()}


def test_beside_the_app_it_takes_the_apps_word_and_leaves_its_devices_alone(pi):
    working = Health(Condition.WORKING)
    pi.parts.pico.occupy()
    pi.parts.panel.pin_factory.failing = True
    pi.parts.chip.unplug()
    pi.run_app(imu=working, squares=Health(Condition.WORKING, noise_mv=3), panel=working)
    assert pi.not_ok() == {}
    pi.run_app(imu=Health(Condition.FAILED, "It is not answering."), squares=working, panel=working)
    assert pi.examine()["imu"].detail == "The running app says: It is not answering."


def test_it_names_the_speaker_and_the_voice_and_leaves_a_speaker_in_use_alone(pi):
    for name in ("en_GB-cori-high.onnx", "en_GB-cori-high.onnx.json"):
        (pi.data / name).touch()
    pi.write("proc/asound/card2/pcm0p/sub0/status", "state: RUNNING\nowner_pid   : 812\n")
    pi.sound_error = "Device or resource busy"
    assert pi.examine()["sound"].detail == "Sound goes to USB2.0 Device (USB)."
    assert pi.examine()["voice"].detail == "Piper, with en_GB-cori-high.onnx."
    pi.has_piper = False
    plug_in(pi.root, HDMI_0, HDMI_1)
    assert pi.not_ok() == {"sound": Status.ABSENT, "voice": Status.WARNING}


@pytest.mark.parametrize(("level", "turned_up"), [("[46%]", []), ("[0%]", ["Speaker"])])
def test_only_a_silent_speaker_is_turned_up_and_never_its_microphone(pi, level, turned_up):
    commands = []

    def amixer(command):
        commands.append(command)
        return LEVELS.replace("[46%]", level)

    sound.unmute(Machine(pi.data, pi.root, environment={}, output_of=amixer))
    assert [command[command.index("sset") + 1] for command in commands[1:]] == turned_up


def test_the_word_of_an_app_that_has_ended_counts_for_nothing(pi):
    pi.run_app(imu=Health(Condition.FAILED, "It is not answering."))
    pi.write(f"proc/{os.getpid()}/cmdline", "some\0other\0program")
    assert pi.not_ok() == {}


def test_the_command_prints_text_or_json_and_fails_with_status_1(pi, monkeypatch):
    monkeypatch.setattr("companion.cli.doctor.examine", lambda _machine: pi.examine())
    healthy = CliRunner().invoke(main, ["doctor", "--json"])
    sample = json.loads((Path(__file__).parents[1] / "samples" / "doctor-v1.json").read_text())
    report = json.loads(healthy.output)
    assert (healthy.exit_code, report["ok"], report["version"]) == (0, True, sample["version"])
    assert report["checks"]["display"] == sample["checks"]["display"]
    assert set(report) >= set(sample)
    assert set(report["checks"]) >= set(sample["checks"])
    pi.throttled = "throttled=0x1"
    starved = CliRunner().invoke(main, ["doctor"])
    assert starved.exit_code == 1
    assert "-> Use the official supply" in starved.output
