"""`companion screenshots`."""

import logging
import os
from heapq import nlargest
from itertools import product
from pathlib import Path

import click

from companion.cli.options import BadInput
from companion.cli.progress import ProgressLine
from companion.language import LANGUAGES
from companion.ui.kivy_setup import has_display, prepare_kivy

SIZES = ((800, 480), (1280, 720))


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--language", type=click.Choice(list(LANGUAGES)), default="en", show_default=True)
@click.option("--only", metavar="TEXT", default="", help="Save only screens with this in their name.")
@click.option(
    "--fullest",
    type=click.IntRange(1),
    metavar="N",
    help="Save and list only the N screens on which the words had to shrink most, at 800 x 480.",
)
def command(folder: Path, language: str, only: str, fullest: int | None) -> None:
    """Render every screen at 800 x 480 and 1280 x 720. Fails if anything is clipped or overlaps."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"{folder} cannot be made: {error.strerror}") from None
    if not has_display():
        os.environ["SDL_VIDEODRIVER"] = "offscreen"
    logging.disable(logging.WARNING)  # The tours make things fail on purpose, such as a Wi-Fi's password.
    with ProgressLine("Starting"):
        prepare_kivy(SIZES[-1])
        from companion.sim.tours.all_tours import TOURS
        from companion.sim.tours.audit import faults, fullness
        from companion.sim.tours.tours import take

    saved: dict[Path, tuple[int, int]] = {}
    found = []
    with ProgressLine("Rendering") as progress:
        for (width, height), tour in progress.each(list(product(SIZES[:1] if fullest else SIZES, TOURS))):
            for name, user in take(tour, (width, height), language):
                if only in name:
                    stage, path = user.display.stage, folder / f"{name}-{width}x{height}.png"
                    found += [f"{name} at {width} x {height}: {fault}" for fault in faults(stage)]
                    saved[path] = fullness(stage)
                    if not fullest or path in nlargest(fullest, saved, saved.__getitem__):
                        user.screenshot(path)
    kept = nlargest(fullest or len(saved), saved, saved.__getitem__)
    for path in saved.keys() - kept:
        path.unlink(missing_ok=True)
    for path in kept if fullest else ():
        click.echo("{}: shrunk by {} points in all, {} letters".format(path, *saved[path]))
    click.echo(f"Screenshots saved in {folder}: {len(kept)}")
    if found:
        raise click.ClickException("\n".join(found))
