"""A game's registration. Each layer from storage up adds what it needs, and phones come last."""

from collections.abc import Callable, Mapping
from typing import Any

from companion.rules.game import ActionT, SetupT, StateT
from companion.ui.screen import RegisteredScreens
from companion.web.game import PhoneGame


class Registration(RegisteredScreens[SetupT, StateT, ActionT], kw_only=True):
    """All that the app knows of one game. docs/extending.md walks through an example."""

    phones: Callable[[], PhoneGame] = PhoneGame  # It may import what a table without phones never needs.


Games = Mapping[str, Registration[Any, Any, Any]]
