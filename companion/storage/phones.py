"""phones.json: whether and where phones are on, the key in the QR code, and which phone is whose."""

import json
from pathlib import Path
from typing import Annotated, NamedTuple

from companion.frozen import Frozen
from companion.language import LANGUAGES
from companion.network import Hotspot
from companion.storage.text_files import BadFile, blaming, parse_json, read_text
from companion.stored import length, plain, versioned

PHONES_VERSION = 3
MOST_PHONES = 16
MOST_NETWORKS = 8


class HeldSeat(NamedTuple):
    """A seat in one game. It does not go by the player's name, which may change before the game ends."""

    game: str  # Its kind and the moment at which it began.
    seat: int
    stand_in: str = ""  # Who plays there in place of the seat's owner.


class Phone(Frozen, forbid_unknown_fields=True):
    number: int  # In the order of joining.
    digest: str  # Of the key that the phone holds. Empty while its seat waits for another phone.
    language: str = "en"
    name: str = ""  # It gets that player's seat in each new game.
    watches: bool = False  # It chose to go without a name.
    invitation: str = ""  # The key with which another phone takes this one's place, once.
    seats: tuple[HeldSeat, ...] = ()  # The latest last. Version 1 had none.

    def __post_init__(self) -> None:
        if self.language not in LANGUAGES:
            raise ValueError("the language is unknown")


class PhoneList(Frozen, forbid_unknown_fields=True):
    on: bool = False
    join_key: str = ""
    phones: Annotated[tuple[Phone, ...], length(0, MOST_PHONES)] = ()
    joined: int = 0  # How many ever have, so that no number is given twice.
    # The identities of those where they were switched on. Version 2 did not say, so its "on" holds nowhere.
    networks: Annotated[tuple[str, ...], length(0, MOST_NETWORKS)] = ()
    hotspot: Hotspot | None = None  # It is kept, so that phones join it again by themselves.


def read_phones(path: Path) -> PhoneList:
    """Raises `BadFile` for a file that is missing, damaged or from a later release."""
    if not path.is_file():
        raise BadFile("is no file")
    with blaming(path.name):
        return versioned(parse_json(read_text(path)), PhoneList, PHONES_VERSION)


def phones_bytes(phones: PhoneList) -> bytes:
    return (json.dumps({"version": PHONES_VERSION, **plain(phones)}, indent=1) + "\n").encode()
