"""Tours of Highly Suspect! on the screen, from a new family's first tap."""

from collections.abc import Iterator
from random import Random

from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.view import CatchScene
from companion.language import _
from companion.sim.tours.first_games import follow_the_finger
from companion.sim.tours.highly_suspect import game_of, play_until, start, take_step
from companion.sim.tours.long_names import LONG_NAMES
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import Tour
from companion.table.events import ChangeSettings


def first_game(user: TouchUser) -> Iterator[str]:
    user.sim.tap(ChangeSettings({"explain": True, "welcomed": False}))
    user.tap(f"new {HIGHLY_SUSPECT}")
    yield "screen-where"
    user.tap(_("Here on the screen"), "empty seat 2", _("Done"))
    yield "screen-players"
    user.tap(_("Start"))
    for number, _sentence in enumerate(follow_the_finger(user), start=1):
        yield f"screen-lesson-{number}"
    yield "screen-lesson-done"
    user.tap("after the lesson")
    yield "screen-set-up"
    chance = Random(1)
    play_until(user, prompts.RollDie, chance)
    yield "screen-roll"
    take_step(user, chance)
    yield "screen-tilt"
    user.tap("menu")
    yield "screen-menu"
    user.tap(_("The robots’ pace"))
    yield "screen-pace"
    user.tap("back", _("More"))
    yield "screen-menu-more"
    user.tap("back", "back")
    while not (game_of(user).active and game_of(user).pips):
        take_step(user, chance)
    yield "screen-robot"
    play_until(user, CatchScene, chance)
    yield "screen-catch"
    play_until(user, prompts.RollDie, chance)
    play_until(user, CatchScene, chance)
    yield "screen-second-catch"
    play_until(user, prompts.TurnUpCards, chance)
    yield "screen-finale"
    play_until(user, prompts.Result, chance)
    yield "screen-result"


def long_names(user: TouchUser) -> Iterator[str]:
    chance = Random(2)
    start(user, LONG_NAMES[:4], app_board=True)
    play_until(user, prompts.TiltBoard, chance)
    user.tap(_("Hint"))
    yield "screen-long-names-hint"
    play_until(user, prompts.PutElsewhere, chance)
    yield "screen-long-names-elsewhere"


TOURS = [Tour(first_game), Tour(long_names)]
