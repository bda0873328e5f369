"""A tour of Settings > Network and the table's own Wi-Fi, on a simulated NetworkManager."""

from collections.abc import Iterator

from companion.conventions import as_filed
from companion.devices.countries import countries
from companion.language import _
from companion.sim.parts.network_manager import Router, SimulatedNetworkManager
from companion.sim.tours.long_names import LONG_NAMES
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import Tour


def network(user: TouchUser) -> Iterator[str]:
    radio, home = SimulatedNetworkManager(user.sim.clock), LONG_NAMES[2]
    radio.routers = [
        Router(home, "12345678"),
        Router("Ada", signal=50),
        Router("Ben", "secret", 40, "WPA2 802.1X"),
        *(Router(name, "secret", 10) for name in LONG_NAMES[3:]),
    ]
    user.sim.fit_radio(radio)
    user.wait()
    wording = user.sim.view.settings.wording
    country = wording.say(countries()["SM"])
    user.tap(_("Settings"))
    yield "network-in-settings"
    user.tap(_("Network"), _("Choose the country"), as_filed(country, wording)[0].upper())
    yield "network-countries"
    if country not in user.targets:
        user.tap(_("More"))
    user.tap(country, f"wifi {home}", *"1234567", "#+=", "?")
    yield "network-password"
    user.tap(_("Done"))
    yield "network-wrong-password"
    user.tap("back", "back", _("Phones"))
    yield "network-none-for-phones"
    user.tap(_("Switch on"))
    user.sim.table.phones.report(addresses=("10.42.0.1:8642",))  # As the server would.
    user.sim.station.send(lambda: None)
    yield "phones-hotspot"
    user.sim.table.phones.report(addresses=())
    user.tap(_("Back to the home network"), _("Close it"), _("Network"), "wifi Ada", "wifi Ada")
    yield "network-remembered"
    user.tap("back", "back")
    yield "network-open-for-phones"


TOURS = [Tour(network)]
