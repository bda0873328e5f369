"""Runs the installer from the card at every boot, until it has succeeded. Needs only the standard library."""

import os
import re
import shutil
import subprocess
import time
import traceback
from collections import deque
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import internet
from progress_screen import Progress, Step, show

UNIT = "table-companion-setup.service"
LOG = "table-companion-log.txt"
INSTALLED = Path("/etc/systemd/system/multi-user.target.wants/table-companion.service")
TRIES = 3  # A network drops out, or the system's own update holds apt's lock.
BOOT_SECONDS = 600
ADVICE_SECONDS = 20
UPGRADE_WAIT_SECONDS = 90  # An app that is already there must not be kept waiting for long.
READING_SECONDS = 30
# By the first word of install.sh's headings.
STEPS = {"System": Step.PACKAGES, "Release": Step.APP, "Trying": Step.TRY, "Sound": Step.VOICE}
NO_NETWORK = (
    "There is no internet yet. Plug in a network cable, or move nearer to the router. "
    "If the Wi-Fi's name or password was wrong, write the card again."
)


class Failed(Exception):
    """The reason in a parent's words, and the output that shows it."""

    def __init__(self, reason: str, output: str = "") -> None:
        self.reason, self.output = reason, output


def reason_for(output: str, online: bool) -> str:
    if re.search("No space left|enough free space", output):
        return "The card is full. It should have 8 GB or more."
    if re.search("Read-only file system|Input/output error", output):
        return "The card cannot be written to. It may be worn out."
    if not online:
        return "The internet connection was lost."
    if re.search("Failed to fetch|No matching distribution|timed out", output):
        return "A download failed."
    return "The installer met an error."


def telling_line(output: str) -> str:
    """The first error, since later ones tend to follow from it."""
    lines = output.partition("The installation failed")[0].strip().splitlines() or [""]
    return next((line for line in lines if re.match(r"E: |ERROR|Error|dpkg: error", line)), lines[-1])


class Installation:
    def __init__(self, folder: Path, progress: Progress, upgrade: bool) -> None:
        self._folder, self._progress, self._upgrade = folder, progress, upgrade
        self._under_way = folder / "under-way.txt"  # Names the step, for the boot after a power cut.
        self._notice = ""

    def run(self) -> bool:
        """Returns whether it succeeded."""
        try:
            self._report_power_cut()
            self._wait_for_the_boot()
            self._install_with_retries()
        except Failed as failure:
            self._report(failure)
            return False
        except Exception as error:  # Whatever it is, the screen must not stay at "wait".
            self._report(Failed(reason_for(str(error), online=True), traceback.format_exc()))
            return False
        self._begin(Step.RESTART)
        self._log("Table Companion is installed.")
        return True

    def _log(self, text: str) -> None:
        print(text, flush=True)
        write_through(self._folder.parent / LOG, "a", f"{time.strftime('%Y-%m-%d %H:%M')}  {text}\n")

    def _begin(self, step: Step) -> None:
        self._progress.step, self._progress.advice, self._progress.detail = step, self._notice, ""
        self._log(f"Step: {step.value}")
        write_through(self._under_way, "w", step.value)

    def _report_power_cut(self) -> None:
        if self._under_way.exists():
            step = self._under_way.read_text(errors="replace")
            self._notice = f'The power went off during "{step}". Trying again: leave the power on.'
            self._progress.advice = self._notice
            self._log(self._notice)

    def _report(self, failure: Failed) -> None:
        if self._upgrade:
            what_next = "The games start as they were. The next start tries again."
        else:
            what_next = "Switch off and on to try again."
        self._progress.advice = f"{failure.reason} {what_next} More is in {LOG} on the card."
        self._progress.detail, self._progress.failed = telling_line(failure.output), True
        self._log(f'FAILED at "{self._progress.step.value}". {failure.reason} {what_next}\n{failure.output}')
        with suppress(OSError):
            self._under_way.unlink()
        os.sync()

    def _wait_for_the_boot(self) -> None:
        """Until then the system may be growing to fill the card, or using apt for Imager's settings."""
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(["systemctl", "--quiet", "is-system-running", "--wait"], timeout=BOOT_SECONDS)

    def _wait_for_the_internet(self) -> None:
        self._begin(Step.NETWORK)
        archive, start = internet.archive(), time.monotonic()
        while (now := internet.time_at(archive)) is None:
            waited = time.monotonic() - start
            if self._upgrade and waited > UPGRADE_WAIT_SECONDS:
                raise Failed("There is no internet.")
            if waited > ADVICE_SECONDS and self._progress.advice != NO_NETWORK:
                self._progress.advice = NO_NETWORK
                self._log(NO_NETWORK)
            time.sleep(2)
        if internet.correct_the_clock(now):
            self._log("The clock was set from the package archive's.")

    def _install_with_retries(self) -> None:
        with TemporaryDirectory() as source:
            archive = self._folder / "app.tar.gz"
            unpacked = subprocess.run(["tar", "-xmzf", archive, "-C", source], capture_output=True, text=True)
            if unpacked.returncode:
                raise Failed(
                    "The app on the card cannot be unpacked. Prepare the card again.", unpacked.stderr
                )
            for _try in range(TRIES):
                self._wait_for_the_internet()
                status, output = self._run_installer(Path(source))
                if status == 0:
                    return
                time.sleep(10)
        raise Failed(reason_for(output, internet.time_at(internet.archive()) is not None), output)

    def _run_installer(self, source: Path) -> tuple[int, str]:
        """Returns its exit status and its last lines."""
        latest: deque[str] = deque(maxlen=60)
        command = [source / "deploy/install.sh"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
        ) as installer:
            for line in installer.stdout or ():
                print(line, end="", flush=True)
                latest.append(line)
                if heading := re.match(r"== (\w+)", line):
                    if heading[1] in STEPS:
                        self._begin(STEPS[heading[1]])
                elif line.strip():
                    self._progress.detail = line.strip()
                if "voice could not be set up" in line:
                    self._log("The natural voice could not be fetched. To try again, prepare the card again.")
        return installer.returncode, "".join(latest)


def write_through(path: Path, mode: str, text: str) -> None:
    """A boot partition that is full or read-only does not stop the installation."""
    with suppress(OSError), path.open(mode, encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())


def remove_the_setup(folder: Path) -> None:
    os.sync()  # The app must be safe on the card before that which would install it again goes.
    subprocess.run(["systemctl", "--quiet", "--no-reload", "disable", UNIT])
    Path("/etc/systemd/system", UNIT).unlink()
    shutil.rmtree(folder, ignore_errors=True)


def main() -> None:
    folder, progress, upgrade = Path(__file__).parent, Progress(), INSTALLED.is_symlink()
    show(progress)
    if Installation(folder, progress, upgrade).run():
        remove_the_setup(folder)
        subprocess.run(["systemctl", "reboot"])  # Only then is I2C on.
    elif upgrade:
        time.sleep(READING_SECONDS)
        subprocess.run(["systemctl", "start", "--no-block", "table-companion"])
    while True:  # The screen stays until systemd ends this.
        time.sleep(60)


if __name__ == "__main__":
    main()
