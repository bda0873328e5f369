"""The costliest input that we know for each reader: `python -m benchmarks.readers [PART OF A NAME]`.

Each is given to a real process, so the figures include Python's start. Then good input of growing size shows
whether time is linear. The exit status is 1 if a case misses the budget.
"""

import gzip
import json
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.devices.protocol import FrameParser
from companion.games.listed import GAMES
from companion.sim.runs.report_replay import replay
from companion.station.report_file import parse_report
from companion.storage.recordings.files import parse_recording
from companion.storage.records import parse_record
from fuzz.readers import READERS
from fuzz.samples import SAMPLES, unzipped, zipped

MOST_SECONDS, MOST_MEGABYTES = 2.0, 300
MB = 1_000_000
HEADER = b"t,ax,ay,az,gx,gy,gz\n"
ROW = b"1234.5678,-0.3723,-0.6997,10.3819,-0.12820,-0.06500,-0.02240\n"
GAME = (
    b"game highly-suspect\nplayer Ada\nplayer Ben\nplayer Noor\nplace red a2\nplace blue i3\nplace green g1\n"
)
TURN = b"roll 1\ntilt south\n"
CARD_GAME = b"game purrrlock\nplayer Ada\nplayer Ben\nplayer C\nplayer D\nplayer E\n"
ACCENTS = "\u0301\u0316".encode()

COMPANION = ("-m", "companion")
# The app shows a notice for these, so they have no command of their own.
CALL = """import sys, pathlib
from companion.language import Refusal
from companion.registered import GAMES
from {} import {} as read
try: read(pathlib.Path(sys.argv[1]){})
except (ValueError, Refusal) as error: print(error, file=sys.stderr); sys.exit(2)"""
SETTINGS = """import sys, pathlib
from companion.registered import GAMES
from companion.storage.settings_file import find_settings
notice = find_settings(pathlib.Path(sys.argv[1]).parent, GAMES).notice
print(notice, file=sys.stderr); sys.exit(2 if notice else 0)"""
COMMANDS = {
    "record": (*COMPANION, "replay"),
    "park": (*COMPANION, "template"),
    "scenario": (*COMPANION, "scenario"),
    "report": (*COMPANION, "scenario"),
    "recording": (*COMPANION, "tilts", "--calibration", str(SAMPLES / "tilts/calibration-v1.json")),
    "calibration": (*COMPANION, "tilts", str(SAMPLES / "tilts/rig106.csv.gz"), "--calibration"),
    "settings": ("-c", SETTINGS),
    "backup": ("-c", CALL.format("companion.storage.backup", "read_backup", "")),
    "pin map": ("-c", CALL.format("wiring.pinmap", "load", "")),
}
FILE_NAMES = {"report": "report.zip", "settings": "settings.json"}
# A child inherits its parent's peak memory, so a small process in between starts and measures it.
MEASURE = """import resource, subprocess, sys
status = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL).returncode
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(status, used.ru_utime + used.ru_stime, used.ru_maxrss / 1000)"""


