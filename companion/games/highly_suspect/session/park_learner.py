"""Notices slides that end where the stored park says they should not, and proposes a fix."""

from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from companion.games.highly_suspect.rules.actions import Correct, MendPark, Tilt
from companion.games.highly_suspect.rules.counters import Counter, Position
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.settings import park_in_use, shelf_changes, shelf_of
from companion.games.highly_suspect.session.turns import Turns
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
        self.answered: set[MendPark] = set()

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

    def proposal(self, park: Park) -> MendPark | None:
        for mend, tilts in self._sightings.items():
            enough = len(tilts) >= (STOPS_NEEDED if mend.raised else CROSSINGS_NEEDED)
            if (
                enough
                and mend not in self.answered
                and not park.with_square(mend.square, raised=mend.raised).flaw()
            ):
                return mend
        return None


class ParkLearner:
    def __init__(self, surroundings: Surroundings) -> None:
        self._surroundings = surroundings
        self.held_back: Correct | None = (
            None  # It puts a counter on a raised square, and waits for an answer.
        )

    def note_expected_slide(self, turns: Turns) -> None:
        if turns.unconfirmed and (slide := _latest_slide(turns, turns.position)):
            self._evidence(slide.park).add_expected(slide)

    def note_odd_slide(self, turns: Turns, found: Position) -> None:
        if slide := _latest_slide(turns, found):
            self._evidence(slide.park).add_odd(slide)

    def holds_back(self, turns: Turns, correction: Correct) -> bool:
        self.held_back = correction if _raised_square(turns, correction) else None
        return self.held_back is not None

    def proposal(self, turns: Turns) -> MendPark | None:
        park = turns.state.park
        if self.held_back and (square := _raised_square(turns, self.held_back)):
            return MendPark(square, raised=False)
        mend = self._evidence(park).proposal(park) if park and not turns.state.over else None
        occupied = {*turns.position.values(), *turns.state.position.values()}
        return None if mend and mend.square in occupied else mend

    def close_proposal(self, turns: Turns) -> MendPark | None:
        """People have answered it. Returns what it was."""
        mend, self.held_back = self.proposal(turns), None
        if mend and turns.state.park:
            self._evidence(turns.state.park).answered.add(mend)
        return mend

    def mend_own_park(self, park: Park | None, mended: Park | None) -> None:
        """The park on the real table changes too, if the game was played on its squares."""
        preferences = self._surroundings.preferences
        on_table = park_in_use(preferences.settings)
        if park and mended and park.bare == on_table.bare:
            shelf = shelf_of(preferences.settings).with_table_park(mended.with_scenery(on_table.scenery))
            preferences.change(**shelf_changes(shelf))

    def _evidence(self, park: Park) -> ParkEvidence:
        """It is kept from game to game, because one game seldom shows enough."""
        evidence: ParkEvidence = self._surroundings.between_games.setdefault(park.bare, ParkEvidence())
        return evidence


def _raised_square(turns: Turns, correction: Correct) -> Square | None:
    park = turns.state.park
    return next((square for _counter, square in correction.moves if park and square in park.raised), None)


def _latest_slide(turns: Turns, after: Position) -> Slide | None:
    tilt, park = turns.latest_tilt, turns.state.park
    if tilt is None or park is None:
        return None
    number = sum(isinstance(action, Tilt) for action in [*turns.play.actions, *turns.held])
    return Slide((turns.seed, number), park, *tilt, after)
