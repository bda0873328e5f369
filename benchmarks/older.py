"""Lets the parts measure a checkout from before each game was one package, such as release 0.1.0.

It is the `sitecustomize` of their processes. Today's names of modules lead to that checkout's, and what its
harness lacks is borrowed from this one.
"""

import builtins
import sys
from importlib.machinery import ModuleSpec, PathFinder
from os.path import realpath
from types import ModuleType
from typing import Any

MOVED = {
    "companion.games.listed": "companion.registered",
    "companion.games.highly_suspect.rules.": "companion.games.highly_suspect.",
    "companion.games.purrrlock.robots": "companion.games.purrrlock.dealt.players",
    "companion.rules.events": "companion.table.events",
    "companion.sim.tours": "companion.gallery",
}
BORROWED = ("companion.sim.process", "companion.sim.phones")
TODAYS_HARNESS = realpath(f"{realpath(__file__)}/../../companion/sim")

_import, _moved = builtins.__import__, tuple(MOVED)


def import_by_its_old_name(name: str, *more: Any, **options: Any) -> ModuleType:
    if name.startswith(_moved):
        name = next(name.replace(new, old) for new, old in MOVED.items() if name.startswith(new))
    return _import(name, *more, **options)


class Borrower:
    def find_spec(self, name: str, *_where: Any, **_options: Any) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [TODAYS_HARNESS]) if name in BORROWED else None


if __name__ == "sitecustomize":
    builtins.__import__ = import_by_its_old_name
    sys.meta_path.append(Borrower())
