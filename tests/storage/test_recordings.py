import gzip
from math import cos, degrees, sin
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
REST = PRESSES[:80]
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


def test_seven_columns_without_a_header_are_taken_in_our_order():
    assert_same(parse_recording(logged("").lstrip()))


def rattled(samples, weight=1):
    """Shaken by 1 m/s², which is easily taken for gravity in g. With no weight, gravity is left out."""
    return [
        s._replace(ax=s.ax * weight + sin(125 * s.t), ay=s.ay * weight + cos(125 * s.t), az=s.az * weight)
        for s in samples
    ]


def sensor_logger(platform, standardised, *accelerometers, samples=PRESSES):
    """Its zip, with the units and signs that its manual gives."""
    header, as_ios = "time,seconds_elapsed,x,y,z", platform == "ios" and standardised != "true"
    sign = -1 if as_ios else 1
    contents = {
        "Accelerometer": (rattled(samples, weight=0), sign),
        "Gravity": (samples, sign),
        "TotalAcceleration": (rattled(samples), 1),
        "AccelerometerUncalibrated": (rattled(samples), -IN_G if as_ios else 1),
    }
    export = {
        f"{name}.csv": logged(header, accel=contents[name][1], row="1,{t},{a}", samples=contents[name][0])
        for name in accelerometers
    }
    setting = ",standardisation" if standardised else ""
    return export | {
        "Gyroscope.csv": logged(header, row="1,{t},{g}", samples=samples),
        "Annotation.csv": b"",
        "Metadata.csv": f"version,device name,platform{setting}\n3,Zoë's,{platform},{standardised}".encode(),
    }


@pytest.mark.parametrize("samples", [PRESSES, REST], ids=["pressed", "at rest"])
@pytest.mark.parametrize(
    "phone", [("ios", "true"), ("ios", "false"), ("ios", ""), ("android", "false")], ids="-".join
)
@pytest.mark.parametrize(
    "names",
    [
        ("AccelerometerUncalibrated",),
        ("Accelerometer", "AccelerometerUncalibrated"),
        ("Accelerometer", "Gravity"),
    ],
    ids="+".join,
)
def test_sensor_logger_gives_the_acceleration_with_gravity_and_our_signs(phone, names, samples):
    assert_same(parse_recording(zipped(sensor_logger(*phone, *names, samples=samples))), rattled(samples))


def test_androids_total_acceleration_is_read_while_the_gyro_runs():
    export = sensor_logger("android", "false", "Accelerometer", "Gravity", "TotalAcceleration")
    export["Gyroscope.csv"] = logged("time,seconds_elapsed,x,y,z", row="1,{t},{g}", samples=PRESSES[3:])
    in_a_folder = {f"walk/{name}": data for name, data in export.items()}
    assert_same(parse_recording(zipped(in_a_folder)), rattled(PRESSES[3:]))


def test_phyphox_gives_the_acceleration_with_gravity():
    def table(name, row, **how):
        return logged(f"Time (s),{axes(name)}", row=row, **how)

    export = {
        "Linear Acceleration.csv": table("Linear Acceleration * (m/s^2)", "{t},{a}", accel=0.01),
        "Accelerometer.csv": table("% (m/s^2)", "{t},{a}"),
        "Gravity.csv": table("Gravity % (m/s^2)", "{t},{a}"),
        "Gyroscope.csv": table("% (rad/s)", "{t},{g}"),
    }
    assert_same(parse_recording(zipped(export)))


PHONE = sensor_logger("ios", "true", "AccelerometerUncalibrated")
WATCH = logged(f"time,seconds_elapsed,{axes('acceleration%')},{axes('rotationRate%')}", row="1,{t},{a},{g}")


