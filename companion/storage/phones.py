"""phones.json: whether phones are on, the key in the QR code, and which phone is whose."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import to_builtins
from msgspec.structs import asdict

from companion.frozen import Frozen
from companion.language import LANGUAGES
from companion.storage.text_files import BadFile, parse_json, read_text

PHONES_VERSION = 2
MOST_PHONES = 16


class HeldSeat(NamedTuple):
    """A seat in one game. It does not go by the player's name, which may change before the game ends."""

    game: str  # Its kind and the moment at which it began.
    seat: int
    stand_in: str = ""  # Who plays there in place of the seat's owner.


class Phone(Frozen):
    number: int  # In the order of joining.
    digest: str  # Of the key that the phone holds. Empty while its seat waits for another phone.
    language: str = "en"
    name: str = ""  # It gets that player's seat in each new game.
    watches: bool = False  # It chose to go without a name.
    invitation: str = ""  # The key with which another phone takes this one's place, once.
    seats: tuple[HeldSeat, ...] = ()  # The latest last.


class PhoneList(Frozen):
    on: bool = False
    join_key: str = ""
    phones: tuple[Phone, ...] = ()
    joined: int = 0  # How many ever have, so that no number is given twice.


def read_phones(path: Path) -> PhoneList:
    """Raises `BadFile` for a file that is missing, damaged or from a later release."""
    if not path.is_file():
        raise BadFile("is no file")
    stored = parse_json(read_text(path))
    version = stored.pop("version", None) if isinstance(stored, dict) else None
    if version not in (1, PHONES_VERSION):
        raise BadFile(f"does not have version {PHONES_VERSION}")
    entries = stored.get("phones")
    if not isinstance(entries, list) or len(entries) > MOST_PHONES:
        raise BadFile(f'"phones" must be a list of at most {MOST_PHONES}')
    phones = tuple(_phone(entry, version) for entry in entries)
    if any(phone.language not in LANGUAGES for phone in phones):
        raise BadFile("names an unknown language")
    return PhoneList(**_like(PhoneList(), stored | {"phones": phones}))


def phones_bytes(phones: PhoneList) -> bytes:
    return (json.dumps({"version": PHONES_VERSION, **to_builtins(phones)}, indent=1) + "\n").encode()


def _phone(entry: Any, version: int) -> Phone:
    seats = entry.get("seats") if isinstance(entry, dict) and version > 1 else []
    if not isinstance(entry, dict) or not isinstance(seats, list):
        raise BadFile('each phone needs a list of "seats"')
    if not all(isinstance(seat, list) and list(map(type, seat)) == [str, int, str] for seat in seats):
        raise BadFile("a seat needs a game, a number and a stand-in")
    return Phone(**_like(Phone(0, ""), entry | {"seats": tuple(HeldSeat(*seat) for seat in seats)}))


def _like(example: Frozen, stored: Any) -> dict[str, Any]:
    """The stored fields, if they are the example's and of the same types."""
    wanted = {key: type(value) for key, value in asdict(example).items()}
    if not isinstance(stored, dict) or {key: type(value) for key, value in stored.items()} != wanted:
        raise BadFile(f"needs exactly {', '.join(wanted)}")
    return stored
