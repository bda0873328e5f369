"""Tours of the history, reviews and the result's QR code."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.listed import GAMES
from companion.games.purrrlock.coach.tips import BetterCard, Known
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.games.purrrlock.session.view import Deal
from companion.health import Condition, Health
from companion.language import _, pgettext
from companion.sim.purrrlock.players import TIMID
from companion.sim.tours.long_names import LONG_NAMES
from companion.sim.tours.past_games import (
    dealt_game,
    family_games,
    highly_suspect_game,
    purrrlock_game,
    store,
)
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import Tour
from companion.station.sound import NO_LOUDSPEAKER
from companion.storage.records import AnyPlay, parse_record
from companion.table.events import ContinueGame, Device, HealthChanged
from companion.ui.history.parts import history_of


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
    user.tap(pgettext("title of a chart", "Titles"))
    yield "history-titles"
    user.tap(pgettext("title of a chart", "Guesses"))
    yield "history-guesses"
    user.tap(pgettext("title of a chart", "Wins"))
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
    user.tap(_("Review"), _("Next star or tip"), "earlier")
    yield "review-purrrlock-clue"
    user.tap(_("Next star or tip"))
    yield "review-purrrlock-solved"
    line = user.targets["timeline"].box
    user.touch((line.right - 1, line.centre[1]))
    yield "review-purrrlock-end"
    user.tap("back", "back", _("Players"), pgettext("title of a chart", "Catches"))
    yield "history-catches"
    user.tap(f"player {LONG_NAMES[2]}", _("Charts"), pgettext("button: make two players one", "Merge"))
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


def go_to(user: TouchUser, is_wanted: Callable[[Any], object]) -> None:
    """A touch on the strip, at the first such moment of the review that is open."""
    review = history_of(user.navigator).review
    assert review is not None
    at = next(at for at, moment in enumerate(review.moments) if is_wanted(moment))
    track = user.targets["timeline"].box.inset(12, 0)
    user.touch((track.x + track.width * (at + 0.5) / len(review.moments), track.centre[1]))


def coach(user: TouchUser) -> Iterator[str]:
    remember(user, [dealt_game(LONG_NAMES, Random(3))])
    user.tap(_("History"), "game 1", _("Review"))
    yield "coach-start"
    go_to(user, lambda moment: isinstance(moment.tip, Known) and moment.tip.elsewhere)
    yield "coach-known"
    go_to(user, lambda moment: isinstance(moment.tip, BetterCard))
    yield "coach-better-card"
    user.tap(pgettext("button: begin a practice game", "Practise"))
    yield "practice-dealt-where"
    user.tap(_("Here on the screen"))
    yield "practice-dealt"


def practice_with_real_cards(user: TouchUser) -> Iterator[str]:
    remember(user, [purrrlock_game(LONG_NAMES, Random(5), TIMID)])
    user.tap(_("History"), "game 1", _("Review"))
    go_to(user, lambda moment: isinstance(moment.tip, BetterCard))
    yield "coach-any-card"
    go_to(user, lambda moment: moment.table.trail.holders and moment.table.turn > 6)
    user.tap(pgettext("button: begin a practice game", "Practise"))
    yield "practice-real-where"
    user.tap(_("With our real game"))
    yield "practice-real-clues"
    for _seat in LONG_NAMES:
        if user.sim.game.prompt != Deal():
            user.tap(pgettext("button: the cards are laid out", "Ready"))
    yield "practice-real-trail"
    user.tap(pgettext("button: the cards are laid out", "Ready"))
    yield "practice-real-play"


def practice_in_the_park(user: TouchUser) -> Iterator[str]:
    remember(user, [highly_suspect_game(LONG_NAMES[:4], Random(5))])
    for name, where in (("table", _("With our real game")), ("screen", _("Here on the screen"))):
        user.tap(_("History"), "game 1", _("Review"))
        go_to(user, lambda moment: moment.rolled and any(moment.cards) and not moment.board.catchers)
        user.tap(pgettext("button: begin a practice game", "Practise"))
        if name == "table":
            yield "practice-park-where"
        user.tap(where)
        yield f"practice-park-{name}"
        user.tap("menu", _("Home (the game is kept)"))
    yield "practice-home"
    user.tap(_("History"))
    yield "practice-history"


TOURS = [
    Tour(coach),
    Tour(practice_with_real_cards),
    Tour(practice_in_the_park),
    Tour(nothing_yet),
    Tour(a_family),
    Tour(long_names),
]
