"""The app's die and cards. Both follow from the game's seed, so undo can never re-roll or reshuffle."""

from random import Random

from companion.games.highly_suspect.coach.chance import pick
from companion.games.highly_suspect.rules.actions import ShowCards
from companion.games.highly_suspect.rules.state import DIE_FACES, State


def die(seed: int, turn: int) -> int:
    return pick(Random(f"{seed} die {turn}"), DIE_FACES)


def dealt_hands(seed: int, state: State) -> list[ShowCards]:
    """The values of the cards that were dealt."""
    shuffler = Random(f"{seed} pile")
    pile = sorted(state.setup.options.pile, key=lambda _card: shuffler.random())
    hands = [
        tuple(
            value
            for value, detective in zip(pile, state.draws, strict=False)
            if detective in player.detectives
        )
        for player in state.setup.players
    ]
    return [ShowCards(seat, hand) for seat, hand in enumerate(hands) if hand]
