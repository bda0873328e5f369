"""Prepare a card from Raspberry Pi Imager, so that the Pi installs Table Companion when it is switched on."""

# This runs on the owner's computer, so it needs only Python 3.7 and its standard library.
# It adds a folder and one word in cmdline.txt, and edits none of Imager's files. The line's other words stay,
# since they grow the system to fill the card. Imager's ways are taken from the sources of rpi-imager
# (customization_generator.cpp), raspberrypi-sys-mods (imager_fixup, firstboot), pi-gen and userconf-pi.
from __future__ import annotations

import argparse
import errno
import gzip
import io
import os
import re
import shutil
import string
import sys
import tarfile
from contextlib import suppress
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1]
PARTS = (
    *("pyproject.toml", "constraints.txt", "README.md", "LICENSE", "companion", "firmware"),
    *("deploy/install.sh", "deploy/packages.txt", "deploy/kiosk.sh", "deploy/first_frame.py"),
    *("deploy/take-back-games.sh", "deploy/failed_starts.py"),
    *("deploy/system", "deploy/card", "scripts/apt-install.sh"),
)
NO_WIZARD = "deploy/system/etc/systemd/system/userconfig.service.d/table-companion.conf"
FOLDER = "table-companion"
LONGEST_COMMAND_LINE = 1024  # What the Pi's firmware passes on.
THEN_RESTART = "systemd.run_success_action=reboot systemd.unit=kernel-command-line.target"
# How a Wi-Fi network looks in each file that can set one.
WIFI = {
    "firstrun.sh": rb"set_wlan",
    "network-config": rb"(?m)^[^#\n]*access-points",
    "custom.toml": rb"(?m)^\s*ssid",
    "rpi-preseed.toml": rb"(?m)^\s*ssid",
}


class Refused(Exception):
    """The card stays as it was. The text says why, and what to do."""


def removable_drives() -> list[Path]:
    if os.name == "nt":
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase[3:]]
    patterns = ("Volumes/bootfs*", "media/*/bootfs*", "run/media/*/bootfs*")
    return [drive for pattern in patterns for drive in Path("/").glob(pattern)]


def find_card() -> Path:
    # Unlike Path.is_file, this does not raise for a card reader's empty slot.
    cards = [drive for drive in removable_drives() if os.path.isfile(drive / "cmdline.txt")]  # noqa: PTH113
    if not cards:
        raise Refused("no card was found. Take it out and put it in again, or name its drive, bootfs.")
    if len(cards) > 1:
        raise Refused(f"there are several cards. Name one of {', '.join(map(str, cards))}.")
    return cards[0]


def check_system(card: Path) -> None:
    if not card.is_dir():
        raise Refused(f"there is no folder {card}. Take the card out and put it in again.")
    for name in ("cmdline.txt", "config.txt", "issue.txt"):
        if not (card / name).is_file():
            raise Refused(
                f"{card} is not the boot partition of Raspberry Pi OS: it has no {name}. "
                "Name the drive that is called bootfs."
            )
    remedy = "Write the card again with Raspberry Pi OS Lite (64-bit)."
    if (card / "kernel7.img").exists():
        raise Refused(f"this is a 32-bit system. {remedy}")
    if not (card / "kernel_2712.img").exists():  # The Pi 5's kernel came with Bookworm.
        raise Refused(f"this system is older than Bookworm. {remedy}")


