"""Tours of the album, new stickers and the family cup."""

from collections.abc import Iterator
from random import Random

from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.listed import GAMES
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.language import _, ngettext
from companion.rules.play import Play
from companion.sim.tours.history import remember
from companion.sim.tours.long_names import LONG_NAMES
from companion.sim.tours.past_games import family_games, purrrlock_game
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import Tour
from companion.storage.records import AnyPlay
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


def _play_for_the_cup(user: TouchUser, play: AnyPlay) -> None:
    """Opens a game that lacks only its last action, and makes that."""
    *earlier, last = play.actions
    remember(user, [Play(play.game, play.setup, earlier)])
    user.sim.tap(ContinueGame(play.game.name))
    user.sim.tap(last)
    user.wait(3)


def cup(user: TouchUser) -> Iterator[str]:
    chance = Random(8)
    remember(user, [purrrlock_game(LONG_NAMES, chance)])
    user.tap(_("Family cup"))
    yield "cup-start"
    user.tap(ngettext("{count} game", "{count} games", 5).format(count=5))
    yield "cup-new"
    user.tap(_("End the cup"))
    user.tap(ngettext("{count} game", "{count} games", 3).format(count=3))
    _play_for_the_cup(user, purrrlock_game(LONG_NAMES, chance))
    yield "cup-podium"
    user.tap(_("Family cup"))
    yield "cup-standings"
    user.tap(GAMES[PURRRLOCK].title, "back")
    user.tap(_("End the cup"))
    yield "cup-ended"
    user.tap(_("Bring back the last cup"))
    _play_for_the_cup(user, purrrlock_game((*LONG_NAMES[:2], "Ada"), chance))
    user.tap(_("Home"))
    yield "home-with-cup"
    _play_for_the_cup(user, purrrlock_game(LONG_NAMES[1:4], chance))
    yield "cup-last-podium"
    user.tap(_("The finale"))
    yield "cup-finale"
    user.tap(_("Next"))
    yield "cup-final-standings"
    winner = user.sim.view.cup.leaders[0] if user.sim.view.cup else ""
    user.tap(_("Home"), _("Albums"), winner, "sticker-hourglass")
    yield "album-with-cup"


TOURS = [Tour(albums), Tour(new_stickers), Tour(cup)]
