import hashlib
import os

import pytest
from click.testing import CliRunner
from serial import Serial

import companion
from companion.cli import flash
from companion.cli.main import main
from companion.devices import flashing, micropython
from companion.devices.ports import MICROPYTHON_PICO, PortInfo
from companion.sim.parts.hall import HallGrid
from tests.firmware.blank_pico import BlankPico
from tests.firmware.rig import MICROPYTHON


@pytest.fixture(autouse=True)
def ports(monkeypatch, tmp_path):
    """What is plugged in. The tests never see this machine's own ports."""
    listed = []
    monkeypatch.setattr(flash, "list_serial_ports", lambda: listed)
    monkeypatch.setattr(flashing, "list_serial_ports", lambda: listed)
    monkeypatch.setattr(flashing, "find_drives", lambda: list(tmp_path.glob("drive")))
    monkeypatch.setenv("COMPANION_MICROPYTHON_SITE", (tmp_path / "site").as_uri())
    return listed


@pytest.fixture
def site(tmp_path, monkeypatch):
    """Stands in for micropython.org, with an image for each board."""
    (tmp_path / "site").mkdir()
    for board, (name, _checksum) in micropython.IMAGES.items():
        (tmp_path / "site" / name).write_text(board)
        monkeypatch.setitem(micropython.IMAGES, board, (name, hashlib.sha256(board.encode()).hexdigest()))
    return tmp_path / "site"


def plug_in_a_blank_pico(tmp_path, board):
    (tmp_path / "drive").mkdir()
    (tmp_path / "drive/INFO_UF2.TXT").write_text(
        f"UF2 Bootloader v3.0\nModel: Raspberry Pi\nBoard-ID: {board}\n"
    )
    return tmp_path / "drive/micropython.uf2"


def run(*arguments):
    return CliRunner().invoke(main, ["flash", *arguments])


@pytest.mark.skipif(
    not MICROPYTHON.exists() and os.environ.get("CI") != "true", reason="mpremote needs MicroPython's prompt"
)
def test_mpremote_installs_firmware_that_then_sends_frames(tmp_path, ports):
    with BlankPico(HallGrid(7, 5), tmp_path) as pico:
        ports += [PortInfo("/dev/simulated/modem", 0x1234, 1), PortInfo(pico.device, *MICROPYTHON_PICO, "a")]
        result = run("--grid", "7x5")
    assert result.exit_code == 0, result.output
    assert "is sending its squares" in result.output
    installed = {path.name: path.read_text() for path in pico.files.iterdir()}
    sources = {path.name: path.read_text() for path in flashing.firmware_folder().glob("*.py")}
    sources["config.py"] = sources["config.py"].replace("COLUMNS = 9\nROWS = 9", "COLUMNS = 7\nROWS = 5")
    assert installed == sources


def test_a_port_that_the_app_holds_gets_the_remedy():
    ends = os.openpty()
    with Serial(os.ttyname(ends[1]), exclusive=True) as held:
        result = run("--port", held.port)
    for end in ends:
        os.close(end)
    assert result.exit_code == 1
    assert "in use by another program" in result.output
    assert "Close the app" in result.output


def test_an_installed_package_brings_its_own_firmware(tmp_path, monkeypatch):
    (tmp_path / "companion/firmware").mkdir(parents=True)
    monkeypatch.setattr(companion, "__file__", str(tmp_path / "companion/__init__.py"))
    assert flashing.firmware_folder() == tmp_path / "companion/firmware"


@pytest.mark.parametrize("text", ["9x11", "9X11", " 9 x 11 ", "9×11"])
def test_sizes_as_people_type_them(text):
    assert flash.parse_grid(text) == (9, 11)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--grid", "nine"], "such as 9x9"),
        (["--grid", "12x12"], "5 to 11"),
        (["--port", "no-such-port"], "no such serial port"),
        ([], "BOOTSEL"),
    ],
)
def test_bad_input_names_the_cause(arguments, cause):
    result = run(*arguments)
    assert result.exit_code == 2
    assert cause in result.output


def test_it_does_not_guess_between_two_picos(ports):
    ports += [PortInfo(f"/dev/simulated/ttyACM{number}", *MICROPYTHON_PICO) for number in (0, 1)]
    result = run()
    assert result.exit_code == 2
    assert "ttyACM0, /dev/simulated/ttyACM1" in result.output


@pytest.mark.parametrize("board", micropython.IMAGES)
def test_a_blank_pico_gets_its_own_micropython_without_internet(tmp_path, monkeypatch, site, board):
    assert run("--fetch-only", "--data-dir", tmp_path / "data").exit_code == 0
    site.rename(tmp_path / "gone")
    image, pico = plug_in_a_blank_pico(tmp_path, board), PortInfo("/dev/simulated/ttyACM0", *MICROPYTHON_PICO)
    monkeypatch.setattr(flashing, "list_serial_ports", lambda: [pico] if image.exists() else [])
    assert (flashing.only_pico(tmp_path / "data"), image.read_text()) == (pico, board)


@pytest.mark.parametrize(
    ("harm", "cause"), [(os.unlink, "internet"), (lambda path: os.truncate(path, 2), "checksum")]
)
def test_a_missing_or_wrong_image_is_not_put_on(tmp_path, site, harm, cause):
    harm(site / micropython.IMAGES["RP2350"][0])
    image = plug_in_a_blank_pico(tmp_path, "RP2350")
    result = run("--data-dir", tmp_path / "data")
    assert (result.exit_code, cause in result.output, image.exists()) == (1, True, False)