def read_command_line(file: Path) -> str:
    try:
        lines = [line.strip() for line in file.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
    except UnicodeDecodeError:
        raise Refused(f"{file} is not plain text. Save it as UTF-8, or write the card again.") from None
    if len(lines) != 1 or not re.search(r"(^|\s)root=", lines[0]):
        raise Refused(f"{file} must be a single line with root= in it. Mend it, or write the card again.")
    return lines[0]


def with_our_start(line: str) -> str:
    """The kernel's command line, which now also runs card/start.sh once."""
    if f"/{FOLDER}/start.sh" in line:
        return line
    # Where Imager names /boot/firstrun.sh, the Pi turns every /boot/ in the line into /boot/firmware/.
    boot = "/boot" if "systemd.run=/boot/firstrun.sh" in line else "/boot/firmware"
    ours = f"systemd.run={boot}/{FOLDER}/start.sh"
    if " systemd.run=" in line:
        # Ours goes first, because Imager's script ends by removing both from the line.
        line = line.replace(" systemd.run=", f" {ours} systemd.run=", 1)
    else:
        line = f"{line} {ours} {THEN_RESTART}"
    if len(line.encode()) > LONGEST_COMMAND_LINE:
        raise Refused(f"cmdline.txt would be longer than the {LONGEST_COMMAND_LINE} bytes that a Pi reads.")
    return line


def read_source() -> dict[str, bytes]:
    """The files that the installer needs, as they are on Linux."""
    files = {}
    for part in PARTS:
        if not (SOURCE / part).exists():
            raise Refused(f"{SOURCE / part} is missing. Unpack the whole download, and run this from there.")
        for path in [SOURCE / part] if (SOURCE / part).is_file() else sorted((SOURCE / part).rglob("*")):
            name = path.relative_to(SOURCE).as_posix()
            if path.is_file() and not re.search(r"/(\.|__pycache__|Thumbs\.db|desktop\.ini)", name):
                content = path.read_bytes()
                # Git on Windows changes the line ends of every file that has no zero byte.
                files[name] = content if b"\0" in content else content.replace(b"\r\n", b"\n")
    return files


def packed(files: dict[str, bytes]) -> bytes:
    result = io.BytesIO()
    with gzip.GzipFile(fileobj=result, mode="wb", compresslevel=1, mtime=0) as zipped:  # noqa: SIM117
        with tarfile.open(fileobj=zipped, mode="w") as archive:
            for name, content in files.items():
                member = tarfile.TarInfo(name)
                member.size = len(content)
                member.mode = 0o755 if content.startswith(b"#!") else 0o644  # Windows and zips keep no modes.
                archive.addfile(member, io.BytesIO(content))
    return result.getvalue()


def card_files() -> dict[str, bytes]:
    source = read_source()
    files = {Path(name).name: content for name, content in source.items() if name.startswith("deploy/card/")}
    return {**files, "no-wizard.conf": source[NO_WIZARD], "app.tar.gz": packed(source)}


def write_through(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def write_card(card: Path, files: dict[str, bytes], command_line: str) -> None:
    """Everything is written under other names first, so that a failure leaves the card as it was."""
    folder, new, old = card / FOLDER, card / f"{FOLDER}.new", card / f"{FOLDER}.old"
    new_line = card / "cmdline.new"

    def remove_leftovers() -> None:
        shutil.rmtree(new, ignore_errors=True)
        shutil.rmtree(old, ignore_errors=True)
        with suppress(OSError):
            new_line.unlink()

    remove_leftovers()
    renamed = []
    try:
        new.mkdir()
        for name, content in files.items():
            write_through(new / name, content)
        write_through(new_line, f"{command_line}\n".encode())
        for before, after in ((folder, old), (new, folder), (new_line, card / "cmdline.txt")):
            if before.exists():
                before.replace(after)
                renamed.append((before, after))
    except BaseException:  # Ctrl-C too.
        for before, after in reversed(renamed):
            after.replace(before)
        raise
    finally:
        remove_leftovers()


def prepare(card: Path) -> None:
    check_system(card)
    command_line = with_our_start(read_command_line(card / "cmdline.txt"))
    files = card_files()
    try:
        write_card(card, files, command_line)
    except OSError as error:
        if error.errno == errno.ENOSPC:
            megabytes = sum(map(len, files.values())) // 10**6 + 1
            raise Refused(f"{card} is full. It needs {megabytes} MB of room.") from None
        raise Refused(
            f"{card} cannot be written to ({error.strerror}). If the card's adapter has a lock switch, "
            "slide it towards the contacts. Close programs that use the card."
        ) from None


def has_wifi(card: Path) -> bool:
    files = [name for name in WIFI if (card / name).is_file()]
    return any(re.search(WIFI[name], (card / name).read_bytes()) for name in files)


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("card", nargs="?", help="such as E: or /Volumes/bootfs; it is looked for if left out")
    named = parser.parse_args(arguments).card
    try:
        # On Windows, "E:\" arrives as E:" and a bare E: means the folder last used on that drive.
        card = Path(re.sub(r'^([A-Za-z]:)"?$', r"\1/", named)) if named else find_card()
        prepare(card)
        wifi = has_wifi(card)
    except (Refused, OSError) as error:
        print(f"Error: {error}\nThe card was not changed.", file=sys.stderr)
        sys.exit(2)
    print(f"The card in {card} is ready. Eject it, put it into the Pi, and switch on.")
    if not wifi:
        print("Imager left no Wi-Fi settings on it, so a new Pi needs a network cable to install.")
        print("For Wi-Fi, write the card again with Imager 2 or newer, and pick the system from its list.")


if __name__ == "__main__":
    main(sys.argv[1:])
