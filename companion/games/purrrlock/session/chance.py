"""The app's own Paw Prints. They follow from the game's seed, so undo can never reshuffle them."""

from random import Random

from companion.games.purrrlock.rules.actions import ShowToken
from companion.games.purrrlock.rules.state import State
from companion.games.purrrlock.rules.trail import TOKEN_VALUES


def token_values(seed: int, state: State) -> list[int]:
    """By place on the trail."""
    mix = zip(TOKEN_VALUES, state.setup.options.token_mix, strict=True)
    # Only `random()` is promised to give the same numbers in every version of Python.
    shuffler = Random(f"{seed} paw prints")
    box = sorted(
        (value for value, count in mix for _token in range(count)), key=lambda _value: shuffler.random()
    )
    return [known or dealt for known, dealt in zip(state.trail.values, box, strict=False)]


def turned_up(seed: int, state: State) -> list[ShowToken]:
    """The values that everybody may now see, and has not seen yet."""
    trail = state.trail
    if not state.setup.options.app_tokens:
        return []
    return [
        ShowToken(place, value)
        for place, value in enumerate(token_values(seed, state))
        if trail.values[place] is None
        and (trail.face_up(place) or (state.over and place < len(trail.holders)))
    ]
