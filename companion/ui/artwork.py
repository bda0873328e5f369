"""The SVG pictures in art/, here and in each game. `currentColor` in them takes the colour asked for."""

from functools import cache
from pathlib import Path

from companion.ui import theme

_SHARED, _GAMES = Path(__file__).with_name("art"), Path(__file__).parents[1] / "games"


@cache
def art_files() -> dict[str, Path]:
    return {path.stem: path for path in (*_SHARED.glob("*.svg"), *_GAMES.glob("*/art/*.svg"))}


@cache
def artwork(name: str, colour: str = theme.INK) -> str:
    return art_files()[name].read_text("utf-8").replace("currentColor", colour)


def document(content: str, width: float = 100, height: float = 100) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}">{content}</svg>'


def inside(source: str) -> str:
    """A picture without its `<svg>` element, to make it part of another."""
    return source[source.index(">") + 1 : source.rindex("</svg>")]


def placed(source: str, x: float, y: float, size: float, turn: float = 0) -> str:
    """A square picture as part of another, with its top left corner there."""
    place = f"translate({x:g} {y:g}) scale({size / 100:g}) rotate({turn:g} 50 50)"
    return f'<g transform="{place}">{inside(source)}</g>'


@cache
def badge(colour: str, emblem: str | None = None) -> str:
    """A player's shape in their colour, such as "red", with a picture on it."""
    shape = inside(artwork(f"shape-{theme.SHAPES[colour]}", theme.paint(colour)))
    return document(shape + (inside(artwork(emblem)) if emblem else ""))


_PIP_PLACES = {0: (), 1: ((50, 50),), 2: ((31, 69), (69, 31)), 3: ((27, 73), (50, 50), (73, 27))}


@cache
def die(pips: int, used: int = 0) -> str:
    """Used pips are hollow."""
    outline = f'stroke="{theme.INK}" stroke-width="5"'
    face = f'<rect x="5" y="5" width="90" height="90" rx="20" fill="#fff" {outline}/>'
    solid, hollow = f'fill="{theme.INK}" r="11"', f'fill="none" stroke="{theme.SHADE}" stroke-width="4" r="9"'
    dots = (
        f'<circle cx="{x}" cy="{y}" {hollow if i < used else solid}/>'
        for i, (x, y) in enumerate(_PIP_PLACES[pips])
    )
    return document(face + "".join(dots))
