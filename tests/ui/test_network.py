"""Settings > Network and the table's own Wi-Fi, by touch, on a simulated NetworkManager."""

import shutil
import string
from zipfile import ZipFile

import pytest

from companion.sim.app import SimulatedApp
from companion.sim.parts.network_manager import RETURN_SECONDS, Router, SimulatedNetworkManager
from companion.sim.user import User
from companion.table.events import ChangeSettings, ReportProblem
from companion.table.network import LookForWifi
from companion.table.phone_events import SwitchPhones
from companion.table.system_events import BackUp
from companion.ui.keyboard import ExactKeyboardScreen
from companion.ui.page import Picture
from companion.ui.qr import qr_code
from tests.catalogues import PACKAGE

PASSWORD = " a\\B:ü#9 "
SETTLE_SECONDS = RETURN_SECONDS + 2


class Owner(User):
    def __init__(self, folder):
        super().__init__(SimulatedApp(folder))
        self.radio = SimulatedNetworkManager(self.sim.clock)
        self.radio.routers = [Router("Home", PASSWORD), Router("Cafe"), Router("Gran", "12345678")]
        self.radio.country = "DE"
        self.sim.fit_radio(self.radio)

    @property
    def served(self):
        view = self.sim.view
        return [link.wifi for link in view.network.links if view.phones.is_on_for(link)]

    def type(self, text):
        for letter in text:
            if letter != " " and letter.lower() not in self.targets:
                layouts = ExactKeyboardScreen.layouts
                self.tap(next(tab for tab, rows in layouts.items() if letter.lower() in "".join(rows)))
            self.tap(*["shift"] * letter.isupper(), "Space" if letter == " " else letter)

    def join(self, name, password=""):
        self.navigator.close_all()
        self.draw()
        self.tap("Settings", "Network", f"wifi {name}")
        if password:
            self.type(password)
            self.tap("Done")
        self.tap("back", "back", "Phones")

    def start_again(self, **options):
        self.restart()
        self.sim.fit_radio(self.radio, **options)
        self.wait(SETTLE_SECONDS)


@pytest.fixture
def owner(tmp_path):
    yield (owner := Owner(tmp_path))
    owner.sim.close()


