"""The JSON between a phone and the server. It is private to our own page."""

import hashlib
import json
import re
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, IntEnum
from functools import cache, lru_cache
from typing import Annotated, Any

from msgspec import Meta, field
from msgspec.structs import asdict

from companion.frozen import Frozen
from companion.language import Message, Text, Wording
from companion.storage.text_files import parse_json
from companion.stored import checked
from companion.ui.direction import worded_for_screen
from companion.web.blocks import Block, Picture
from companion.web.words import WORDS

LONGEST_PLACE = 80
REMEMBERED_BLOCKS = 48
MOST_PICTURES = 2000  # That are remembered as sent. Beyond it they are sent again.

_SIMPLE = frozenset({str, int, float, bool, type(None)})


class Closing(IntEnum):
    """Why the server closes a socket. After any other code the page tries again at once."""

    BAD_MESSAGE = 4400
    NOT_JOINED = 4401  # The last page says what to do.
    TOO_MANY_TABS = 4409
    TOO_FAST = 4429


class Page(Frozen):
    blocks: Sequence[Block]
    revision: int = 0
    place: str = ""
    title: Text = "Table Companion"
    opened: int = 0  # Tells one game on the table from the next, which empties all forms. 0 for none.


class Ping(Frozen, tag="ping"):
    pass


class Go(Frozen, tag="go"):
    place: str


class Act(Frozen, tag="act"):
    id: Annotated[str, Meta(pattern=r"\A[a-zA-Z0-9_-]{1,40}\Z")]
    revision: int
    name: str
    arguments: dict[str, Any] = field(default_factory=dict)
    then: str | None = None


def read_message(text: str) -> Ping | Go | Act | None:
    """None for anything that our page never sends."""
    try:
        message: Ping | Go | Act = checked(parse_json(text), Ping | Go | Act)
    except ValueError:
        return None
    place = message.place if isinstance(message, Go) else message.then if isinstance(message, Act) else ""
    return message if is_place(place or "") else None


def is_place(place: object) -> bool:
    return isinstance(place, str) and len(place) <= LONGEST_PLACE and place.isprintable()


def answer_message(command_id: str, refusal: Text | None, wording: Wording) -> str:
    return _json({"type": "answer", "id": command_id, "refusal": refusal and wording.say(refusal)})


class PageWriter:
    """Writes pages for one socket, sending each picture and the page's own words only once.

    Pictures travel with the page, unless they are in the `stock` that every phone has loaded whole:
    asking a server which ones it has handed out could betray a card.
    """

    def __init__(self, stock: Iterable[str] = ()) -> None:
        self._in_stock = frozenset(map(picture_key, stock))
        self._pictures_sent = set(self._in_stock)
        self._language = ""
        self._latest: object = None

    def message(
        self, page: Page, wording: Wording, *, even_if_unchanged: bool = True, asked: bool = False
    ) -> str | None:
        """A page that is `asked` for shows what this phone's own tap did."""
        pictures: dict[str, str] = {}
        shown = {name: part for name, part in asdict(page).items() if name != "blocks"}
        blocks = [_written(block, wording) for block in page.blocks]
        head = {"type": "page", "language": wording.language, **_plain(shown, wording, pictures)}
        body = head, ",".join(block.json for block in blocks)
        if body == self._latest and not even_if_unchanged:
            return None
        for block in blocks:
            pictures |= block.pictures
        if len(self._pictures_sent) > MOST_PICTURES:
            self._pictures_sent = set(self._in_stock)
        once: dict[str, Any] = {
            "pictures": {key: svg for key, svg in pictures.items() if key not in self._pictures_sent}
        }
        if wording.language != self._language:
            once["words"] = {key: wording.say(text) for key, text in WORDS.items()}
        if asked:
            once["asked"] = True
        self._pictures_sent.update(pictures)
        self._latest, self._language = body, wording.language
        return f'{_json(head | once)[:-1]},"blocks":[{body[1]}]}}'


class _Written(Frozen):
    block: Block
    wording: Wording
    json: str
    pictures: dict[str, str]


_lately_written: deque[_Written] = deque(maxlen=REMEMBERED_BLOCKS)


def _written(block: Block, wording: Wording) -> _Written:
    """Most blocks are the same on several phones, or were on the page before. Blocks cannot be hashed."""
    for known in tuple(_lately_written):
        if known.block == block and known.wording == wording:
            return known
    pictures: dict[str, str] = {}
    written = _Written(block, wording, _json(_plain(block, wording, pictures)), pictures)
    _lately_written.appendleft(written)
    return written


def _plain(value: Any, wording: Wording, pictures: dict[str, str]) -> Any:
    """Worded, and ready for JSON. Fields that are None are left out."""
    if type(value) in _SIMPLE:
        return value
    if isinstance(value, Message):
        return worded_for_screen(value, wording, may_be_name=False)
    if isinstance(value, list | tuple):
        return [_plain(part, wording, pictures) for part in value]
    if isinstance(value, Picture):
        pictures[key := picture_key(value.svg)] = value.svg
        return {"key": key, "alt": wording.say(value.alt)}
    if isinstance(value, Frozen):
        parts = {
            name: part if type(part) in _SIMPLE else _plain(part, wording, pictures)
            for name, part in asdict(value).items()
            if part is not None
        }
        return {"kind": _kind(type(value).__name__), **parts} if isinstance(value, Block) else parts
    if isinstance(value, Mapping):
        return {name: _plain(part, wording, pictures) for name, part in value.items()}
    return value.value if isinstance(value, Enum) else value


@cache
def _kind(class_name: str) -> str:
    return re.sub(r"(?<=.)([A-Z])", r"-\1", class_name).lower()


@lru_cache(maxsize=512)
def picture_key(svg: str) -> str:
    return hashlib.sha256(svg.encode()).hexdigest()[:12]


def _json(message: Mapping[str, Any]) -> str:
    return json.dumps(message, separators=(",", ":"))
