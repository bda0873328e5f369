"""Runs as root inside the machine that network.sh starts, and sets its network up by touch."""

import json
import os
import re
import socket
import sqlite3
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from random import Random

import radios
from radios import CAFE, HOME, PASSWORD, standing_in
from saved_games import DATA
from touchscreen import Finger
from watching import (
    ask_the_host,
    expect,
    has_started,
    on_screen,
    page,
    photograph,
    says,
    shell,
    story,
    wait_until,
)

from companion.devices.network_manager import HOTSPOT_ADDRESS, NetworkError, NetworkManager
from companion.network import Hotspot, Security, Wifi
from companion.sim.parts.network_manager import Router, SimulatedNetworkManager
from companion.sim.phones.moves import Move, choose
from companion.sim.phones.phone import Phone
from companion.ui.keyboard import ExactKeyboardScreen

AT_HOME, PORT = "192.168.1.20", 8642


class Owner(Finger):
    def type(self, text: str) -> None:
        expect("the keyboard opens", lambda: "Space" in page()["targets"], 20)
        for letter in text:
            if letter != " " and letter.lower() not in page()["targets"]:
                layouts = ExactKeyboardScreen.layouts
                self.tap(next(tab for tab, rows in layouts.items() if letter.lower() in "".join(rows)))
            self.tap(*(["shift"] if letter.isupper() else []), "Space" if letter == " " else letter)


def is_served(place: str, address: str = AT_HOME) -> bool:
    with standing_in(place), suppress(OSError), socket.create_connection((address, PORT), 5):
        return True
    return False


def is_refused(place: str) -> bool:
    """The table is there, and its port is closed."""
    with standing_in(place), closing(socket.socket()) as asker:
        asker.settimeout(5)
        return os.strerror(asker.connect_ex((AT_HOME, PORT))) == "Connection refused"


def profiles() -> list[str]:
    return shell("nmcli -t -e no -f NAME connection | grep -vx lo").splitlines()


def steps_saved() -> int:
    with closing(sqlite3.connect(f"file:{DATA}/games.sqlite?mode=ro", uri=True)) as games:
        return int(games.execute("SELECT count(*) FROM steps").fetchone()[0])


def joining(owner: Owner) -> None:
    print("--- The country, a wrong password and the right one")
    owner.tap("menu", "More", "Settings", "Network")
    says("stays off until the country is set")
    photograph("country")
    owner.tap("Choose the country", "G", "Germany")
    expect("the country is set", lambda: "country DE" in shell("iw reg get"))
    radios.start_routers()
    for _look in range(5):
        owner.tap("Look again")
        wait_until("the search begins", lambda: on_screen("Looking for networks"), 20)
        expect("the search ends", lambda: "Look again" in page()["targets"])
        if on_screen(HOME) and on_screen(CAFE):
            break
    expect("both routers are listed", lambda: on_screen(HOME) and on_screen(CAFE), 0)
    photograph("list")
    owner.tap(f"wifi {HOME}")
    owner.type(PASSWORD[:-1])
    photograph("password")
    owner.tap("Done")
    says(f"The password for {HOME} is wrong")
    photograph("wrong-password")
    expect("and nothing is remembered", lambda: profiles() == [], 0)
    owner.tap(f"wifi {HOME}")
    owner.type(PASSWORD[-1])
    owner.tap("Done")
    says(f"Connected to {HOME}, as {AT_HOME}")
    photograph("joined")
    expect("phones are not served yet", lambda: is_refused("home"), 10)
    owner.tap("back", "back", "Phones", "Switch on")
    expect("switched on, they are", lambda: is_served("home"))


def open_wifi(owner: Owner) -> None:
    print("--- A Wi-Fi without a password, which gives the same address")
    owner.tap("back", "Settings", "Network", f"wifi {CAFE}")
    says(f"Connected to {CAFE}. It has no password")
    photograph("open")
    expect("phones are not served there", lambda: is_refused("cafe"), 10)
    owner.tap(f"wifi {CAFE}", "Forget")
    says(f"Connected to {HOME}")
    expect("it is forgotten", lambda: profiles() == [HOME], 0)
    expect("and they are served at home again", lambda: is_served("home"))
    owner.tap("back", "back", "Phones")


def open_hotspot(owner: Owner) -> Hotspot:
    owner.tap("Own Wi-Fi", "The table’s own Wi-Fi")
    says(f"http://{HOTSPOT_ADDRESS}:{PORT}/join/")
    found = on_screen(r"(Table Companion \d+)\nPassword: (\w+)")
    assert found
    return Hotspot(found[1], found[2])


def check_from_the_phone(name: str, path: str) -> tuple[int, bytes]:
    answer = shell(f"busybox nslookup -type=a {name} {Path('/run/dns').read_text()}")
    expect(f"{name} leads to the table", lambda: answer.endswith(f"Address: {HOTSPOT_ADDRESS}"), 0)
    with closing(HTTPConnection(HOTSPOT_ADDRESS, timeout=30)) as connection:
        connection.request("GET", path, headers={"Host": name})
        response = connection.getresponse()
        return response.status, response.read()


