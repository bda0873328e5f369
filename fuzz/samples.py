"""The tests' samples, and zip files made from them."""

import io
import sqlite3
import zipfile
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "tests" / "samples"
# Changed bytes in a zip only break its checksums, so members are changed unpacked, with this between them.
NEXT_MEMBER = b"\n=== "


def zipped(members: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return packed.getvalue()


def unzipped(sample: str) -> dict[str, bytes]:
    with zipfile.ZipFile(SAMPLES / sample) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def in_a_row(members: Mapping[str, bytes]) -> bytes:
    return NEXT_MEMBER.join(name.encode() + b"\n" + content for name, content in members.items())


def zipped_again(data: bytes, others: Mapping[str, bytes] | None = None) -> bytes:
    parts = (part.partition(b"\n") for part in data.split(NEXT_MEMBER)[:20])
    names = ((name[:50].decode("ascii", "ignore").partition("\0")[0], content) for name, _, content in parts)
    return zipped(
        {**(others or {}), **{name: content for name, content in names if name}}, zipfile.ZIP_STORED
    )


def backup_members() -> dict[str, bytes]:
    return unzipped("table-companion-backup-v1.zip")


def backup_with_sql(sql: str) -> dict[str, bytes]:
    """The sample backup's members, after that has been run on its database."""
    members = backup_members()
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(members["games.sqlite"][:18] + b"\1\1" + members["games.sqlite"][20:])
        db.executescript(sql)
        return members | {"games.sqlite": db.serialize()}
