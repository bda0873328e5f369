"""What a page wants heard. The screen collects it, and `station/speech.py` decides when it is played."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from companion.cues import Cue
from companion.language import Text


class Effect(NamedTuple):
    cue: Cue
    occasion: Hashable


class SpokenLine(NamedTuple):
    text: str  # As a screen would show it.
    message: Text
    important: bool = True  # Spoken also when the setting is "Important only".
    is_news: bool = False  # Still true after it has left the screen, unlike an instruction.


class Soundtrack(NamedTuple):
    effects: Sequence[Effect]
    lines: Sequence[SpokenLine]
    repeats: int  # Goes up whenever somebody asks to hear the lines again.
    is_on_top: bool  # A menu or a lesson, with the game's own screen or Home beneath it.
