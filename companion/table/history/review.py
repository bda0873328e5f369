"""The review of a stored game, for the table's screen and for phones."""

from functools import cache

from companion.storage.journal import Journal
from companion.storage.settings import Settings
from companion.table.history.view import Review
from companion.table.profiles import Roster
from companion.table.registration import TableGames
from companion.table.seats import Seats


def review_of(
    number: int | None, journal: Journal, games: TableGames, settings: Settings, roster: Roster
) -> Review:
    """A search, for a `Thinker`. Raises `Unreplayable`."""
    play = journal.with_rules(games).play()
    owners = Seats.of(play, ()).owners
    looks_of = cache(lambda sitting: Seats(owners, sitting).looks(roster))
    *earlier, last = games[play.game.name].review(play, settings)
    # What came before a practice game was dealt anew for it, so nobody played it like that.
    own = [*(moment for moment in earlier if moment.made >= journal.inherited), last]
    return Review(number, journal.game, tuple(moment.with_looks(looks_of) for moment in own))
