"""Notices slides that end where the stored park says they should not, and proposes a fix."""

from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from companion.games.highly_suspect.rules.actions import MendPark, Tilt
from companion.games.highly_suspect.rules.counters import Counter, Position
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.settings import park_in_use
from companion.games.highly_suspect.session.turn_draft import Moves, TurnDraft
from companion.grid import Side, Square
from companion.table.activity import Surroundings

# Counters often stick, but they never cross a raised square.
STOPS_NEEDED, CROSSINGS_NEEDED = 3, 2


class Slide(NamedTuple):
    tilt: Hashable  # Identifies the tilt, so that it counts once however often it is corrected.
    park: Park
    before: Position
    side: Side
    after: Position

    def path(self, counter: Counter) -> list[Square] | None:
        """The squares it entered, or None if no slide to that side leads to where it is."""
        path = [self.before[counter]]
        while path[-1] != self.after[counter]:
            path.append(path[-1].towards(self.side))
            if not self.park.contains(path[-1]):
                return None
        return path[1:]


class ParkEvidence:
    def __init__(self) -> None:
        # For each possible fix, the tilts that suggest it.
        self._sightings: defaultdict[MendPark, set[Hashable]] = defaultdict(set)
        self._answered: set[MendPark] = set()

    def add_odd(self, slide: Slide) -> None:
        """A later finding for the same tilt replaces this one."""
        for tilts in self._sightings.values():
            tilts.discard(slide.tilt)
        for counter, end in slide.after.items():
            path, ahead = slide.path(counter), end.towards(slide.side)
            for square in slide.park.raised.intersection(path or ()):
                self._sightings[MendPark(square, raised=False)].add(slide.tilt)
            if path is not None and ahead in slide.park.free and ahead not in slide.after.values():
                self._sightings[MendPark(ahead, raised=True)].add(slide.tilt)

    def add_expected(self, slide: Slide) -> None:
        """A square that counters cross unaided is flat, and whatever stopped there had merely stuck."""
        if not any(slide.tilt in tilts for tilts in self._sightings.values()):
            for counter in slide.after:
                for square in slide.path(counter) or ():
                    self._sightings.pop(MendPark(square, raised=True), None)

    def mark_answered(self, mend: MendPark) -> None:
        self._answered.add(mend)

    def proposal(self, park: Park) -> MendPark | None:
        for mend, tilts in self._sightings.items():
            enough = len(tilts) >= (STOPS_NEEDED if mend.raised else CROSSINGS_NEEDED)
            if (
                enough
                and mend not in self._answered
                and not park.with_square(mend.square, raised=mend.raised).flaw()
            ):
                return mend
        return None


class ParkLearner:
    def __init__(self, surroundings: Surroundings, game: int) -> None:
        self._surroundings, self._game = surroundings, game
        # A correction onto a square that the park has as raised waits here for an answer.
        self.held_back: tuple[MendPark, Moves] | None = None

    def note_expected_slide(self, draft: TurnDraft) -> None:
        if draft.unconfirmed and (slide := self._slide(draft, draft.position())):
            self._evidence(slide.park).add_expected(slide)

    def note_odd_slide(self, draft: TurnDraft, found: Position) -> None:
        if slide := self._slide(draft, found):
            self._evidence(slide.park).add_odd(slide)

    def holds_back(self, draft: TurnDraft, moves: Moves) -> bool:
        """Whether a correction puts a counter on a raised square, which is asked about at once."""
        park = draft.state.park
        raised = [square for _counter, square in moves if park and square in park.raised]
        self.held_back = (MendPark(raised[0], raised=False), moves) if raised else None
        return bool(raised)

    def drop_held_back(self) -> None:
        self.held_back = None

    def proposal(self, draft: TurnDraft) -> MendPark | None:
        park = draft.state.park
        if self.held_back:
            return self.held_back[0]
        mend = self._evidence(park).proposal(park) if park and not draft.state.over else None
        occupied = {*draft.position().values(), *draft.state.position.values()}
        return None if mend and mend.square in occupied else mend

    def answer(self, draft: TurnDraft, accepted: bool) -> Moves:
        """Mends the draft's park, and the stored one if it is the same. Returns the moves held back."""
        mend, park = self.proposal(draft), draft.state.park
        moves, self.held_back = self.held_back[1] if self.held_back else (), None
        if mend is None or park is None:
            return ()
        self._evidence(park).mark_answered(mend)
        if not accepted:
            return ()
        draft.mend_park(mend)
        preferences = self._surroundings.preferences
        if park == park_in_use(preferences.settings):
            preferences.change(park=draft.state.park)
        return moves

    def _evidence(self, park: Park) -> ParkEvidence:
        """Kept from game to game, because one game seldom shows enough."""
        evidence: ParkEvidence = self._surroundings.between_games.setdefault(park, ParkEvidence())
        return evidence

    def _slide(self, draft: TurnDraft, after: Position) -> Slide | None:
        tilt, park = draft.latest_tilt(), draft.state.park
        if tilt is None or park is None:
            return None
        number = sum(isinstance(action, Tilt) for action in [*draft.play.actions, *draft.held])
        return Slide((self._game, number), park, *tilt, after)
