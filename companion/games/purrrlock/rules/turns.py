"""Turns, rounds and the end of a game, which are the same with real cards and with dealt ones."""

from collections.abc import Sequence

from companion.games.purrrlock.rules.trail import Trail


class Turns:
    """A base for a game's state, which declares these fields itself."""

    __slots__ = ()

    detectives: Sequence[object]
    trail: Trail
    turn: int
    escaped: bool

    @property
    def seats(self) -> range:
        return range(len(self.detectives))

    @property
    def active(self) -> int:
        return self.turn % len(self.detectives)

    @property
    def next_seat(self) -> int:
        return (self.turn + 1) % len(self.detectives)

    @property
    def round(self) -> int:
        return self.turn // len(self.detectives) + 1

    @property
    def final_round(self) -> bool:
        return not self.trail.ahead

    @property
    def ends_round(self) -> bool:
        return self.next_seat == 0

    @property
    def last_turn(self) -> bool:
        return self.final_round and self.ends_round

    @property
    def over(self) -> bool:
        return self.escaped or self.trail.catcher is not None

    def _titled(self, scores: Sequence[int] | None, cases: Sequence[int]) -> tuple[int, ...]:
        """The winners if he was caught, the demoted if he escaped. In a tie, fewer cases rank higher."""
        ranks = [(score, -cases[seat]) for seat, score in enumerate(scores or ())]
        extreme = min if self.escaped else max
        return tuple(seat for seat, rank in enumerate(ranks) if rank == extreme(ranks))
