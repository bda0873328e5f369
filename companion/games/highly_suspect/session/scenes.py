"""What is shown at a pace of its own while the game is already further: a catch, and the app's cards."""

import math
from collections.abc import Sequence

from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.rules.state import State

SCENE_SECONDS = 2.8


class CatchTimer:
    """Decides when a catch gets the whole screen. `draws` is always who has earned each card so far."""

    def __init__(self, draws: Sequence[Counter]) -> None:
        self._draws, self._step = tuple(draws), 0
        self.catchers: tuple[Counter, ...] = ()  # Those of the scene that is on.
        self.ends_at = math.inf

    def follow(self, draws: Sequence[Counter], step: int, now: float) -> bool:
        """Returns whether a scene has begun. A later step ends it early, so it never holds up play."""
        pairs = enumerate(zip(draws, self._draws, strict=False))
        known = next((index for index, (new, old) in pairs if new is not old), len(self._draws))
        if catchers := tuple(draws[known:]):
            self.catchers, self.ends_at = catchers, now + SCENE_SECONDS
            self._draws, self._step = tuple(draws), step
        elif now >= self.ends_at or step != self._step or tuple(draws) != self._draws:
            self.pass_over(draws)
        return bool(catchers)

    def is_new(self, draws: Sequence[Counter]) -> bool:
        return tuple(draws) != self._draws

    def end_scene(self) -> None:
        self.catchers, self.ends_at = (), math.inf

    def pass_over(self, draws: Sequence[Counter]) -> None:
        """These cards get no scene, as after an undo or a redo."""
        self._draws, self.catchers, self.ends_at = tuple(draws), (), math.inf


class Reveal:
    """How far the cards that the app dealt have been turned up."""

    def __init__(self, hands: int = 0) -> None:
        self._hands, self._cards = hands, 0  # The cards are those of the next hand.

    def face_down(self, state: State) -> list[int]:
        """The seats that have yet to be shown. The fullest hand comes last, for the suspense."""
        if not state.over or not state.setup.options.deals_cards:
            return []
        return sorted(filter(state.cards, range(len(state.shown))), key=state.cards)[self._hands :]

    def face_up(self, state: State) -> list[tuple[int, ...] | None]:
        """By seat, the values that everybody may see."""
        hands = list(state.shown)
        for order, seat in enumerate(self.face_down(state)):
            hands[seat] = (hands[seat] or ())[: self._cards] if order == 0 and self._cards else None
        return hands

    def turn_card(self, state: State) -> None:
        """Once the whole hand is up, this goes on to the next."""
        seats = self.face_down(state)
        if seats and self._cards < state.cards(seats[0]):
            self._cards += 1
        else:
            self.turn_hand()

    def turn_hand(self) -> None:
        self._hands, self._cards = self._hands + 1, 0
