"""The networks that this computer is on or can hear."""

import re
from enum import Enum, auto

from companion.frozen import Frozen, Secret

HOTSPOT = "hotspot"  # The identity of the table's own Wi-Fi.


class Security(Enum):
    OPEN = auto()
    WPA2 = auto()  # Also where WPA or WPA3 is offered beside it.
    WPA3 = auto()
    OTHER = auto()  # WEP, or a login with a user's name. Neither can be joined from the screen.


class Link(Frozen):
    """An address at which phones could reach this computer."""

    interface: str
    address: str
    identity: str  # The same at each visit to that network.
    wifi: str = ""  # Its name, if it is a Wi-Fi and that is known.
    protected: bool | None = True  # By a cable or a password. None: nobody can tell.


class Wifi(Frozen):
    name: str  # Any bytes, decoded as a file's name is.
    security: Security
    bars: int = 0  # 1 to 3, and 0 out of range.
    profiles: tuple[str, ...] = ()  # Under which it is remembered.

    def takes(self, password: str) -> bool:
        if self.security is Security.WPA3:
            return bool(password)
        return 8 <= len(password.encode()) <= 63 or bool(re.fullmatch(r"[0-9A-Fa-f]{64}", password))


class Hotspot(Secret, Frozen, forbid_unknown_fields=True):
    name: str
    password: str

    @property
    def code(self) -> str:
        """What a phone's camera joins by. Neither field ever holds a sign that would need escaping."""
        return f"WIFI:T:WPA;S:{self.name};P:{self.password};;"


def shown(name: str) -> str:
    """A Wi-Fi's name is a stranger's text."""
    return "".join(letter if letter.isprintable() else "?" for letter in name)
