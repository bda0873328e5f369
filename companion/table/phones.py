"""The phones that have joined: changed at once, and written as soon as the disk allows."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from random import SystemRandom
from typing import Any

from msgspec.structs import asdict

from companion.frozen import replace
from companion.language import Text, _, ngettext
from companion.network import HOTSPOT, Hotspot
from companion.rules.common import IllegalAction, clean_name
from companion.rules.names import find_name
from companion.storage.backlog import Backlog
from companion.storage.files import PHONES_NAME, set_aside, spare_of
from companion.storage.kept_file import KeptFile
from companion.storage.phones import (
    MOST_NETWORKS,
    MOST_PHONES,
    HeldSeat,
    Phone,
    PhoneList,
    phones_bytes,
    read_phones,
)
from companion.storage.text_files import BadFile
from companion.table.events import PhoneEvent
from companion.table.network import Network, OpenHotspot
from companion.table.phone_events import (
    OTHER_NETWORK,
    AnswerDownload,
    AnswerSeat,
    Download,
    FileKind,
    MoveSeat,
    RemovePhone,
    SwitchPhones,
)
from companion.table.phones_view import Chair, PhonesView
from companion.table.session import Session

HAS_A_SEAT = _("This phone has a seat. Only the table's screen can change that.")
GAMES_REMEMBERED = 20  # For each phone. In an older unfinished game the table is asked for the seat again.
# 80 bits, in letters that are hard to mistake when the address is typed.
_KEY_LETTERS, _KEY_LENGTH = "abcdefghijkmnpqrstuvwxyz23456789", 16
_PASSWORD_LENGTH = 12


class Phones:
    def __init__(self, data_dir: Path, backlog: Backlog, network: Network) -> None:
        self._network = network
        self.file = KeptFile(data_dir / PHONES_NAME, backlog, is_secret=True)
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
                self._store(**asdict(read_phones(spare_of(path))))

    @property
    def view(self) -> PhonesView:
        stored = self._stored
        if not (stored.on or self._on_for_this_run):
            return PhonesView()
        return replace(
            self._live,
            on=True,
            join_key=stored.join_key,
            phones=stored.phones,
            networks=stored.networks,
            hotspot=stored.hotspot,
        )

    def warnings(self) -> dict[str, Text]:
        if self.lost:
            return {"phones": _("The list of phones was unreadable. Switch Phones on and join again.")}
        if self.file.behind:
            return {"phones": _("The list of phones cannot be saved. After a restart they must join again.")}
        if self._stored.phones and self._live.problem == OTHER_NETWORK:
            return {"phones": OTHER_NETWORK}
        return {}

    def switch_on_for_this_run(self) -> None:
        self._on_for_this_run = True
        self._store(join_key=self._stored.join_key or _new_key())

    def handle(self, event: PhoneEvent) -> None:
        match event:
            case SwitchPhones(on=False):
                self._on_for_this_run, self._live = False, PhonesView()
                self._store(on=False, networks=())
            case SwitchPhones(hotspot=True):
                hotspot = self._stored.hotspot or _new_hotspot()
                self._network.handle(OpenHotspot(hotspot))
                self._switch_on([HOTSPOT], hotspot)
            case SwitchPhones():
                self._switch_on(
                    [link.identity for link in self._network.view.fit_for_phones], self._stored.hotspot
                )
            case RemovePhone(number) if self.view.phone(number):
                self._forget_download(number)
                # With the old key, the phone could walk straight back in.
                self._store(phones=self._without(number), join_key=_new_key())
            case MoveSeat(number) if self.view.phone(number):
                self._forget_download(number)
                self.change(number, digest="", invitation=_new_key())
            case AnswerSeat(number, name, allowed):
                if (phone := self.view.phone(number)) and self.view.asks_for(phone) == name:
                    self._answer(phone, name, allowed=allowed)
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
            gone = (
                one for one in phones if not (one.name or one.seats or one.number in self._live.connected)
            )
            if not (oldest := next(gone, None)):
                raise IllegalAction(
                    ngettext(
                        "{count} phone has joined, and no more can. Remove it at the table.",
                        "{count} phones have joined, and no more can. Remove one at the table.",
                        MOST_PHONES,
                    ).format(count=MOST_PHONES)
                )
            self._forget_download(oldest.number)
            phones = self._without(oldest.number)
        number = self._stored.joined + 1
        self._store(phones=(*phones, Phone(number, digest, language)), joined=number)

    def give_name(self, phone: Phone, name: str, spelt: Callable[[str], str]) -> str | None:
        """Returns the name as it is spelt, or None if the table must first be asked for it.

        A name alone gives no seat in a game that has begun.
        """
        name, view = spelt(clean_name(name)), self.view
        if view.playing and view.chair_of(phone):
            raise IllegalAction(HAS_A_SEAT)
        holder = view.named(name)
        if holder and holder != phone and holder.number in view.connected and holder.digest:
            raise IllegalAction(_("{name} has a phone already.").format(name=name))
        self._drop_request(phone.number)
        if holder and holder != phone:
            self.report(claims={**self._live.claims, phone.number: holder.name})
            return None
        self.change(phone.number, name=name, watches=False)
        return None if view.playing and view.chair_named(name) else name

    def watch(self, phone: Phone) -> None:
        """It also stops asking for a seat."""
        asked = self.view.asks_for(phone) and phone.number not in self._live.claims
        self._drop_request(phone.number)
        self.change(phone.number, name="" if asked else phone.name, watches=True)

    def follow_game(self, game: Session[Any, Any, Any] | None) -> None:
        self.report(chairs=_chairs(game) if game else ())

    def seat_everybody(self, game: Session[Any, Any, Any]) -> None:
        """In a new game, each phone gets the seat of its name."""
        self.follow_game(game)
        self.report(guests={}, turned_down=frozenset())
        for phone in self._stored.phones:
            if chair := self._live.chair_named(phone.name):
                self._drop_request(phone.number)
                self._seat(phone, chair)

    def follow_player(self, name: str, new_name: str, *, as_stand_in: bool) -> Callable[[], None]:
        """The player is renamed or merged, or with no new name deleted. Returns what undoes that here.

        The phone keeps its seats in any case. It loses its name if another phone has the new one.
        """
        before = self._stored.phones
        others = [one.name for one in before if not find_name(name, [one.name])]
        for phone in before:
            if find_name(name, [phone.name]):
                self.change(phone.number, name="" if find_name(new_name, others) else new_name)
            if as_stand_in:
                seats = (
                    one._replace(stand_in=new_name) if find_name(name, [one.stand_in]) else one
                    for one in phone.seats
                )
                self.change(phone.number, seats=tuple(seats))
        changed = [(old, new) for old, new in zip(before, self._stored.phones, strict=True) if old != new]

        def undo() -> None:
            for old, new in changed:
                names = {one.number: one.name for one in self._stored.phones}
                if names.get(old.number) == new.name and old.name not in names.values():
                    self.change(old.number, name=old.name)
                self.change(old.number, seats=old.seats)

        return undo

    def change(self, number: int, **changes: Any) -> None:
        phones = (replace(one, **changes) if one.number == number else one for one in self._stored.phones)
        self._store(phones=tuple(phones))

    def forget(self, names: Iterable[str]) -> None:
        """Raises `OSError` if the file still holds them."""
        for phone in self._stored.phones:
            seats = tuple(one for one in phone.seats if not find_name(one.stand_in, names))
            self.change(phone.number, name="" if find_name(phone.name, names) else phone.name, seats=seats)
        self.report(guests={}, claims={})
        if self.file.behind:
            raise OSError(f"{self.file.path} cannot be written")

    def ask_for(self, phone: int, kind: FileKind, game: int) -> None:
        self._forget_download(phone)
        self._downloads_asked += 1
        self.report(downloads=(*self._live.downloads, Download(self._downloads_asked, phone, kind, game)))

    def finish_download(self, number: int) -> None:
        self.report(downloads=tuple(one for one in self._live.downloads if one.number != number))

    def _switch_on(self, networks: list[str], hotspot: Hotspot | None) -> None:
        kept = tuple(dict.fromkeys([*networks, *self._stored.networks]))[:MOST_NETWORKS]
        self._store(on=True, join_key=self._stored.join_key or _new_key(), networks=kept, hotspot=hotspot)

    def _answer(self, phone: Phone, name: str, *, allowed: bool) -> None:
        is_claim = phone.number in self._live.claims
        self._drop_request(phone.number)
        if not allowed:
            self.report(turned_down=self._live.turned_down | {phone.number})
            self.change(phone.number, name=phone.name if is_claim else "")
            return
        if is_claim:
            old = self.view.named(name)
            phone = replace(phone, name=name, watches=False, seats=old.seats if old else ())
            if old:
                self._forget_download(old.number)
            kept = self._without(old.number) if old else self._stored.phones
            self._store(phones=tuple(phone if one.number == phone.number else one for one in kept))
        if not self._live.chair_of(phone) and (chair := self._live.chair_named(name)):
            self._seat(phone, chair)

    def _seat(self, phone: Phone, chair: Chair) -> None:
        """No two phones have one seat."""

        def seats_of(one: Phone) -> tuple[HeldSeat, ...]:
            if one.number != phone.number:
                return tuple(held for held in one.seats if held != chair.held)
            earlier = [held for held in one.seats if held.game != chair.held.game]
            return (*earlier, chair.held)[-GAMES_REMEMBERED:]

        self._store(phones=tuple(replace(one, seats=seats_of(one)) for one in self._stored.phones))

    def _drop_request(self, phone: int) -> None:
        claims = {number: name for number, name in self._live.claims.items() if number != phone}
        self.report(claims=claims, turned_down=self._live.turned_down - {phone})

    def _forget_download(self, phone: int) -> None:
        self.report(downloads=tuple(one for one in self._live.downloads if one.phone != phone))

    def _without(self, number: int) -> tuple[Phone, ...]:
        return tuple(phone for phone in self._stored.phones if phone.number != number)

    def _store(self, **changes: Any) -> None:
        before, self._stored = self._stored, replace(self._stored, **changes)
        if self._stored != before or self.file.behind:
            self.file.write(phones_bytes(self._stored))
            self.lost = False


def _chairs(game: Session[Any, Any, Any]) -> tuple[Chair, ...]:
    key, seats = f"{game.journal.game} {float(game.journal.started)}", game.seats
    return tuple(
        Chair(HeldSeat(key, seat, "" if one == seats.owners[seat] else one.name), one.name)
        for seat, one in enumerate(seats.occupants)
        if not one.computer
    )


def _new_hotspot() -> Hotspot:
    """The number tells two tables apart."""
    return Hotspot(f"Table Companion {SystemRandom().randint(1000, 9999)}", _new_key()[:_PASSWORD_LENGTH])


def _new_key() -> str:
    return "".join(SystemRandom().choice(_KEY_LETTERS) for _letter in range(_KEY_LENGTH))
