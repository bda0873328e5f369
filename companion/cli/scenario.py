"""`companion scenario`: run scenario files and replay problem reports, without a screen."""

import sys
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from companion.cli.options import BadInput
from companion.cli.progress import ProgressLine
from companion.games.listed import GAMES
from companion.sim.runs.report_replay import replay
from companion.sim.scenarios import SHIPPED
from companion.sim.scenarios.reader import Scenario, read_scenario
from companion.sim.scenarios.runner import Crashed, Failed, run_scenario
from companion.station.report import Report
from companion.station.report_file import read_report
from companion.storage.text_files import BadFile


@click.command("scenario")
@click.argument("files", metavar="FILE...", nargs=-1, type=click.Path(path_type=Path))
@click.option("--shipped", is_flag=True, help="Run the scenarios that come with the app, one for each fault.")
def command(files: tuple[Path, ...], shipped: bool) -> None:
    """Run scenario files on simulated time. A .zip from "Report a problem" is replayed.

    The exit status is 1 if one fails, and 2 if one cannot be read.
    """
    paths = [*files, *(sorted(SHIPPED.glob("*.txt")) if shipped else ())]
    if not paths:
        raise BadInput("name a scenario file, or run those that come with the app with --shipped")
    failed = 0
    try:
        with ProgressLine("Running") as progress:
            runs = {}
            for path in paths:  # All are read first, so that a typing mistake costs no time.
                runs[path] = _prepare(path)
            for path, run in progress.each(runs.items()):
                problems = run()
                failed += bool(problems)
                for line in problems or ["ok"]:
                    progress.echo(f"{path}: {line}")
    except BadFile as refusal:
        raise BadInput(f"{path}: {refusal}") from None
    click.echo(f"{len(runs) - failed} passed, {failed} failed")
    sys.exit(bool(failed))


def _prepare(path: Path) -> Callable[[], list[str]]:
    if path.suffix.lower() != ".zip":
        return partial(_run, read_scenario(path))
    return partial(_replay, read_report(path, GAMES))


def _replay(report: Report) -> list[str]:
    try:
        return replay(report)
    except BadFile:
        raise
    except Exception:  # It may be the very problem that was reported.
        return [f"the app crashed\n{traceback.format_exc()}"]


def _run(scenario: Scenario) -> list[str]:
    try:
        run_scenario(scenario)
    except Crashed as crash:
        return [f"{crash}\n{''.join(traceback.format_exception(crash.__cause__))}"]
    except Failed as failure:
        return [str(failure)]
    return []
