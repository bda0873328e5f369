"""Make the board in build/pcb/, check it, and only then replace the ready files."""

import argparse
import shutil
import sys
from collections.abc import Iterable, Sequence

from hardware import freshness
from hardware.pcb import (
    board,
    circuit,
    fabrication,
    files,
    kicad,
    layout,
    pictures,
    pin_ones,
    pinouts,
    rule_check,
    saved,
    schematic,
    settling,
)
from hardware.pcb.circuit import Component
from wiring import checks, pinmap


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="leave the ready files as they are")
    only_check = parser.parse_args().check
    components = _components()
    _check_pinouts(components)

    shutil.rmtree(files.WORK, ignore_errors=True)
    gerbers, result = files.WORK / "gerbers", files.WORK / "ready"
    for folder in (gerbers, result):
        folder.mkdir(parents=True)
    path = files.WORK / files.BOARD
    made = board.make(path, components)
    _refuse(rule_check.findings(path))
    print(f"KiCad {kicad.VERSION}'s design rule check: no error, no warning, nothing unconnected")
    as_saved = saved.parse(path.read_text(encoding="utf-8"))
    _refuse(settling.failures(as_saved))

    fabrication.pack(result / files.PROJECT, (path, path.with_suffix(".kicad_pro")))
    fabrication.pack(result / files.GERBERS, fabrication.plot(made, gerbers))
    fabrication.write_parts_list(result / files.PARTS_LIST, components)
    fabrication.write_placement(result / files.PLACEMENT, components)
    fabrication.write_placement(result / files.PLACEMENT_JLCPCB, components, for_jlcpcb=True)
    (result / files.PIN_ONES).write_text(pin_ones.page(as_saved, components), encoding="utf-8")
    (result / "schematic.svg").write_text(schematic.page(components), encoding="utf-8")
    pictures.draw(gerbers, result)
    if not only_check:
        shutil.rmtree(files.READY, ignore_errors=True)
        shutil.copytree(result, files.READY)
        freshness.record(files.READY, files.sources())
    print(f"Wrote {(result if only_check else files.READY).relative_to(files.REPOSITORY)}/")


def _components() -> list[Component]:
    pin_map = pinmap.load()
    _refuse(f"pins.toml: {mistake}" for mistake in checks.mistakes(pin_map))
    if (grid := pin_map.grid) != pinmap.Grid(layout.SIDE, layout.SIDE, 16):
        raise ValueError(f"The board is laid out for 9 x 9 squares, not {grid.columns} x {grid.rows}")
    return circuit.components(pin_map)


def _check_pinouts(components: Sequence[Component]) -> None:
    symbols = kicad.LIBRARY / "symbols"
    for kind in dict.fromkeys(component.kind for component in components):
        if kind.symbol:
            _refuse(pinouts.differences(kind, symbols))
        elif kind.value == "Pico" and (found := pinouts.pico_differences(kind, symbols)) is not None:
            _refuse(found)
        else:
            continue
        print(f"{kind.value}: the pins agree with KiCad's symbol")


def _refuse(problems: Iterable[str]) -> None:
    if text := "\n".join(problems):
        raise ValueError(text)


if __name__ == "__main__":
    try:
        main()
    except ValueError as error:
        sys.exit(f"{error}\nThe ready files are as they were.")
