"""Games that differ only in what somebody has not seen. Who saw what is worked out here from the actions."""

from random import Random

from companion.frozen import replace
from companion.games.purrrlock.robots.levels import computer_move
from companion.games.purrrlock.rules.actions import Clue, DrawCase, LayTrail
from companion.games.purrrlock.rules.cards import DECK
from companion.games.purrrlock.rules.dealt import dealer
from companion.games.purrrlock.rules.game import GAME
from companion.rules.common import IllegalAction
from companion.rules.play import Play
from tests.games.purrrlock.rules.dealt.tables import setup_of

SCREEN, ONLOOKER = "screen", "onlooker"
TABLES = [
    setup_of(None, "greedy"),
    setup_of("hard", None, "easy"),
    setup_of(None, None, "hard"),
    setup_of(None, "greedy", None, None, "easy"),
]


def stopped_somewhere(setup, seed):
    """An unfinished game, in which greedy has played for the people."""
    chance, play = Random(seed), Play(GAME, setup)
    while not (state := play.state).over:
        robots = replace(setup, players=tuple(replace(one, computer="greedy") for one in setup.players))
        play.do(
            dealer.next_deal(state, chance.random)
            or dealer.next_clue(state)
            or dealer.action_for(state, computer_move(replace(state, setup=robots), chance.random))
        )
    play.rewind(chance.choice([i for i, state in enumerate(play.states[:-1]) if not state.owed]))
    return play


def with_other_secrets(play, observer, chance, phones=()):
    """Two cards that the observer never saw trade places from the first shuffle on, as do two Paw Prints."""
    state = play.state
    unseen = sorted(set(DECK) - _cards_seen(play, observer, phones))
    in_play = [card for card in unseen if card not in state.deck]
    places = [
        place for place in range(len(state.trail.values)) if not _sees_token(state, place, observer, phones)
    ]
    for _ in range(60 if len(unseen) > 1 else 0):
        first = chance.choice(in_play or unseen)
        second = chance.choice([card for card in unseen if card != first])
        values = list(state.trail.values)
        here, there = chance.sample(places, 2) if len(places) > 1 else (0, 0)
        values[here], values[there] = values[there], values[here]
        actions = [_swapped(action, {first: second, second: first}) for action in play.actions[1:]]
        try:
            return Play(GAME, play.setup, [LayTrail(tuple(values)), *actions])
        except IllegalAction:
            continue  # A case changed into one that would have got other answers.
    return None


def _swapped(action, swap):
    if isinstance(action, DrawCase):
        return replace(action, card=swap.get(action.card, action.card))
    if hasattr(action, "cards"):
        return replace(action, cards=tuple(swap.get(card, card) for card in action.cards))
    return action


def _table(state, observer, phones):
    """The people's seats, whether the observer shares a screen, and through whose eyes it looks."""
    people = [seat for seat, one in enumerate(state.players) if not one.computer]
    eyes = people[0] if observer == SCREEN and not phones and len(people) == 1 else observer
    return people, len(people) > 1 and observer not in phones and set(people) != set(phones), eyes


def _cards_seen(play, observer, phones):
    seen = {action.card for action in play.actions if isinstance(action, Clue)}
    for state in play.states:
        people, shared, eyes = _table(state, observer, phones)
        for seat, one in enumerate(state.detectives):
            seen.update(one.solved)
            if eyes not in (seat, ONLOOKER) and not (seat in people and (shared or eyes == SCREEN)):
                seen.add(one.case)
            mine = eyes == seat or (eyes == SCREEN and shared and seat in people and seat not in phones)
            if mine and (seat == state.active or not shared):
                seen.update(one.hand)
    return seen


def _sees_token(state, place, observer, phones):
    _people, shared, eyes = _table(state, observer, phones)
    return state.trail.face_up(place) or (not shared and state.trail.holders[place : place + 1] == (eyes,))
