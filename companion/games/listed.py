"""Every game's registration. `cli/` hands `GAMES` down, and shared code has no other way to them."""

from importlib import import_module

from companion.games import PACKAGES
from companion.web.registration import Games

_REGISTRATIONS = [import_module(f"companion.games.{name}.registration").REGISTRATION for name in PACKAGES]
GAMES: Games = {game.name: game for game in _REGISTRATIONS}