def test_a_wrong_password_says_so_and_can_be_put_right_and_is_kept_nowhere(owner, tmp_path, caplog):
    owner.tap("Settings", "Network", "wifi Home")
    owner.type(PASSWORD[:3])
    owner.tap("Done")
    assert "A Wi-Fi’s password has 8 to 63 characters." in owner.texts
    owner.type(PASSWORD[3:-1])
    owner.tap("Done")
    assert ("The password for Home is wrong." in owner.texts, owner.radio.profiles) == (True, {})
    owner.tap("wifi Home", "Space", "Done")
    assert "Connected to Home, as 192.168.1.20." in owner.texts
    owner.sim.computer.plug_in(tmp_path / "stick")
    owner.sim.tap(ReportProblem()), owner.sim.tap(BackUp())
    archives = [ZipFile(path) for path in tmp_path.rglob("*.zip")]
    kept = [archive.read(name) for archive in archives for name in archive.namelist()]
    kept += [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
    said = repr((owner.radio.commands, owner.sent, owner.sim.view, caplog.text))
    assert archives
    assert not any("ü#9".encode() in one or b"u00fc#9" in one for one in [*kept, said.encode()])


def test_a_wrong_new_password_leaves_the_remembered_one_and_forgetting_deletes_it(owner):
    owner.join("Gran", "12345678")
    owner.tap("back", "Settings", "Network", "wifi Gran", "Type a new password", *"87654321", "Done")
    owner.wait(SETTLE_SECONDS)
    assert {"The password for Gran is wrong.", "Connected"} <= set(owner.texts)
    owner.tap("wifi Gran", "Forget")
    assert ("The table is on no network." in owner.texts, owner.radio.profiles) == (True, {})


def test_a_hidden_network_is_joined_by_its_name(owner):
    owner.tap("Settings")
    owner.radio.routers = []
    owner.tap("Network", "Hidden network")
    owner.type("Den")
    owner.radio.routers = [Router("Den", "12345678")]
    owner.tap("Done", *"12345678", "Done")
    assert (owner.radio.joined["ssid"], owner.radio.joined["wifi.hidden"]) == ("Den", "yes")


def test_there_is_a_key_for_every_sign_of_a_password():
    keys = "".join(row for rows in ExactKeyboardScreen.layouts.values() for row in rows)
    assert set(string.ascii_lowercase + string.digits + string.punctuation) <= set(keys)


def test_the_radio_needs_its_country_and_odd_names_do_no_harm(owner):
    owner.radio.country = ""
    owner.radio.routers = [Router("a:\n\udcff", "12345678"), Router(""), Router("a:\n\udcff", signal=100)]
    owner.tap("Settings", "Network", "Choose the country", "G", "Germany")
    assert owner.radio.country == "DE"
    assert [name for name in owner.targets if name.startswith("wifi")] == ["wifi a:??"]
    owner.tap("wifi a:??", *"12345678", "Done")
    assert "Connected to a:??, as 192.168.1.20." in owner.texts
    owner.radio.running = False
    owner.tap("Look again")
    assert "The Pi’s network does not answer. Try again, or restart the Pi." in owner.texts


def test_on_holds_only_where_it_was_switched_on_and_never_without_a_password(owner):
    owner.join("Home", PASSWORD)
    owner.tap("Switch on")
    assert owner.served == ["Home"]
    owner.join("Cafe")
    owner.sim.tap(SwitchPhones(True))
    assert (owner.served, "Switch on here" in owner.targets) == ([], False)
    assert "This Wi-Fi has no password, so phones cannot use it." in owner.texts
    owner.join("Gran", "12345678")
    assert (owner.served, "Switch on here" in owner.targets) == ([], True)
    del owner.radio.routers[1:]
    owner.start_again()
    assert owner.served == ["Home"]
    owner.radio.running = False
    owner.start_again()
    assert owner.served == []
    owner.radio.running = True
    owner.wait(SETTLE_SECONDS)
    assert owner.served == ["Home"]


def test_an_on_from_the_last_release_keeps_its_phones_and_asks_for_the_network(owner, tmp_path):
    owner.join("Gran", "12345678")
    shutil.copy(PACKAGE.parent / "tests/samples/phones-v2.json", tmp_path / "phones.json")
    owner.start_again()
    assert (owner.served, bool(owner.sim.view.phones.phones)) == ([], True)
    owner.tap("Phones", "Switch on here")
    assert owner.served == ["Gran"]


def test_with_no_network_phones_open_the_hotspot_and_switching_off_closes_it(owner):
    owner.tap("Phones", "Switch on")
    hotspot, profile = owner.sim.view.phones.hotspot, owner.radio.joined
    assert (profile["wifi.mode"], profile["wifi-sec.proto"], owner.served) == ("ap", "rsn", [hotspot.name])
    code = qr_code(f"WIFI:T:WPA;S:{profile['ssid']};P:{profile['psk']};;")[0]
    assert code in [mark.svg for mark in owner.page.marks if isinstance(mark, Picture)]
    assert hotspot.password not in repr((owner.radio.commands, owner.sim.view, owner.page.spoken))
    owner.start_again()
    assert owner.served == [hotspot.name], "a restart of the app alone leaves it open"
    owner.tap("Phones", "Switch off", "Switch off")
    owner.wait(2)
    assert owner.radio.profiles == {}
    owner.tap("Switch on")
    assert owner.radio.joined["psk"] == hotspot.password


@pytest.mark.parametrize("power_cut", [False, True])
def test_the_home_network_returns_after_the_hotspot(owner, power_cut):
    owner.join("Gran", "12345678")
    owner.tap("Switch on", "Own Wi-Fi", "The table’s own Wi-Fi")
    assert owner.radio.joined["wifi.mode"] == "ap"
    if power_cut:
        owner.radio.cut_power()
        owner.start_again()
    else:
        owner.tap("Back to the home network", "Close it")
        owner.wait(SETTLE_SECONDS)
    assert (owner.served, len(owner.radio.profiles)) == (["Gran"], 1)


def test_the_lock_guards_the_hotspot(owner):
    owner.sim.tap(ChangeSettings({"lock": True}))
    owner.tap("Phones", "Switch on")
    assert ("unlock" in owner.targets, owner.radio.profiles) == (True, {})


def test_off_the_appliance_the_network_is_only_watched(owner):
    owner.join("Gran", "12345678")
    owner.start_again(may_change=False)
    assert owner.sim.tap(LookForWifi())
    assert owner.sim.tap(SwitchPhones(True, hotspot=True))
    owner.wait(6)
    owner.tap("Phones", "Switch on")
    assert (owner.served, "Own Wi-Fi" in owner.targets) == (["Gran"], False)
    owner.tap("back", "Settings")
    assert "Network" not in owner.targets