def playing_on_the_hotspot(owner: Owner) -> None:
    print("--- The hotspot")
    hotspot = open_hotspot(owner)
    photograph("hotspot")
    link = on_screen(r"(http://\S+/join/)\n(\w+)")
    assert link
    radios.join_with_the_phone(hotspot.name, hotspot.password)
    with standing_in("phone"), closing(Phone(f"{HOTSPOT_ADDRESS}:{PORT}")) as phone:
        android = check_from_the_phone("connectivitycheck.gstatic.com", "/generate_204")
        expect("Android's check is answered", lambda: android == (204, b""), 0)
        status, body = check_from_the_phone("captive.apple.com", "/hotspot-detect.html")
        expect("and Apple's", lambda: status == 200 and b"<BODY>Success</BODY>" in body, 0)
        phone.join(link[1] + link[2], "Ada")
        owner.tap("Allow")
        before = steps_saved()
        for _move in range(3):  # The first may only confirm the counters.
            move = choose(phone.look(), Random(1))
            if isinstance(move, Move) and steps_saved() == before:
                print("the phone sends", move.action["name"], move.arguments)
                phone.act(move.action["name"], **move.arguments)
        expect("the phone's move is saved", lambda: steps_saved() > before, 10)
    print("--- The way back")
    owner.tap("Back to the home network", "Close it")
    expect("phones are served at home again", lambda: is_served("home"))
    expect("and the hotspot is gone", lambda: profiles() == [HOME], 0)


def secrets_and_rights() -> None:
    print("--- Secrets and rights")
    hotspot = json.loads((DATA / "phones.json").read_text())["hotspot"]["password"]
    journal = shell("journalctl --all --output export | tr -d '\\000' | iconv -c -t utf-8")
    expect("the journal is there", lambda: "connection-activate" in journal, 0)
    expect("and holds no password", lambda: PASSWORD.strip() not in journal and hotspot not in journal, 0)
    files = {path: path.read_bytes() for path in DATA.rglob("*") if path.is_file()}
    expect(
        "nor do the app's files hold the home's",
        lambda: all(b"$\xc3\xbc#9" not in one for one in files.values()),
        0,
    )
    rights = shell("runuser -u table-companion -- nmcli -t general permissions")
    allowed = set(re.findall(r"NetworkManager\.(\S+):yes", rights))
    wanted = {"wifi.scan", "network-control", "settings.modify.system", "wifi.share.protected"}
    expect(f"the app's user may only {sorted(allowed)}", lambda: allowed == wanted, 0)


def conversation(manager: NetworkManager) -> list[object]:
    home, heard = Wifi(HOME, Security.WPA2, 3), list[object]()
    for wifi, password in (
        (home, "not the one"),
        (Wifi("Nowhere", Security.WPA2), "any password"),
        (home, PASSWORD),
    ):
        try:
            manager.join(wifi, password)
        except NetworkError as error:
            print("   ", str(error).splitlines())
            heard.append(type(error))
        heard.append([profile[1:] for profile in manager.profiles()])
    heard.append([(one.name, one.security, len(one.profiles)) for one in manager.wifis(scan=True)])
    return [*heard, manager.has_radio(), manager.radio_is_on(), manager.country()]


def after_the_power_cut(owner: Owner) -> None:
    print("--- After a power cut with the hotspot open")
    radios.start_routers()
    expect("phones are served at home again", lambda: is_served("home"), 300)
    expect("and the hotspot is gone", lambda: profiles() == [HOME], 0)
    print("--- Joining anew, on NetworkManager and on the tests' stand-in")
    real, stand_in = NetworkManager(), SimulatedNetworkManager(time.monotonic)
    stand_in.routers, stand_in.country = [Router(HOME, PASSWORD), Router(CAFE)], "DE"
    real.forget(real.wifis(scan=False)[0])
    expected, found = conversation(NetworkManager(stand_in.run)), conversation(real)
    owner.tap("menu", "More", "Phones")
    says("Phones are not switched on for this network")
    photograph("other-network")
    expect("a network that was joined anew is not served", lambda: is_refused("home"), 10)
    owner.tap("Switch on here")
    expect("until phones are switched on there", lambda: is_served("home"))
    print("   ", expected, "\n   ", found)
    expect("the stand-in has answered as NetworkManager does", lambda: expected == found, 0)


def main() -> None:
    was_cut = story() == "cut-hotspot"
    radios.set_apart()
    expect("it boots into the app", has_started, 400)
    owner = Owner()
    if was_cut:
        after_the_power_cut(owner)
    else:
        for part in (joining, playing_on_the_hotspot, open_wifi):
            part(owner)
        secrets_and_rights()
        open_hotspot(owner)
        os.sync()  # Were the hotspot ever saved, it would now be on the card.
        ask_the_host("cut", "hotspot")
    print("passed", story())


if __name__ == "__main__":
    main()
