"""What each player did in a finished game that is worth a place in the album."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from companion.games.purrrlock.rules.actions import Action, Guess, Knock
from companion.games.purrrlock.rules.cards import UNSEEN, Claim, Suspect
from companion.games.purrrlock.rules.state import Detective, State

FEW_CLUES = 4


class Deed(StrEnum):
    """Each suspect that is caught is a deed too, under the suspect's name."""

    FLAWLESS = "flawless"
    FEW_CLUES = "few-clues"
    PAWS = "paws"
    TRIED_AGAIN = "tried-again"
    LAST_ROUND = "last-round"


def deeds(states: Sequence[State], actions: Sequence[Action]) -> list[list[str]]:
    end = states[-1]
    done: list[list[str]] = [
        [Deed.LAST_ROUND] if end.final_round and not end.escaped else [] for _ in end.seats
    ]
    # The notebook will not do for this, since it lacks the guesses of a table that only keeps score.
    guessed_wrong: set[int] = set()
    for before, action in zip(states, actions, strict=False):
        match action:
            case Knock(seats):
                guessed_wrong.difference_update(seats)
            case Guess(seat, right=False):
                guessed_wrong.add(seat)
            case Guess(seat):
                if not before.seating.stand_in(seat):
                    new = _solved(before.detectives[seat], action, at_once=seat not in guessed_wrong)
                    done[seat] += [
                        deed for deed in new if isinstance(deed, Suspect) or deed not in done[seat]
                    ]
                guessed_wrong.discard(seat)
    return done


def _solved(detective: Detective, guess: Guess, *, at_once: bool) -> Iterator[str]:
    claim, case = guess.claim, detective.case
    if isinstance(claim, Claim) and claim.suspect:
        yield claim.suspect
    elif case and case != UNSEEN:
        yield case.suspect
    if not at_once:
        yield Deed.TRIED_AGAIN
    elif claim.details == 2:
        yield Deed.FLAWLESS
    if claim.details == 2 and 0 < len(detective.evidence) <= FEW_CLUES:
        yield Deed.FEW_CLUES
    if guess.paws:
        yield Deed.PAWS
