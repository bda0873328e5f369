import gzip
from math import degrees
from pathlib import Path

import pytest

from companion.sensing.samples import GRAVITY, Sample
from companion.storage.recordings import files, rows
from companion.storage.recordings.files import parse_recording, read_recording
from companion.storage.text_files import BadFile
from fuzz.samples import zipped

CLEAN = "t,ax,ay,az,gx,gy,gz\n0.5,-1.25,0,9.8,0.1,0.2,0.3\n0.51,1,2,3,4,5,6\n"
SAMPLES = [Sample(0.5, -1.25, 0, 9.8, 0.1, 0.2, 0.3), Sample(0.51, 1, 2, 3, 4, 5, 6)]
PRESSES = list(read_recording(Path(__file__).parents[1] / "samples/tilts/rig106.cal.csv.gz"))[::2]
PLAIN, IN_G, IN_DEGREES = "t,ax,ay,az,gx,gy,gz", 1 / GRAVITY, degrees(1)


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "recording").write_bytes(data if isinstance(data, bytes) else data.encode())
        return list(read_recording(tmp_path / "recording"))

    return read


def logged(header, time=1, accel=1, gyro=1, row="{t},{a},{g}", samples=PRESSES):
    """The four presses as a logger writes them. The numbers say how many of its units make the SI one."""
    lines = [
        row.format(
            t=time(s.t) if callable(time) else round(s.t * time, 4),
            a=",".join(f"{value * accel:.5f}" for value in s[1:4]),
            g=",".join(f"{value * gyro:.5f}" for value in s[4:]),
        )
        for s in samples
    ]
    return "\n".join([header, *lines, ""]).encode()


def axes(pattern):
    return ",".join(pattern.replace("*", axis).replace("%", axis.upper()) for axis in "xyz")


def assert_same(found, expected=PRESSES):
    def flat(samples):
        return [value for s in samples[::25] for value in (s.t - samples[0].t, *s[1:])]

    assert flat(list(found)) == pytest.approx(flat(expected), abs=0.002)


LOGGERS = {
    "ms": (f"Time (ms),{PLAIN[2:]}", 1e3),
    "x-io": (
        f"Timestamp (us),{axes('Gyroscope % (deg/s)')},{axes('Accelerometer % (g)')}",
        1e6,
        IN_G,
        IN_DEGREES,
        "{t},{g},{a}",
    ),
    "phyphox": (",".join(['"Time (s)"', axes('"Acceleration * (m/s^2)"'), axes('"Gyroscope * (rad/s)"')]),),
    "German": (f"Zeit [µs],{axes('Beschleunigung * [m/s²]')},{axes('Drehrate * [°/s]')}", 1e6, 1, IN_DEGREES),
    "sketch": (f"millis,{axes('acc%')},{axes('gyro_*')}", 1e3, IN_G, IN_DEGREES),
    "suffixes": (f"timestamp_us,{axes('a*_mg')},{axes('g*_dps')}", 1e6, 1000 * IN_G, IN_DEGREES),
    "raw counts": (
        f"time,{axes('Ac%')},Tmp,{axes('Gy%')}",
        1e3,
        16384 * IN_G,
        131.072 * IN_DEGREES,
        "{t},{a},21,{g}",
    ),
    "other range": (PLAIN, 1e6, 4096 * IN_G, 16.384 * IN_DEGREES),
    "degrees, unsaid": (PLAIN, 1, 1, IN_DEGREES),
    "g, unsaid": (PLAIN, 1, IN_G),
    "epoch s": (PLAIN, lambda t: 1.7e9 + t),
    "epoch ms": (PLAIN, lambda t: round(1.7e12 + t * 1e3)),
    "ROS": (
        f"%time,{axes('field.angular_velocity.*')},{axes('field.linear_acceleration.*')}",
        lambda t: int(1.7e18 + t * 1e9),
        1,
        1,
        "{t},{g},{a}",
    ),
    "Physics Toolbox": (
        f"time,{axes('gF*')},{axes('a*')},{axes('w*')}",
        lambda t: f"10:59:{t:06.3f}".replace(".", ":"),
        IN_G,
        1,
        "{t},{a},0,0,0.1,{g}",
    ),
    "OpenLog": (
        f"rtcDate,rtcTime,{axes('a%')},{axes('g%')},",
        lambda t: f"00:01:{t:06.3f}",
        1000 * IN_G,
        IN_DEGREES,
        "01/02/2000,{t},{a},{g},",
    ),
    "ISO": (f"timestamp,{axes('*acc')},{axes('*gyro')}", lambda t: f"2025-03-01T10:00:{t:07.4f}Z"),
    "units below": (
        f"{PLAIN}\nmin,ft/s²,ft/s²,ft/s²,rpm,rpm,rpm",
        lambda t: t / 60,
        1 / 0.3048,
        IN_DEGREES / 6,
    ),
    "serial monitor": (
        f"10:00:00.000 -> MPU6050 found!\n10:00:00.001 -> {PLAIN}",
        1e3,
        1,
        1,
        "10:00:01.000 -> {t},{a},{g}",
    ),
}


@pytest.mark.parametrize("logger", LOGGERS)
def test_recordings_as_loggers_save_them(logger):
    assert_same(parse_recording(logged(*LOGGERS[logger])))


def test_only_units_that_were_worked_out_are_announced():
    found = parse_recording(logged(f"t (ms),{PLAIN[2:]}", 1e3, 1, IN_DEGREES))
    assert found.inferred == ("rotation in °/s",)


