"""`companion template`: a board and a sensor sheet to print."""

from pathlib import Path

import click

from companion.cli.options import BadInput, data_dir_option
from companion.cli.parks import PARK_HELP, find_park
from companion.printing.pdf import to_pdf
from companion.printing.template import LARGEST_PITCH, PAPERS, RULER_MM, SMALLEST_PITCH, template_pages
from companion.storage.files import write_whole


@click.command(epilog=f"PARK is one of {PARK_HELP}")
@click.argument("park_name", metavar="PARK")
@click.option(
    "--pitch",
    metavar="MM",
    default="30",
    show_default=True,
    help=f"From the centre of one square to the next, {SMALLEST_PITCH} to {LARGEST_PITCH}.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    default="template.pdf",
    show_default=True,
    help="The PDF to write.",
)
@click.option(
    "--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4", show_default=True
)
@data_dir_option
def command(park_name: str, pitch: str, output: Path, paper: str, data_dir: Path) -> None:
    """Draw a board and its sensor sheet, true to scale, as a PDF."""
    millimetres = _millimetres(pitch)
    park = find_park(park_name, data_dir)
    pages = list(template_pages(park, millimetres, PAPERS[paper]))
    _save(to_pdf(pages), output)
    size = f"{park.columns * millimetres:g} x {park.rows * millimetres:g} mm"
    click.echo(f"Wrote {output}: a board of {size} and its sensor sheet, on {len(pages)} pages.")
    click.echo(f"Print at 100 %, and check that the ruler measures {RULER_MM} mm.")


def _millimetres(typed: str) -> float:
    try:
        pitch = float(typed.strip().lower().removesuffix("mm").replace(",", "."))
    except ValueError:
        raise BadInput(f"--pitch is a number of millimetres, such as 30, not {typed!r}") from None
    if not SMALLEST_PITCH <= pitch <= LARGEST_PITCH:
        raise BadInput(f"--pitch must be {SMALLEST_PITCH} to {LARGEST_PITCH} mm, not {typed}")
    return pitch


def _save(pdf: bytes, output: Path) -> None:
    try:
        if output.exists() and not _is_replaceable(output):
            raise BadInput(f"{output} exists and is not a PDF: choose another name with -o")
        write_whole(output, pdf)
    except OSError as error:
        raise BadInput(f"cannot write {output}: {error.strerror}") from None


def _is_replaceable(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(5) in (b"%PDF-", b"")
