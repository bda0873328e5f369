"""What the owner can tell the app about their own box."""

from typing import Annotated, Any

from companion.games.purrrlock.rules.state import DEFAULT_TOKEN_MIX, MOST_OF_A_VALUE
from companion.rules.common import clean_name
from companion.rules.names import tidy_name
from companion.rules.settings import GameSetting
from companion.stored import between, length

_Mix = Annotated[tuple[Annotated[int, between(0, MOST_OF_A_VALUE)], ...], length(3, 3)]

# How many tokens are worth 1, 2 and 3.
PAW_PRINTS = GameSetting[tuple[int, ...]]("paw_prints", DEFAULT_TOKEN_MIX, _Mix, write=list)
DOG_NAME = GameSetting(
    "dog_name", "", Annotated[str, length(0, 2000)], lambda name: clean_name(name) if tidy_name(name) else ""
)
SETTINGS: tuple[GameSetting[Any], ...] = (PAW_PRINTS, DOG_NAME)
