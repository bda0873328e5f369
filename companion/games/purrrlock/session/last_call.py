"""The last call for Paws before Furriarty escapes, at which everybody answers for themselves."""

from collections.abc import Sequence

from companion.frozen import Frozen
from companion.games.purrrlock.session.events import GoOn, NoPaws
from companion.language import Text, _, pgettext
from companion.rules.common import IllegalAction
from companion.storage.journal import Journal
from companion.table.readers import TABLE_SCREEN, Reader, Seat, acts_for
from companion.table.session import CHANGE_OF_SEATS
from companion.table.view import Offer

LAST_CALL = "last-call"  # A step without actions, which a restart therefore keeps. So is each answer.
DECLINED = "no paws"  # In an answer's aside: the seats that gave it.
IN_LAST_CALL = "last_call"  # In the aside of these steps, and with real cards of all that follow them.
# Translators: One player, or a list.
_WAITING = _("Waiting for {name}.")


def declined(journal: Journal) -> list[int]:
    """The seats that have said no. After a right Paws the catch is nearer, so everybody is asked again."""
    seats: list[int] = []
    for step in reversed(journal.steps[: journal.cursor]):
        if step.what == CHANGE_OF_SEATS or any(line[-1] == "right" for line in step.lines):
            break
        seats += step.aside.get(DECLINED, ())
    return seats


class LastCall(Frozen):
    names: Sequence[str]
    active: int
    awaited: tuple[int, ...]  # Those who could still call, and have not said that they will not.
    phone_seats: frozenset[int]

    def offer(self, reader: Reader) -> Offer | None:
        """The table answers first for those without a phone, and then for an absent one by name."""
        nobody = Offer(pgettext("nobody calls Paws", "Nobody"), GoOn(), "furriarty")
        if not self.awaited:
            return nobody if acts_for(reader, self.active) else None
        if isinstance(reader, Seat) and reader.number in self.awaited:
            # Translators: A button: I do not want to call Paws.
            return Offer(_("No Paws"), NoPaws(reader.number), "furriarty")
        if reader != TABLE_SCREEN:
            return None
        absent = self.awaited[0]
        # Translators: A button: do not wait for this player.
        skip = Offer(_("Skip {name}").format(name=self.names[absent]), NoPaws(absent), "furriarty")
        return nobody if self._without_phones else skip

    def question(self, reader: Reader) -> Text:
        """With phones it names who is due, since a locked phone cannot call its owner."""
        if not (self.phone_seats and self.awaited):
            return _("Furriarty is about to escape. Does anybody want to call Paws?")
        asked = _("{name}, do you want to call Paws?")
        if isinstance(reader, Seat) and reader.number in self.awaited:
            return asked.format(name=self.names[reader.number])
        due = (self._without_phones or self.awaited)[0]
        return (asked if reader == TABLE_SCREEN else _WAITING).format(name=self.names[due])

    def declining(self, event: GoOn | NoPaws) -> list[int]:
        """The seats that this event answers for."""
        seats = [event.seat] if isinstance(event, NoPaws) else self._without_phones
        if self.awaited and not set(seats) & set(self.awaited):
            raise IllegalAction(_WAITING.format(name=self.names[self.awaited[0]]))
        return seats

    @property
    def _without_phones(self) -> list[int]:
        return [seat for seat in self.awaited if seat not in self.phone_seats]
