"""`companion screenshots`."""

import os
from pathlib import Path

import click

from companion.cli.options import BadInput
from companion.language import LANGUAGES
from companion.ui.kivy_setup import has_display, prepare_kivy

SIZES = ((800, 480), (1280, 720))


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--language", type=click.Choice(list(LANGUAGES)), default="en", show_default=True)
@click.option("--only", metavar="TEXT", default="", help="Save only screens with this in their name.")
def command(folder: Path, language: str, only: str) -> None:
    """Render every screen at 800 x 480 and 1280 x 720. Fails if anything is clipped or overlaps."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"{folder} cannot be made: {error.strerror}") from None
    if not has_display():
        os.environ["SDL_VIDEODRIVER"] = "offscreen"
    prepare_kivy(SIZES[-1])
    from companion.sim.tours.all_tours import TOURS
    from companion.sim.tours.audit import faults
    from companion.sim.tours.tours import take

    saved, found = 0, []
    for width, height in SIZES:
        for tour in TOURS:
            for name, user in take(tour, (width, height), language):
                if only in name:
                    user.screenshot(folder / f"{name}-{width}x{height}.png")
                    saved += 1
                    found += [
                        f"{name} at {width} x {height}: {fault}" for fault in faults(user.display.stage)
                    ]
    click.echo(f"Saved {saved} screenshots in {folder}.")
    if found:
        raise click.ClickException("\n".join(found))