@pytest.mark.parametrize(
    ("export", "cause"),
    [
        (sensor_logger("ios", "true", "Accelerometer"), "with gravity, not the linear one"),
        (sensor_logger("ios", "true"), "one sensor"),
        (PHONE | {"Gyroscope.csv": b""}, "one sensor"),
        ({"Gyroscope.csv": PHONE["Gyroscope.csv"]}, "one sensor"),
        (PHONE | {"WristMotion.csv": WATCH}, "two devices"),
        ({f"{who}/{name}": data for who in ("ada", "ben") for name, data in PHONE.items()}, "two devices"),
        ({"left.csv": logged(PLAIN), "right.csv": WATCH}, "two devices"),
        (PHONE | {"Gyroscope.csv": PHONE["Gyroscope.csv"].decode().encode("utf-16")}, "Gyroscope.* UTF-8"),
    ],
    ids=range(8),
)
def test_a_zip_that_cannot_serve_names_the_cause(export, cause):
    with pytest.raises(BadFile, match=cause):
        parse_recording(zipped(export))


MISLEADING = {
    "apart, .* --time-unit": (f"t (s),{PLAIN[2:]}", 1e3),
    "seems to be g": (f"t,{axes('a* (m/s²)')},gx,gy,gz", 1, IN_G),
    "seems to be m/s²": (f"t,{axes('a* (g)')},gx,gy,gz",),
    "not the linear one": (PLAIN, 1, 0.01),
    "seems to be °/s": (f"t,ax,ay,az,{axes('g* (rad/s)')}", 1, 1, IN_DEGREES),
    "seems to be rad/s": (f"t,ax,ay,az,{axes('g* (deg/s)')}",),
    "same axes": ("t,ax,ay,az,gy,gx,gz",),
    "gz are zero throughout, so it holds one sensor": (PLAIN, 1, 1, 0),
    "az are zero throughout, so it holds one sensor": (PLAIN, 1, 0),
    "same time": (PLAIN, int),
    "do not settle .* --time-unit": (PLAIN, {sample.t: row for row, sample in enumerate(PRESSES)}.get),
    "different units": ("t,ax (g),ay (mg),az,gx,gy,gz",),
}


@pytest.mark.parametrize("cause", MISLEADING)
def test_numbers_that_fit_no_unit_are_refused(cause):
    with pytest.raises(BadFile, match=cause):
        parse_recording(logged(*MISLEADING[cause]))


OTHER = f"Time,{axes('Accel_%')},{axes('Gyro_%')}"
# As after a sketch has taken off the bias, so that the size of the numbers tells nothing.
UNBIASED = [s._replace(gx=s.gx + 0.128, gy=s.gy + 0.065, gz=s.gz + 0.022) for s in REST]


@pytest.mark.parametrize("rest", [REST, UNBIASED], ids=["biased", "unbiased"])
@pytest.mark.parametrize(
    ("logger", "unit"),
    [
        ((OTHER, 1, 1, 1), "rad/s"),
        ((OTHER, 1e3, IN_G, IN_DEGREES), "°/s"),
        ((OTHER, 1e6, 4096 * IN_G, 65.536 * IN_DEGREES), "counts-500"),
        ((PLAIN, 1e3, 1, 1), "rad/s"),
        ((PLAIN, 1, 1, IN_DEGREES), "deg/s"),
        ((PLAIN, 1, 1, 16.384 * IN_DEGREES), "counts-2000"),
    ],
    ids=range(6),
)
def test_at_rest_the_unit_of_rotation_must_be_stated(logger, unit, rest):
    with pytest.raises(BadFile, match="State the unit with --rotation-unit"):
        parse_recording(logged(*logger, samples=rest))
    assert_same(parse_recording(logged(*logger, samples=rest), {"--rotation-unit": unit}), rest)


@pytest.mark.parametrize(
    "samples", [REST, UNBIASED, rattled(REST), rattled(PRESSES), PRESSES[::5]], ids=range(5)
)
def test_our_own_header_stands_for_si(samples):
    assert_same(parse_recording(logged(PLAIN, samples=samples)), samples)


def test_a_flag_outranks_the_header_but_not_the_numbers():
    mislabelled = logged(f"t,ax,ay,az,{axes('g* (rad/s)')}", 1, 1, IN_DEGREES)
    assert_same(parse_recording(mislabelled, {"--rotation-unit": "dps"}))
    with pytest.raises(BadFile, match="seems to be °/s"):
        parse_recording(mislabelled, {"--rotation-unit": "counts-250"})


