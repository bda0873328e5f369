"""The app as a Pi gets it: from a wheel, away from the checkout, started the way systemd starts it."""

import os
import socket
import subprocess
import sys
from pathlib import Path
from select import select
from zipfile import ZipFile

import pytest

from companion.games.listed import GAMES
from companion.sim.app import SimulatedApp
from companion.sim.process import AppProcess
from companion.storage.settings_file import read_settings
from companion.ui.home import HomeScreen
from companion.ui.page import Page
from companion.ui.screen import Navigator

REPO = Path(__file__).parents[2]
PATIENCE = 30


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=REPO, check=True, capture_output=True)
    with ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder)
    return folder


@pytest.fixture
def upright_screen():
    """Upright, like Touch Display 2."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x1280x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def test_the_wheel_holds_fonts_art_words_and_firmware(site):
    def files(folder):
        return {path.relative_to(folder) for path in folder.rglob("*.*") if "__pycache__" not in path.parts}

    assert files(REPO / "companion") <= files(site / "companion")
    code = "from companion.devices.flashing import firmware_folder; print(firmware_folder())"
    where = subprocess.run([sys.executable, "-c", code], cwd=site, capture_output=True, text=True).stdout
    assert Path(where.strip()) == site / "companion/firmware"
    assert files(REPO / "firmware") == files(site / "companion/firmware")


def test_it_reports_to_systemd_lies_on_its_side_and_closes_by_touch(site, upright_screen, tmp_path):
    twin = SimulatedApp(tmp_path / "data")  # Tells where the buttons are.
    twin.close()
    navigator = Navigator(twin.view, lambda _event: None, GAMES, HomeScreen)
    environment = {
        "PATH": os.environ["PATH"],
        "DISPLAY": upright_screen,
        "NOTIFY_SOCKET": f"{tmp_path}/notify",
    }

    def tap(name, upside_down=False):
        page = Page(1280 / 1.6, 800 / 1.6)
        navigator.draw(page)
        target = next(target for target in page.targets if target.name == name)
        along, down = (round(1.6 * length) for length in target.box.centre)
        x, y = (800 - down, along) if upside_down else (down, 1280 - along)
        subprocess.run(["xdotool", "mousemove", str(x), str(y), "click", "1"], env=environment, check=True)
        target.on_touch(target.box.centre, target.box.centre)

    def wait_for_a_heartbeat():
        while select([systemd], [], [], 0)[0]:
            systemd.recv(99)
        assert systemd.recv(99) == b"WATCHDOG=1"

    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(environment["NOTIFY_SOCKET"])
        systemd.settimeout(PATIENCE)
        flags = (
            "--fullscreen",
            "--size",
            "800x1280",
        )  # With no window manager, nothing stretches the window.
        with AppProcess(tmp_path / "data", *flags, cwd=site, env=environment, stderr=subprocess.PIPE) as app:
            while systemd.recv(99) != b"READY=1":
                pass
            for name in ("Settings", "System", "Turn the screen upside down"):
                wait_for_a_heartbeat()
                tap(name)
            for _second in range(PATIENCE):
                turned = read_settings(tmp_path / "data", GAMES).upside_down
                wait_for_a_heartbeat()
                if turned:
                    break
            tap("Shut down", upside_down=True)
            assert "Traceback" not in app.communicate(timeout=PATIENCE)[1]
            assert app.returncode == 0
