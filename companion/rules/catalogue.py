"""The registered games, as far as storage knows them."""

from collections.abc import Mapping
from typing import Any, Generic

from companion.frozen import Frozen
from companion.language import Text
from companion.rules.game import ActionT, Game, GameName, SetupT, StateT
from companion.rules.settings import GameSetting

AnyGame = Game[Any, Any, Any]


class RegisteredRules(Frozen, Generic[SetupT, StateT, ActionT], kw_only=True):
    """The part of a game's registration that storage needs. The table and the screens each add theirs."""

    rules: Game[SetupT, StateT, ActionT]
    settings: tuple[GameSetting[Any], ...] = ()

    @property
    def name(self) -> GameName[SetupT]:
        return self.rules.name

    @property
    def title(self) -> Text:
        return self.rules.title


Catalogue = Mapping[str, RegisteredRules[Any, Any, Any]]
