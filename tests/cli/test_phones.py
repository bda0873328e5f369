"""`companion --phones`, and the switch that starts and stops the server."""

import os
import re
import socket
import subprocess
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.cli.phones import FixedAddress, PhoneSwitch
from companion.games.listed import GAMES
from companion.sim.app import SimulatedApp
from companion.sim.phones.phone import Phone
from companion.sim.process import AppProcess
from companion.station.station import Station
from companion.station.threads import Threads
from companion.table.phone_events import SwitchPhones
from companion.table.table import Table
from tests.web.rig import is_open, wait_until

# Says what is loaded and which ports are open once the app has settled, and then closes it.
REPORTING_APP = """
import os, signal, sys, threading, time
from companion.cli.main import main
UNWANTED = ("companion.web.server", "aiohttp")
def report():
    while not any(thread.name == "table" for thread in threading.enumerate()) or not gc.isenabled():
        time.sleep(0.05)
    time.sleep(0.5)
    print([name for name in sys.modules if name.startswith(UNWANTED)])
    own = {os.path.basename(os.path.realpath(f"/proc/self/fd/{fd}")) for fd in os.listdir("/proc/self/fd")}
    print([line for line in open("/proc/net/tcp") if f"socket:[{line.split()[9]}]" in own])
    os.kill(os.getpid(), signal.SIGTERM)
import gc
threading.Thread(target=report, daemon=True).start()
main()
"""


def test_with_phones_off_nothing_is_imported_and_no_port_is_open(x_display, tmp_path):
    command = [sys.executable, "-c", REPORTING_APP, "--data-dir", tmp_path]
    output = subprocess.check_output(command, env=os.environ | {"DISPLAY": x_display}, text=True, timeout=120)
    assert output.splitlines() == ["[]", "[]"]
    assert not (tmp_path / "phones.json").exists()


def test_the_flag_prints_a_numeric_address_that_a_phone_can_join(x_display, tmp_path):
    with AppProcess(tmp_path, "--phones", "localhost:0", environment={"DISPLAY": x_display}) as app:
        link = re.fullmatch(r"http://(127\.0\.0\.1:\d+)/join/\w{16}", app.printed_line())
        with closing(Phone(link[1])) as phone:
            assert "Who are you?" in phone.join(link[0]).text
        app.terminate()
        app.wait()
    assert app.returncode == 0
    table = SimulatedApp(tmp_path, as_found=True)
    table.close()
    assert not table.view.phones.on, "the flag holds for one run"


@pytest.mark.parametrize(
    "address", ["", "8642", "127.0.0.1", ":80", "127.0.0.1:65536", "[::1]:80", "127.0.0.1:８０"]
)
def test_a_malformed_address_is_refused_before_anything_opens(tmp_path, address):
    result = CliRunner().invoke(main, ["--data-dir", str(tmp_path), "--phones", address])
    assert (result.exit_code, "--phones needs HOST:PORT" in result.output) == (2, True)


def test_a_port_in_use_is_refused_with_the_cause(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        result = CliRunner().invoke(main, ["--data-dir", str(tmp_path), "--phones", address])
    assert (result.exit_code, "already in use" in result.output) == (2, True)


def test_switching_off_closes_the_port_and_switching_on_opens_it_again(tmp_path):
    station, fixed = Station(Table(tmp_path, GAMES, phones_on=True)), FixedAddress("127.0.0.1:0")
    threads, switch, address = Threads(station), PhoneSwitch(station, fixed), fixed.listener().getsockname()
    threads.start_table(), switch.follow()
    try:
        wait_until(lambda: station.view().phones.addresses)
        station.post(SwitchPhones(False))
        wait_until(lambda: not is_open(*address))
        station.post(SwitchPhones(True))
        wait_until(lambda: station.view().phones.addresses and is_open(*address))
    finally:
        switch.close(), threads.stop()
    table = SimulatedApp(tmp_path, as_found=True)
    table.close()
    assert table.view.phones.on
