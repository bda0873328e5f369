"""Playing on from a moment of a review. Whatever was hidden then is dealt anew, so no secret comes along."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, product
from random import Random

from companion.frozen import replace
from companion.games.purrrlock.rules import actions
from companion.games.purrrlock.rules.actions import Action
from companion.games.purrrlock.rules.cards import DECK, Card
from companion.games.purrrlock.rules.counted import referee
from companion.games.purrrlock.rules.counted.state import CountedState
from companion.games.purrrlock.rules.dealt.card_sets import allowed_by, cards_in, set_of
from companion.games.purrrlock.rules.dealt.state import DealtState
from companion.games.purrrlock.rules.state import Setup, State
from companion.games.purrrlock.rules.trail import TOKEN_VALUES
from companion.language import _
from companion.rules.common import IllegalAction
from companion.rules.play import Play
from companion.table.events import Venue

PurrrlockPlay = Play[Setup, State, Action]


def venues(state: State) -> tuple[Venue, ...]:
    """The app has never seen real hands, and cannot tell people to stack a deck."""
    if isinstance(state, DealtState):
        return () if state.over or state.incomplete or state.is_dealing else (Venue.SCREEN,)
    return () if state.over else (Venue.TABLE,)


def practice(play: PurrrlockPlay, made: int, venue: Venue, chance: Random) -> PurrrlockPlay:
    state = play.states[made]
    if venue not in venues(state):
        raise IllegalAction(_("That cannot be done now."))
    # A cross may be on the card that now becomes the case, and may tell what its owner saw in secret.
    past = [action for action in play.actions[:made] if not isinstance(action, actions.CrossOut)]
    if isinstance(state, DealtState):
        return Play(play.game, play.setup, _dealt_anew(past, state, chance, keeps_hands=play.state.over))
    return _laid_out_anew(Play(play.game, play.setup, referee.public_actions(state, past)))


# With real cards.


def _laid_out_anew(play: PurrrlockPlay) -> PurrrlockPlay:
    """The clues that the app knows are laid out again, and all other cards go back into the deck."""
    state = play.state
    assert isinstance(state, CountedState)
    if play.actions and (lost := tuple(seat for seat in state.seats if not _can_be_laid_out(state, seat))):
        play.do(actions.Knock(lost))
        state = play.state
        assert isinstance(state, CountedState)
    clues = {shown.card for one in state.detectives for shown in one.evidence}
    seen = (sighting.card for sighting in chain(state.solved, *(one.sightings for one in state.detectives)))
    play.do(*(actions.See(card, face_up=False) for card in sorted({*seen, *state.discards} - clues)))
    if solved := sum(one.cases for one in state.detectives):
        play.do(actions.CardsLeft(min(state.counts[0].stock + solved, len(DECK))))
    if play.actions:  # A referee then asks for every case again, and no earlier move is still news.
        play.do(actions.UseReferee(state.options.referee))
    return play


def _can_be_laid_out(state: CountedState, seat: int) -> bool:
    return (
        state.enters_clues(seat)
        and not state.detectives[seat].clues_due
        and bool(state.notebook(seat).candidates)
    )


# With cards that the app deals.


def _dealt_anew(
    past: Sequence[Action], state: DealtState, chance: Random, *, keeps_hands: bool
) -> Iterator[Action]:
    """The same game as an onlooker saw it. Hidden cards change places with others of their own shuffle."""
    hands = {*state.chosen, *(card for one in state.detectives for card in one.hand)}
    hidden = {
        *state.deck,
        *(one.case for one in state.detectives if one.case),
        *(() if keeps_hands else hands),
    }
    shuffles = {at: action.cards for at, action in enumerate(past) if isinstance(action, actions.Shuffle)}
    last_shuffled = {card: at for at, cards in shuffles.items() for card in cards}
    swaps: dict[Card, Card] = {}
    for at, action in enumerate(past):
        match action:
            case actions.LayTrail():
                action = actions.LayTrail(_trail_anew(state, chance))
            case actions.Shuffle(cards):
                swaps |= _swaps(
                    [one for one in cards if one in hidden and last_shuffled[one] == at], state, chance
                )
        match action:
            case actions.DrawCase(card=card):
                yield replace(action, card=swaps.get(card, card))
            case actions.Shuffle() | actions.Draw() | actions.Investigate() | actions.Pass():
                yield replace(action, cards=tuple(swaps.get(card, card) for card in action.cards))
            case _:
                yield action


def _swaps(cards: Sequence[Card], state: DealtState, chance: Random) -> dict[Card, Card]:
    """Each case gets a card that fits its answers. The choice never depends on which card lay where."""
    cases = {one.case: one for one in state.detectives if one.case and one.case in cards}
    fitting = [
        cards_in(allowed_by(one.evidence, one.wrong_guesses) & set_of(cards)) for one in cases.values()
    ]
    choices = product(*(chance.sample(fits, len(fits)) for fits in fitting))
    new_cases = next(choice for choice in choices if len(set(choice)) == len(choice))
    rest = sorted(set(cards).difference(new_cases))
    chance.shuffle(rest)
    return dict(
        zip([*cases, *(card for card in cards if card not in cases)], [*new_cases, *rest], strict=True)
    )


def _trail_anew(state: DealtState, chance: Random) -> tuple[int | None, ...]:
    trail = state.trail
    box = Counter(dict(zip(TOKEN_VALUES, state.options.token_mix, strict=True)))
    face_up = {place: value for place, value in enumerate(trail.values) if value and trail.face_up(place)}
    rest = list((box - Counter(face_up.values())).elements())
    chance.shuffle(rest)
    return tuple(face_up.get(place) or rest.pop() for place in range(len(trail.values)))
