"""Tours of the album and of new stickers."""

from collections.abc import Iterator
from random import Random

from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.language import _
from companion.sim.tours.history import remember
from companion.sim.tours.past_games import family_games, purrrlock_game
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import LONG_NAMES, Tour
from companion.table.events import ContinueGame, Redo, Undo
from companion.table.paths import STOPS, stars_key


def albums(user: TouchUser) -> Iterator[str]:
    for game, stops in ((HIGHLY_SUSPECT, STOPS), (PURRRLOCK, STOPS[:7])):
        for stop in stops:
            user.sim.table.profiles.set_number("Ada", stars_key(game, stop), 2 + stop % 2)
    remember(user, family_games(("Ada", "Ben", "Noor"), 6, Random(3)))
    yield "home-with-albums"
    user.tap(_("Albums"))
    yield "albums"
    user.tap("Ada")
    yield "album"
    user.tap("sticker-hourglass")
    yield "album-sticker"
    user.tap("back", "Ben", "sticker-bright-idea")
    yield "album-other"


def new_stickers(user: TouchUser) -> Iterator[str]:
    remember(user, [purrrlock_game(LONG_NAMES, Random(5))])
    for event in (ContinueGame(PURRRLOCK, 1), Undo(), Redo()):
        user.sim.tap(event)
    yield "podium-new-stickers"
    user.tap(next(name for name in user.targets if name.startswith("stickers ")))
    yield "new-sticker"


TOURS = [Tour(albums), Tour(new_stickers)]
