"""Only the rules of every game, for commands, which start sooner without sessions and screens."""

from importlib import import_module
from typing import Any

from companion.games import PACKAGES
from companion.rules.catalogue import Catalogue, RegisteredRules


def _rules(package: str) -> RegisteredRules[Any, Any, Any]:
    rules = f"companion.games.{package}.rules"
    return RegisteredRules(
        rules=import_module(f"{rules}.game").GAME, settings=import_module(f"{rules}.settings").SETTINGS
    )


CATALOGUE: Catalogue = {game.name: game for game in map(_rules, PACKAGES)}
