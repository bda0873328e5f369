"""What the table's screen is shown about phones. Nothing else of them is loaded until they are first used."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from msgspec import field

from companion.frozen import Frozen
from companion.language import Text
from companion.network import Hotspot, Link
from companion.rules.names import find_name

if TYPE_CHECKING:
    from companion.storage.phones import HeldSeat, Phone
    from companion.table.phone_events import Download


class Chair(NamedTuple):
    """A person's seat in the game on the table."""

    held: "HeldSeat"
    name: str


class PhonesView(Frozen):
    on: bool = False
    join_key: str = ""
    phones: "tuple[Phone, ...]" = ()
    networks: tuple[str, ...] = ()  # The identities of those for which they are on.
    hotspot: Hotspot | None = None
    connected: frozenset[int] = frozenset()
    addresses: tuple[str, ...] = ()  # Each as HOST:PORT, the likeliest first.
    problem: Text = ""  # Why there is no address. Empty while the server starts.
    downloads: "tuple[Download, ...]" = ()  # At most one for each phone.
    chairs: tuple[Chair, ...] = ()
    playing: bool = False  # The game on the table has not ended.
    just_played: bool = False  # So whoever played without a phone is probably still here.
    # These go by a phone's number.
    guests: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # Typed there for the next game.
    claims: Mapping[int, str] = field(default_factory=dict)  # A name that another phone has.
    turned_down: frozenset[int] = frozenset()  # The table did not give it the seat that it asked for.

    @property
    def names(self) -> tuple[str, ...]:
        """Of the players who have a phone, awake or not."""
        return tuple(phone.name for phone in self.phones if phone.name)

    @property
    def here(self) -> tuple[str, ...]:
        return tuple(phone.name for phone in self.phones if phone.name and phone.number in self.connected)

    @property
    def private_names(self) -> tuple[str, ...]:
        """Of the seats whose secrets stay off the table's screen: a phone has them, or is asking for them."""
        chairs = (self.chair_of(phone) or self.chair_named(phone.name) for phone in self.phones)
        return tuple(chair.name for chair in chairs if chair)

    @property
    def waiting(self) -> "Download | None":
        return next((download for download in self.downloads if download.allowed is None), None)

    def is_on_for(self, link: Link) -> bool:
        return bool(link.protected) and link.identity in self.networks

    def phone(self, number: int) -> "Phone | None":
        return next((phone for phone in self.phones if phone.number == number), None)

    def named(self, name: str) -> "Phone | None":
        return next((phone for phone in self.phones if phone.name and find_name(name, [phone.name])), None)

    def chair_of(self, phone: "Phone") -> Chair | None:
        return next((chair for chair in self.chairs if chair.held in phone.seats), None)

    def chair_named(self, name: str) -> Chair | None:
        found = find_name(name, [chair.name for chair in self.chairs]) if name else None
        return next((chair for chair in self.chairs if chair.name == found), None)

    def asks_for(self, phone: "Phone") -> str:
        """The name whose seat this phone gets only by a tap at the table, if any."""
        chair = self.chair_named(phone.name) if self.playing and not self.chair_of(phone) else None
        return self.claims.get(phone.number) or (chair.name if chair else "")

    def as_called_now(self, names: list[str]) -> list[str]:
        """The players of the game on the table, with the names that their phones have taken since."""
        now = {chair.name: one.name for one in self.phones if one.name and (chair := self.chair_of(one))}
        return [
            now[name] if name in now and find_name(now[name], names) in (None, name) else name
            for name in names
        ]
