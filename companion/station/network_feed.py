"""Watches which networks this computer is on, and on the appliance changes them as the screen asks."""

import logging
import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from companion.devices.addresses import Interface, home_interfaces, interfaces
from companion.devices.countries import countries
from companion.devices.network_manager import NetworkError, NetworkManager, Profile, WrongPassword
from companion.language import Text, _
from companion.network import HOTSPOT, Link, shown
from companion.station.station import Station
from companion.table.commands import SOMETHING_WENT_WRONG
from companion.table.events import Announce
from companion.table.network import (
    CloseHotspot,
    ForgetWifi,
    JoinWifi,
    LookForWifi,
    NetworkEvent,
    OpenHotspot,
    SetCountry,
)

log = logging.getLogger(__name__)

POLL_SECONDS = 0.25
# Listing the interfaces is cheap. NetworkManager is asked only when they change, or it has left a doubt.
WATCH_SECONDS, DOUBT_SECONDS = 1.0, 3.0


class NetworkFeed:
    def __init__(
        self,
        station: Station,
        *,
        may_change: bool,
        manager: NetworkManager | None = None,
        find: Callable[[], Iterable[Interface]] = interfaces,
    ) -> None:
        self._station, self._may_change, self._find = station, may_change, find
        self._manager = manager or NetworkManager()
        self._network = station.table.network
        self._seen: list[Interface] = []
        self._links: tuple[Link, ...] = ()
        self._watch_at, self._ask_at = -math.inf, -math.inf
        if may_change:
            self._report(can_change=True)

    def poll(self, now: float) -> float:
        if not self._network.requests.empty():
            self._carry_out(self._network.requests.get(), now)
        elif now >= self._watch_at:
            self._watch_at = now + WATCH_SECONDS
            if home_interfaces(self._find()) != self._seen or now >= self._ask_at:
                self._look(now)
            self._close_needless_hotspot()
        return POLL_SECONDS

    def close(self) -> None:
        """An open hotspot stays, so that the phones are still there when the app has started again."""

    def _carry_out(self, request: NetworkEvent, now: float) -> None:
        failure: Text = SOMETHING_WENT_WRONG
        try:
            self._do(request)
            failure = ""
        except NetworkError as error:
            log.warning("%s failed: %s", type(request).__name__, error)
            failure = _failure(request, error)
            if isinstance(request, OpenHotspot):  # Only the Network screen shows failures.
                self._station.post(Announce(failure))
        finally:  # The screen waits for this, whatever has happened.
            self._look(now)
            with suppress(NetworkError):
                if not isinstance(request, LookForWifi | OpenHotspot):
                    self._report(wifis=tuple(self._manager.wifis(scan=False)))
            self._station.send(lambda: self._network.finish(failure))

    def _do(self, request: NetworkEvent) -> None:
        manager = self._manager
        if isinstance(request, JoinWifi | OpenHotspot):
            # Nothing is watched meanwhile, and the next Wi-Fi may give the same address.
            cables = (link for link in self._links if not link.wifi)
            self._links = tuple(cables)
            self._report(links=self._links)
        match request:
            case LookForWifi():
                self._report(countries=self._network.view.countries or countries())
                if manager.has_radio() and not self._on_hotspot:
                    self._report(wifis=tuple(manager.wifis(scan=manager.radio_is_on())))
            case JoinWifi(wifi, password):
                manager.close_hotspot()
                manager.join(wifi, password)
            case ForgetWifi(wifi):
                manager.forget(wifi)
            case SetCountry(code):
                manager.set_country(code)
                with suppress(NetworkError):  # The radio may still be waking.
                    manager.wifis(scan=True)
            case OpenHotspot(hotspot):
                manager.open_hotspot(hotspot)
            case CloseHotspot():
                manager.close_hotspot()

    def _look(self, now: float) -> None:
        self._seen, in_doubt, manager = home_interfaces(self._find()), False, self._manager
        profiles: list[Profile] = []
        radio: dict[str, Any] = {}
        try:
            if any(one.is_wifi for one in self._seen):
                profiles = manager.profiles()
            if self._may_change:
                radio = {"has_radio": manager.has_radio(), "radio_is_on": manager.radio_is_on()}
                with suppress(NetworkError):
                    radio["country"] = manager.country()
        except NetworkError:  # It may be starting, or not installed.
            in_doubt = True
        self._links = tuple(_link(one, profiles) for one in self._seen)
        in_doubt |= any(link.protected is None for link in self._links)
        self._ask_at = now + DOUBT_SECONDS if in_doubt else math.inf
        self._report(links=self._links, **radio)

    @property
    def _on_hotspot(self) -> bool:
        return any(link.identity == HOTSPOT for link in self._links)

    def _close_needless_hotspot(self) -> None:
        view = self._station.view()
        is_needless = self._on_hotspot and HOTSPOT not in view.phones.networks
        if is_needless and self._may_change and not view.network.pending:
            self._station.post(CloseHotspot())

    def _report(self, **changes: Any) -> None:
        self._station.send(lambda: self._network.report(**changes))


def _link(interface: Interface, profiles: list[Profile]) -> Link:
    name, address = interface.name, interface.address
    if not interface.is_wifi:
        return Link(name, address, f"cable {interface.subnet}")
    for profile in profiles:
        if profile.interface == name:
            return Link(name, address, profile.identity, profile.name, profile.has_password)
    return Link(name, address, "", protected=None)


def _failure(request: NetworkEvent, error: NetworkError) -> Text:
    match request:
        case JoinWifi(wifi) if isinstance(error, WrongPassword):
            # Translators: In all sentences about networks, {name} is a Wi-Fi's.
            return _("The password for {name} is wrong.").format(name=shown(wifi.name))
        case JoinWifi(wifi):
            return _("{name} could not be joined. Move closer to the router.").format(name=shown(wifi.name))
        case OpenHotspot():
            return _("The table’s own Wi-Fi did not open. Try again, or plug in a cable.")
        case SetCountry():
            return _("The Pi refused to set the country.")
    return _("The Pi’s network does not answer. Try again, or restart the Pi.")
