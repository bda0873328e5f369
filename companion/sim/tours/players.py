"""Tours of choosing players, of a head start, and of leaving in mid-game."""

from collections.abc import Iterator
from random import Random

from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.highly_suspect.session import view as prompts
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.language import _
from companion.sim.tours.highly_suspect import play_until
from companion.sim.tours.long_names import LONG_NAMES
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import Tour
from companion.table.player_events import ChooseLook
from companion.ui.player_tiles import robot_label


def by_pictures(user: TouchUser) -> Iterator[str]:
    user.tap(f"new {HIGHLY_SUSPECT}", _("On our real board"))
    yield "players-nobody-yet"
    user.tap("empty seat 1", "unicorn", "blue", _("Done"), "empty seat 2", "fox", "blue")
    yield "players-new-player"
    user.tap("name")
    user.type("Ada")
    user.tap(_("Done"), _("Done"))
    yield "players-same-colour"
    user.tap("face Ada", "green", _("Done"), "head start Ada")
    yield "players-head-start"
    user.tap("head start 2", _("Computer"))
    yield "players-with-a-robot"
    user.tap(_("Options"), _("The app deals"), "back", _("Start"))
    user.tap("menu", _("More"), _("Somebody leaves or returns"), "Ada")
    yield "players-who-plays-on"
    user.tap(robot_label("Turbo", "hard"), "menu", _("More"), _("Somebody leaves or returns"))
    yield "players-stand-in"
    user.tap("back", "back", "back")
    play_until(user, prompts.Result, Random(1))
    yield "players-podium"
    user.tap(_("Home"), _("History"), "game 1")
    yield "players-stand-in-history"


def many(user: TouchUser) -> Iterator[str]:
    faces = ("lion", "owl", "panda", "rabbit", "penguin", "monkey", "pig")
    for name, face in zip((*LONG_NAMES, "Ada", "Ben"), faces, strict=True):
        user.sim.tap(ChooseLook(name, face, "pink"))
    user.wait()
    user.tap(f"new {PURRRLOCK}")
    while not all(f"seat {name}" in user.targets for name in LONG_NAMES):
        waiting = [name for name in LONG_NAMES if name in user.targets and f"seat {name}" not in user.targets]
        user.tap(waiting[0] if waiting else _("More"))
    yield "players-five-long-names"
    user.tap(f"face {LONG_NAMES[1]}")
    yield "players-face-and-colour"
    user.tap("back", _("Start"), "menu", _("More"), _("Somebody leaves or returns"), LONG_NAMES[0], "Ada")
    user.tap("menu", _("More"), _("Somebody leaves or returns"))
    yield "players-five-seats"


TOURS = [Tour(by_pictures), Tour(many)]
