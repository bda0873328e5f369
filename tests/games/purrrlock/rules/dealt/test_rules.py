import ast
import inspect
from collections import Counter
from random import Random

import pytest

from companion.frozen import replace
from companion.games.purrrlock.rules.actions import AskGuess, Investigate, Pass
from companion.games.purrrlock.rules.cards import DECK, Claim
from companion.games.purrrlock.rules.dealt import dealer, rulebook
from companion.games.purrrlock.rules.dealt.observation import observation
from companion.games.purrrlock.rules.game import GAME
from companion.rules.common import IllegalAction
from companion.rules.play import Play
from companion.rules.seating import ChangeSeat, Occupant
from companion.sim.purrrlock import cards as real_cards
from tests.games.purrrlock.rules.dealt.judge import assert_all_cards_are_there, judged_game
from tests.games.purrrlock.rules.dealt.tables import dealt, legal_moves, make, setup_of


def test_games_agree_with_the_independent_model():
    met = sum((judged_game(seed)[1] for seed in range(40)), Counter())
    assert set(met) == {"escaped", "reshuffled", "ran_out", "paws", "paws_between_cards", "knocked_over"}


def test_the_model_imports_nothing_of_the_app():
    tree = ast.parse(inspect.getsource(real_cards))
    imports = [ast.unparse(node) for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    assert imports
    assert not [line for line in imports if "companion" in line or line.startswith("from .")]


def test_the_legal_moves_are_exactly_those_that_the_rules_accept():
    play, _met = judged_game(3)
    claims = [Claim(hour=3), Claim(*DECK[7])]
    for state in play.states[1::3]:
        for seat, one in enumerate(state.detectives):
            legal = legal_moves(state, seat)
            assert legal == legal_moves(observation(state, seat), seat)
            tries = [Pass(seat, one.hand), Investigate(seat, one.hand[:2]), Investigate(seat, one.hand[:1])]
            for move in tries + [AskGuess(seat, claim, paws) for claim in claims for paws in (False, True)]:
                try:
                    rulebook.apply(state, dealer.action_for(state, move))
                except IllegalAction:
                    assert move not in legal
                else:
                    assert move in legal


def test_only_paws_may_come_between_the_two_cards():
    play = dealt(None, "easy")
    play.do(Investigate(0, play.state.detectives[0].hand[:2]))
    play.do(dealer.next_clue(play.state))
    assert {move.paws for move in legal_moves(play.state, 0)} == {True}


def test_a_card_cannot_be_shown_twice_or_from_another_hand():
    play = dealt(None, None)
    mine, theirs = (one.hand[0] for one in play.state.detectives)
    for cards in ((mine, mine), (mine, theirs)):
        with pytest.raises(IllegalAction, match="two cards of your hand"):
            play.do(Investigate(0, cards))


def test_the_easier_trail_starts_him_nearer_and_gives_more_rounds():
    printed, easier = (Play(GAME, setup_of(None, None, easier_trail=on)).state.trail for on in (False, True))
    assert (printed.to_catch, printed.ahead, easier.to_catch, easier.ahead) == (6, 6, 4, 8)
    assert [easier.face_up(place) for place in range(4)] == [False, True, True, False]


def test_a_newcomer_to_a_computers_seat_gets_a_new_case_and_somebody_who_returns_does_not():
    play = dealt(None, "easy")
    cases = [one.case for one in play.state.detectives]
    make(play, ChangeSeat(0, Occupant("Hard", "hard")), ChangeSeat(0, None), ChangeSeat(1, Occupant("Cy")))
    assert play.state.detectives[0].case == cases[0]
    assert cases[1] in play.state.discards


def test_a_player_who_finds_no_card_for_a_case_passes_until_there_is_one():
    state = dealt(None, None).state
    ada, ben = state.detectives
    hoard = (*state.deck, *(shown.card for shown in ada.evidence))
    state = replace(state, deck=(), detectives=(replace(ada, evidence=()), replace(ben, solved=hoard)))
    play = dealt(None, None)
    play.states[-1] = state
    make(play, AskGuess(0, Claim(hour=ada.case.hour)))
    assert legal_moves(play.state, 0) == [Pass(0, ada.hand)]
    make(play, Pass(0, ada.hand), Investigate(1, ben.hand), AskGuess(1, Claim(hour=ben.case.hour)))
    assert all(one.case for one in play.state.detectives)
    assert_all_cards_are_there(play.state)


def test_every_card_is_as_likely_to_be_dealt_first():
    chance = Random(1).random
    tops = Counter(dealer.shuffled(DECK, chance)[0] for _ in range(3000))
    assert len(tops) == 60
    assert max(tops.values()) < 80
