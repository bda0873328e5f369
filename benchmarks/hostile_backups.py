"""What the worst backup files that we could think of cost to read: `python -m benchmarks.hostile_backups`."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.storage.backup import MOST_MEGABYTES
from companion.storage.soundness import LONGEST_GAME
from fuzz.samples import backup_members, backup_with_sql, zipped

LARGEST = MOST_MEGABYTES * 2**20
READ = """
import sys, time
from pathlib import Path
from companion.storage.backup import BadBackup, read_backup
start, outcome = time.process_time(), "read"
try:
    read_backup(Path(sys.argv[1]))
except BadBackup as refusal:
    outcome = refusal.reason
peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
print(f"{time.process_time() - start:.2f} s of CPU, {peak / 1024:.0f} MB: {outcome!s}")
"""


def counting(count: int) -> str:
    return f"WITH RECURSIVE n(i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n LIMIT {count})"


def files() -> Iterator[tuple[str, dict[str, bytes]]]:
    sample = backup_members()
    yield "zeros beyond the limit", sample | {"games.sqlite": bytes(LARGEST + 1)}
    yield (
        "zeros behind a true header",
        sample | {"games.sqlite": sample["games.sqlite"][:100].ljust(LARGEST, b"\0")},
    )
    yield "100,000 members", sample | {str(number): b"" for number in range(100_000)}
    yield "5,000 tables", backup_with_sql("".join(f"CREATE TABLE t{number} (a);" for number in range(5000)))
    yield (
        "9 million steps",
        backup_with_sql(f"{counting(9_000_000)} INSERT INTO steps SELECT 999, i, '' FROM n"),
    )
    yield (
        "2 million players",
        backup_with_sql(f"{counting(2_000_000)} INSERT INTO players SELECT i, i, 0 FROM n"),
    )
    games = "INSERT INTO games SELECT i, '', 1, 1, '[]', 0, 0, 'playing' FROM n"
    yield "3 million games", backup_with_sql(f"{counting(3_000_000)} {games}")
    steps = """INSERT INTO steps SELECT game_id, i, '["",[],0,{}]' FROM n, on_the_table"""
    yield "the longest game", backup_with_sql(f"{counting(LONGEST_GAME // 13)} {steps}")


def main() -> None:
    with TemporaryDirectory() as scratch:
        for name, members in files():
            (path := Path(scratch, "backup.zip")).write_bytes(zipped(members))
            print(f"{name}: ", end="", flush=True)
            subprocess.run([sys.executable, "-c", READ, path], check=True)


if __name__ == "__main__":
    main()
