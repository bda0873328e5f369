"""The pin map is sound, and each check notices a planted mistake."""

from runpy import run_path

import pytest
from gpiozero.pins.mock import MockFactory

from companion.pins import PanelPins
from wiring import checks, generate, pinmap


def planted(right, wrong):
    text = pinmap.SOURCE.read_text(encoding="utf-8")
    assert text.count(right) == 1
    return pinmap.parse(text.replace(right, wrong))


def test_the_map_has_no_mistakes():
    assert checks.mistakes(pinmap.load()) == []


def test_tables_and_diagrams_are_up_to_date():
    assert generate.stale_files(pinmap.load()) == [], "run `make wiring`"


def test_a_change_makes_them_stale():
    changed = planted('"imu.SCL", "yellow"', '"imu.SCL", "green"')
    assert generate.stale_files(changed) == ["pins.md", "imu.yml", "imu.png"]


@pytest.mark.parametrize("revision", ["c03111", "c04170"], ids=["Pi 4", "Pi 5"])
def test_header_numbers_are_those_that_gpiozero_knows(revision):
    header = MockFactory(revision).board_info.headers["J8"].pins
    ours = {pin.number: pin.name for pin in pinmap.load().pins if pin.part.key == "pi"}
    assert ours == {number: header[number].name for number in ours}


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ('"pi.GPIO22", "undo.A"', '"pi.GPIO17", "undo.A"', "Raspberry Pi GPIO17 (pin 11) is used 2 times"),
        ('"pico.GP7"', '"pico.GP6"', "Pico GP6 (pin 9) is used 2 times"),
        ('"pi.30"', '"pi.6"', "Raspberry Pi GND (pin 6) is used 2 times"),
        ('"joint.ground", "roll.B"', '"undo.A", "roll.B"', "serves both Roll button B and Undo button A"),
        ('"pi.3V3", "imu.VCC"', '"pi.5V", "imu.VCC"', "puts 5 V on MPU6050 VCC"),
        ('"regulator.VOUT", "rails.3V3"', '"regulator.VIN", "rails.3V3"', "puts 5 V on Each Hall sensor VCC"),
        ('"r5.B", "mux.SIG"', '"r5.B", "regulator.VIN"', "puts 5 V on Pico GP26"),
        ("VOUT = 3.3", "VOUT = 5.0", "puts 5 V on Each multiplexer VCC"),
        ('"regulator.GND", "rails.GND"', '"regulator.GND", "rails.3V3"', "VOUT is shorted to Pico GND"),
        ('"r2.B", "led.green"', '"r3.B", "led.green"', "green is wired to GPIO13, but the app expects GPIO6"),
        ('"pi.GPIO2", "imu.SDA"', '"pi.GPIO2", "imu.SCL"', "SDA is wired to nothing, but the app expects"),
        ('"pi.30"', '"pi.3V3"', "cathode is wired to 3V3, but the app expects GND"),
        ('"pico.GP2", "mux.S0"', '"pico.GP2", "mux.S1"', "S1 is wired to GP2 and GP3, but the firmware"),
        ("columns = 9", "columns = 7", "the map has 7 columns, but the firmware has 9"),
    ],
)  # fmt: skip
def test_a_planted_mistake_is_found(right, wrong, complaint):
    assert complaint in "\n".join(checks.mistakes(planted(right, wrong)))


def test_a_new_default_in_the_app_is_noticed():
    assert list(checks.differences_from_app(pinmap.load(), PanelPins(buzzer=18))) == [
        "Buzzer + is wired to GPIO12, but the app expects GPIO18"
    ]


@pytest.mark.parametrize(
    "change",
    [{"ADC_PIN": 27}, {"SELECT_PINS": (5, 4, 3, 2)}, {"ENABLE_PINS": tuple(range(7, 15))}, {"ROWS": 11}],
)
def test_a_change_in_the_firmware_is_noticed(change):
    config = run_path(str(checks.FIRMWARE_CONFIG)) | change
    assert list(checks.differences_from_firmware(pinmap.load(), config))


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("version = 1", "version = 2", "not 2"),
        ('"pi.GPIO17"', '"pi.GPIO71"', "there is no pin pi.GPIO71"),
        ('"pi.9"', '"pi.GND"', "give its number"),
        ('"imu.SCL", "yellow"', '"imu.SCL", "mauve"', "mauve is not a colour"),
        ("gives = { VBUS", "give = { VBUS", "unknown setting, give"),
        ('title = "Panel"', "", "lacks 'title'"),
    ],
)
def test_a_map_that_cannot_be_read_says_why(right, wrong, cause):
    with pytest.raises(ValueError, match=cause):
        planted(right, wrong)


def test_version_1_stays_readable(request):
    sample = request.config.rootpath / "tests" / "samples" / "pins-v1.toml"
    pin_map = pinmap.parse(sample.read_text(encoding="utf-8"))
    net = pin_map.net(pin_map.pin("pi.32"), through_resistors=True)
    assert sorted(map(str, net)) == ["Buzzer +", "Pi GPIO12 (pin 32)", "R1 A", "R1 B"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("columns = 9", 'columns = "nine"', "columns must be a whole number"),
        ("5V = 5.0", '5V = "5 V"', "gives must be a number"),
        ('title = "Pico"', "title = []", "title of part pico must be text"),
        ('"pi.GPIO2"', "2", r"write \['from', 'to', 'colour'\]"),
        ("version = 1", "a = " + "[" * 5000, "nested too deeply"),
        ("version = 1", "a" + ".a" * 5000 + " = 1", "limit of 100 dots"),
    ],
    ids=range(6),
)
def test_a_value_of_the_wrong_kind_is_named(old, new, cause):
    with pytest.raises(ValueError, match=cause):
        pinmap.parse(pinmap.SOURCE.read_text("utf-8").replace(old, new, 1))


def test_the_map_may_be_saved_by_notepad(tmp_path):
    (tmp_path / "pins.toml").write_text(pinmap.SOURCE.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert pinmap.load(tmp_path / "pins.toml") == pinmap.load()


def test_a_map_in_another_encoding_is_refused(tmp_path):
    (tmp_path / "pins.toml").write_text(pinmap.SOURCE.read_text("utf-8"), "utf-16-le")
    with pytest.raises(ValueError, match="save the file as UTF-8"):
        pinmap.load(tmp_path / "pins.toml")
