"""Choosing the address for the QR code, and following it."""

import socket
import subprocess
import sys
from contextlib import closing

import pytest
from aiohttp import ClientConnectionError

from companion.devices.addresses import Interface, home_addresses
from companion.games.listed import GAMES
from companion.network import Link
from companion.sim.phones.served import Served
from companion.station.station import Station
from companion.station.threads import Threads
from companion.table.phone_events import NO_NETWORK, OPEN_WIFI, OTHER_NETWORK, SwitchPhones
from companion.table.table import Table
from companion.web import server
from tests.web.rig import is_open, wait_until

IN_A_NAMESPACE = """
import subprocess
from companion.devices.addresses import home_addresses, interfaces
def after(commands):
    subprocess.run(["ip", "-batch", "-"], input=commands.replace("; ", "\\n"), text=True, check=True)
    print(home_addresses(interfaces()))
after("link set lo name eth0; address add 192.168.1.20/24 dev eth0")
after("link set eth0 up")
after("link set eth0 down; link set eth0 name docker0; link set docker0 up")
"""


def test_wifi_comes_first_and_virtual_unplugged_or_public_addresses_never():
    found = [
        Interface("lo", "127.0.0.1"),
        Interface("docker0", "172.17.0.1"),
        Interface("virbr0", "192.168.122.1"),
        Interface("wg0", "10.8.0.2"),
        Interface("eth0", "10.0.0.7"),
        Interface("eth1", "192.168.5.5", has_link=False),
        Interface("eth2", "169.254.3.4"),
        Interface("eth3", "203.0.113.9"),
        Interface("wlan0", "192.168.1.20"),
    ]
    assert home_addresses(found) == ["192.168.1.20", "10.0.0.7"]


def test_real_interfaces_are_listed_in_a_network_of_the_tests_own():
    if subprocess.run("unshare -rn ip link set lo name eth0", shell=True, capture_output=True).returncode:
        pytest.skip("this computer does not let a test make a network namespace")
    output = subprocess.check_output(
        ["unshare", "-rn", sys.executable, "-c", IN_A_NAMESPACE], text=True, timeout=60
    )
    assert output.splitlines() == ["[]", "['192.168.1.20']", "[]"]


def move(station, *links):
    station.send(lambda: station.table.network.report(links=links))


def test_even_an_address_that_was_given_is_not_served_on_an_open_wifi(tmp_path):
    with closing(Served.in_folder(tmp_path)) as table:
        assert table.stranger().get("/").status == 200
        move(table.sim.station, Link("lo", "127.0.0.1", "cafe", protected=False))
        wait_until(lambda: table.view.network.links)
        with pytest.raises(ClientConnectionError):
            table.stranger().get("/")


def test_the_server_follows_a_changing_address_and_says_why_there_is_none(tmp_path, monkeypatch):
    monkeypatch.setattr(server, "LOOK_AGAIN_SECONDS", 0.02)
    station = Station(Table(tmp_path, GAMES, phones_on=True))
    other_program = socket.create_server(("127.0.0.2", 0))
    port = other_program.getsockname()[1]
    threads, phones = (
        Threads(station),
        server.PhoneServer(station, GAMES, port=port),
    )
    threads.start_table(), phones.start()
    try:
        wait_until(lambda: station.view().phones.problem == NO_NETWORK)
        move(station, Link("lo", "127.0.0.2", "home"))
        wait_until(lambda: station.view().phones.problem == OTHER_NETWORK)
        station.post(SwitchPhones(True))
        wait_until(lambda: f"Port {port} cannot be opened" in str(station.view().phones.problem))
        other_program.close()
        wait_until(lambda: station.view().phones.addresses == (f"127.0.0.2:{port}",))
        assert station.view().notices == ()
        move(station, Link("lo", "127.0.0.3", "home"))
        wait_until(lambda: any("new address" in str(notice.text) for notice in station.view().notices))
        wait_until(lambda: station.view().phones.addresses == (f"127.0.0.3:{port}",))
        assert (is_open("127.0.0.2", port), is_open("127.0.0.3", port)) == (False, True)
        move(station, Link("lo", "127.0.0.3", "home", protected=False))
        wait_until(lambda: station.view().phones.problem == OPEN_WIFI)
        assert not is_open("127.0.0.3", port)
        move(station, Link("lo", "127.0.0.3", "home"))
        wait_until(lambda: is_open("127.0.0.3", port))
    finally:
        phones.stop(), threads.stop()
    assert not is_open("127.0.0.3", port)
