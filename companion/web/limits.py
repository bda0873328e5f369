"""How much phones may ask of the table. Anything beyond it is refused at once."""

from typing import NamedTuple


class Rate(NamedTuple):
    at_once: int
    each_second: float


LONGEST_MESSAGE = 4096  # Bytes. Also of each line of a request's head.
MESSAGES = Rate(100, 30)  # On one socket.
REQUESTS = Rate(300, 50)  # From one address.
WRONG_KEYS = Rate(10, 0.5)  # Likewise.
MOST_TABS = 3  # Of one phone. The oldest gives way, since it is usually dead.
MOST_CONNECTIONS = 128
MOST_FROM_ONE_ADDRESS = 48
SEND_SECONDS = 10.0  # A phone that takes no data for this long is cut off, and connects again.
HEARTBEAT_SECONDS = 20.0
POLL_SECONDS = 10.0  # A request that waits for messages is then answered with none.
IDLE_SECONDS = 15.0  # For a connection to say what it wants.


class Allowance:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left, self._counted_at = float(rate.at_once), 0.0

    def has_room(self, now: float) -> bool:
        earned = (now - self._counted_at) * self._rate.each_second
        self._left, self._counted_at = min(self._rate.at_once, self._left + earned), now
        return self._left >= 1

    def take(self, now: float) -> bool:
        if allowed := self.has_room(now):
            self._left -= 1
        return allowed


class Allowances:
    """One for each address, for as many as a home network has."""

    MOST_ADDRESSES = 256

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._by_address: dict[str, Allowance] = {}

    def of(self, address: str) -> Allowance:
        allowance = self._by_address.pop(address, None) or Allowance(self._rate)
        self._by_address[address] = allowance
        if len(self._by_address) > self.MOST_ADDRESSES:
            del self._by_address[next(iter(self._by_address))]
        return allowance
