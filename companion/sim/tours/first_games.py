"""Tours of a new family's first games, with their explanations, and of the grown-ups' lock."""

from collections.abc import Iterator
from random import Random

from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, Player, Setup, usual_detectives
from companion.games.purrrlock.rules import state
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.games.purrrlock.session.events import GoOn
from companion.language import _, joined
from companion.sim.tours import highly_suspect
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import Tour
from companion.table.events import ChangeSettings, LeaveGame, StartGame

NAMES = ("Ada", "Ben")
MOST_STEPS = 400


def _explanations(user: TouchUser, prefix: str, seen: list[str]) -> Iterator[str]:
    user.wait()
    while "understood" in user.targets:
        seen.append(f"explain-{prefix}-{len(seen) + 1}")
        yield seen[-1]
        user.tap("understood")


def first_highly_suspect(user: TouchUser) -> Iterator[str]:
    players = tuple(Player(name, usual_detectives(seat, len(NAMES))) for seat, name in enumerate(NAMES))
    user.sim.tap(ChangeSettings({"explain": True}))
    user.sim.tap(StartGame(HIGHLY_SUSPECT, Setup(players, DEFAULT_PARK)))
    seen: list[str] = []
    chance = Random(4)
    for _step in range(MOST_STEPS):
        user.wait(5)  # For a scene to end.
        yield from _explanations(user, "suspect", seen)
        if highly_suspect.game_of(user).over:
            break
        highly_suspect.take_step(user, chance)


def first_purrrlock(user: TouchUser) -> Iterator[str]:
    user.sim.tap(ChangeSettings({"explain": True}))
    user.sim.tap(StartGame(PURRRLOCK, state.Setup(tuple(map(state.Player, NAMES)))))
    seen: list[str] = []
    for _turn in range(5):
        yield from _explanations(user, "purrrlock", seen)
        user.sim.tap(GoOn())
        user.wait(10)
    user.sim.tap(LeaveGame())
    yield "home-continue-purrrlock"


def lock(user: TouchUser) -> Iterator[str]:
    user.tap(_("Settings"), _("For children"), joined([_("Grown-ups' lock"), _("On")], ": "))
    yield "settings-children"
    user.tap("back", "back", _("Settings"), "1", "unlock", "4")
    yield "lock"


TOURS = [Tour(first_highly_suspect), Tour(first_purrrlock), Tour(lock)]
