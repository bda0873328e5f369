"""Settings > Network: joining and forgetting a Wi-Fi, and the country."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.conventions import alphabetical, as_filed
from companion.language import Text, _, pgettext
from companion.network import Security, Wifi, shown
from companion.rules.common import IllegalAction
from companion.table.network import (
    CloseHotspot,
    ForgetWifi,
    JoinWifi,
    LookForWifi,
    NetworkEvent,
    NetworkView,
    SetCountry,
)
from companion.ui import frame, theme
from companion.ui.box import Box
from companion.ui.keyboard import ExactKeyboardScreen
from companion.ui.page import Page, Steady
from companion.ui.rows import Key, Row, RowsScreen, keys, note
from companion.ui.screen import Navigator, Screen

LONGEST_NAME_BYTES = 32
CHOOSE_COUNTRY = _("Choose the country")


class NetworkScreen(Screen):
    ROWS = 4

    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._typed: dict[str, str] = {}  # While this screen is open, so that a slip can be put right.
        self._first = 0
        self._look()

    def draw(self, page: Page) -> None:
        app, network = self.app, self.app.view.network
        status, box = frame.header(page, app, _("Network")).cut_top(56)
        _draw_status(page, status, network)
        if network.on_hotspot:  # The radio cannot look around meanwhile.
            on_tap = None if network.pending else partial(self._send_and_look, CloseHotspot())
            page.button(box.centred(420, 92), _("Back to the home network"), on_tap, size=theme.LARGE)
        elif network.has_radio and not network.radio_is_on:
            choose = None if network.pending else app.opener(CountryScreen)
            page.button(box.centred(420, 92), CHOOSE_COUNTRY, choose, theme.PRIMARY, size=theme.SENTENCE)
        else:
            buttons, box = box.cut_bottom(56)
            self._first = self._first if self._first < len(network.wifis) else 0
            for row, wifi in zip(box.rows(self.ROWS, gap=6), network.wifis[self._first :], strict=False):
                self._draw_wifi(page, row, wifi)
            self._draw_buttons(page, buttons, network)

    def _draw_wifi(self, page: Page, row: Box, wifi: Wifi) -> None:
        network = self.app.view.network
        is_joined = any(link.wifi == wifi.name for link in network.links)
        can_tap = not network.pending and (wifi.profiles or wifi.security is not Security.OTHER)
        style = theme.CHOSEN if is_joined and can_tap else theme.PLAIN
        face = page.key(
            row, f"wifi {shown(wifi.name)}", partial(self._choose, wifi) if can_tap else None, style
        )
        ink = style.ink if can_tap else theme.SOFT_INK
        picture, face = face.inset(14, 2).cut_left(34, gap=14)
        page.art(picture, f"wifi-{wifi.bars}", ink)
        lock, face = face.cut_right(24, gap=12)
        if wifi.security is not Security.OPEN:
            page.art(lock, "padlock", ink)
        state, name = face.cut_right(230)
        page.text(name, shown(wifi.name), theme.LARGE, colour=ink, bold=True, shorten=True)
        page.text(
            state,
            pgettext("state of a Wi-Fi", "Connected") if is_joined else _state(wifi),
            colour=ink,
            align="right",
        )

    def _draw_buttons(self, page: Page, box: Box, network: NetworkView) -> None:
        look, hidden, country, more = box.columns(4)
        page.button(look, _("Look again"), None if network.pending else self._look, icon="lens")
        if not network.has_radio:
            return
        page.button(hidden, _("Hidden network"), None if network.pending else self._ask_name)
        name = network.countries.get(network.country, CHOOSE_COUNTRY)
        page.button(country, name, self.app.opener(CountryScreen), icon="flag", shorten=True)
        if len(network.wifis) > self.ROWS:
            page.button(
                more, _("More networks"), Steady(partial(setattr, self, "_first", self._first + self.ROWS))
            )

    def _look(self) -> None:
        self._first = 0
        self.app.send(LookForWifi())

    def _send_and_look(self, event: NetworkEvent) -> None:
        self.app.send(event)
        self._look()

    def _choose(self, wifi: Wifi) -> None:
        if wifi.profiles:
            self.app.open(RememberedScreen(self.app, wifi, partial(self._ask_password, wifi)))
        elif wifi.security is Security.OPEN:
            self.app.send(JoinWifi(wifi))
        else:
            self._ask_password(wifi)

    def _ask_name(self) -> None:
        names: list[str] = []

        def accept(name: str) -> None:
            if len(name.encode()) > LONGEST_NAME_BYTES:
                raise IllegalAction(_("That is too long for a Wi-Fi’s name."))
            names.append(name)

        def go_on() -> None:
            self.app.back()
            known = (wifi for wifi in self.app.view.network.wifis if wifi.name == names[0])
            self._choose(next(known, Wifi(names[0], Security.WPA2)))

        self.app.open(ExactKeyboardScreen(self.app, _("The Wi-Fi’s name"), accept, then=go_on))

    def _ask_password(self, wifi: Wifi) -> None:
        def accept(password: str) -> None:
            if not wifi.takes(password):
                raise IllegalAction(_("A Wi-Fi’s password has 8 to 63 characters."))
            self._typed[wifi.name], self._first = password, 0
            self.app.send(JoinWifi(wifi, password))

        # Translators: In all sentences about networks, {name} is a Wi-Fi's.
        title = _("Password for {name}").format(name=shown(wifi.name))
        self.app.open(ExactKeyboardScreen(self.app, title, accept, self._typed.get(wifi.name, "")))


class RememberedScreen(RowsScreen):
    def __init__(self, app: Navigator, wifi: Wifi, ask_password: Callable[[], None]) -> None:
        super().__init__(app)
        self._wifi, self._ask_password = wifi, ask_password

    @property
    def title(self) -> Text:
        return shown(self._wifi.name)

    def rows(self) -> Iterator[Row]:
        wifi, send = self._wifi, self.app.send
        is_joined = any(link.wifi == wifi.name for link in self.app.view.network.links)
        has_password = wifi.security in (Security.WPA2, Security.WPA3)
        choices = (
            (_("Connect"), "wifi-3", None if is_joined else partial(send, JoinWifi(wifi))),
            (_("Type a new password"), "padlock", self._ask_password if has_password else None),
            (_("Forget"), "bin", partial(send, ForgetWifi(wifi))),
        )
        items = [Key(label, icon, partial(self._leave, action)) for label, icon, action in choices if action]
        yield from keys(items, columns=1, size=theme.LARGE)
        yield note(_("The table joins a remembered Wi-Fi by itself. Forgetting one deletes its password."))

    def _leave(self, action: Callable[[], None]) -> None:
        self.app.back()
        action()


class CountryScreen(Screen):
    """First the initial, and then the countries that have it."""

    COLUMNS, ROWS = 4, 6

    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._initial, self._first = "", 0

    @property
    def moment(self) -> object:
        return self._initial

    def draw(self, page: Page) -> None:
        back = partial(self._show, "") if self._initial else None
        box = frame.header(page, self.app, CHOOSE_COUNTRY, back=back)
        names = {code: page.wording.say(name) for code, name in self.app.view.network.countries.items()}
        plain = {code: as_filed(name, page.wording).upper() for code, name in names.items()}
        in_order = alphabetical(page.wording)
        if not self._initial:
            words, box = box.cut_top(52)
            page.text(words, _("The law on Wi-Fi differs by country. Tap the first letter of yours."), 20)
            for cell, initial in zip(
                box.grid(8, 4), sorted({name[0] for name in plain.values()}, key=in_order), strict=False
            ):
                page.button(cell, initial, partial(self._show, initial), size=theme.SENTENCE)
            return
        codes = sorted(
            (code for code in plain if plain[code][0] == self._initial),
            key=lambda code: in_order(names[code]),
        )
        *cells, more = box.grid(self.COLUMNS, self.ROWS, gap=6)
        for cell, code in zip(cells, codes[self._first :], strict=False):
            style = theme.CHOSEN if code == self.app.view.network.country else theme.PLAIN
            page.button(cell, names[code], partial(self._set, code), style, shorten=True)
        if len(codes) > len(cells):
            following = self._first + len(cells)
            turn = partial(setattr, self, "_first", following if following < len(codes) else 0)
            page.button(more, _("More"), Steady(turn), icon="more")

    def _show(self, initial: str) -> None:
        self._initial, self._first = initial, 0

    def _set(self, code: str) -> None:
        self.app.back()
        self.app.send(SetCountry(code))


def _draw_status(page: Page, box: Box, network: NetworkView) -> None:
    failed = bool(network.failure) and not network.pending
    text = network.pending[0] if network.pending else network.failure or _standing(network)
    icon = "warning" if failed else "clock" if network.pending else "check" if network.links else "wifi-0"
    page.panel(box, theme.WARNING if failed else theme.SHADE)
    picture, words = box.inset(14, 2).cut_left(30, gap=12)
    page.art(picture, icon, theme.GOOD if icon == "check" else theme.INK)
    page.text(words, text, 20)


def _standing(network: NetworkView) -> Text:
    if network.on_hotspot:
        return _("The table’s own Wi-Fi is open for phones.")
    if network.has_radio and not network.radio_is_on:
        return _("The Wi-Fi stays off until the country is set.")
    if not network.links:
        return _("The table is on no network.") if network.has_radio else _("No Wi-Fi radio was found.")
    link = network.links[0]
    if link.protected is None:
        return _("Connecting…")
    if not link.wifi:
        return _("Connected by cable, as {address}.").format(address=link.address)
    if not link.protected:
        return _("Connected to {name}. It has no password, so phones cannot use it.").format(
            name=shown(link.wifi)
        )
    return _("Connected to {name}, as {address}.").format(name=shown(link.wifi), address=link.address)


def _state(wifi: Wifi) -> Text:
    if wifi.profiles:
        return pgettext("state of a Wi-Fi", "Remembered") if wifi.bars else _("Out of range")
    return {
        Security.OPEN: _("No password"),
        Security.OTHER: pgettext("state of a Wi-Fi", "Not supported"),
    }.get(wifi.security, "")
