"""Refusing the costliest bad input that we know for each reader, in a real process with Python's start."""

import gzip
import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from benchmarks.measuring import run_python
from benchmarks.rows import FAILED, Counted, Row
from benchmarks.run import Run
from fuzz.samples import SAMPLES, backup_with_sql, unzipped, zipped

MOST_MS, MOST_MEGABYTES = 2000, 300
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
RESTORE = """import pathlib, sys, tempfile
from companion.sim.app import SimulatedApp
from companion.table.system_events import Restore
sim = SimulatedApp(pathlib.Path(tempfile.mkdtemp(dir=".")))
sim.tap(Restore(pathlib.Path(sys.argv[1])))
sim.wait(60, until=lambda: sim.view.system.outcome)
sys.exit(2 if sim.view.system.outcome and not sim.view.system.succeeded else 0)"""
PIN_MAP = """import pathlib, sys, wiring.pinmap
try: wiring.pinmap.load(pathlib.Path(sys.argv[1]))
except ValueError: sys.exit(2)"""
# Each is followed by the file.
COMMANDS = {
    "record": (*COMPANION, "replay"),
    "park": (*COMPANION, "template"),
    "scenario": (*COMPANION, "scenario"),
    "report": (*COMPANION, "scenario"),
    "recording": (*COMPANION, "tilts", "--calibration", str(SAMPLES / "tilts/calibration-v1.json")),
    "calibration": (*COMPANION, "tilts", str(SAMPLES / "tilts/rig106.csv.gz"), "--calibration"),
    "settings": (*COMPANION, "template", "mine", "--data-dir", ".", "--output"),  # It finds no park there.
    "backup": ("-c", RESTORE),
    "pin map": ("-c", PIN_MAP),
}
FILE_NAMES = {"report": "report.zip", "settings": "settings.json"}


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


def with_sql(sql: str) -> bytes:
    return zipped(backup_with_sql(sql))


def with_rows(count: int, into: str) -> bytes:
    numbers = f"WITH RECURSIVE n(i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n LIMIT {count})"
    return with_sql(f"{numbers} INSERT INTO {into} FROM n")


def report(**members: bytes) -> bytes:
    return zipped(
        unzipped("report-v1.zip") | {name.replace("_", "."): data for name, data in members.items()}
    )


def report_with(more_entries: Sequence[Sequence[object]]) -> bytes:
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
    "backup: 5,000 tables": lambda: with_sql("".join(f"CREATE TABLE t{n} (a);" for n in range(5000))),
    "backup: 9 million steps": lambda: with_rows(9_000_000, "steps SELECT 999, i, ''"),
    "backup: 2 million players": lambda: with_rows(2_000_000, "players SELECT i, i, 0"),
    "backup: 3 million games": lambda: with_rows(
        3_000_000, "games SELECT i, '', 1, 1, '[]', 0, 0, 'playing'"
    ),
    "pin map: dotted keys": lambda: b"".join(b"k%d" % n + b".a" * 99 + b"=1\n" for n in range(480)),
    "pin map: nested": lambda: b"a = " + filled(b"[", 90_000),
}


def measure(run: Run) -> Iterator[Row]:
    peaks: dict[str, list[tuple[float, str]]] = {}
    for name in ("record: bare CRs", "backup: 5,000 tables") if run.brief else WORST:
        reader, _colon, case = name.partition(": ")
        (path := Path(FILE_NAMES.get(reader, "input"))).write_bytes(WORST[name]())
        used = run_python(*COMMANDS[reader], path)
        refused = used.cut_short or (used.status == 2 and "Traceback" not in used.errors)
        ms = 1000 * used.cpu_seconds if refused else FAILED
        yield Row(f"refuse {name}", ms, MOST_MS, "ms", Counted.CPU, cut_short=used.cut_short)
        peaks.setdefault(reader, []).append((used.megabytes, case))
    for reader, cases in peaks.items():
        most, case = max(cases)
        yield Row(f"refuse {reader}, most memory", most, MOST_MEGABYTES, "MB", Counted.MEMORY, case)
