"""What the screens ask of the network, and what they are told. `station/network_feed.py` does the work."""

from collections.abc import Mapping
from queue import SimpleQueue
from typing import Any

from msgspec import field

from companion.frozen import Frozen, Secret, replace
from companion.language import Text, _
from companion.network import HOTSPOT, Hotspot, Link, Wifi, shown
from companion.rules.common import IllegalAction
from companion.rules.events import Event


class NetworkEvent(Event):
    """Only the appliance's own screen may change its network."""


class LookForWifi(NetworkEvent):
    pass


class JoinWifi(Secret, NetworkEvent):
    wifi: Wifi
    password: str = ""  # Empty for the one that is remembered.


class ForgetWifi(NetworkEvent):
    wifi: Wifi


class SetCountry(NetworkEvent):
    code: str


class OpenHotspot(NetworkEvent):
    hotspot: Hotspot


class CloseHotspot(NetworkEvent):
    pass


class NetworkView(Frozen):
    links: tuple[Link, ...] = ()  # The likeliest for phones first.
    can_change: bool = False  # Only on the appliance, as is all that follows.
    has_radio: bool = False
    radio_is_on: bool = False
    country: str = ""
    countries: Mapping[str, Text] = field(default_factory=dict)
    wifis: tuple[Wifi, ...] = ()
    pending: tuple[Text, ...] = ()  # What is being done, and what waits for that.
    failure: Text = ""  # Of the latest request.

    @property
    def on_hotspot(self) -> bool:
        return any(link.identity == HOTSPOT for link in self.links)

    @property
    def fit_for_phones(self) -> tuple[Link, ...]:
        return tuple(link for link in self.links if link.protected)


class Network:
    def __init__(self) -> None:
        self.view = NetworkView()
        self.requests: SimpleQueue[NetworkEvent] = SimpleQueue()  # No view may hold a typed password.

    def handle(self, event: NetworkEvent) -> None:
        if not self.view.can_change:
            raise IllegalAction(_("Change the network in this computer’s own settings."))
        if (words := _working_on(event)) not in self.view.pending:
            self.report(pending=(*self.view.pending, words), failure="")
            self.requests.put(event)

    def report(self, **changes: Any) -> None:
        self.view = replace(self.view, **changes)

    def finish(self, failure: Text) -> None:
        self.report(pending=self.view.pending[1:], failure=failure)


def _working_on(event: NetworkEvent) -> Text:
    match event:
        case JoinWifi(wifi):
            # Translators: In all sentences about networks, {name} is a Wi-Fi's.
            return _("Joining {name}…").format(name=shown(wifi.name))
        case ForgetWifi(wifi):
            return _("Forgetting {name}…").format(name=shown(wifi.name))
        case SetCountry():
            return _("Setting the country…")
        case OpenHotspot():
            return _("Opening the table’s own Wi-Fi…")
        case CloseHotspot():
            return _("Closing the table’s own Wi-Fi…")
    return _("Looking for networks…")
