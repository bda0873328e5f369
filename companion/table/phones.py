"""The phones that have joined: changed at once, and written as soon as the disk allows."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import SystemRandom
from typing import Any

from companion.games.common import IllegalAction, clean_name
from companion.games.names import find_name
from companion.language import Text, _, joined
from companion.storage.files import PHONES_NAME, set_aside, spare_of
from companion.storage.kept_file import KeptFile
from companion.storage.phones import MOST_PHONES, Phone, PhoneList, phones_bytes, read_phones
from companion.storage.text_files import BadFile
from companion.table.events import PhoneEvent
from companion.table.phone_events import (
    AnswerDownload,
    Download,
    FileKind,
    MoveSeat,
    RemovePhone,
    SwitchPhones,
)
from companion.table.phones_view import PhonesView

LOST_SEAT = _("To get your seat back, tap New phone under Phones on the table's screen.")
# 80 bits, in letters that are hard to mistake when the address is typed.
_KEY_LETTERS, _KEY_LENGTH = "abcdefghijkmnpqrstuvwxyz23456789", 16


class Phones:
    def __init__(self, data_dir: Path) -> None:
        self.file = KeptFile(data_dir / PHONES_NAME, is_secret=True)
        self._stored = PhoneList()
        self._on_for_this_run = False
        self._downloads_asked = 0
        self._live = PhonesView()  # Holds the part of the view that is not stored.
        self.lost = False  # The file was unreadable, and no phone has joined since.
        path = self.file.path
        try:
            self._stored = read_phones(path)
            self.file.renew_spare(phones_bytes(self._stored))
        except BadFile:
            if os.path.lexists(path):
                self.lost = True
                with suppress(OSError):
                    set_aside(path)
            with suppress(BadFile):
                self._store(**vars(read_phones(spare_of(path))))

    @property
    def view(self) -> PhonesView:
        stored = self._stored
        if not (stored.on or self._on_for_this_run):
            return PhonesView()
        return replace(self._live, on=True, join_key=stored.join_key, phones=stored.phones)

    def warnings(self) -> dict[str, Text]:
        if self.lost:
            return {"phones": _("The list of phones was unreadable. Switch Phones on and join again.")}
        if self.file.behind:
            return {"phones": _("The list of phones cannot be saved. After a restart they must join again.")}
        if asked := self.view.waiting:
            return {
                f"download {asked.number}": joined(
                    [asked.question(self.view.phone(asked.phone)), _("Answer under Phones.")]
                )
            }
        return {}

    def switch_on_for_this_run(self) -> None:
        self._on_for_this_run = True
        self._store(join_key=self._stored.join_key or _new_key())

    def handle(self, event: PhoneEvent) -> None:
        match event:
            case SwitchPhones(on):
                self._on_for_this_run, self._live = (
                    self._on_for_this_run and on,
                    self._live if on else PhonesView(),
                )
                self._store(on=on, join_key=self._stored.join_key or _new_key())
            case RemovePhone(number) if self.view.phone(number):
                self._forget_download(number)
                # With the old key, the phone could walk straight back in.
                self._store(phones=self._without(number), join_key=_new_key())
            case MoveSeat(number) if self.view.phone(number):
                self._forget_download(number)
                self.change(number, digest="", invitation=_new_key())
            case AnswerDownload(number, allowed):
                downloads = (
                    replace(one, allowed=allowed) if (one.number, one.allowed) == (number, None) else one
                    for one in self._live.downloads
                )
                self.report(downloads=tuple(downloads))

    def report(self, **changes: Any) -> None:
        """What the server knows: fields of `PhonesView`."""
        self._live = replace(self._live, **changes)

    def add(self, digest: str, language: str) -> None:
        phones = self._stored.phones
        if len(phones) >= MOST_PHONES:
            gone = (one for one in phones if not one.name and one.number not in self._live.connected)
            if not (oldest := next(gone, None)):
                raise IllegalAction(
                    _("{count} phones have joined, and no more can. Remove one at the table.").format(
                        count=MOST_PHONES
                    )
                )
            self._forget_download(oldest.number)
            phones = self._without(oldest.number)
        number = self._stored.joined + 1
        self._store(phones=(*phones, Phone(number, digest, language)), joined=number)

    def give_name(self, phone: Phone, name: str, spelt: Callable[[str], str]) -> str:
        """For good: a phone that could change its name could look at every seat's secrets in turn."""
        name = spelt(clean_name(name))
        if phone.name:
            raise IllegalAction(_("This phone has a seat. Only the table's screen can change that."))
        if find_name(name, self.view.names):
            raise IllegalAction(joined([_("{name} has a phone already.").format(name=name), LOST_SEAT]))
        self.change(phone.number, name=name, watches=False)
        return name

    def change(self, number: int, **changes: Any) -> None:
        phones = (replace(one, **changes) if one.number == number else one for one in self._stored.phones)
        self._store(phones=tuple(phones))

    def forget(self, names: Iterable[str]) -> None:
        """Raises `OSError` if the file still holds them."""
        for phone in self._stored.phones:
            if phone.name and find_name(phone.name, names):
                self._store(phones=self._without(phone.number))
        self.report(guests=tuple(name for name in self._live.guests if not find_name(name, names)))
        if self.file.behind:
            raise OSError(f"{self.file.path} cannot be written")

    def ask_for(self, phone: int, kind: FileKind, game: int) -> None:
        self._forget_download(phone)
        self._downloads_asked += 1
        self.report(downloads=(*self._live.downloads, Download(self._downloads_asked, phone, kind, game)))

    def finish_download(self, number: int) -> None:
        self.report(downloads=tuple(one for one in self._live.downloads if one.number != number))

    def _forget_download(self, phone: int) -> None:
        self.report(downloads=tuple(one for one in self._live.downloads if one.phone != phone))

    def _without(self, number: int) -> tuple[Phone, ...]:
        return tuple(phone for phone in self._stored.phones if phone.number != number)

    def _store(self, **changes: Any) -> None:
        before, self._stored = self._stored, replace(self._stored, **changes)
        if self._stored != before or self.file.behind:
            self.file.write(phones_bytes(self._stored))
            self.lost = False


def _new_key() -> str:
    return "".join(SystemRandom().choice(_KEY_LETTERS) for _letter in range(_KEY_LENGTH))