@pytest.mark.parametrize("column", ["Device name", "sensor_id", "IMU", "MAC address", "addr"])
def test_a_column_may_name_one_device_but_not_two(column):
    header, *lines = logged(f"{column},{PLAIN}", row="0x68,{t},{a},{g}").splitlines(keepends=True)
    assert_same(parse_recording(header + b"".join(lines)))
    with pytest.raises(BadFile, match="column 1 names two devices"):
        parse_recording(header + b"".join(lines[:400]) + b"".join(lines[400:]).replace(b"0x68", b"0x69"))


@pytest.mark.parametrize("burst", [1, 5])
@pytest.mark.parametrize(
    "second_device",
    [
        lambda s: s._replace(ax=s.az, az=-s.ax),
        lambda s: s._replace(ay=-s.ay, az=-s.az),
        lambda _s: PRESSES[0],
    ],
    ids=["on its side", "upside down", "lying on the table"],
)
def test_two_devices_are_told_by_their_readings_too(second_device, burst):
    samples = [second_device(s)._replace(t=s.t) if row // burst % 2 else s for row, s in enumerate(PRESSES)]
    with pytest.raises(BadFile, match="readings of two devices"):
        parse_recording(logged(PLAIN, samples=samples))


@pytest.mark.parametrize("names", ["imu{}_a*,imu{}_g*", "a*{},g*{}", "acc{}_*,gyro{}_*"])
def test_two_devices_side_by_side_are_refused(names):
    header = ",".join(["t", *(axes(names.format(device, device)) for device in (1, 2))])
    with pytest.raises(BadFile, match="two devices"):
        parse_recording(logged(header, row="{t},{a},{g},{a},{g}"))


@pytest.mark.parametrize(
    "header",
    [
        '"Time (s)";"X (m/s^2)";"Y (m/s^2)";"Z (m/s^2)"',
        "time,seconds_elapsed,z,y,x",
        f"Time (s),{axes('Acceleration * (m/s^2)')},Absolute acceleration (m/s^2)",
        f"millis,{axes('gyro%')}",
        "x y z",
        "0.0,0.1,0.2,9.8",
    ],
)
def test_one_sensor_is_refused_as_such(header):
    with pytest.raises(BadFile, match="it holds one sensor"):
        parse_recording(logged(header, row="{t},{a}"))


@pytest.mark.parametrize(
    "line",
    [
        "10:15:00.000 -> AcX = -622 | AcY = -1169 | AcZ = 17345 | GyX = -962 | GyY = -488 | GyZ = -168",
        "t: 10 ax: 0.1 ay: 0.2 az: 9.8 gx: 0.1 gy: 0.2 gz: 0.3",
        "Acceleration X: 0.1, Y: 0.2, Z: 9.8 m/s^2",
        '{"t": 1, "ax": 0.1, "ay": 0.2, "az": 9.8}',
    ],
)
def test_values_that_follow_their_names_are_refused_as_such(line):
    with pytest.raises(BadFile, match="each value follows its name"):
        parse_recording(f"{line}\n".encode() * 99)


def test_a_title_may_list_settings():
    assert_same(parse_recording(logged(f"rate=100, range=2, filter=3\n{PLAIN}")))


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
        CLEAN + "0.52,1,2",
        CLEAN + "\0" * 500,
        CLEAN + "\0" * 200_000,
        CLEAN.replace("\n", "\r"),
        zipped({"folder/play.csv": CLEAN.encode()}),
        "note,gz,gy,gx,az,ay,ax,t\nhi,0.3,0.2,0.1,9.8,0,-1.25,0.5\n,6,5,4,3,2,1,0.51\n",
    ],
    ids=range(12),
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
        (CLEAN.replace("0.51", "#DIV/0!"), "line 3: t is '#DIV/0!'"),
        (CLEAN.replace("9.8", "nan"), "line 2: .* finite"),
        (CLEAN.replace("0.51", "0.4"), "line 3: the time goes back"),
        (CLEAN.replace(".", ","), "decimal commas"),
        (gzip.compress(CLEAN.encode(), mtime=0)[:-12], "cut short"),
        (zipped({"[Content_Types].xml": b""}), "save it as CSV"),
    ],
    ids=range(10),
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
