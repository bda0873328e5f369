import pytest

from companion.games.listed import GAMES
from companion.games.purrrlock.rules.actions import AskGuess, AskLead
from companion.games.purrrlock.rules.cards import Claim, Suspect
from companion.games.purrrlock.rules.game import GAME
from companion.games.purrrlock.rules.rulebook import answered
from companion.storage.records import parse_record, write_record
from companion.storage.text_files import BadFile
from tests.games.purrrlock.typed import card, notebook, play, turns

HIDDEN = "referee on; hide Ada crow 12; hide Ben toad 7;"


def test_it_answers_across_midnight_and_judges_guesses():
    state = play(HIDDEN).state
    clues = [answered(state, AskLead(0, card(text))).lead for text in ("rat 1", "rat 2", "crow 6")]
    assert clues == [True, False, True]
    assert answered(state, AskGuess(0, Claim(Suspect.CROW))).right
    assert not answered(state, AskGuess(0, Claim(Suspect.CROW, 11))).right


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("hide Ada crow 12", "switched off"),
        ("referee on; clue Ben crow 12 lead; hide Ada crow 12", "face up"),
        ("referee on; clue Ada crow 3 dead-end; hide Ada crow 12", "does not fit"),
        (HIDDEN + "clue Ada rat 1 dead-end", "other answer"),
        (HIDDEN + "guess Ada 12 wrong", "other answer"),
    ],
)
def test_its_refusals_do_not_name_the_card(lines, cause):
    with pytest.raises(BadFile, match=cause) as refusal:
        play(lines)
    assert "crow" not in str(refusal.value).lower()


def test_another_players_hidden_card_is_accepted_because_refusing_would_give_it_away():
    state = play(HIDDEN + "hide Ben crow 12").state
    assert answered(state, AskGuess(1, Claim(Suspect.CROW, 12))).right


def test_a_hidden_card_is_struck_from_other_notebooks_only_when_its_case_ends():
    assert card("crow 12") in notebook(HIDDEN, seat=1).candidates
    assert card("crow 12") not in notebook(HIDDEN + "guess Ada crow right", seat=1).candidates
    assert card("crow 12") not in notebook(HIDDEN + "knock Ada", seat=1).candidates


def test_it_forgets_when_a_case_ends_or_it_is_switched_off():
    assert not play(HIDDEN + "guess Ada crow right").state.detectives[0].refereed
    assert not play(HIDDEN + "referee off; referee on").state.detectives[1].refereed


def test_an_export_holds_the_cards_of_ended_cases_only_and_gives_the_same_result():
    game = play(HIDDEN + "guess Ada crow right; hide Ada goose 3; unhide Ada; hide Ada goose 4; referee off")
    record = write_record(game)
    assert [line for line in record.splitlines() if "hide" in line] == ["hide Ada crow 12"]
    assert GAME.result(parse_record(record, GAMES).state) == GAME.result(game.state)
    assert "hide Ben toad 7" in write_record(play(HIDDEN + turns(14)))


def test_no_log_line_can_show_a_hidden_card():
    game = play(HIDDEN)
    assert "crow" not in repr((game.actions, game.state)).lower()
