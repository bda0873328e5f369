"""The rules of the games in `listed.py`, for commands, which start sooner without sessions and screens."""

from companion.games.highly_suspect.rules import game as highly_suspect
from companion.games.highly_suspect.rules.settings import SETTINGS as HIGHLY_SUSPECT_SETTINGS
from companion.games.purrrlock.rules import game as purrrlock
from companion.games.purrrlock.rules.settings import SETTINGS as PURRRLOCK_SETTINGS
from companion.rules.catalogue import Catalogue, RegisteredRules

CATALOGUE: Catalogue = {
    game.name: game
    for game in (
        RegisteredRules(rules=highly_suspect.GAME, settings=HIGHLY_SUSPECT_SETTINGS),
        RegisteredRules(rules=purrrlock.GAME, settings=PURRRLOCK_SETTINGS),
    )
}
