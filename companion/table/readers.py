"""Who looks at the table and sends it commands."""

from companion.frozen import Frozen


class TableScreen(Frozen):
    """The screen that everybody sees, with the sensors and buttons beside it. It acts for any seat."""


class Seat(Frozen):
    """One player's own screen, or a computer player. It acts for that seat alone."""

    number: int  # From 0, in the order of play.


class Onlooker(Frozen):
    """Sees what every seat may see, and can do nothing."""


Reader = TableScreen | Seat | Onlooker

TABLE_SCREEN, ONLOOKER = TableScreen(), Onlooker()


def acts_for(reader: Reader, seat: int) -> bool:
    return reader in (TABLE_SCREEN, Seat(seat))
