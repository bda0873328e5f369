"""All the checks, in the order of the report."""

from companion.doctor import computer, parts, sound
from companion.doctor.finding import Finding, failed
from companion.doctor.machine import Machine

CHECKS = (
    computer.display, computer.touch, parts.i2c, parts.imu, parts.serial, parts.firmware, parts.noise,
    parts.gpio, sound.sound, sound.voice, computer.permissions, computer.power, computer.storage,
)  # fmt: skip


def examine(machine: Machine) -> dict[str, Finding]:
    findings = {}
    for check in CHECKS:
        try:
            findings[check.__name__] = check(machine)
        except Exception as error:  # A broken computer is the very case in which the other checks matter.
            findings[check.__name__] = failed(
                f"This check could not finish: {error!r}.", "Run it again, and report it if it stays."
            )
    return findings
