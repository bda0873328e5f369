"""The Phones screen: the code to scan, and who has joined."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.language import Text, _, joined, pgettext
from companion.network import Hotspot
from companion.rules.events import Event
from companion.storage.phones import Phone
from companion.table.network import CloseHotspot
from companion.table.phone_events import (
    MoveSeat,
    RemovePhone,
    SwitchPhones,
    join_link,
    label_of,
    why_unserved,
)
from companion.table.phones_view import PhonesView
from companion.ui import frame, theme
from companion.ui.box import Box
from companion.ui.lock import for_grown_ups
from companion.ui.network import NetworkScreen
from companion.ui.page import Page
from companion.ui.portraits import portrait
from companion.ui.qr import draw_code
from companion.ui.screen import Navigator, Screen

ROWS = 5
OWN_WIFI = _("The table’s own Wi-Fi")


class _Question(NamedTuple):
    words: Text
    yes: Text
    on_yes: Callable[[], object]


class PhonesScreen(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._first_row = self._network = 0
        self._moving: int | None = None  # The phone whose seat's own code is shown.
        self._question: _Question | None = None
        self._lists_phones = False  # On the table's own Wi-Fi, in place of the code that joins it.

    def draw(self, page: Page) -> None:
        phones, box = self.app.view.phones, frame.header(page, self.app, _("Phones"))
        network = self.app.view.network
        is_served = phones.addresses or any(map(phones.is_on_for, network.links))
        if not phones.on or not (
            is_served or self._question or (phones.problem == "" and not network.can_change)
        ):
            self._draw_off(page, box)
            return
        if network.on_hotspot and phones.hotspot and not (self._lists_phones or self._question):
            self._draw_hotspot(page, box, phones, phones.hotspot)
            return
        code, box = box.cut_left(330, gap=14)
        buttons, box = box.cut_bottom(52)
        moving = phones.phone(self._moving or 0)
        moving = moving if moving and moving.invitation else None
        self._draw_code(page, code, phones, moving.invitation if moving else phones.join_key)
        if moving:
            words = _("This code is for {name} alone. Scan it with the new phone.").format(name=moving.name)
            page.text(box, words, theme.SENTENCE, bold=True)
            page.say(words)
            page.button(buttons, _("Later"), partial(setattr, self, "_moving", None))
        elif question := self._question:
            self._draw_question(page, box, buttons, question)
        else:
            self._draw_phones(page, box, phones)
            self._draw_buttons(page, buttons, phones)

    def _draw_off(self, page: Page, box: Box) -> None:
        """Or on, but for no network that the table is on."""
        phones, network = self.app.view.phones, self.app.view.network
        buttons, box = box.cut_bottom(76)
        picture, box = box.cut_left(220, gap=20)
        page.art(picture.inset(10), "phone", theme.TEAL)
        about, warning = box.cut_top(box.height * 0.55)
        sentence: Text = _("Each player scans a code and sees their own secrets on their own phone.")
        if network.pending:
            sentence = network.pending[0]
        elif phones.on:
            sentence = self._obstacle()
        page.text(about, sentence, theme.SENTENCE, bold=True)
        page.say(sentence)
        if network.pending:
            return
        page.text(warning, self._advice(), theme.LARGE, colour=theme.SOFT_INK, top=True)
        ways = self._ways_on()
        for cell, (label, on_tap) in zip(buttons.columns(len(ways)), ways, strict=True):
            is_main = label == ways[0][0] and on_tap != self._switch_off
            size = theme.SENTENCE if len(ways) == 1 else theme.LARGE
            page.button(cell, label, on_tap, theme.PRIMARY if is_main else theme.PLAIN, size=size)

    def _obstacle(self) -> Text:
        network = self.app.view.network
        return (
            _("The table is on no network.")
            if network.can_change and not network.links
            else why_unserved(network.links)
        )

    def _advice(self) -> Text:
        network, is_on = self.app.view.network, self.app.view.phones.on
        if network.fit_for_phones or not (network.can_change or (network.links and not is_on)):
            return _(
                "No app and no internet are needed. The connection is not encrypted, "
                "so use it on your home network only."
            )
        if self._has_own_wifi:
            remedy = _("The table opens a Wi-Fi of its own, which needs no router.")
        elif network.has_radio:
            remedy = _("The Wi-Fi stays off until the country is set, under Network.")
        else:
            remedy = _("Plug in a network cable.")
        return remedy if is_on else joined([self._obstacle(), remedy])

    @property
    def _has_own_wifi(self) -> bool:
        return self.app.view.network.has_radio and self.app.view.network.radio_is_on

    def _ways_on(self) -> list[tuple[Text, Callable[[], object]]]:
        app, network, is_on = self.app, self.app.view.network, self.app.view.phones.on
        ways: list[tuple[Text, Callable[[], object]]] = []
        if network.fit_for_phones or not (network.can_change or is_on):
            ways.append((_("Switch on here") if is_on else _("Switch on"), app.sender(SwitchPhones(True))))
        if self._has_own_wifi:
            ways.append((OWN_WIFI if ways or is_on else _("Switch on"), self._open_hotspot))
        if network.can_change and not network.fit_for_phones:
            ways.append((_("Network"), app.opener(NetworkScreen)))
        locked = [(label, for_grown_ups(app, action)) for label, action in ways]
        return [*locked, (_("Switch off"), self._switch_off)] if is_on else locked

    def _draw_hotspot(self, page: Page, box: Box, phones: PhonesView, hotspot: Hotspot) -> None:
        buttons, box = box.cut_bottom(52, gap=4)
        advice, box = box.cut_bottom(44, gap=2)
        first, second = (half.cut_top(34, gap=2) for half in box.columns(2, gap=14))
        steps = (_("Join the table’s Wi-Fi"), _("Then open the game"))
        for number, (step, (title, _code)) in enumerate(zip(steps, (first, second), strict=True), start=1):
            disc, title = title.cut_left(34)
            page.panel(disc, theme.TEAL, radius=17)
            page.text(disc, str(number), theme.LARGE, colour=theme.WHITE, bold=True, align="centre")
            page.text(title, step, theme.LARGE, bold=True)
        page.say(_("Scan the first code to join the table’s Wi-Fi, and then the second one."))
        password = _("Password: {password}").format(password=hotspot.password)
        _draw_with_words(page, first[1], hotspot.code, hotspot.name, password)
        self._network = 0  # The Wi-Fi's address comes first.
        self._draw_code(page, second[1], phones, phones.join_key)
        page.text(
            advice,
            _(
                "If a phone warns of no internet, stay connected. "
                "If the game does not load, switch mobile data off."
            ),
            theme.SMALL,
            align="centre",
        )
        off, back, listing = buttons.columns(3)
        page.button(off, _("Switch off"), self._switch_off)
        page.button(back, _("Back to the home network"), self._close_hotspot)
        label = _("Phones: {count}").format(count=len(phones.phones))
        page.button(listing, label, partial(setattr, self, "_lists_phones", True))

    def _draw_code(self, page: Page, box: Box, phones: PhonesView, key: str) -> None:
        if not phones.addresses:
            page.panel(box, theme.WHITE)
            picture, words = box.inset(16).cut_top(110)
            page.art(picture.inset(0, 12), "warning" if phones.problem else "phone")
            page.text(words, phones.problem or _("Starting…"), theme.LARGE, align="centre", top=True)
            page.say(phones.problem)
            return
        link = join_link(phones.addresses[self._network % len(phones.addresses)], key)
        _draw_with_words(page, box, link, link.removesuffix(key), key)

    def _draw_phones(self, page: Page, box: Box, phones: PhonesView) -> None:
        if not phones.phones and phones.addresses:
            sentence = _("Scan this code with a phone that is on the same Wi-Fi.")
            page.text(box, sentence, theme.SENTENCE, bold=True)
            page.say(sentence)
        if self._first_row >= len(phones.phones):
            self._first_row = 0
        for row, phone in zip(box.rows(ROWS), phones.phones[self._first_row :], strict=False):
            self._draw_phone(page, row, phone, connected=phone.number in phones.connected)

    def _draw_phone(self, page: Page, row: Box, phone: Phone, *, connected: bool) -> None:
        page.panel(row)
        button, row = row.inset(4).cut_right(56)
        page.icon_button(button, f"remove phone {phone.number}", "bin", partial(self._remove, phone))
        picture, row = row.cut_left(48)
        if phone.name:
            button, row = row.cut_right(116)
            face = page.key(button, f"move phone {phone.number}", partial(self._move, phone))
            page.text(face.inset(4, 0), _("New phone"), theme.SMALL, bold=True, align="centre")
            page.svg(picture.square(), portrait(self.app.view.roster.look(phone.name)))
        else:
            page.art(picture.inset(6), "eye")
        name, state = row.cut_top(28, gap=0)
        page.text(name, label_of(phone), bold=True, shorten=True)
        page.text(
            state, _state(phone, connected), theme.SMALL, colour=theme.GOOD if connected else theme.SOFT_INK
        )

    def _draw_buttons(self, page: Page, box: Box, phones: PhonesView) -> None:
        buttons: list[tuple[Text, Callable[[], object]]] = [(_("Switch off"), self._switch_off)]
        if self.app.view.network.on_hotspot:
            buttons.append((_("Wi-Fi code"), partial(setattr, self, "_lists_phones", False)))
        elif self._has_own_wifi:
            buttons.append((_("Own Wi-Fi"), self._ask_for_hotspot))
        if len(phones.addresses) > 1:
            buttons.append((_("Other network"), partial(setattr, self, "_network", self._network + 1)))
        if len(phones.phones) > ROWS:
            buttons.append((_("More phones"), partial(setattr, self, "_first_row", self._first_row + ROWS)))
        for cell, (label, on_tap) in zip(box.columns(len(buttons)), buttons, strict=True):
            page.button(cell, label, on_tap)

    def _draw_question(self, page: Page, box: Box, buttons: Box, question: _Question) -> None:
        yes, words = box.cut_bottom(76, gap=12)
        page.text(words, question.words, theme.SENTENCE, bold=True)
        page.say(question.words)
        page.button(
            yes, question.yes, for_grown_ups(self.app, question.on_yes), theme.PRIMARY, size=theme.SENTENCE
        )
        page.button(buttons, _("Cancel"), partial(setattr, self, "_question", None))

    def _switch_off(self) -> None:
        words = _("Switch phones off? Everybody then plays on this screen, and the seats are kept.")
        self._ask(words, _("Switch off"), SwitchPhones(False))

    def _open_hotspot(self) -> None:
        self._lists_phones = False
        self.app.send(SwitchPhones(True, hotspot=True))

    def _ask_for_hotspot(self) -> None:
        words = _("Leave this network for the table’s own Wi-Fi? Every phone must then scan again.")
        self._ask(words, OWN_WIFI, SwitchPhones(True, hotspot=True))

    def _close_hotspot(self) -> None:
        words = _("Close the table’s own Wi-Fi? The phones on it lose their connection.")
        self._ask(words, _("Close it"), CloseHotspot())

    def _remove(self, phone: Phone) -> None:
        words = _("Remove the phone of {name}? To come back, it must scan the new code.")
        self._ask(words.format(name=label_of(phone)), _("Remove"), RemovePhone(phone.number))

    def _move(self, phone: Phone) -> None:
        show_code = partial(setattr, self, "_moving", phone.number)
        if phone.invitation:
            for_grown_ups(self.app, show_code)()
        else:
            words = _("Move {name} to another phone? The old one is shut out.").format(name=phone.name)
            self._ask(words, _("Show the code"), MoveSeat(phone.number), then=show_code)

    def _ask(self, words: Text, yes: Text, event: Event, then: Callable[[], object] = lambda: None) -> None:
        """A stray tap must not take a phone out of a game."""

        def on_yes() -> None:
            self._question = None
            self.app.send(event)
            then()

        self._question = _Question(words, yes, on_yes)


def _state(phone: Phone, connected: bool) -> Text:
    if phone.invitation:
        return _("Needs a phone")
    return pgettext("state of a phone", "Connected") if connected else _("Asleep or away")


def _draw_with_words(page: Page, box: Box, code: str, *lines: Text) -> None:
    page.panel(box, theme.WHITE)
    words, box = box.inset(6).cut_bottom(min(60, box.height / 6), gap=0)
    draw_code(page, box, code)
    for row, line in zip(words.rows(len(lines), gap=0), lines, strict=True):
        page.text(row, line, theme.BODY, bold=True, align="centre")
