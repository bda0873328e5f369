"""The page's own files: those in static/, here and in each game, the table's art, and its colours as CSS."""

import gzip
import hashlib
import json
from functools import cache
from html import escape
from pathlib import Path

from aiohttp import web

from companion.colours import COLOURS
from companion.language import Wording
from companion.ui import theme
from companion.ui.artwork import art_files, artwork
from companion.web.wire import picture_key
from companion.web.words import WORDS

_STATIC = Path(__file__).with_name("static")
_GAMES = Path(__file__).parents[1] / "games"
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff": "font/woff",
}


@cache
def _paths() -> dict[str, Path]:
    """Every address that is a file. A request's path is only ever looked up here."""
    static = (*_STATIC.iterdir(), *_games_files())
    return {
        "/theme.css": Path("theme.css"),
        **{f"/static/{path.name}": path for path in static if path.suffix in _TYPES},
        **{f"/art/{path.name}": path for path in art_files().values()},
    }


@cache
def _index() -> str:
    """Each game's styles come after the shared ones, and its scripts run before the first page is drawn."""
    tags = {
        ".css": '<link rel="stylesheet" href="/static/{}">',
        ".js": '<script type="module" src="/static/{}"></script>',
    }
    games = "".join(tags[path.suffix].format(path.name) for path in _games_files())
    return (_STATIC / "index.html").read_text("utf-8").replace("{games}", games)


def _games_files() -> list[Path]:
    return sorted(_GAMES.glob("*/phone/static/*"))


def index_page(wording: Wording) -> str:
    """It brings the words that the page needs before it has reached the table."""
    words = json.dumps({key: wording.say(text) for key, text in WORDS.items()})
    return _index().format(language=wording.language, words=escape(words))


def theme_css() -> str:
    """As in `--soft-ink`, `--primary-face` and `--colour-red`."""
    values = {f"colour-{name}": theme.paint(name) for name in COLOURS}
    for name, value in (vars(theme) | theme.SUSPECT_STYLES).items():
        if isinstance(value, theme.ButtonStyle):
            values |= {f"{name}-{part}": colour for part, colour in value._asdict().items()}
        elif isinstance(value, str) and value.startswith("#"):
            values[name] = value
    values |= {f"on-{name}": theme.ink_on(theme.paint(name)) for name in COLOURS}
    lines = (f"  --{name.lower().replace('_', '-')}: {value};\n" for name, value in values.items())
    return f":root {{\n{''.join(lines)}}}\n"


@cache
def _packed(address: str) -> bytes:
    path = _paths()[address]
    if address == "/theme.css":
        content = theme_css().encode()
    else:
        content = artwork(path.stem).encode() if address.startswith("/art/") else path.read_bytes()
    return gzip.compress(content, mtime=0)


@cache
def _packed_stock(stock: tuple[str, ...]) -> bytes:
    pictures = json.dumps({picture_key(svg): svg for svg in stock})
    return gzip.compress(f"export default {pictures};".encode(), mtime=0)


async def serve_stock(stock: tuple[str, ...], request: web.Request) -> web.Response:
    return _response(request, _packed_stock(stock), ".js")


async def serve_file(request: web.Request) -> web.Response:
    if request.path not in _paths():
        raise web.HTTPNotFound
    return _response(request, _packed(request.path), _paths()[request.path].suffix)


def _response(request: web.Request, body: bytes, suffix: str) -> web.Response:
    headers = {
        "Content-Type": _TYPES[suffix],
        "ETag": f'"{hashlib.sha256(body).hexdigest()[:16]}"',
        "Cache-Control": "no-cache",  # The phone keeps it, but asks whether an upgrade has changed it.
        "Vary": "Accept-Encoding",
    }
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return web.Response(status=304, headers=headers)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=body, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=gzip.decompress(body), headers=headers)
