"""The files that a maker and an assembly service ask for."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pcbnew

from hardware.pcb import layout
from hardware.pcb.circuit import Component
from hardware.pcb.parts import Kind

LAYERS = ("F_Cu", "B_Cu", "F_Mask", "B_Mask", "F_SilkS", "B_SilkS", "F_Paste", "Edge_Cuts")
_DATED_LINE = re.compile(r"^.*(CreationDate| date ).*\n", re.MULTILINE)


def plot(board: Any, folder: Path) -> list[Path]:
    """Gerber and drill files, without the time of day, so that the same source gives the same bytes."""
    plotter = pcbnew.PLOT_CONTROLLER(board)
    options = plotter.GetPlotOptions()
    options.SetOutputDirectory(str(folder))
    options.SetPlotFrameRef(False)
    options.SetUseAuxOrigin(True)
    options.SetUseGerberProtelExtensions(True)
    options.SetUseGerberX2format(False)  # Not every viewer knows its attributes.
    options.SetIncludeGerberNetlistInfo(False)
    options.SetSubtractMaskFromSilk(True)
    options.SetDrillMarksType(0)
    for layer in LAYERS:
        plotter.SetLayer(getattr(pcbnew, layer))
        plotter.OpenPlotfile(layer, pcbnew.PLOT_FORMAT_GERBER, layer)
        plotter.PlotLayer()
    plotter.ClosePlot()
    drills = pcbnew.EXCELLON_WRITER(board)
    drills.SetFormat(True)  # In millimetres.
    drills.SetOptions(False, False, board.GetDesignSettings().GetAuxOrigin(), False)
    drills.CreateDrillandMapFilesSet(str(folder), True, False)
    made = sorted(folder.iterdir())
    for path in made:
        path.write_text(_DATED_LINE.sub("", path.read_text(encoding="utf-8")), encoding="utf-8")
    return made


def pack(archive: Path, paths: Iterable[Path]) -> None:
    with ZipFile(archive, "w") as packed:
        for path in paths:
            entry = ZipInfo(path.name)
            entry.external_attr = 0o644 << 16
            packed.writestr(entry, path.read_bytes(), ZIP_DEFLATED, 9)


def write_parts_list(path: Path, components: Sequence[Component]) -> None:
    references: dict[Kind, list[str]] = {}
    for component in _fitted(components):
        references.setdefault(component.kind, []).append(component.reference)
    rows = [
        (
            kind.value,
            ",".join(names),
            kind.footprint.partition(":")[2],
            len(names),
            kind.part_number,
            kind.lcsc,
        )
        for kind, names in references.items()
    ]
    _write(path, ("Comment", "Designator", "Footprint", "Quantity", "MPN", "LCSC Part #"), rows)


def write_placement(path: Path, components: Sequence[Component], *, for_jlcpcb: bool = False) -> None:
    """From the Gerbers' origin, with y upwards. By KiCad's angles, a chip at 0 has pin 1 top left."""
    places, half = layout.places(), layout.SIZE / 2
    rows = []
    for component in _fitted(components):
        x, y, degrees = places[component.reference]
        if for_jlcpcb:
            degrees = (degrees + (component.kind.jlcpcb_turn or 0)) % 360
        rows.append((component.reference, f"{half + x:.3f}mm", f"{half - y:.3f}mm", "Top", degrees))
    _write(path, ("Designator", "Mid X", "Mid Y", "Layer", "Rotation"), rows)


def _fitted(components: Sequence[Component]) -> list[Component]:
    fitted = (component for component in components if component.kind.part_number)
    return sorted(fitted, key=lambda component: (component.reference[0], int(component.reference[1:])))


def _write(path: Path, head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows([head, *rows])
