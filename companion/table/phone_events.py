"""What the table's screen alone may do about phones, and the seats and downloads that they ask it for."""

from collections.abc import Sequence
from enum import StrEnum

from companion.frozen import Frozen
from companion.language import Text, _
from companion.network import Link
from companion.storage.phones import Phone
from companion.table.events import PhoneEvent

NO_NETWORK = _(
    "No home network was found. Plug in a network cable, or put this computer on the phones' Wi-Fi."
)
OTHER_NETWORK = _("Phones are not switched on for this network.")
OPEN_WIFI = _("This Wi-Fi has no password, so phones cannot use it.")
UNKNOWN_WIFI = _("It is not known whether this Wi-Fi has a password, so phones cannot use it.")


class SwitchPhones(PhoneEvent):
    """On, for the networks that the table is on now, or else for its own Wi-Fi. Off, for all."""

    on: bool
    hotspot: bool = False


class RemovePhone(PhoneEvent):
    number: int


class MoveSeat(PhoneEvent):
    """Shut that phone out, and keep its seat for whichever phone scans a code of its own."""

    number: int


class AnswerDownload(PhoneEvent):
    number: int  # Of the download, so that a tap never allows a later one.
    allowed: bool


class AnswerSeat(PhoneEvent):
    number: int  # Of the phone.
    name: str  # That it asked for, so that a tap never gives another seat.
    allowed: bool


class FileKind(StrEnum):
    RECORD = "record"
    CSV = "csv"
    BACKUP = "backup"


class Download(Frozen):
    """A file that a phone has asked for."""

    number: int
    phone: int
    kind: FileKind
    game: int = 0  # For a record.
    allowed: bool | None = None  # None until somebody answers at the table's screen.

    def question(self, asker: Phone | None) -> Text:
        sentence = {
            FileKind.RECORD: _("{name} asks for the record of game {number}."),
            FileKind.CSV: _("{name} asks for the history as a spreadsheet."),
            # Translators: The player whose phone it is.
            FileKind.BACKUP: _("{name} asks for a backup."),
        }[self.kind]
        return sentence.format(name=label_of(asker) if asker else "", number=self.game)


def label_of(phone: Phone) -> Text:
    return phone.name or _("Onlooker {number}").format(number=phone.number)


def why_unserved(links: Sequence[Link]) -> Text:
    """Why phones are served on none of these."""
    if any(link.protected for link in links):
        return OTHER_NETWORK
    if not links:
        return NO_NETWORK
    return UNKNOWN_WIFI if links[0].protected is None else OPEN_WIFI


def join_link(address: str, key: str) -> str:
    return f"http://{address}/join/{key}"
