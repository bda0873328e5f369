"""The firmware as a real process, on real time."""

import os
import random
import select
import subprocess
import sys
import time

import pytest

from companion.devices.flashing import firmware_folder, stage
from companion.devices.link import SquareLink
from companion.devices.protocol import FrameParser, Hello
from companion.games.highly_suspect.rules import rulebook
from companion.games.highly_suspect.rules.actions import Place, Roll, Tilt
from companion.games.highly_suspect.rules.counters import CROOK, DETECTIVES
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.state import Player, Setup
from companion.grid import SIDES, Square
from companion.sensing.square_reader import Reading, SquareReader
from companion.sim.parts.hall import CROOK_POLE, DETECTIVE_POLE, HallGrid, Magnet
from companion.sim.parts.pico import FRAME_S, SimulatedPico
from tests.firmware import rig as rig_module
from tests.firmware.rig import FirmwareRig


def until(condition):
    deadline = time.monotonic() + 20
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.005)
    return found


def read_lines(rig, count):
    data = b""
    while data.count(b"\n") < count:
        assert select.select([rig.host_end], [], [], 20)[0], data
        data += os.read(rig.host_end, 1)
    return data


def a_whole_game(seed):
    chance = random.Random(seed)
    players = tuple(Player(name, (own,)) for name, own in zip("ABCD", DETECTIVES, strict=True))
    state = rulebook.start(Setup(players, DEFAULT_PARK))
    while not state.over:
        if state.waiting:
            action = Place(state.waiting[0].detective, chance.choice(sorted(state.legal_squares())))
        else:
            action = Tilt(chance.choice(SIDES)) if state.pips else Roll(chance.randint(1, 3))
        state = rulebook.apply(state, action)
        yield state


def test_every_position_of_a_whole_game_reaches_the_host():
    grid = HallGrid(9, 9, seed=4, turned=1, mirrored=True)
    reader = SquareReader(grid.calibration())
    states = list(a_whole_game(seed=2))
    assert len(states) > 30
    with FirmwareRig(grid) as rig:
        link = SquareLink(list_ports=rig.list_ports)
        for state in states:
            grid.set_magnets(
                Magnet(*square, CROOK_POLE if counter is CROOK else DETECTIVE_POLE)
                for counter, square in state.position.items()
            )
            crook = frozenset({state.position[CROOK]})
            expected = Reading(crook, frozenset(state.position.values()) - crook)
            until(lambda wanted=expected: wanted in map(reader.update, link.poll(time.monotonic())))
        assert link.hello == Hello(2, 9, 9)
        assert link.health.working

        rig.unplug()
        until(lambda: not link.poll(time.monotonic()) and "unplugged" in str(link.health.message))
        link.close()


@pytest.mark.parametrize("size", [(9, 9), (11, 11), (5, 7)])
def test_the_simulated_pico_sends_the_same_bytes(size):
    grids = [HallGrid(*size, seed=1) for _ in range(2)]
    for grid in grids:
        grid.set_magnets([Magnet(1, 2, CROOK_POLE), Magnet(4, 4)])
    now = 0.0
    pico = SimulatedPico(grids[0], lambda: now)
    port = pico.open_port(pico.device)
    simulated = b""
    for _ in range(5):
        simulated += port.read(8192)
        now += FRAME_S
    with FirmwareRig(grids[1]) as rig:
        assert read_lines(rig, 6) == simulated
    assert all(len(line) % 64 == 0 for line in simulated.splitlines(keepends=True))


def first_frame(grid, files=None):
    with FirmwareRig(grid, files) as rig:
        return FrameParser().feed(0, read_lines(rig, 2))[0].values


def test_a_broken_wire_reads_nought_and_not_the_sensor_before_it():
    grid = HallGrid()
    grid.cut(Square.named("e5"))
    assert [(sensor, value) for sensor, value in enumerate(first_frame(grid)) if value < 20_000] == [(40, 0)]


def test_without_the_draining_a_broken_wire_reads_as_the_sensor_before_it(tmp_path):
    stage(tmp_path, 9, 9)
    scanner = tmp_path / "scanner.py"
    scanner.write_text(scanner.read_text().replace("line.init(Pin.OUT, value=0)", ""))
    grid = HallGrid()
    grid.cut(Square.named("e5"))
    values = first_frame(grid, tmp_path)
    assert values[40] == pytest.approx(values[24], abs=60)


def test_it_ignores_junk_and_answers_the_handshake():
    with FirmwareRig(HallGrid(7, 5)) as rig:
        greeting = read_lines(rig, 1)
        assert greeting.startswith(b"$H,2,7,5*")
        os.write(rig.host_end, b"AT+CGMI\r\n" + bytes(range(128, 256)) + b"\x00\x04")
        assert [line[:2] for line in read_lines(rig, 8).splitlines()] == [b"$F"] * 8
        os.write(rig.host_end, b"?")
        until(lambda: read_lines(rig, 1) == greeting)


def test_it_keeps_scanning_for_a_host_that_does_not_read_and_lets_mpremote_in():
    with FirmwareRig(HallGrid()) as rig:
        while select.select([], [rig.pico_end], [], 0.1)[1]:
            os.write(rig.pico_end, b" " * 64)
        until(lambda: rig.watchdog_running)
        assert rig.scans >= 60  # Firmware that breaks at once must stay at the prompt.
        fed = rig.watchdog_feeds
        until(lambda: rig.watchdog_feeds > fed + 5)
        assert not select.select([], [rig.pico_end], [], 0)[1]

        link = SquareLink(list_ports=rig.list_ports)
        until(lambda: any(frame.number > 60 for frame in link.poll(time.monotonic())))

        rig.press_ctrl_c()
        assert not rig.watchdog_running
        until(lambda: not link.poll(time.monotonic()) and "has stopped" in str(link.health.message))
        link.close()


def test_a_crash_leaves_the_watchdog_to_restart_the_pico():
    with FirmwareRig(HallGrid(5, 5)) as rig:
        link = SquareLink(list_ports=rig.list_ports)
        until(lambda: link.poll(time.monotonic()) and rig.watchdog_running)
        rig.crash()
        assert rig.watchdog_running
        link.close()


def test_a_port_that_another_program_has_locked_is_reported_as_busy():
    with FirmwareRig(HallGrid()) as rig:
        first, second = SquareLink(list_ports=rig.list_ports), SquareLink(list_ports=rig.list_ports)
        until(lambda: first.poll(time.monotonic()))
        second.poll(time.monotonic())
        assert "Another program" in str(second.health.message)
        first.close()
        until(lambda: second.poll(time.monotonic()))
        second.close()


@pytest.mark.parametrize("source", sorted(firmware_folder().glob("*.py")), ids=lambda path: path.name)
def test_it_compiles_with_mpy_cross(source, tmp_path):
    compiled = tmp_path / "compiled.mpy"
    subprocess.run([sys.executable, "-m", "mpy_cross", "-march=armv6m", "-o", compiled, source], check=True)
    assert compiled.read_bytes().startswith(b"M")


def test_without_micropython_ci_fails_and_others_are_told(monkeypatch, tmp_path):
    monkeypatch.setattr(rig_module, "MICROPYTHON", tmp_path / "missing")
    monkeypatch.setenv("CI", "true")
    with pytest.raises(RuntimeError, match="CI must"):
        FirmwareRig(HallGrid())
    monkeypatch.delenv("CI")
    with pytest.warns(UserWarning, match="under CPython"), FirmwareRig(HallGrid()) as rig:
        assert read_lines(rig, 2).count(b"$F,2,9,9,0,") == 1
