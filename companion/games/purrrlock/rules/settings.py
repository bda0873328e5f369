"""What the owner can tell the app about their own box."""

from typing import Any

from companion.rules.common import clean_name
from companion.rules.names import tidy_name
from companion.rules.settings import GameSetting, list_of, number_up_to, short_text

# How many tokens are worth 1, 2 and 3.
PAW_PRINTS = GameSetting[tuple[int, ...]]("paw_prints", (6, 6, 6), list_of(number_up_to(40), 3, 3), list)
DOG_NAME = GameSetting("dog_name", "", lambda name: clean_name(name) if tidy_name(short_text(name)) else "")
SETTINGS: tuple[GameSetting[Any], ...] = (PAW_PRINTS, DOG_NAME)