def filled(piece: bytes, size: float) -> bytes:
    return piece * int(size // len(piece))


def recording(row: bytes, header: bytes = HEADER, size: float = 64 * MB) -> bytes:
    return header + filled(row, size) + row.replace(b"0", b"o", 1) + row


def at_rest(rows: int) -> bytes:
    return HEADER + b"".join(b"%.2f,0.01,0.02,9.81,0.001,0.002,0.003\n" % (row / 100) for row in range(rows))


def backup_image() -> bytes:
    return unzipped("table-companion-backup-v1.zip")["games.sqlite"]


def backup(image: bytes, page_count: int = 0) -> bytes:
    image = image[:28] + page_count.to_bytes(4) + image[32:]
    return zipped(unzipped("table-companion-backup-v1.zip") | {"games.sqlite": image})


def report(**members: bytes) -> bytes:
    return zipped(
        unzipped("report-v1.zip") | {name.replace("_", "."): data for name, data in members.items()}
    )


def report_with(more_entries: list[list[object]]) -> bytes:
    about = json.loads(unzipped("report-v1.zip")["report.json"])
    about["entries"][-1:-1] = [[about["entries"][-1][0], *entry] for entry in more_entries]
    return report(report_json=json.dumps(about).encode())


WORST: dict[str, Callable[[], bytes]] = {
    "record: too large": lambda: bytes(100 * MB),
    "record: bare CRs": lambda: filled(b"\r", MB),
    "record: a million accents": lambda: b"game a" + filled(ACCENTS, MB),
    "record: an open quote": lambda: b"game " + filled(b'"\\', MB) + b'"',
    "record: bad last line": lambda: GAME + filled(TURN, MB) + b"oops\n",
    "record: bad last line, all in quotes": lambda: (
        GAME + filled(b'"roll" "1"\n"tilt" "west"\n', MB) + b"oops\n"
    ),
    "record: endless players": lambda: GAME[:20] + b"".join(b"player P%d\n" % n for n in range(70_000)),
    "record: endless rows": lambda: GAME[:54] + filled(b"row .....\n", MB),
    "record: endless clues": lambda: (
        CARD_GAME + filled(b"clue Ada goose 4 dead-end\nretract-clue Ada goose 4\n", MB) + b"oops\n"
    ),
    "record: endless turns": lambda: CARD_GAME + filled(b"referee on\nreferee off\n", MB) + b"oops\n",
    "record: endless knocks": lambda: CARD_GAME + filled(b"knock Ada Ben C D E\n", MB) + b"oops\n",
    "park: endless rows": lambda: filled(b".....\n", MB),
    "scenario: endless lines": lambda: b"scenario 1\n" + filled(b"wait 1\n", MB),
    "scenario: long lines": lambda: b"scenario 1\n" + filled(b"player " + b"'a' " * 490 + b"\n", MB),
    "recording: gzip bomb": lambda: gzip.compress(bytes(100 * MB)) * 20,
    "recording: empty gzip parts": lambda: filled(gzip.compress(b""), 64 * MB),
    "recording: one line": lambda: "😀".encode() + filled(b"1,", 64 * MB),
    "recording: blank lines": lambda: HEADER + filled(b"\r", 64 * MB),
    "recording: remarks": lambda: HEADER + filled(b"no sample here, and none in the next line\n", 64 * MB),
    "recording: wide lines without a header": lambda: filled(b"ab,c;d\te|f " * 700 + b"\n", 64 * MB),
    "recording: bad last line": lambda: recording(ROW),
    "recording: bad last line, most rows": lambda: recording(b"1,0.0,0.0,9.8,0.01,0.01,0.01\n", size=57 * MB),
    "recording: bad last line, decimal commas": lambda: recording(
        ROW.replace(b",", b";").replace(b".", b","), HEADER.replace(b",", b";")
    ),
    "recording: bad last line, all in quotes": lambda: recording(
        b'"' + ROW[:-1].replace(b",", b'","') + b'"\n'
    ),
    "recording: bad last line, times of day": lambda: recording(ROW.replace(b"1234.5678", b"12:34:56:789")),
    "recording: bad last line, dates": lambda: recording(
        ROW.replace(b"1234.5678", b"2025-03-01 12:34:56.789")
    ),
    "recording: bad last line, many remarks": lambda: recording(ROW * 100 + b"# mark\n"),
    "recording: bad last line, a device's name": lambda: recording(b"left," + ROW, b"device," + HEADER),
    "recording: not UTF-8 at the end": lambda: HEADER + filled(ROW, 64 * MB) + b"# caf\xe9\n\0",
    "recording: a zip of wide files": lambda: zipped(
        {f"{n}.csv": filled(b"ab,c;d\te|f " * 22 + b"\n", 2000) for n in range(999)}
    ),
    "calibration: hours of rest": lambda: at_rest(1_500_000),
    "report: nested": lambda: report(report_json=filled(b"[", 900_000)),
    "report: most values": lambda: report(report_json=b"[" + filled(b'{"":{"":{"":[]}}},', 3.5 * MB) + b"0]"),
    "report: bomb": lambda: report(imu_csv=bytes(200 * MB)),
    "report: endless members": lambda: zipped(dict.fromkeys(map(str, range(300_000)), b"")),
    "report: endless samples": lambda: report(imu_csv=filled(b"0\n", 6 * MB)),
    "report: bad last event": lambda: report_with([["put", "red", "a1"]] * 19_000 + [["oops"]]),
    "settings: huge number": lambda: b'{"version": 1, "dim_after": ' + filled(b"9", MB) + b"}",
    "settings: a million accents": lambda: b'{"version": 1, "dog_name": "a' + filled(ACCENTS, MB) + b'"}',
    "settings: nested": lambda: filled(b"[", 900_000),
    "backup: bomb": lambda: backup(bytes(300 * MB)),
    "backup: the largest, all zeros": lambda: backup(backup_image() + bytes(127 * MB), page_count=31_000),
    "backup: endless members": lambda: zipped(dict.fromkeys(map(str, range(300_000)), b"")),
    "pin map: dotted keys": lambda: b"".join(b"k%d" % n + b".a" * 99 + b"=1\n" for n in range(480)),
    "pin map: nested": lambda: b"a = " + filled(b"[", 90_000),
}


def feed_the_serial_line(data: bytes) -> None:
    parser = FrameParser()
    for at in range(0, len(data), 8192):
        parser.feed(0.0, data[at : at + 8192])


# The reader, its largest size, and input of a given size.
GROWING: dict[str, tuple[Callable[[bytes], object], int, Callable[[int], bytes]]] = {
    "record, bytes": (
        lambda data: parse_record(data.decode(), GAMES),
        MB,
        lambda size: GAME + filled(TURN, size),
    ),
    "record, bare CRs": (READERS["record"].read, MB, lambda size: filled(b"\r", size) + GAME),
    "scenario, lines": (
        READERS["scenario"].read,
        1990,
        lambda size: b"scenario 1\nplayer A\nplayer B\n" + b"wait 1\n" * size,
    ),
    "recording, rows": (parse_recording, 1_600_000, at_rest),
    "report, replayed events": (
        lambda data: replay(parse_report(data, GAMES)),
        8000,
        lambda size: report_with([["tilt", "south"], ["confirm"], ["roll", 1], ["end-turn"]] * (size // 4)),
    ),
    "serial line, bytes of noise": (
        feed_the_serial_line,
        16 * MB,
        lambda size: filled(b"$" + b"x" * 999, size),
    ),
}


def refusal_is_within_budget(name: str) -> bool:
    reader = name.partition(":")[0]
    with TemporaryDirectory() as folder:
        path = Path(folder, FILE_NAMES.get(reader, "input"))
        path.write_bytes(WORST[name]())
        words = [sys.executable, "-c", MEASURE, sys.executable, *COMMANDS[reader], str(path)]
        done = subprocess.run(words, capture_output=True, text=True, check=True)
    status, seconds, megabytes = map(float, done.stdout.split())
    refused = status == 2 and "Traceback" not in done.stderr
    within = refused and seconds <= MOST_SECONDS and megabytes <= MOST_MEGABYTES
    cause = done.stderr.strip().rpartition(f"{path}: ")[2][:60]
    print(
        f"{name:44}{seconds:6.2f} s {megabytes:4.0f} MB  {'ok    ' if within else 'MISSED'} {cause}",
        flush=True,
    )
    return within


def show_growth(name: str) -> None:
    read, largest, make = GROWING[name]
    figures = []
    for size in (largest // 4, largest // 2, largest):
        data, start = make(size), time.process_time()
        read(data)
        figures.append(f"{size:,} in {time.process_time() - start:.3f} s")
    print(f"{name:30}{'; '.join(figures)}", flush=True)


def main() -> None:
    wanted = "".join(sys.argv[1:2])
    within = [refusal_is_within_budget(name) for name in WORST if wanted in name]
    for name in GROWING:
        if wanted in name:
            show_growth(name)
    sys.exit(not all(within))


if __name__ == "__main__":
    main()
