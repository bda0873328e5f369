"""Builds the file that updates a Pi from a USB stick: `make release`."""

import hashlib
import json
import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from companion.devices.update_file import ENDING, FORMAT, MANIFEST
from deploy.check_wheels import REPO, SYSTEMS, resolve

# The app relies on these as the installer left them, and a stick cannot change them.
SYSTEM_PARTS = ("kiosk.sh", "take-back-games.sh", "system/**/*")


def changes(changelog: str, version: str) -> list[str]:
    section = re.search(rf"(?ms)^## {re.escape(version)}$(.*?)(?=^## |\Z)", changelog)
    if not section:
        sys.exit(f"CHANGELOG.md has no section for {version}.")
    items = re.findall(r"(?m)^- (.+(?:\n  .+)*)", section[1])
    return [" ".join(re.sub(r"\[(.*?)\]\(.*?\)|`|\*\*", r"\1", item).split()) for item in items]


def manifest(source: Path, version: str) -> dict[str, object]:
    deploy = source / "deploy"
    files = sorted(path for part in SYSTEM_PARTS for path in deploy.glob(part) if path.is_file())
    return {
        "format": FORMAT,
        "version": version,
        "changes": changes((source / "CHANGELOG.md").read_text("utf-8"), version),
        "packages": re.sub("#.*", "", (deploy / "packages.txt").read_text()).split(),
        "system": {
            str(path.relative_to(deploy)): hashlib.sha256(path.read_bytes()).hexdigest() for path in files
        },
    }


def build(source: Path, wheels: Iterable[Path], folder: Path) -> Path:
    """Packs the app in `source` with those wheels."""
    with TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", scratch]
        subprocess.run(command, cwd=source, check=True, stdout=subprocess.DEVNULL)
        [ours] = Path(scratch).iterdir()
        version = ours.name.split("-")[1]
        draft = folder / ".release"
        with ZipFile(draft, "w") as archive:
            archive.writestr(MANIFEST, json.dumps(manifest(source, version), indent=1))
            for path in (source / "constraints.txt", ours, *{one.name: one for one in wheels}.values()):
                archive.write(path, path.name)
    return draft.replace(folder / f"table-companion-{version}{ENDING}")


def main() -> None:
    (REPO / "build").mkdir(exist_ok=True)
    with TemporaryDirectory() as bookworm, TemporaryDirectory() as trixie:
        wheels = [*resolve(*SYSTEMS["Bookworm"], bookworm), *resolve(*SYSTEMS["Trixie"], trixie)]
        file = build(REPO, wheels, REPO / "build")
    print(f"{file} ({file.stat().st_size / 10**6:.0f} MB). Copy it to the top of a USB stick.")


if __name__ == "__main__":
    main()
