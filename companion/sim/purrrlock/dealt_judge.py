"""Judges a dealt game: its record by real cards and by what people tapped, and the screen by those cards."""

from collections.abc import Sequence

from companion.games.purrrlock.session.view import DealtView
from companion.sim.purrrlock.cards import ALL_CARDS, Disagreement, PlayerCards, RealCard, agree, is_lead
from companion.sim.purrrlock.dealt_table import MOVES, NO_CASE, DealtTable, Line

_PEOPLES_CHOICES = ("stand-in", "back", "notebook")  # These reveal nothing, so undo may take them back.
_CHANCE = ("trail", "shuffle", "case", "draw")
_CARDS = frozenset(ALL_CARDS)


class DealtJudge:
    """Begins at any moment of a game. From then on, a person's move must be announced with `tapped`."""

    def __init__(self, game: DealtView, record: Sequence[Line]) -> None:
        self._setup, self._owners = game.table.setup, game.owners
        self._tapped: set[tuple[int, Line]] = set()  # Each with its turn.
        self._awaited: Line | None = None
        self._longest = list(record)  # Includes what undo or a power cut has taken since.
        self._lay_out(record)

    @property
    def has_latest_tap(self) -> bool:
        return self._awaited is None

    def tapped(self, line: Line) -> None:
        """`line` is as in a record, less what only the app knows: a guess's answer, and the cards passed."""
        self._tapped.add((self._table.turn, line))
        self._awaited = line

    def follow(self, record: Sequence[Line], *, after_power_cut: bool) -> bool:
        """True if lines were taken back. Raises `Disagreement`."""
        kept = _shared(self._record, record)
        lost = self._record[kept:]
        if lost:
            if not after_power_cut and (revealed := [one for one in lost if one[0] not in _PEOPLES_CHOICES]):
                raise Disagreement(f"“{' '.join(revealed[0])}” was taken back")
            self._lay_out(record[:kept])
        self._check_chance(record)
        fresh = record[kept:]
        self._record += fresh
        for line in fresh:
            self._check_tapped(line)
            self._table.follow(line)
        return bool(lost)

    def compare(self, game: DealtView) -> None:
        """Raises `Disagreement`."""
        seen, table = game.table, self._table
        agree("over, and escaped", (seen.over, seen.escaped), (table.over, table.escaped))
        agree("who sits where", list(game.occupants), table.occupants)
        agree("the names in play", list(seen.names), [name for name, _level in table.occupants])
        for seat, real in enumerate(table.seats):
            one, name = seen.detectives[seat], seen.names[seat]
            held = [table.paw_prints.index(token) for token in real.tokens if not token.furriarty]
            agree(f"tokens of {name}", list(seen.trail.places_of(seat)), held)
            agree(f"cases of {name}", list(one.solved), real.solved)
            agree(f"Paws of {name}", one.called_paws, real.called_paws)
            agree(
                f"help for {name}",
                seen.players[seat].help,
                table.help.get(seat, self._setup.players[seat].help),
            )
            if not table.over:
                self._compare_cards(game, seat, real)
        if table.over:
            agree("scores", seen.scores, tuple(seat.score for seat in table.seats))
            agree("title", list(seen.titled), table.titled())
            return
        agree("turn and round", (seen.active, seen.round), (table.active, table.round))
        agree("deck and discards", (len(seen.deck), list(seen.discards)), (len(table.deck), table.discards))
        agree("tokens behind him", seen.trail.behind, table.trail.index(table.furriarty))
        alone = table.seats[table.personal.index(True)].tokens if sum(table.personal) == 1 else []
        values = [token.points if token.face_up or token in alone else None for token in table.paw_prints]
        agree("the Paw Prints on show", list(seen.trail.values), values)

    def _compare_cards(self, game: DealtView, seat: int, real: PlayerCards) -> None:
        """No person's case is shown, and a person's hand only if they are alone or it is their turn."""
        one, name, table = game.table.detectives[seat], game.table.names[seat], self._table
        personal, case = table.personal[seat], [real.case] * (real.case != NO_CASE)
        hand = [card for card in real.hand if card not in table.chosen]
        open_hand = personal and (seat == table.active or sum(table.personal) == 1)
        agree(f"the case of {name}", _faces([one.case] if one.case else []), _faces(case, hidden=personal))
        agree(f"the hand of {name}", _faces(one.hand), _faces(hand, hidden=not open_hand))
        agree(
            f"the evidence of {name}",
            [(shown.card, shown.lead) for shown in one.evidence],
            [(card, is_lead(card, real.case)) for card in real.evidence],
        )
        agree(f"whether {name} will draw", not one.forfeits_draw, real.may_draw)
        if case and (notes := game.notes[seat]):
            agree(
                f"whether the notebook of {name} allows the case",
                real.case in notes.notebook.candidates,
                True,
            )

    def _lay_out(self, record: Sequence[Line]) -> None:
        setup = self._setup
        self._record = list(record)
        self._table = DealtTable(
            list(self._owners),
            self._record,
            paws_penalty=setup.options.paws_penalty,
            mix=setup.options.token_mix,
            easier_trail=setup.options.easier_trail,
        )
        for line in record:
            self._table.follow(line)

    def _check_chance(self, record: Sequence[Line]) -> None:
        """The same moves must bring the same cards, or a restart would be a way to cheat."""
        shared = _shared(self._longest, record)
        if shared < len(record):
            if shared < len(self._longest) and self._longest[shared][0] in _CHANCE:
                raise Disagreement(f"“{' '.join(self._longest[shared])}” came out otherwise the second time")
            self._longest = list(record)

    def _check_tapped(self, line: Line) -> None:
        table, keyword = self._table, line[0]
        if keyword not in (*MOVES, *_PEOPLES_CHOICES):
            return
        meant = line[:2] if keyword == "pass" else line[:-1] if keyword in ("guess", "paws") else line
        meant = line[:4] if keyword == "stand-in" else meant  # The app adds an adaptive robot's strength.
        by_computer = keyword in MOVES and table.occupants[table.seat_of(line)][1] is not None
        if meant == self._awaited:  # The turn may have passed while a finger put scenes away.
            self._tapped.add((table.turn, meant))
            self._awaited = None
        if not by_computer and (table.turn, meant) not in self._tapped:
            raise Disagreement(f"nobody tapped “{' '.join(line)}”")


def _shared(old: Sequence[Line], new: Sequence[Line]) -> int:
    """How many lines at the start are the same."""
    differing = (index for index, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differing, min(len(old), len(new)))


def _faces(cards: Sequence[RealCard], *, hidden: bool = False) -> list[str]:
    return sorted("face down" if hidden or card not in _CARDS else f"{card[0]} {card[1]}" for card in cards)
