"""What the screens tell the table about the players themselves."""

from companion.rules.events import Event, GameEvent


class PlayerEvent(Event):
    """About a player's profile."""


class ChooseLook(PlayerEvent):
    name: str
    face: str
    colour: str | None


class SetNumber(PlayerEvent):
    """Keep a named number in a player's profile."""

    name: str
    key: str
    value: int


class HandSeatTo(GameEvent):
    """Somebody leaves in mid-game, and another person or the computer plays on for them."""

    seat: int
    name: str
    computer: str | None = None  # The level.


class TakeSeatBack(GameEvent):
    seat: int
