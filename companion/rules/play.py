"""A game is its list of actions."""

from collections.abc import Iterable
from typing import Generic, Self

from companion.rules.game import ActionT, Game, SetupT, StateT


class Play(Generic[SetupT, StateT, ActionT]):
    """The actions of one game so far. `states[i]` is the state before `actions[i]`."""

    def __init__(
        self, game: Game[SetupT, StateT, ActionT], setup: SetupT, actions: Iterable[ActionT] = ()
    ) -> None:
        self.game = game
        self.setup = setup
        self.actions: list[ActionT] = []
        self.states = [game.start(setup)]
        self.do(*actions)

    @property
    def state(self) -> StateT:
        return self.states[-1]

    def do(self, *actions: ActionT) -> None:
        for action in actions:
            self.states.append(self.game.apply(self.state, action))
            self.actions.append(action)

    def rewind(self, kept: int) -> list[ActionT]:
        """Keep only the first actions, and return the others."""
        dropped = self.actions[kept:]
        del self.actions[kept:], self.states[kept + 1 :]
        return dropped

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.game, twin.setup = self.game, self.setup
        twin.actions, twin.states = list(self.actions), list(self.states)
        return twin
