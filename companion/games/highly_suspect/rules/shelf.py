"""A family's own parks, and which park lies on their real table."""

from collections.abc import Iterable
from itertools import count

from companion.frozen import Frozen, replace
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.shipped_parks import SHIPPED_PARKS, NamedPark
from companion.language import LANGUAGES, Text, Wording, _
from companion.rules.common import IllegalAction
from companion.rules.names import find_name

MOST_PARKS = 200
_COMMAND_WORDS = ("default", "mine", "random")  # Commands take these in place of a park's name.


class Shelf(Frozen):
    own: tuple[NamedPark, ...] = ()
    on_table: NamedPark | None = None  # One of `parks`.

    @property
    def parks(self) -> tuple[NamedPark, ...]:
        return (*SHIPPED_PARKS, *self.own)

    def find(self, name: str) -> NamedPark | None:
        """A shipped park goes by its name in any language. The family's come first."""
        return next((one for one in (*self.own, *SHIPPED_PARKS) if find_name(name, _names(one))), None)

    def new(self, park: Park) -> NamedPark:
        """With a name that is free, so that nobody has to write."""
        taken = [one.name for one in self.own]
        names = (f"Park {number}" for number in count(len(taken) + 1))
        return NamedPark(next(name for name in names if not find_name(name, taken)), park)

    def check_name(self, name: str, of: NamedPark | None) -> None:
        if self.find(name) not in (None, of) or find_name(name, _COMMAND_WORDS):
            raise IllegalAction(_("That name is taken."))

    def with_park(self, new: NamedPark, instead_of: NamedPark | None = None) -> "Shelf":
        if instead_of not in self.own:
            return replace(self, own=(*self.own, new))
        own = tuple(new if one == instead_of else one for one in self.own)
        return Shelf(own, new if self.on_table == instead_of else self.on_table)

    def without(self, old: NamedPark) -> "Shelf":
        own = tuple(one for one in self.own if one != old)
        return Shelf(own, None if self.on_table == old else self.on_table)

    def with_table_park(self, park: Park) -> "Shelf":
        """The park on the table has changed. A shipped one stays as it is, and the family gets a copy."""
        old = self.on_table
        new = replace(old, park=park) if old and old.is_own else self.new(park)
        return replace(self.with_park(new, old), on_table=new)

    def flaw(self) -> Text | None:
        """Why it cannot be stored, if that is so."""
        if len(self.own) > MOST_PARKS:
            return _("There is room for {count} parks of your own. Delete one first.").format(
                count=MOST_PARKS
            )
        return None


def _names(park: NamedPark) -> Iterable[str]:
    return [park.name, *(Wording(code).say(park.title) for code in LANGUAGES if not park.is_own)]
