"""Plays one game through the dealt rules and the independent model in sim/ side by side."""

from collections import Counter
from itertools import combinations
from random import Random

from companion.games.purrrlock.robots.levels import computer_move
from companion.games.purrrlock.rules.actions import (
    AskGuess,
    Clue,
    Guess,
    Investigate,
    LayTrail,
    Pass,
    Shuffle,
)
from companion.games.purrrlock.rules.cards import DECK, Card, Claim, Suspect
from companion.games.purrrlock.rules.dealt import dealer
from companion.games.purrrlock.rules.dealt.card_sets import BIT
from companion.games.purrrlock.rules.dealt.observation import observation
from companion.games.purrrlock.rules.game import GAME
from companion.rules.play import Play
from companion.rules.seating import ChangeSeat, Occupant
from companion.sim.purrrlock.cards import ALL_CARDS, CardTable
from tests.games.purrrlock.rules.dealt.tables import legal_moves, setup_of

ALL_SORTED = sorted(DECK)


class NotedShuffles(Random):
    """The model shuffles with this, and the rules are then given the same orders."""

    def __init__(self, seed):
        super().__init__(seed)
        self.orders = []

    def sample(self, population, k, **options):
        drawn = super().sample(population, k, **options)
        if population is ALL_CARDS:
            self.orders.append(list(drawn))
        return drawn

    def shuffle(self, cards):
        super().shuffle(cards)
        self.orders.append(list(cards))


def judged_game(seed):
    """The game, and a count of the rare things in it. Raises `AssertionError` at the first difference."""
    chance, shuffles, met = Random(f"moves {seed}"), NotedShuffles(f"cards {seed}"), Counter()
    seats, penalty = 2 + seed % 4, chance.random() < 0.7
    levels = tuple(chance.choice(["easy", "greedy"]) for _ in range(seats))
    boldness = chance.choice([0, 0.02, 0.3, 0.7, None])  # None: the computer players decide.
    play = Play(GAME, setup_of(*levels, paws_penalty=penalty))
    model = CardTable(seats, shuffles, paws_penalty=penalty)
    play.do(LayTrail(tuple(token.points for token in model.paw_prints)))
    while True:
        while not play.state.over and (deal := dealer.next_deal(play.state, chance.random)):
            if isinstance(deal, Shuffle):
                deal = Shuffle(tuple(Card(Suspect(name), hour) for name, hour in shuffles.orders.pop(0)))
            play.do(deal)
            assert_all_cards_are_there(play.state)
        _compare(play.state, model)
        if play.state.over:
            met.update(escaped=model.escaped, reshuffled=model.reshuffles > 0, ran_out=model.cards_missed > 0)
            return play, met
        action = _next_action(play.state, chance, boldness)
        play.do(action)
        assert_all_cards_are_there(play.state)
        _follow(model, action, met, play.state)


def assert_all_cards_are_there(state):
    cards = [*state.deck, *state.discards, *state.chosen]
    for one in state.detectives:
        cards += [*one.hand, *one.solved, *(shown.card for shown in one.evidence), *filter(None, [one.case])]
    assert sorted(cards) == ALL_SORTED


def _next_action(state, chance, boldness):
    if boldness is None:
        return dealer.next_clue(state) or dealer.action_for(state, computer_move(state, chance.random))
    seat, one = state.active, state.detectives[state.active]
    other = chance.randrange(len(state.seats))
    if chance.random() < 0.05 * boldness and not state.detectives[other].called_paws:
        move = AskGuess(other, _claim(state.detectives[other].case, chance), paws=True)
    elif chance.random() < 0.004 and not state.detectives[other].personal:
        return ChangeSeat(other, Occupant(f"Guest {other}"))
    elif clue := dealer.next_clue(state):
        return clue
    elif not state.has_guessed and chance.random() < boldness:
        move = AskGuess(seat, _claim(one.case, chance))
    elif state.to_show:
        move = Investigate(seat, chance.choice(list(combinations(one.hand, state.to_show))))
    else:
        move = Pass(seat, one.hand)
    if chance.random() < 0.05:
        assert move in legal_moves(state, move.seat)
    return dealer.action_for(state, move)


def _claim(case, chance):
    card = case if chance.random() < 0.5 else chance.choice(DECK)
    return chance.choice([Claim(suspect=card.suspect), Claim(hour=card.hour), Claim(*card)])


def _follow(model, action, met, state):
    match action:
        case Clue(_seat, card, lead):
            assert model.investigate(card) == lead
        case Guess(seat, claim, right, paws):
            assert model.guess(seat, claim.suspect, claim.hour, paws=paws) == right
            met.update(paws=paws, paws_between_cards=paws and len(state.chosen) == 1)
        case Pass(_seat, cards):
            assert len(model.seats[model.active].hand) <= 2 or model.cards_missed
            assert model.clean_up()[0] == len(cards)
        case ChangeSeat(seat):
            model.knock_over([seat])
            met.update(knocked_over=1)


def _compare(state, model):
    assert (state.over, state.escaped, state.round) == (model.over, model.escaped, model.round)
    for seat, (one, real) in enumerate(zip(state.detectives, model.seats, strict=True)):
        assert (list(one.solved), one.called_paws) == (real.solved, real.called_paws)
        assert state.points(seat) == real.score
        if not state.over:
            chosen = state.chosen if seat == state.active else ()
            assert (one.case, sorted(one.hand + chosen)) == (real.case, sorted(real.hand))
            assert [shown.card for shown in one.evidence] == real.evidence
            assert one.forfeits_draw != real.may_draw
    if state.over:
        assert list(state.titled) == model.titled()
        return
    assert (state.active, list(state.deck), list(state.discards)) == (
        model.active,
        model.deck,
        model.discards,
    )
    assert state.trail.to_catch == model.trail.index(model.furriarty) + 1
    assert [state.trail.face_up(place) for place in range(len(model.paw_prints))] == [
        token.face_up for token in model.paw_prints
    ]
    seat = state.active
    assert observation(state, seat).candidates(seat) & BIT[state.detectives[seat].case]
