"""Tours with names in many scripts, and of the keyboard's pages."""

from collections.abc import Iterator
from random import Random

from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.purrrlock.rules.state import Options
from companion.language import _
from companion.sim.tours import highly_suspect, purrrlock
from companion.sim.tours.history import remember
from companion.sim.tours.past_games import highly_suspect_game, purrrlock_game
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import Tour
from companion.table.events import LeaveGame
from companion.ui.key_layouts import LAYOUTS

RIGHT_TO_LEFT = ("عبد الرحمن بن محمد", "שרה 🦊", "علی\u200cرضا", "דוד 2")
OTHER_SCRIPTS = ("山田さくら", "지우", "क्षितिज", "น้ำผึ้ง", "👩🏽\u200d🚀 Mia")


def keyboard(user: TouchUser) -> Iterator[str]:
    user.tap(f"new {HIGHLY_SUSPECT}", _("On our real board"), _("New name"))
    for number, layout in enumerate(LAYOUTS, start=1):
        user.tap(layout, "shift")
        yield f"names-keyboard-{number}"
    user.display.typed("שרה 2")
    yield "names-keyboard-right-to-left"
    user.display.typed("\u0378")  # Unicode has no such letter.
    yield "names-no-font"


def many_scripts(user: TouchUser) -> Iterator[str]:
    chance = Random(5)
    remember(user, [highly_suspect_game(RIGHT_TO_LEFT, chance), purrrlock_game(OTHER_SCRIPTS, chance)])
    user.tap(_("History"))
    yield "names-history"
    user.tap(_("Players"))
    yield "names-history-players"
    user.tap("back", f"new {HIGHLY_SUSPECT}")
    yield "names-players"
    highly_suspect.start(user, RIGHT_TO_LEFT)
    yield "names-suspect"
    user.sim.tap(LeaveGame())
    purrrlock.start(user, OTHER_SCRIPTS, Options())
    yield "names-purrrlock"


TOURS = [Tour(keyboard), Tour(many_scripts)]
