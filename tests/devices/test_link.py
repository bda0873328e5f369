import errno
import termios
from unittest.mock import Mock

import pytest
from serial import SerialException

from companion.devices.link import SquareLink
from companion.devices.ports import MICROPYTHON_PICO, PortInfo
from companion.devices.protocol import FrameParser, Hello
from companion.health import Condition, Health
from companion.sim.parts.hall import HallGrid
from companion.sim.parts.pico import SimulatedPico


class Bench:
    """A Pico, and whatever else is plugged in before it."""

    def __init__(self):
        self.now = 0.0
        self.pico = SimulatedPico(HallGrid(), lambda: self.now)
        self.others = {}
        self.opened = []
        self.link = SquareLink(lambda: [*self.others, *self.pico.list_ports()], self.open_port)

    def open_port(self, device):
        self.opened.append(device)
        others = {info.device: port for info, port in self.others.items()}
        return others.get(device) or self.pico.open_port(device)

    def wait(self, seconds):
        frames = []
        for _ in range(round(seconds / 0.02)):
            self.now += 0.02
            frames += self.link.poll(self.now)
        return frames

    def says(self, words):
        return self.link.health.condition is Condition.FAILED and words in str(self.link.health.message)


@pytest.fixture
def bench():
    bench = Bench()
    bench.wait(0.2)
    return bench


def test_it_finds_the_pico_and_reads_every_frame():
    bench = Bench()
    assert [frame.number for frame in bench.wait(2)] == list(range(61))
    assert bench.link.hello == Hello(2, 9, 9)
    assert bench.link.health == Health(Condition.WORKING, "", pytest.approx(30, abs=1), 0, 3)


def test_without_a_pico_it_is_quiet_and_seldom_looks():
    list_ports = Mock(return_value=[])
    link = SquareLink(list_ports, Mock(side_effect=AssertionError))
    assert not any(link.poll(tick / 50) for tick in range(500))
    assert (link.health, link.hello, list_ports.call_count) == (Health(), None, 5)


def test_it_opens_no_other_device_and_writes_to_no_other_pico():
    bench = Bench()
    weather_station = Mock(**{"read.return_value": b"21.5 C\r\nTraceback (most recent call last)\r\n>>> "})
    bench.others = {
        PortInfo("/dev/simulated/printer", 0x2341, 0x43): Mock(),
        PortInfo("/dev/simulated/weather", *MICROPYTHON_PICO, "other"): weather_station,
    }
    assert bench.wait(5)
    bench.pico.unplug(20)
    bench.wait(25)
    assert bench.link.health.working
    assert "/dev/simulated/printer" not in bench.opened
    assert weather_station.read.called
    assert not weather_station.write.called


def test_a_pico_without_firmware_is_told_to_be_flashed():
    bench = Bench()
    bench.pico.fall_silent()
    bench.wait(2)
    assert bench.says("Settings, System")


def test_split_frames_are_put_together(bench):
    bench.pico.split_frame(10)
    assert [frame.number for frame in bench.wait(1)] == list(range(7, 37))
    assert bench.link.health.errors == 0


def test_flipped_bits_cost_only_their_frames(bench):
    bench.pico.flip_bits(3)
    assert [frame.number for frame in bench.wait(1)] == list(range(10, 37))
    assert bench.link.health.working
    assert bench.link.health.errors >= 2  # A frame that has lost its first byte is mere junk.


def test_noise_costs_nothing(bench):
    bench.pico.send_noise(3000)
    assert len(bench.wait(1)) == 30


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("endless_line", "only noise"),
        ("fall_silent", "are silent"),
        ("crash", "has stopped"),
        ("occupy", "Another program"),
        ("unplug", "unplugged"),
    ],
)
@pytest.mark.parametrize("seconds", [2, 20])
def test_a_fault_is_named_and_sensing_rejoins_by_itself(bench, fault, words, seconds):
    getattr(bench.pico, fault)(seconds)
    assert bench.wait(1.5) == []
    assert bench.says(words)
    bench.wait(seconds + 3)
    assert bench.link.health.working
    assert bench.link.health.errors >= 1


def test_a_pico_at_its_prompt_is_restarted_at_once(bench):
    bench.pico.crash()
    assert bench.wait(0.2)[0].number == 0


def test_the_remedy_for_silence_works(bench):
    bench.pico.fall_silent()
    bench.wait(10)
    bench.pico.unplug(1)
    assert bench.wait(2)


def test_it_follows_the_pico_to_a_new_name(bench):
    bench.pico.unplug()
    bench.wait(1)
    assert bench.link.hello is None
    bench.pico.plug_in(new_name=True)
    assert bench.wait(0.6)
    assert bench.opened == ["/dev/simulated/ttyACM0", "/dev/simulated/ttyACM1"]


@pytest.mark.parametrize("version", [1, 3])
def test_another_protocol_version_asks_for_flashing(version):
    bench = Bench()
    bench.pico.version = version
    assert bench.wait(10) == []
    assert bench.says("does not match")
    assert bench.link.hello == Hello(version, 9, 9)
    bench.pico.version = 2
    assert bench.wait(1)


def test_a_forbidden_port_names_the_group(bench):
    link = SquareLink(bench.pico.list_ports, Mock(side_effect=SerialException(errno.EACCES, "denied")))
    link.poll(0)
    assert "dialout" in str(link.health.message)


@pytest.mark.parametrize("error", [SerialException("gone"), OSError(5, "gone"), termios.error(5, "gone")])
def test_nothing_that_pyserial_raises_gets_out(bench, error):
    port = Mock(**{f"{method}.side_effect": error for method in ("read", "reset_output_buffer", "close")})
    link = SquareLink(Mock(side_effect=[TypeError, bench.pico.list_ports()]), lambda device: port)
    assert link.poll(0) == link.poll(2) == []
    assert "unplugged" in str(link.health.message)
    assert port.close.called


def test_recorded_bytes_replay_to_the_same_frames(bench):
    recorded = []
    bench.link.on_bytes = lambda now, data: recorded.append((now, data))
    bench.pico.split_frame(3)
    frames = bench.wait(1)
    parser = FrameParser()
    assert [frame for now, data in recorded for frame in parser.feed(now, data)] == frames != []


def test_closing_frees_the_port_for_good(bench):
    bench.link.close()
    assert bench.wait(5) == []
    assert bench.pico.open_port(bench.pico.device).read(100)


def test_a_mistake_of_ours_is_logged_once_and_not_blamed_on_the_cable(bench, caplog):
    port = Mock(**{"read.side_effect": AttributeError("misspelt")})
    link = SquareLink(bench.pico.list_ports, lambda device: port)
    assert link.poll(0) == link.poll(2) == link.poll(4) == []
    assert "report the problem" in str(link.health.message)
    assert caplog.text.count("AttributeError: misspelt") == 1


def test_a_blank_pico_is_noticed_and_then_read_once_it_has_its_program():
    bench = Bench()
    bench.link = SquareLink(bench.pico.list_ports, bench.open_port, has_blank_pico=lambda: True)
    bench.pico.unplug(2)
    bench.wait(1)
    assert bench.says("A new Pico")
    assert bench.wait(2)