def test_an_export_with_a_file_for_each_sensor():
    header = "time,seconds_elapsed,x,y,z"
    export = {
        "walk/Accelerometer.csv": logged(header, accel=0.01, row="1,{t},{a}"),  # Without gravity.
        "walk/TotalAcceleration.csv": logged(header, row="1,{t},{a}"),
        "walk/Gyroscope.csv": logged(header, row="1,{t},{g}", samples=PRESSES[3:]),
        "walk/Metadata.csv": b"version,device\n3,phone\n",
    }
    assert_same(parse_recording(zipped(export)), PRESSES[3:])
    del export["walk/Gyroscope.csv"]
    with pytest.raises(BadFile, match=r"no CSV file .* gyroscope"):
        parse_recording(zipped(export))


MISLEADING = {
    "unit of time": (f"t (s),{PLAIN[2:]}", 1e3),
    "seems to be g": (f"t,{axes('a* (m/s²)')},gx,gy,gz", 1, IN_G),
    "not to gravity": (f"t,{axes('a* (g)')},gx,gy,gz",),
    "not the linear one": (PLAIN, 1, 0.01),
    "seems to be °/s": (f"t,ax,ay,az,{axes('g* (rad/s)')}", 1, 1, IN_DEGREES),
    "seems to be rad/s": (f"t,ax,ay,az,{axes('g* (deg/s)')}",),
    "same axes": ("t,ax,ay,az,gy,gx,gz",),
    "do not fit the turns": (PLAIN, 1, 1, 0),
    "zero throughout": (PLAIN, 1, 0),
    "same time": (PLAIN, int),
    "count the rows": (PLAIN, {sample.t: row for row, sample in enumerate(PRESSES)}.get),
    "lacks gx, gy, gz": (f"Time (s),{axes('Acceleration * (m/s^2)')}", 1, 1, 1, "{t},{a}"),
}


@pytest.mark.parametrize("cause", MISLEADING)
def test_numbers_that_fit_no_unit_are_refused(cause):
    with pytest.raises(BadFile, match=cause):
        parse_recording(logged(*MISLEADING[cause]))


def test_a_board_at_rest_shows_its_unit_by_the_bias():
    rest = PRESSES[:80]
    assert_same(parse_recording(logged(PLAIN, 1, 1, IN_DEGREES, samples=rest)), rest)


def test_a_mistake_far_down_is_named_by_its_line():
    lines = [PLAIN, *(f"{row / 100},0,0,9.8,0,0,0" if row % 500 else "# mark" for row in range(9000))]
    assert len(list(parse_recording("\r\n".join(lines).encode()))) == 9000 - 18
    lines[7777] = "77.76,0,0,9.8,0,oops,0"
    with pytest.raises(BadFile, match="line 7778: gy is 'oops'"):
        parse_recording("\r\n".join(lines).encode())
    lines[7777] = "# café"
    with pytest.raises(BadFile, match=r"line 7778: .* save the file as UTF-8"):
        parse_recording("\r\n".join(lines).encode("cp1252"))


@pytest.mark.parametrize(
    "data",
    [
        gzip.compress(CLEAN.encode(), mtime=0),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t"),
        "sep=;\n" + CLEAN.replace(",", ";").replace(".", ","),
        "Küche\n\n" + CLEAN.replace("ax", "AX") + ",,,,,,\n",
        CLEAN.replace("-", "−").replace(",", " , "),
        CLEAN.split("\n", 1)[1],
        CLEAN + "0.52,1,2",
        CLEAN + "\0" * 500,
        CLEAN + "\0" * 200_000,
        CLEAN.replace("\n", "\r"),
        zipped({"folder/play.csv": CLEAN.encode()}),
        "note,gz,gy,gx,az,ay,ax,t\nhi,0.3,0.2,0.1,9.8,0,-1.25,0.5\n,6,5,4,3,2,1,0.51\n",
    ],
    ids=range(13),
)
def test_files_as_people_save_them(read, data):
    assert read(data) == SAMPLES


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ("t,ax,ay,az,gx,gy,gz\n", "no samples"),
        (CLEAN.replace(",gz", ""), "lacks gz"),
        (CLEAN.replace("9.8", "high"), "line 2: az is 'high'"),
        (CLEAN.replace("9.8", "nan"), "line 2: .* finite"),
        (CLEAN.replace("0.51", "0.4"), "line 3: the time goes back"),
        (CLEAN.replace(".", ","), "decimal commas"),
        (gzip.compress(CLEAN.encode(), mtime=0)[:-12], "cut short"),
        (zipped({"[Content_Types].xml": b""}), "save it as CSV"),
    ],
    ids=range(9),
)
def test_bad_files_name_the_cause(read, data, cause):
    with pytest.raises(BadFile, match=cause):
        read(data)


def test_the_limit_holds_for_the_unpacked_size(read, monkeypatch):
    monkeypatch.setattr(files, "MOST_MEGABYTES", 1)
    with pytest.raises(BadFile, match="limit of 1 MB"):
        read(gzip.compress(b"\n" * 1_100_000))


def test_the_number_of_lines_is_limited(read, monkeypatch):
    monkeypatch.setattr(rows, "MOST_LINES", 2)
    with pytest.raises(BadFile, match="limit of 2 lines"):
        read(CLEAN)
