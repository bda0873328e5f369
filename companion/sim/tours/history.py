"""Tours of the history, reviews and the result's QR code."""

from collections.abc import Iterator, Sequence
from random import Random

from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.listed import GAMES
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.health import Condition, Health
from companion.language import _
from companion.sim.tours.past_games import family_games, highly_suspect_game, purrrlock_game, store
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import LONG_NAMES, Tour
from companion.station.sound import NO_LOUDSPEAKER
from companion.storage.records import AnyPlay, parse_record
from companion.table.events import ContinueGame, Device, HealthChanged


def remember(user: TouchUser, plays: Sequence[AnyPlay], times: int = 1) -> None:
    user.sim.station.table.store.database.write(lambda db: store(db, plays, times))
    user.restart()


def nothing_yet(user: TouchUser) -> Iterator[str]:
    user.tap(_("History"))
    yield "history-empty"
    user.tap("back", _("Settings"), _("Sound"))
    yield "settings-sound"
    user.sim.tap(HealthChanged(Device.VOICE, Health(Condition.ABSENT, NO_LOUDSPEAKER)))
    yield "settings-no-loudspeaker"


def a_family(user: TouchUser) -> Iterator[str]:
    chance = Random(3)
    unfinished = parse_record(
        "game highly-suspect\nplayer Ada\nplayer Ben\nno-park\nroll 2\ncatch red", GAMES
    )
    plays = family_games(("Ada", "Ben", "Noor", "Grandpa Joe", "Mia", "Tom"), 14, chance)
    remember(user, [*plays, unfinished], times=4)
    user.tap(_("History"))
    yield "history-games"
    user.tap("game 60")
    yield "history-unfinished"
    user.tap(_("Review"), "later", "later")
    yield "review-score-only"
    user.tap("back", _("Delete this game"), _("Players"))
    yield "history-wins"
    user.tap(_("Titles"))
    yield "history-titles"
    user.tap(_("Guesses"))
    yield "history-guesses"
    user.tap(_("Wins"))
    user.tap(next(name for name in user.targets if name.startswith("player ")), _("Charts"))
    yield "history-player"


def long_names(user: TouchUser) -> Iterator[str]:
    chance = Random(5)
    remember(user, [highly_suspect_game(LONG_NAMES[:4], chance), purrrlock_game(LONG_NAMES, chance)])
    user.tap(_("History"))
    yield "history-long-names"
    user.tap("game 1", _("Review"))
    yield "review-suspect-start"
    user.tap(_("Next missed catch"))
    yield "review-suspect-missed"
    user.tap("later")
    yield "review-suspect-would-have"
    user.tap("later")
    yield "review-suspect-step"
    user.tap("back", "back", "game 2")
    yield "history-game"
    user.tap(_("Review"), _("Next solved case"), "earlier")
    yield "review-purrrlock-clue"
    user.tap(_("Next solved case"))
    yield "review-purrrlock-solved"
    line = user.targets["timeline"].box
    user.touch((line.right - 1, line.centre[1]))
    yield "review-purrrlock-end"
    user.tap("back", "back", _("Players"), _("Catches"))
    yield "history-catches"
    user.tap(f"player {LONG_NAMES[2]}", _("Charts"), _("Merge"))
    yield "history-merge"
    user.tap(LONG_NAMES[3])
    yield "history-merged"
    user.tap("undo")
    user.sim.tap(ContinueGame(PURRRLOCK, 2))
    yield "result-qr-small"
    user.tap("BG Stats")
    yield "result-qr"
    user.sim.tap(ContinueGame(HIGHLY_SUSPECT, 1))
    yield "result-suspect"


TOURS = [Tour(nothing_yet), Tour(a_family), Tour(long_names)]
