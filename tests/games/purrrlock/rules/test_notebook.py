from companion.games.purrrlock.rules.cards import DECK, Claim, Evidence, Suspect
from companion.games.purrrlock.rules.notebook import Odds, Sighting, Where, best_guesses, most_telling
from tests.games.purrrlock.typed import card, notebook, play, turns

TWO_GEESE = "clue Ada goose 2 lead; clue Ada goose 9 lead;"
ONLY_CROW_6 = "clue Ada goose 4 dead-end; clue Ada rat 5 lead; clue Ada toad 5 lead; clue Ada crow 11 lead;"


def test_every_case_has_23_leads():
    assert {sum(other.leads_to(case) for other in DECK if other != case) for case in DECK} == {23}


def test_twelve_and_one_are_neighbours():
    assert card("rat 12").leads_to(card("crow 1"))
    assert card("rat 1").leads_to(card("crow 12"))
    assert not card("rat 11").leads_to(card("crow 1"))


def test_four_clues_can_leave_one_card():
    assert notebook(ONLY_CROW_6).candidates == (card("crow 6"),)


def test_two_distant_leads_of_a_suspect_leave_its_other_ten_cards():
    assert [case.suspect for case in notebook(TWO_GEESE).candidates] == [Suspect.GOOSE] * 10


def test_it_says_why_a_card_is_out():
    book = notebook(TWO_GEESE + "clue Ben goose 5 lead; guess Ada 7 wrong; seen goose 1")
    assert book.why_out(card("rat 2")) == Evidence(card("goose 9"), lead=True)
    assert book.why_out(card("goose 5")) == Sighting(card("goose 5"), Where.EVIDENCE, 1)
    assert book.why_out(card("goose 1")) == Sighting(card("goose 1"), Where.TABLE)
    assert book.why_out(card("goose 7")) == Claim(hour=7)
    assert book.why_out(card("goose 8")) is None


def test_a_wrong_double_guess_strikes_one_card_only():
    assert set(DECK) - set(notebook("guess Ada crow 6 wrong").candidates) == {card("crow 6")}


def test_discards_are_out_only_while_they_cannot_have_been_shuffled_back():
    early = play("clue Ada rat 1 lead; guess Ada one right", players=5)
    late = play("clue Ada rat 1 lead;" + turns(15) + "guess Ada one right", players=5)
    assert card("rat 1") not in early.state.detectives[0].notebook.candidates
    assert card("rat 1") in late.state.detectives[0].notebook.candidates


def test_a_discard_that_turns_up_again_shows_that_the_table_has_shuffled():
    game = "clue Ada rat 1 lead; clue Ada rat 2 lead; knock Ada; clue Ben rat 1 lead; knock Ada"
    assert card("rat 2") in notebook(game).candidates


def test_odds_of_the_best_guesses():
    suspect, hour, both = best_guesses([card("crow 6"), card("crow 7"), card("crow 8"), card("rat 7")])
    assert suspect == Odds((Claim(Suspect.CROW),), 3, 4)
    assert hour == Odds((Claim(hour=7),), 2, 4)
    assert (len(both.claims), both.hits, both.out_of) == (4, 1, 4)


def test_the_card_that_splits_most_evenly_tells_most():
    splits = most_telling(notebook(TWO_GEESE).candidates, map(card, ["goose 5", "rat 2", "rat 7"]))
    assert [(str(split.card), split.if_lead, split.if_dead_end) for split in splits] == [
        ("rat 7", 3, 6),
        ("rat 2", 2, 7),
        ("goose 5", 9, 0),
    ]


def test_a_wrong_answer_is_found_and_mended_without_undoing_later_turns():
    game = TWO_GEESE + "clue Ada goose 5 dead-end; clue Ada goose 12 lead;" + turns(3)
    assert notebook(game).candidates == best_guesses(()) == ()
    assert notebook(game).doubtful == (Evidence(card("goose 9"), True), Evidence(card("goose 5"), False))
    mended = play(game + "amend Ada goose 5 lead").state
    assert (len(mended.detectives[0].notebook.candidates), mended.turn) == (8, 3)


def test_a_guess_that_was_wrongly_called_wrong_is_doubted_too():
    game = ONLY_CROW_6 + "guess Ada crow wrong;"
    assert Claim(Suspect.CROW) in notebook(game).doubtful
    assert notebook(game + "retract-guess Ada crow").candidates == (card("crow 6"),)


def test_a_mistyped_clue_is_taken_out_of_every_notebook():
    state = play("clue Ada rat 1 lead; retract-clue Ada rat 1").state
    assert [detective.notebook.candidates for detective in state.detectives] == [DECK, DECK]


def test_a_mistyped_solved_card_can_come_back():
    assert notebook("guess Ada rat 1 right; unseen rat 1; knock Ben", seat=1).candidates == DECK
