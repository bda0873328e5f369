"""A family's own parks, and which park lies on their real table."""

from collections.abc import Iterable
from itertools import chain, count

from companion.frozen import Frozen, replace
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.shipped_parks import SHIPPED_PARKS, NamedPark
from companion.language import LANGUAGES, Text, Wording, ngettext
from companion.rules.names import find_name

MOST_PARKS = 200
_COMMAND_WORDS = ("default", "mine", "random")  # Commands take these in place of a park's name.


class Shelf(Frozen):
    own: tuple[NamedPark, ...] = ()
    on_table: NamedPark | None = None  # One of `parks`.

    @property
    def parks(self) -> tuple[NamedPark, ...]:
        return (*SHIPPED_PARKS, *self.own)

    def find(self, name: str, languages: Iterable[str] = LANGUAGES) -> NamedPark | None:
        """A shipped park goes by its name in any of those languages. The family's come first."""
        names = chain(
            ((one.name, one) for one in (*self.own, *SHIPPED_PARKS)),
            ((Wording(code).say(one.title), one) for code in languages for one in SHIPPED_PARKS),
        )
        return next((one for known, one in names if find_name(name, [known])), None)

    def new(self, park: Park) -> NamedPark:
        """With a name that is free, so that nobody has to write."""
        taken = [one.name for one in self.own]
        names = (f"Park {number}" for number in count(len(taken) + 1))
        return NamedPark(next(name for name in names if not find_name(name, taken)), park)

    def is_free(self, name: str, park: NamedPark | None, language: str) -> bool:
        """Whether that park of the family's, or a new one, may be called so."""
        holder = self.find(name, [language])
        return holder == park and holder.is_own if holder else not find_name(name, _COMMAND_WORDS)

    def with_park(self, new: NamedPark, instead_of: NamedPark | None = None) -> "Shelf":
        """A shipped park stays as it is, and only hands on its place on the table."""
        own = [new if one == instead_of else one for one in self.own]
        is_on_table = instead_of is not None and instead_of == self.on_table
        return Shelf(
            tuple(own if instead_of in self.own else [*own, new]), new if is_on_table else self.on_table
        )

    def without(self, old: NamedPark) -> "Shelf":
        own = tuple(one for one in self.own if one != old)
        return Shelf(own, None if self.on_table == old else self.on_table)

    def with_table_park(self, park: Park) -> "Shelf":
        """The park on the table has changed."""
        old = self.on_table
        new = replace(old, park=park) if old and old.is_own else self.new(park)
        return replace(self.with_park(new, old), on_table=new)

    def lack_of_room(self) -> Text | None:
        """Why people cannot add a park, if that is so."""
        full = ngettext(
            "There is room for {count} park of your own. Delete it first.",
            "There is room for {count} parks of your own. Delete one first.",
            MOST_PARKS,
        ).format(count=MOST_PARKS)
        return full if len(self.own) >= MOST_PARKS else None
