"""The games of this release. `cli/` hands `GAMES` down, and shared code has no other way to them."""

from companion.games.highly_suspect.registration import REGISTRATION as HIGHLY_SUSPECT
from companion.games.purrrlock.registration import REGISTRATION as PURRRLOCK
from companion.web.registration import Games

GAMES: Games = {game.name: game for game in (HIGHLY_SUSPECT, PURRRLOCK)}
