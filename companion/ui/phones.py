"""The Phones screen: the code to scan, and who has joined."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.language import Text, _
from companion.rules.events import Event
from companion.storage.phones import Phone
from companion.table.phone_events import (
    MoveSeat,
    RemovePhone,
    SwitchPhones,
    join_link,
    label_of,
)
from companion.table.phones_view import PhonesView
from companion.ui import frame, theme
from companion.ui.box import Box
from companion.ui.lock import for_grown_ups
from companion.ui.page import Page
from companion.ui.portraits import portrait
from companion.ui.qr import draw_code
from companion.ui.screen import Navigator, Screen

ROWS = 5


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

    def draw(self, page: Page) -> None:
        phones, box = self.app.view.phones, frame.header(page, self.app, _("Phones"))
        if not phones.on:
            self._draw_off(page, box)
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
        picture, box = box.cut_left(220, gap=20)
        page.art(picture.inset(10), "phone", theme.TEAL)
        button, box = box.cut_bottom(76)
        about, warning = box.cut_top(box.height * 0.55)
        sentence = _("Each player scans a code and sees their own secrets on their own phone.")
        page.text(about, sentence, theme.SENTENCE, bold=True)
        page.say(sentence)
        page.text(
            warning,
            _(
                "No app and no internet are needed. The connection is not encrypted, "
                "so use it on your home network only."
            ),
            theme.LARGE,
            colour=theme.SOFT_INK,
            top=True,
        )
        page.button(
            button,
            _("Switch on"),
            for_grown_ups(self.app, self.app.sender(SwitchPhones(True))),
            theme.PRIMARY,
            size=theme.SENTENCE,
        )

    def _draw_code(self, page: Page, box: Box, phones: PhonesView, key: str) -> None:
        page.panel(box, theme.WHITE)
        if not phones.addresses:
            picture, words = box.inset(16).cut_top(110)
            page.art(picture.inset(0, 12), "warning" if phones.problem else "phone")
            page.text(words, phones.problem or _("Starting…"), theme.LARGE, align="centre", top=True)
            page.say(phones.problem)
            return
        link = join_link(phones.addresses[self._network % len(phones.addresses)], key)
        words, code = box.inset(6).cut_bottom(60, gap=0)
        draw_code(page, code, link)
        for row, part in zip(words.rows(2, gap=0), (link.removesuffix(key), key), strict=True):
            page.text(row, part, theme.BODY, bold=True, align="centre")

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
    return _("Connected") if connected else _("Asleep or away")
