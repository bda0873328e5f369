"""Installing a release from a stick, with no more rights than the app has anyway.

An update is a venv that lies over the installer's, and holds only the packages that differ from it.
Links name its state, and each change is one rename. deploy/kiosk.sh turns `next` into `trying` and starts it.
The app turns that into `current` once it runs. If it never does, the next start turns it into `failed`.
"""

import logging
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile

from companion import __version__
from companion.devices import update_file
from companion.language import Refusal, _
from companion.progress import Progress
from companion.release import Release

log = logging.getLogger(__name__)

PIP_SECONDS = 1800
ROOM_FOR_GAMES = 100 * 2**20
GROWTH = 5  # A wheel, what it unpacks to and its compiled files, as a multiple of its size.
NO_UPDATE = _("No update was found. Plug in a stick with the file that ends in “.update”.")
NO_ROOM = _("The Pi’s card is full or read-only, so the update was not installed.")


class Updates:
    def __init__(self, installed: Path, folder: Path, close_app: Callable[[], None]) -> None:
        """`installed` is the release that the installer built, and `folder` holds the updates to it."""
        self._installed, self._folder, self._close_app = installed, folder, close_app

    def find(self, sticks: Sequence[Path], progress: Progress) -> Release:
        files: list[Path] = []
        for stick in sticks:
            with suppress(OSError):  # A Mac leaves a hidden twin beside each file.
                files += (path for path in stick.iterdir() if _is_update(path.name))
        if not files:
            raise Refusal(NO_UPDATE)
        path = max(files, key=_version_of)
        try:
            with update_file.opened(path) as (archive, manifest):
                update_file.check_fit(manifest, __version__, self._installed)
                update_file.read_through(archive, progress)
        except Refusal as refusal:
            log.warning("no update: %s (%r)", refusal.reason, refusal.__cause__)
            raise
        return Release(path, manifest.version, manifest.changes)

    def install(self, release: Release, progress: Progress) -> None:
        new = self._folder / release.version
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._remove_unused()
            with update_file.opened(release.path) as (archive, manifest):
                if manifest.version != release.version:  # Another stick has been plugged in.
                    raise Refusal(update_file.DAMAGED)
                update_file.check_fit(manifest, __version__, self._installed)
                self._unpack(archive, new / "wheels", lambda share: progress(0.4 * share))
            self._build(new, release.version, progress)
            os.sync()  # The link must never lead to something half written.
            (self._folder / "next").symlink_to(new.name)
            os.sync()
        except (OSError, Refusal) as error:
            log.error("update %s was not installed: %r", release.version, error.__cause__ or error)
            self._remove_unused()
            raise error if isinstance(error, Refusal) else Refusal(NO_ROOM) from None
        progress(1)
        self._close_app()

    def confirm(self) -> bool:
        """Call this once the app runs. True if this start was an update's first."""
        if not (self._folder / "trying").is_symlink():
            return False
        with suppress(OSError):  # Then the next start goes back.
            (self._folder / "trying").replace(self._folder / "current")
            handle = os.open(self._folder, os.O_RDONLY)
            os.fsync(handle)  # Before anything is played, which going back might set aside.
            os.close(handle)
        return True

    def take_failure(self) -> str | None:
        """The version that was given up before this start, if any."""
        with suppress(OSError):
            version = (self._folder / "failed").readlink().name
            (self._folder / "failed").unlink()
            return version
        return None

    @property
    def _installed_packages(self) -> Path:
        return self._installed / _site_packages()

    def _remove_unused(self) -> None:
        with suppress(OSError):
            (self._folder / "next").unlink(missing_ok=True)
            for entry in self._folder.iterdir():
                if not entry.is_symlink() and entry.resolve() != (self._folder / "current").resolve():
                    shutil.rmtree(entry, ignore_errors=True)

    def _unpack(self, archive: ZipFile, wheels: Path, progress: Progress) -> None:
        present = {_package(one.stem) for one in self._installed_packages.glob("*.dist-info")}
        sizes = {
            one.filename: one.file_size for one in archive.infolist() if _package(one.filename) not in present
        }
        if shutil.disk_usage(self._folder).free < GROWTH * sum(sizes.values()) + ROOM_FOR_GAMES:
            raise Refusal(NO_ROOM)
        wheels.mkdir(parents=True)

        def keep(name: str, piece: bytes) -> None:
            if name in sizes:
                with (wheels / name).open("ab") as file:
                    file.write(piece)

        update_file.read_through(archive, progress, keep)

    def _build(self, new: Path, version: str, progress: Progress) -> None:
        python, wheels = self._installed / "venv/bin/python", new / "wheels"
        # lgpio is among the system's packages.
        _run(python, "-m", "venv", "--without-pip", "--system-site-packages", new / "venv")
        (new / _site_packages() / "installed.pth").write_text(f"{self._installed_packages}\n")
        progress(0.5)
        extra = "[voice]" if (self._installed_packages / "piper").is_dir() else ""
        _run(
            new / "venv/bin/python", "-m", "pip", "--isolated", "install", "--quiet", "--no-cache-dir",
            "--disable-pip-version-check", "--no-index", "--only-binary", ":all:", "--find-links", wheels,
            "--constraint", wheels / "constraints.txt", f"table-companion{extra}=={version}",
        )  # fmt: skip
        progress(0.9)
        shutil.rmtree(wheels)


def _is_update(name: str) -> bool:
    return name.lower().endswith(update_file.ENDING) and not name.startswith(".")


def _version_of(path: Path) -> tuple[int, ...]:
    """A file too damaged to tell its version counts by its name, so that the damage is reported."""
    try:
        with update_file.opened(path) as (_archive, manifest):
            return (*update_file.numbers(manifest.version), 0)
    except Refusal:
        return update_file.numbers(path.name.partition("(")[0])


def _site_packages() -> str:
    return f"venv/lib/python3.{sys.version_info.minor}/site-packages"


def _package(wheel: str) -> tuple[str, str]:
    name, _dash, rest = wheel.partition("-")
    return name.lower().replace(".", "_"), rest.partition("-")[0]


def _run(*command: str | Path) -> None:
    try:
        subprocess.run(
            command,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=PIP_SECONDS,
            check=True,
        )
    except subprocess.SubprocessError as error:
        output = str(getattr(error, "stderr", ""))
        log.error("%s\n%s", error, output)
        unfit = _("The update lacks parts that this Pi needs. Install it from the card.")
        raise Refusal(NO_ROOM if "No space left" in output else unfit) from error
