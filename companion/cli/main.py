"""The `companion` command. Each subcommand is `command` in the module of its name."""

import gc
import re
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from companion import __version__
from companion.cli.options import data_dir_option
from companion.cli.progress import ProgressLine
from companion.cli.terminal import any_terminal

# With what `--help` says of each, so that it need import none of them.
SUBCOMMANDS = {
    "doctor": "Check the screen, sensors, sound, power and storage.",
    "export": "Write a stored game as a record.",
    "flash": "Install the square sensors' firmware on a Pico.",
    "history": "List the stored games, or write them as a spreadsheet.",
    "import": "Add game records to the history.",
    "match": "Play two computer levels against each other.",
    "record": "Record the tilt sensor into a file.",
    "replay": "Play a game record through the rules.",
    "scenario": "Run scenario files, or replay a problem report.",
    "screenshots": "Render every screen.",
    "soak": "Play whole games on simulated hardware, with faults.",
    "sound": "Say where sound goes, or fetch a voice.",
    "template": "Draw a board and its sensor sheet as a PDF.",
    "tilts": "Print the tilts in a recording.",
}


class LazyGroup(click.Group):
    """Imports only the subcommand that runs, which keeps Kivy and the drivers out of the others."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        with any_terminal():
            return super().main(*args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUBCOMMANDS)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(SUBCOMMANDS.items()))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        with ProgressLine("Starting"):
            return self._imported(cmd_name)

    def _imported(self, name: str) -> click.Command | None:
        match name:
            case "doctor":
                from companion.cli.doctor import command
            case "export":
                from companion.cli.export import command
            case "flash":
                from companion.cli.flash import command
            case "history":
                from companion.cli.history import command
            case "import":
                from companion.cli.import_ import command
            case "match":
                from companion.cli.match import command
            case "record":
                from companion.cli.record import command
            case "replay":
                from companion.cli.replay import command
            case "scenario":
                from companion.cli.scenario import command
            case "screenshots":
                from companion.cli.screenshots import command
            case "soak":
                from companion.cli.soak import command
            case "sound":
                from companion.cli.sound import command
            case "template":
                from companion.cli.template import command
            case "tilts":
                from companion.cli.tilts import command
            case _:
                return None
        return command


def _size(_ctx: click.Context, _param: click.Parameter, text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{3,4})x(\d{3,4})", text.strip().lower())
    if not found or int(found[1]) < 800 or int(found[2]) < 480:
        raise click.BadParameter("write it like 1280x720; the least is 800x480")
    return int(found[1]), int(found[2])


@click.group(cls=LazyGroup, invoke_without_command=True)
@data_dir_option
@click.option("--simulate", is_flag=True, help="Open the app beside a simulated table.")
@click.option("--size", default="800x480", show_default=True, callback=_size, help="Of the window.")
@click.option("--fullscreen", is_flag=True, help="Fill the screen and hide the pointer.")
@click.option("--phones", metavar="HOST:PORT", help="Let phones join there, and print the address to open.")
@click.version_option(__version__, prog_name="companion")
@click.pass_context
def main(
    ctx: click.Context,
    data_dir: Path,
    simulate: bool,
    size: tuple[int, int],
    fullscreen: bool,
    phones: str | None,
) -> None:
    """Bookkeeping for Highly Suspect! and Purrrlock Holmes. Without a command, opens the app."""
    if ctx.invoked_subcommand:
        return
    gc.disable()  # Until the first frame is up: start-up leaves no garbage worth the search.
    ctx.call_on_close(gc.enable)
    if simulate:
        from companion.cli.demo import launch_demo

        chosen = ctx.get_parameter_source("data_dir") is not ParameterSource.DEFAULT
        launch_demo(data_dir, folder_was_chosen=chosen, size=size, fullscreen=fullscreen, phones=phones)
    else:
        from companion.cli.launch import DeviceSource, launch

        launch(data_dir, DeviceSource(), size=size, fullscreen=fullscreen, phones=phones)
