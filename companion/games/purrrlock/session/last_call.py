"""The last call for Paws before Furriarty escapes, at which everybody answers for themselves."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from companion.frozen import Frozen
from companion.games.purrrlock.session.events import GoOn, NoPaws
from companion.language import Text, _
from companion.rules.common import IllegalAction
from companion.storage.journal import Journal
from companion.table.choices import Choice
from companion.table.readers import TABLE_SCREEN, Reader, Seat, acts_for
from companion.table.session import CHANGE_OF_SEATS
from companion.table.view import Offer

LAST_CALL = "last-call"  # A step without actions, which a restart therefore keeps. So is each answer.
DECLINED = "no paws"  # In an answer's aside: the seats that gave it.


class LastCall(Frozen):
    names: Sequence[str]
    active: int
    awaited: tuple[int, ...]  # Those who could still call, and have not said that they will not.
    phone_seats: frozenset[int]

    @classmethod
    def of(
        cls,
        journal: Journal,
        names: Sequence[str],
        active: int,
        callers: Iterable[int],
        phones: frozenset[int],
    ) -> Self:
        """After a right Paws the catch is nearer, so everybody is asked again."""
        declined: list[int] = []
        for step in reversed(journal.steps[: journal.cursor]):
            if step.what == CHANGE_OF_SEATS or any(line[-1] == "right" for line in step.lines):
                break
            declined += step.aside.get(DECLINED, ())
        return cls(names, active, tuple(seat for seat in callers if seat not in declined), phones)

    def offer(self, reader: Reader) -> Offer | None:
        """The table answers first for those without a phone, and then for an absent one by name."""
        if not self.awaited:
            return Offer(_("Nobody"), GoOn()) if acts_for(reader, self.active) else None
        if isinstance(reader, Seat) and reader.number in self.awaited:
            return Offer(_("No Paws"), NoPaws(reader.number))
        if reader != TABLE_SCREEN:
            return None
        if self._without_phones:
            return Offer(_("Nobody"), GoOn())
        return Offer(_("Skip {name}").format(name=self.names[self.awaited[0]]), NoPaws(self.awaited[0]))

    def choices(self, reader: Reader) -> Iterator[Choice]:
        if offer := self.offer(reader):
            yield Choice.exactly(offer.event)

    def question(self, reader: Reader) -> Text:
        """With phones it names who is due, since a locked phone cannot call its owner."""
        if not (self.phone_seats and self.awaited):
            return _("Furriarty is about to escape. Does anybody want to call Paws?")
        is_due = isinstance(reader, Seat) and reader.number in self.awaited
        seat = (
            reader.number
            if isinstance(reader, Seat) and is_due
            else (self._without_phones or self.awaited)[0]
        )
        if is_due or reader == TABLE_SCREEN:
            return _("{name}, do you want to call Paws?").format(name=self.names[seat])
        return _("Waiting for {name}.").format(name=self.names[seat])

    def declining(self, event: GoOn | NoPaws) -> list[int]:
        """The seats that this event answers for."""
        seats = [event.seat] if isinstance(event, NoPaws) else self._without_phones
        if self.awaited and not set(seats) & set(self.awaited):
            raise IllegalAction(_("Waiting for {name}.").format(name=self.names[self.awaited[0]]))
        return seats

    @property
    def _without_phones(self) -> list[int]:
        return [seat for seat in self.awaited if seat not in self.phone_seats]
