"""The ready files of the circuit board, read without KiCad."""

import csv
import math
import re
from collections import Counter
from dataclasses import replace
from runpy import run_path
from zipfile import ZipFile

import pytest

from companion.grid import Square
from companion.sensing.grid_calibration import Layout
from companion.sim.parts.hall import CIRCUIT_BOARD_GAP_MM
from hardware import freshness
from hardware.pcb import circuit, files, firmware_steps, parts, pinouts, saved
from wiring import pinmap

CONFIG = run_path(str(files.REPOSITORY / "firmware" / "config.py"))
MAP = pinmap.load()
DIMENSIONS = (files.REPOSITORY / "hardware" / "parts" / "dimensions.scad").read_text(encoding="utf-8")
# Written out again from KiCad's symbol, so that the test does not share the build's table.
CHANNEL_PADS = ["9", "8", "7", "6", "5", "4", "3", "2", "23", "22", "21", "20", "19", "18", "17", "16"]
SELECT_PADS, ENABLE_PAD, COMMON_PAD = ["10", "11", "14", "13"], "15", "1"


@pytest.fixture(scope="module")
def board():
    return saved.ready_board()


def dimension(name):
    return [
        float(number)
        for number in re.findall(r"-?[\d.]+", re.search(rf"(?m)^{name} = (.*?);", DIMENSIONS)[1])
    ]


def having(board, value):
    return [part for part in board.parts.values() if part.value == value]


def pico_net(board, gpio):
    return board.parts["A1"].nets[str(MAP.pin(f"pico.GP{gpio}").number)]


