from random import Random

from companion.frozen import replace
from companion.games.purrrlock.robots.levels import PLAYERS
from companion.games.purrrlock.rules.actions import AskGuess, Investigate, Pass
from companion.games.purrrlock.rules.cards import DECK, Card, Claim, Suspect
from companion.games.purrrlock.rules.dealt.card_sets import EVERY_CARD, set_of
from companion.games.purrrlock.rules.dealt.observation import observation
from companion.sim.purrrlock.match import computer_setup, play_game, play_match
from tests.games.purrrlock.rules.dealt.tables import dealt


def cards(text):
    words = text.split()
    return tuple(Card(Suspect(name), int(hour)) for name, hour in zip(words[::2], words[1::2], strict=True))


def move(level, candidates, *, hand="", holders=(), values=2, rival=None, **changes):
    """What seat 0 does when its case is one of these cards. Without a hand, it has investigated."""
    state = dealt(level, "greedy").state
    me, other = state.detectives
    others = EVERY_CARD & ~set_of(cards(candidates))
    me = replace(me, evidence=(), seen_by_all=others, seen_in_hand=0, hand=cards(hand))
    other = replace(other, **{"case": DECK[-1], **(rival or {})})
    trail = replace(
        state.trail, holders=holders, values=(values,) * 11, furriarty=changes.pop("furriarty", 5)
    )
    state = replace(state, detectives=(me, other), trail=trail, has_investigated=not hand, **changes)
    return PLAYERS[level](observation(state, 0), 0, Random(0).random)


def test_easy_ignores_cards_that_it_has_only_seen():
    assert move("easy", "crow 1") == Pass(0, ())


def test_easy_is_never_wrong_and_never_calls_paws():
    for seed in range(5):
        for one in play_game(computer_setup(["easy", "easy"]), Random(seed)).state.detectives:
            assert one.guesses == len(one.solved) > 0
            assert not one.called_paws


def test_greedy_shows_the_pair_that_leaves_the_fewest_candidates():
    found = move("greedy", "crow 1 crow 5 dog 1 dog 5", hand="rat 9 crow 9 toad 9 rat 5")
    assert found == Investigate(0, cards("crow 9 rat 5"))


def test_greedy_takes_the_safer_of_two_equal_guesses():
    assert move("greedy", "crow 1 crow 5") == AskGuess(0, Claim(suspect=Suspect.CROW))
    assert move("greedy", "crow 1 dog 5").claim.details == 2


def test_greedy_guesses_against_the_odds_only_in_the_final_round():
    assert move("greedy", "crow 1 dog 5 rat 9") == Pass(0, ())
    assert isinstance(move("greedy", "crow 1 dog 5 rat 9", furriarty=11), AskGuess)


def test_greedy_calls_paws_only_to_take_furriarty():
    assert move("greedy", "crow 1", turn=1, holders=(1,) * 3) is None
    assert move("greedy", "crow 1", turn=1, holders=(1,) * 4) == AskGuess(
        0, Claim(Suspect.CROW, 1), paws=True
    )


def test_hard_guesses_first_when_sure_so_that_its_cards_go_to_the_new_case():
    assert move("hard", "crow 1", hand="rat 9 crow 9 toad 9 rat 5") == AskGuess(0, Claim(Suspect.CROW, 1))


def test_hard_takes_furriarty_to_win_and_leaves_him_when_that_would_lose():
    assert move("hard", "crow 1", holders=(0, 0, 1, 1)).claim.details == 2
    behind = move("hard", "crow 1", holders=(1, 1, 1, 1), values=3)
    assert behind == Pass(0, ()) or behind.claim.details == 1


def test_hard_keeps_from_a_rival_the_card_that_would_solve_their_case():
    left = EVERY_CARD & ~set_of(cards("toad 12 toad 6 rat 12 rat 6"))
    rival = {"hand": (), "evidence": (), "seen_by_all": left}
    found = move("hard", "crow 1 crow 5", hand="toad 3 dog 9 goose 9 dog 12", rival=rival, has_guessed=True)
    assert set(found.cards) == set(cards("toad 3 dog 12"))


def test_each_level_beats_the_one_below():
    assert play_match("greedy", "easy", 10, seed=5)[0].win_share > 0.8
    assert play_match("hard", "greedy", 20, seed=5)[0].win_share > 0.55


def test_five_hard_players_finish_a_game():
    assert play_game(computer_setup(["hard"] * 5), Random(1)).state.scores
