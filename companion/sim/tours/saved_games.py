"""Tours of what goes wrong with saved games, and of the bin."""

from collections.abc import Iterator
from random import Random

from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.listed import GAMES
from companion.language import _, ngettext, pgettext
from companion.sim.tours.history import remember
from companion.sim.tours.long_names import LONG_NAMES
from companion.sim.tours.past_games import family_games
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import Tour
from companion.storage.records import parse_record
from companion.table.events import ContinueGame, LeaveGame, ScreenFailed
from companion.table.history.events import DeleteGame, DeletePlayer, MergePlayers

_UNFINISHED = "game highly-suspect\nplayer Ada\nplayer Ben\nno-park\nroll 2\ncatch red"


def _edit_the_database(user: TouchUser, *statements: str) -> None:
    user.sim.station.table.store.database.write(lambda db: list(map(db.execute, statements)))


def the_bin(user: TouchUser) -> Iterator[str]:
    remember(user, family_games((*LONG_NAMES[:4], "Ada"), 4, Random(2)), times=2)
    user.tap(_("History"), pgettext("for deleted things", "Bin"))
    yield "bin-empty"
    user.tap("back")
    for edit in (
        *map(DeleteGame, range(1, 5)),
        MergePlayers(LONG_NAMES[2], "Ada"),
        DeletePlayer(LONG_NAMES[0]),
    ):
        user.sim.tap(edit)
    yield "history-after-deleting"
    user.restart()
    user.tap(_("History"), pgettext("for deleted things", "Bin"), f"take back {LONG_NAMES[0]}")
    yield "bin"
    user.tap(_("Empty the bin"))
    user.unlock()
    yield "bin-emptying"
    user.tap(_("Erase for good"))
    yield "bin-emptied"


def unfinished_games(user: TouchUser) -> Iterator[str]:
    remember(user, [parse_record(_UNFINISHED, GAMES)], times=7)
    yield "home-several-unfinished"
    user.tap(f"unfinished {HIGHLY_SUSPECT}")
    yield "unfinished-games"


def games_that_fail(user: TouchUser) -> Iterator[str]:
    remember(user, [*family_games(LONG_NAMES, 4, Random(2)), parse_record(_UNFINISHED, GAMES)])
    user.sim.tap(ContinueGame(HIGHLY_SUSPECT))
    user.sim.tap(ScreenFailed())
    yield "home-game-put-aside"
    user.wait()
    user.tap(ngettext("Go on without the last step", "Go on without the last {count} steps", 1))
    user.sim.tap(LeaveGame())
    _edit_the_database(
        user,
        "UPDATE games SET rules_version = 99 WHERE id = 5",
        "UPDATE steps SET step = replace(step, 'roll', 'juggle') WHERE game_id = 3",
        "UPDATE games SET steps_lost = 1 WHERE id = 2",
        "UPDATE games SET seal = NULL",
    )
    user.sim.tap(ContinueGame(HIGHLY_SUSPECT))
    yield "home-later-version"
    user.tap(_("OK"), _("History"))
    yield "history-unreplayable"
    user.tap("game 2")
    yield "history-only-the-result"


def damage(user: TouchUser) -> Iterator[str]:
    remember(user, family_games(LONG_NAMES, 4, Random(2)), times=3)
    _edit_the_database(
        user, "UPDATE games SET setup = '?' WHERE id = 3", "UPDATE steps SET step = '?' WHERE game_id = 4"
    )
    user.wait(8)  # The first automatic copy finds it.
    yield "home-salvaged"
    user.sim.kill()
    user.sim.disk.path.write_bytes(b"")
    user.restart()
    yield "home-database-gone"
    user.tap("notice", _("Settings"), _("System"), _("Restore a backup"))
    yield "system-automatic-copies"


TOURS = [Tour(the_bin), Tour(unfinished_games), Tour(games_that_fail), Tour(damage)]