def squares_as_scanned(board):
    """Follows each sensor's number from the firmware's pins to a place, seen from the playing side."""
    (pitch,), found = dimension("pitch"), []
    for sensor in range(CONFIG["COLUMNS"] * CONFIG["ROWS"]):
        enable = pico_net(board, CONFIG["ENABLE_PINS"][sensor // 16])
        (mux,) = [mux for mux in having(board, "74HC4067") if mux.nets[ENABLE_PAD] == enable]
        (hall,) = [
            hall
            for hall in having(board, "DRV5055A3")
            if hall.nets["2"] == mux.nets[CHANNEL_PADS[sensor % 16]]
        ]
        found.append(Square(4 - hall.place.x / pitch, 4 - hall.place.y / pitch))
    return found


def test_the_ready_files_are_as_new_as_their_source():
    assert freshness.changes(files.READY, files.sources()) == [], "Run `make pcb`."


def test_each_sensor_lies_in_the_middle_of_the_square_that_the_firmware_means(board):
    assert squares_as_scanned(board) == list(Layout(9, 9, 0, False).squares)


def test_two_swapped_channels_would_be_noticed(board):
    mux = board.parts["U203"]
    swapped = replace(mux, nets={**mux.nets, "2": mux.nets["3"], "3": mux.nets["2"]})
    wrong = squares_as_scanned(replace(board, parts={**board.parts, "U203": swapped}))
    assert [sensor for sensor, square in enumerate(squares_as_scanned(board)) if wrong[sensor] != square] == [
        54,
        55,
    ]


def test_the_multiplexers_share_the_firmwares_select_pins_and_reach_its_adc_through_r5(board):
    (joined,) = set(board.parts["R5"].nets.values()) - {pico_net(board, CONFIG["ADC_PIN"])}
    for mux in having(board, "74HC4067"):
        assert [mux.nets[pad] for pad in SELECT_PADS] == [
            pico_net(board, pin) for pin in CONFIG["SELECT_PINS"]
        ]
        assert mux.nets[COMMON_PAD] == joined


def test_every_pad_is_on_the_net_that_the_pin_map_gives_it(board):
    wanted = {
        part.reference: {number: net for number in part.kind.pins if (net := part.net_of_pad(number))}
        for part in circuit.components(MAP)
    }
    assert {reference: part.nets for reference, part in board.parts.items() if part.nets} == wanted


def test_five_volts_reach_only_the_regulator(board):
    usb = board.parts["A1"].nets["40"]
    assert {name for name, part in board.parts.items() if usb in part.nets.values()} == {
        "A1",
        "U1",
        "C5",
        "TP1",
    }
    assert "36" not in board.parts["A1"].nets  # The Pico's own 3.3 V.
    supply, ground = board.parts["U1"].nets["1"], board.parts["A1"].nets["38"]
    assert {(hall.nets["1"], hall.nets["3"]) for hall in having(board, "DRV5055A3")} == {(supply, ground)}
    assert {(mux.nets["24"], mux.nets["12"]) for mux in having(board, "74HC4067")} == {(supply, ground)}


def test_the_tilt_sensor_shares_no_net_with_the_squares(board):
    tilt = set(board.parts["J1"].nets.values())
    assert len(tilt) == 4
    assert {name for name, part in board.parts.items() if tilt & set(part.nets.values())} == {"J1", "J2"}


def test_the_board_is_the_one_that_the_printed_parts_and_the_simulator_expect(board):
    assert [*board.size, board.thickness] == dimension("circuit_board")
    holes = dimension("board_holes")
    assert {hole.place[:2] for hole in having(board, "Hole")} == {(x, y) for x in holes for y in holes}
    (floor,), (paper,) = dimension("counter_floor"), dimension("paper")
    glue, element = 0.1, 0.6  # At most.
    assert floor + paper + glue + 1.1 * board.thickness + element == pytest.approx(
        CIRCUIT_BOARD_GAP_MM, abs=0.05
    )


def test_no_part_is_on_the_playing_side_or_under_a_post(board):
    assert {part.layer for part in board.parts.values()} == {"F.Cu"}
    pads = [pad for part in board.parts.values() if part.nets for pad in part.pads.values()]
    nearest = min(math.dist(pad, hole.place[:2]) for pad in pads for hole in having(board, "Hole"))
    assert nearest > dimension("board_post")[0] / 2 + 2


def test_parts_that_a_magnet_pulls_at_are_off_the_counters_paths(board):
    def off_path(part):
        return min(abs((along + 15) % 30 - 15) for along in part.place[:2])

    assert min(off_path(part) for name, part in board.parts.items() if name[0] == "C") > 3
    assert off_path(board.parts["L1"]) > 12


def test_the_placement_file_puts_every_listed_part_on_its_solder_paste(board):
    def rows(name):
        return list(csv.DictReader((files.READY / name).read_text(encoding="utf-8").splitlines()))

    placed = rows(files.PLACEMENT)
    listed = [name for row in rows(files.PARTS_LIST) for name in row["Designator"].split(",")]
    assert Counter(listed) == Counter(row["Designator"] for row in placed)
    with ZipFile(files.READY / files.GERBERS) as gerbers:
        paste = gerbers.read("sensor-board-F_Paste.gtp").decode()
    spots = {
        (round(int(x) / 1e6, 4), round(int(y) / 1e6, 4)) for x, y in re.findall(r"X(\d+)Y(\d+)D03", paste)
    }
    for row in placed:
        part = board.parts[row["Designator"]]
        assert int(row["Rotation"]) == part.place.degrees
        x, y = (float(row[axis].removesuffix("mm")) for axis in ("Mid X", "Mid Y"))
        for pad in part.pads.values():
            assert (round(x + pad[0] - part.place.x, 4), round(y - pad[1] + part.place.y, 4)) in spots
    assert len(spots) == sum(len(board.parts[name].pads) for name in listed) + 1  # J2 has two pads named MP.


def test_jlcpcbs_angles_put_pin_1_of_its_own_footprints_on_our_pad(board):
    # Where JLCPCB's library is reported to have pin 1 at 0 degrees, to the right and upwards.
    theirs = {"DRV5055A3": (1, -1), "74HC4067": (-1, -1), "AP63203": (-1, -1), "JST PH 4": (1, -1)}
    rows = csv.DictReader((files.READY / files.PLACEMENT_JLCPCB).read_text(encoding="utf-8").splitlines())
    oriented = [(row, board.parts[row["Designator"]]) for row in rows if row["Designator"][0] in "UJ"]
    assert len(oriented) == 89
    for row, part in oriented:
        pin = complex(*theirs[part.value]) * 1j ** (int(row["Rotation"]) // 90)
        x, y = part.pads["1"]
        assert (pin.real > 0, pin.imag > 0) == (x > part.place.x, y < part.place.y), row


def test_no_copper_is_bare_on_the_playing_side(board):
    with ZipFile(files.READY / files.GERBERS) as gerbers:
        openings = gerbers.read("sensor-board-B_Mask.gbs").count(b"D03*")
    assert openings == len(having(board, "Hole"))


def test_a_change_in_the_pin_map_reaches_the_circuit():
    text = pinmap.SOURCE.read_text(encoding="utf-8")
    moved = pinmap.parse(
        text.replace('"pico.GP2", "mux.S0"', '"pico.GP2", "mux.S1"').replace(
            '"pico.GP3", "mux.S1"', '"pico.GP3", "mux.S0"'
        )
    )
    assert circuit.components(moved)[0].net_of_pad("4") == "S1"
    with pytest.raises(ValueError, match=r"c3\.B must be on one of the board's nets, but is on none"):
        circuit.components(pinmap.parse(text.replace(', ["sensor.GND", "c3.B"]', "")))


def test_a_pin_out_that_differs_from_the_symbol_is_named(tmp_path):
    pins = "".join(f'(pin (name "{name}") (number "{n}"))' for n, name in enumerate(("VCC", "OUT", "GND"), 1))
    (tmp_path / "Sensor_Magnetic.kicad_sym").write_text(
        f'(kicad_symbol_lib (symbol "Base" (symbol "Base_1_1" {pins}))'
        '(symbol "DRV5055A3xDBZxQ1" (extends "Base") (property "Footprint" "Package_TO_SOT_SMD:SOT-23")))'
    )
    assert list(pinouts.differences(parts.SENSOR, tmp_path)) == []
    like_a_to_92 = replace(parts.SENSOR, pins={"1": "VCC", "2": "GND", "3": "OUT"})
    assert [found[:30] for found in pinouts.differences(like_a_to_92, tmp_path)] == [
        "pin 2 of the DRV5055A3 is GND,",
        "pin 3 of the DRV5055A3 is OUT,",
    ]


def test_ngspice_is_given_the_firmwares_own_steps():
    first, second = firmware_steps.turns(call_us=3)
    assert first == firmware_steps.Turn([3, 6], [9, 37], 10, [22, 25, 28, 31, 34])
    assert second.drained == [40, 43]
