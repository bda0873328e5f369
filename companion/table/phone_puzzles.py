"""The puzzle that each phone has to itself. It shares only the profiles with what is on the table."""

from collections.abc import Callable
from itertools import count

from companion.frozen import Frozen, replace
from companion.rules.common import IllegalAction
from companion.table.activity import Surroundings
from companion.table.commands import NOT_YOURS
from companion.table.events import OnPhone, StartPuzzle
from companion.table.paths import OVERVIEW, STOPS, PathActivity, PathView
from companion.table.phones import Phones
from companion.table.readers import TABLE_SCREEN
from companion.table.registration import TableGames


class OwnPuzzle(Frozen):
    name: str  # That the phone had when it opened this.
    opened: (
        int  # Takes the place of the table's revision, so that a late tap never counts in the next puzzle.
    )
    view: PathView


class PhonePuzzles:
    """They get no sensors and no ticks. So the path, whose search runs on ticks, is the table's alone."""

    def __init__(
        self, games: TableGames, table: Surroundings, phones: Phones, new_seed: Callable[[], int]
    ) -> None:
        self._games, self._phones, self._new_seed = games, phones, new_seed
        self._surroundings = Surroundings(table.preferences, table.profiles, table.think, table.today)
        self._open: dict[int, tuple[PathActivity, OwnPuzzle]] = {}
        self._openings = count(1)

    def shown(self) -> dict[int, OwnPuzzle]:
        """By a phone's number."""
        self._drop_orphans()
        return {number: own for number, (_activity, own) in self._open.items()}

    def handle(self, sent: OnPhone, now: float) -> None:
        self._drop_orphans()
        event = sent.event
        if isinstance(event, StartPuzzle):
            make = self._games[event.game].puzzle
            if make is None or event.stop in (OVERVIEW, *STOPS):
                raise IllegalAction(NOT_YOURS)
            seed = self._surroundings.think.once(self._new_seed)
            activity = make(event, self._surroundings, seed, now)
            own = OwnPuzzle(event.player, next(self._openings), activity.view(TABLE_SCREEN))
        elif sent.phone in self._open and self._open[sent.phone][1].view.allows(event):
            activity, own = self._open[sent.phone]
            activity.handle(event, now)
            own = replace(own, view=activity.view(TABLE_SCREEN))
        else:
            raise IllegalAction(NOT_YOURS)
        self._open[sent.phone] = activity, own

    def _drop_orphans(self) -> None:
        """Or solving one would bring back a player who has been renamed, merged or deleted."""
        names = {phone.number: phone.name for phone in self._phones.view.phones}
        self._open = {number: one for number, one in self._open.items() if one[1].name == names.get(number)}
