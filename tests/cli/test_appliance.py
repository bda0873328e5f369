import re
import socket
from datetime import datetime
from pathlib import Path
from threading import Event as Flag

import pytest

from companion.cli.appliance import FROZEN_SECONDS, Appliance
from companion.games.listed import GAMES
from companion.station.station import Station
from companion.station.threads import Threads
from companion.table.events import LeaveGame
from companion.table.system_events import CLOCK_YEARS
from companion.table.table import Table


@pytest.fixture
def systemctl(tmp_path, monkeypatch):
    """The only program on the path, so that no mistake here can switch a real computer off."""
    program = tmp_path / "systemctl"
    program.write_text(f'#!/bin/sh\necho "$@" >{tmp_path}/asked\necho Denied >&2\nexit ${{REFUSE:-0}}\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path / "asked"


@pytest.mark.parametrize(
    ("installed", "simulate", "powers_off"), [("", False, False), ("1", True, False), ("1", False, True)]
)
def test_only_the_installed_app_powers_off(tmp_path, monkeypatch, systemctl, installed, simulate, powers_off):
    monkeypatch.setenv("COMPANION_APPLIANCE", installed)
    closed = Flag()
    Appliance(tmp_path, simulate=simulate, close_app=closed.set).computer.shut_down()
    assert closed.is_set() is not powers_off
    assert (systemctl.exists() and "poweroff" in systemctl.read_text()) is powers_off


@pytest.mark.parametrize(("installed", "simulate"), [("", False), ("1", True)])
def test_other_computers_keep_their_clock(tmp_path, monkeypatch, installed, simulate):
    monkeypatch.setenv("COMPANION_APPLIANCE", installed)
    assert Appliance(tmp_path, simulate=simulate, close_app=print).computer.set_clock is None


def test_the_clock_is_set_by_the_unit_that_polkit_lets_the_app_start(tmp_path, monkeypatch, systemctl):
    monkeypatch.setenv("COMPANION_APPLIANCE", "1")
    set_clock = Appliance(tmp_path, simulate=False, close_app=print).computer.set_clock
    etc = Path(__file__).parents[2] / "deploy/system/etc"
    rules = (etc / "polkit-1/rules.d/50-table-companion.rules").read_text()
    [allowed] = re.findall(r"/(\^.+\$)/\.test", rules)
    for when in (datetime(CLOCK_YEARS[0], 1, 1), datetime(CLOCK_YEARS[-1], 12, 31)):
        set_clock(when.timestamp())
        *_flags, verb, unit = systemctl.read_text().split()
        assert verb == "start"
        assert re.search(allowed, unit)
        assert (etc / "systemd/system" / unit.replace(str(int(when.timestamp())), "")).exists()
    monkeypatch.setenv("REFUSE", "1")
    with pytest.raises(OSError, match="Denied"):
        set_clock(when.timestamp())


def test_a_refusal_to_power_off_is_an_error(tmp_path, monkeypatch, systemctl):
    monkeypatch.setenv("COMPANION_APPLIANCE", "1")
    monkeypatch.setenv("REFUSE", "1")
    with pytest.raises(OSError, match="Denied"):
        Appliance(tmp_path, simulate=False, close_app=print).computer.shut_down()


def test_the_watchdog_goes_hungry_while_the_table_is_frozen(tmp_path, monkeypatch):
    now, stuck, freed = [0.0], Flag(), Flag()
    station = Station(Table(tmp_path, GAMES))
    station.on_event.append(lambda _event, _now: (stuck.set(), freed.wait()))
    threads = Threads(station, lambda: now[0])
    appliance = Appliance(tmp_path, simulate=False, close_app=print)
    monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "notify"))
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM | socket.SOCK_NONBLOCK) as systemd:
        systemd.bind(str(tmp_path / "notify"))
        threads.start_table()
        station.post(LeaveGame())
        assert stuck.wait(30)
        appliance.feed_watchdog(threads.table_busy_for)
        assert systemd.recv(99) == b"WATCHDOG=1"
        now[0] += FROZEN_SECONDS
        appliance.feed_watchdog(threads.table_busy_for)
        with pytest.raises(BlockingIOError):
            systemd.recv(99)
    freed.set()
    threads.stop()
