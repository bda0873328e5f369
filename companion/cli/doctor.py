"""`companion doctor`."""

import json
from collections.abc import Mapping
from pathlib import Path

import click
from msgspec.structs import asdict

from companion import __version__
from companion.cli.options import data_dir_option
from companion.cli.progress import ProgressLine
from companion.doctor.examination import examine
from companion.doctor.finding import Finding, Status
from companion.doctor.machine import Machine
from companion.games.catalogue import CATALOGUE

REPORT_VERSION = 1
_COLOURS = {Status.OK: "green", Status.ABSENT: None, Status.WARNING: "yellow", Status.FAILED: "red"}


@click.command()
@data_dir_option
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def command(data_dir: Path, as_json: bool) -> None:
    """Check the screen, the sensors, the sound, the power and the storage.

    Ends with status 1 if a check fails. A part that is not fitted is no failure.
    """
    with ProgressLine("Checking"):
        findings = examine(Machine(data_dir.absolute(), games=CATALOGUE))
    healthy = all(finding.status is not Status.FAILED for finding in findings.values())
    if as_json:
        checks = {name: asdict(finding) for name, finding in findings.items()}
        report = {"version": REPORT_VERSION, "app": __version__, "ok": healthy, "checks": checks}
        click.echo(json.dumps(report, indent=1))
    else:
        print_findings(findings)
    if not healthy:
        raise SystemExit(1)


def print_findings(findings: Mapping[str, Finding]) -> None:
    for name, finding in findings.items():
        status = click.style(f"{finding.status:8}", fg=_COLOURS[finding.status])
        click.echo(f"{name:12} {status} {finding.detail}")
        if finding.remedy:
            click.echo(f"{'':21} -> {finding.remedy}")
