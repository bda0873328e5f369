import pytest

from companion.games.purrrlock.rules.counted.piles import CleanUp
from companion.games.purrrlock.rules.game import GAME
from companion.storage.text_files import BadFile
from tests.games.purrrlock.typed import play, result, turns

# Ada takes four Paw Prints, Ben two, and the next right guess but one catches Furriarty.
CLOSE_BEHIND = (
    "guess Ada both right; end-turn; guess Ben both right; end-turn; guess Ada both right; end-turn;"
)


@pytest.mark.parametrize(("players", "behind", "rounds"), [(2, 5, 7), (3, 7, 7), (4, 9, 6), (5, 11, 5)])
def test_he_escapes_after_the_rounds_that_the_trail_allows(players, behind, rounds):
    assert result(players=players)["behind"] == behind
    assert not result(turns(players * (rounds - 1) - 1), players)["final_round"]
    assert result(turns(players * rounds - 1), players)["final_round"]
    end = result(turns(players * rounds), players)
    assert (end["furriarty"], end["round"]) == ("escaped", rounds)


def test_a_token_that_he_passes_is_turned_up_and_must_be_taken_too():
    trail = play(turns(2)).state.trail
    assert [place for place in range(11) if trail.face_up(place)] == [3, 4, 5]
    assert trail.to_catch == 7


def test_nothing_beyond_him_is_taken_and_the_last_case_counts():
    end = result(CLOSE_BEHIND + "guess Ben both right")
    assert (end["furriarty"], end["caught_by"]) == ("caught", "Ben")
    assert (end["tokens"], end["cases"]) == ({"Ada": 4, "Ben": 2}, {"Ada": 2, "Ben": 2})


def test_paws_catches_him_in_another_players_turn_and_costs_a_point():
    end = result(CLOSE_BEHIND + "paws Ada one right; tokens Ada 1 1 1 1; tokens Ben 3 2")
    assert (end["scores"], end["winners"], end["demoted"]) == ({"Ada": 6, "Ben": 5}, ["Ada"], [])


def test_a_tie_for_the_title_goes_to_fewer_cases_and_is_then_shared():
    assert result(CLOSE_BEHIND + "paws Ada one right; tokens Ada 1 1 1 1; tokens Ben 3 3")["winners"] == [
        "Ben"
    ]
    shared = result(CLOSE_BEHIND + "guess Ben one right; tokens Ada 2 2 2 1; tokens Ben 2 2")
    assert shared["winners"] == ["Ada", "Ben"]


def test_a_tie_for_the_litter_box_goes_to_more_cases():
    game = "guess Ada both right; end-turn; guess Ben one right; end-turn; end-turn; guess Ben one right;"
    end = result(game + turns(11) + "tokens Ada 1 2; tokens Ben 2 1")
    assert (end["winners"], end["demoted"]) == ([], ["Ben"])


def test_face_up_values_entered_early_need_not_be_entered_again():
    game = "token 4 3; token 5 1;" + CLOSE_BEHIND + "token 6 2; guess Ben one right; token 1 1; token 2 1;"
    assert "scores" not in result(game)
    assert result(game + "token 3 2")["scores"] == {"Ada": 5, "Ben": 8}


def test_standings_tell_the_history_who_did_what():
    game = play(
        "paws Ada one wrong;" + CLOSE_BEHIND + "guess Ben one right; tokens Ada 1 1 1 1; tokens Ben 1 1"
    )
    ada, ben = GAME.standings(game.state)
    assert (ada.score, ada.won, ada.guesses, ada.right_guesses, ada.catches) == (3, False, 3, 2, 0)
    assert (ben.score, ben.won, ben.catches) == (5, True, 1)
    assert GAME.standings(game.states[3]) is None


def test_after_a_wrong_guess_a_player_has_none_to_pass():
    game = play("guess Ada one wrong;" + turns(2))
    assert game.states[1].clean_ups == (CleanUp(passed=2, neighbour_draws=0, draws=0),)
    assert game.state.hands == (2, 2)
    assert game.state.clean_ups == (CleanUp(passed=0, neighbour_draws=2, draws=2),)


def test_wrong_guesses_do_not_add_up():
    game = "paws Ada one wrong; guess Ada one wrong;"
    assert result(game + turns(1))["hands"]["Ada"] == 0
    assert result(game + turns(3))["hands"]["Ada"] == 2


def test_a_wrong_paws_can_be_set_to_cost_no_cards():
    assert result("option paws-penalty off; paws Ada one wrong; end-turn")["hands"]["Ada"] == 2
    assert result("option paws-penalty off; guess Ada one wrong; end-turn")["hands"]["Ada"] == 0


def test_knocked_over_cases_start_anew_and_complete_nothing():
    after = result("clue Ada rat 1 lead; clue Ben rat 2 lead; guess Ada crow wrong; knock Ben Ada; end-turn")
    assert (after["cases"], after["hands"]) == ({"Ada": 0, "Ben": 0}, {"Ada": 0, "Ben": 4})
    assert len(after["candidates"]["Ada"]) == len(after["candidates"]["Ben"]) == 58


def test_five_players_who_never_guess_run_out_of_cards():
    assert play(turns(16), players=5).state.clean_ups == (CleanUp(2, 0, 1),)
    assert list(result(turns(19), players=5)["hands"].values()) == [2, 1, 0, 0, 4]


def test_the_count_is_unsure_only_when_the_cards_run_out_and_the_players_can_settle_it():
    game = "guess Ada one right;" + turns(16)
    assert all(len(state.clean_ups) == 1 for state in play(game, players=5).states[:-1])
    assert play(game, players=5).state.clean_ups == (CleanUp(2, 0, 2), CleanUp(2, 0, 0))
    assert play(game + "cards-left 0", players=5).state.clean_ups == (CleanUp(2, 0, 0),)


def test_the_table_is_believed_about_a_count_that_no_play_explains():
    assert result("cards-left 1; end-turn")["hands"] == {"Ada": 1, "Ben": 4}


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("guess Ben one right", "turn of Ada"),
        ("guess Ada one wrong; guess Ada one right", "already guessed"),
        ("paws Ben one right; end-turn; paws Ben one right", "already called Paws"),
        ("knock Ada Ada", "once"),
        ("token 1 2", "face down"),
        ("token 6 2", "face down"),
        ("tokens Ada", "secret"),
        (turns(14) + "tokens Ada 1", "holds 0 Paw Prints"),
        (turns(14) + "paws Ada one right", "over"),
        ("clue Ada rat 1 lead; clue Ben rat 1 lead", "Rat 1 already lies face up"),
        ("guess Ada rat 1 right; clue Ben rat 1 lead", "already lies face up"),
        ("option dog-name Rex; clue Ada dog 1 lead; clue Ada dog 1 lead", "Rex 1"),
    ],
)
def test_illegal_play_is_refused_with_its_cause(lines, cause):
    with pytest.raises(BadFile, match=cause):
        play(lines)
