"""Reading and checking the file that `make release` builds.

It is a zip without compression, of our wheel, the pinned aarch64 wheels, constraints.txt and a `Manifest`.
"""

import hashlib
import re
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated
from zipfile import ZIP_STORED, BadZipFile, ZipFile

import msgspec

from companion.frozen import Frozen
from companion.language import Refusal, _
from companion.progress import Progress

ENDING = ".update"
MANIFEST = "release.json"
FORMAT = 1
LARGEST_MANIFEST = 200_000
PIECE = 2**20
DAMAGED = _("The update file is damaged. Copy it onto the stick again.")
NEEDS_THE_CARD = _("This update changes the Pi’s system, which a stick may not do. Install it from the card.")

_MEMBER = re.compile(r"release\.json|constraints\.txt|\w[\w.+!-]*\.whl")


class _Format(Frozen):
    format: int


class Manifest(_Format):
    version: Annotated[str, msgspec.Meta(pattern=r"\A[0-9]{1,4}(\.[0-9]{1,4}){1,3}\Z")]
    changes: tuple[str, ...]
    packages: tuple[str, ...]  # That it needs from apt.
    system: dict[str, str]  # The SHA-256 of each file that it expects the installer to have brought.


def numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)))


@contextmanager
def opened(path: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    with _reading():
        archive = ZipFile(path)
    with archive:
        with _reading():
            # Nothing is compressed, so nothing can unpack to more than the stick holds.
            if not all(
                _MEMBER.fullmatch(member.filename) and member.compress_type == ZIP_STORED
                for member in archive.infolist()
            ):
                raise Refusal(DAMAGED)
            with archive.open(MANIFEST) as file:
                text = file.read(LARGEST_MANIFEST)
            if msgspec.json.decode(text, type=_Format).format != FORMAT:
                raise Refusal(NEEDS_THE_CARD)
            manifest = msgspec.json.decode(text, type=Manifest)
        yield archive, manifest


def check_fit(manifest: Manifest, running: str, installed: Path) -> None:
    """`installed` is the folder of the release that the installer built."""
    if numbers(manifest.version) == numbers(running):
        raise Refusal(_("Version {version} is installed already.").format(version=running))
    if numbers(manifest.version) < numbers(running):
        older = _("The stick has version {version}, which is older than this one.")
        raise Refusal(older.format(version=manifest.version))
    if missing := _missing(manifest.packages):
        needs = _("Install this update from the card. It needs system packages: {packages}.")
        raise Refusal(needs.format(packages=", ".join(missing)[:32]))
    files = (path for path in _outside_the_venv(installed) if path.is_file())
    present = {
        str(path.relative_to(installed)): hashlib.sha256(path.read_bytes()).hexdigest() for path in files
    }
    if not manifest.system.items() <= present.items():
        raise Refusal(NEEDS_THE_CARD)


def read_through(
    archive: ZipFile, progress: Progress, keep: Callable[[str, bytes], None] = lambda _name, _piece: None
) -> None:
    """Which compares every member with its checksum."""
    done, total = 0, sum(member.file_size for member in archive.infolist())
    for name, piece in _pieces(archive):
        keep(name, piece)
        done += len(piece)
        progress(done / total)


def _pieces(archive: ZipFile) -> Iterator[tuple[str, bytes]]:
    for member in archive.infolist():
        with _reading(), archive.open(member) as file:
            while piece := file.read(PIECE):
                yield member.filename, piece


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (BadZipFile, EOFError, KeyError, ValueError, RuntimeError, msgspec.MsgspecError) as error:
        raise Refusal(DAMAGED) from error
    except OSError as error:
        raise Refusal(
            _("The update file cannot be read. Plug the stick in again, or try another.")
        ) from error


def _outside_the_venv(folder: Path) -> Iterator[Path]:
    for entry in folder.iterdir():
        if entry.name != "venv":
            yield from (entry, *entry.rglob("*"))


def _missing(packages: tuple[str, ...]) -> list[str]:
    command = ["dpkg-query", "--show", "--showformat", "${db:Status-Status} ${Package}\n"]
    listed = subprocess.run(command, capture_output=True, text=True).stdout
    present = set(re.findall(r"(?m)^installed (.+)", listed))
    # Trixie added t64 to the names of many libraries.
    return [name for name in packages if not {name, f"{name}t64"} & present]
