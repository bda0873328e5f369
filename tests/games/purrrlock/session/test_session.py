from collections import Counter

import pytest

from companion.cues import Cue, Press
from companion.games.purrrlock.rules.actions import AskGuess, AskLead
from companion.games.purrrlock.rules.cards import Claim
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.session import view as prompts
from companion.games.purrrlock.session.events import CloseScene, Peek
from companion.games.purrrlock.session.news import FurriartyMoved
from companion.table.events import ButtonPressed, GiveUp, Redo, Rematch, Undo
from companion.table.player_events import HandSeatTo, TakeSeatBack
from tests.games.purrrlock.typed import card


def test_the_guide_comes_first_and_undo_leads_back_to_it(table):
    table.start()
    assert table.game.prompt == prompts.Investigate(0, 2)
    table.tap(Undo())
    assert table.game.prompt == prompts.Deal()


def test_it_says_what_the_clean_up_is_now(table):
    table.start()
    assert str(table.game.clean_up_words) == "Pass 2 to Ben, draw 2"
    table.enter("guess Ada one wrong")
    assert str(table.game.clean_up_words) == "Pass 2 to Ben, draw none"
    table.go_on(2)
    assert str(table.game.clean_up_words) == "Ben draws 2, you draw 2"


def test_it_says_which_tokens_to_take(table):
    table.start()
    table.enter("guess Ada both right; paws Ben both right")
    assert str(table.game.sentence) == "Right! Ben, take 2 tokens"
    assert (list(table.game.just_taken), table.game.cue[1]) == ([2, 3], Cue.RIGHT)


def test_his_move_is_a_scene_and_stays_marked_after_it_and_after_a_restart(table):
    table.start()
    table.go_on(2)
    assert (str(table.game.sentence), table.game.cue[1]) == ("Furriarty moves! Ada is next", Cue.FURRIARTY)
    table.wait(7)
    assert (table.game.scene, str(table.game.sentence)) == (None, "Ada, show 2 cards")
    table.enter("token 6 3")
    table.restart()
    assert (table.game.just_moved, str(table.game.detail)) == (True, "Furriarty has moved on.")
    table.go_on(10)
    assert table.game.scene == FurriartyMoved(0, final_round=True)
    table.tap(Undo())
    assert table.game.scene is None


def test_a_guess_at_the_last_call_gets_its_verdict(table):
    table.start(referee=True)
    table.enter("hide Ada crow 6")
    table.go_on(14)
    table.tap(AskGuess(0, Claim(hour=5), paws=True))
    assert str(table.game.sentence) == "Wrong guess, Ada"
    table.tap(CloseScene())
    assert (table.game.prompt, str(table.game.detail)) == (prompts.LastCall(), "The guess was wrong.")
    table.enter("paws Ben both right")
    assert str(table.game.sentence) == "Right! Ben, take 2 tokens"


def test_the_hand_shrinks_with_each_card_that_is_shown(table):
    table.start(referee=True)
    table.enter("hide Ada crow 6; clue Ada rat 1 dead-end; clue Ada rat 2 dead-end")
    hands = [table.game.table.hand_size(0)]
    for line in ("clue Ada rat 3 dead-end", "clue Ada rat 4 dead-end", "retract-clue Ada rat 4"):
        table.enter(line)
        hands.append(table.game.table.hand_size(0))
    assert hands == [4, 3, 2, 3]


@pytest.mark.parametrize("told", ["hide Ada crow 6; hide Ben dog 2", "notebook Ada own"])
def test_skipped_entries_do_not_pile_up(table, told):
    table.start(referee=True)
    table.enter(told)
    table.go_on(10)
    assert table.game.prompt == prompts.Investigate(0, 2)
    table.enter("clue Ada rat 1 dead-end")
    assert table.game.prompt == prompts.Investigate(0, 1)


@pytest.mark.parametrize("verdict", ["right", "wrong"])
def test_the_reminder_to_show_two_cards_outlasts_a_guess(table, verdict):
    table.start()
    table.enter(f"guess Ada one {verdict}")
    table.wait(7)
    assert str(table.game.sentence) == "Ada, show 2 cards"


def test_the_catcher_is_honoured_before_the_tokens_are_asked_for_and_a_sum_will_do(table):
    table.start()
    table.enter("guess Ada both right; end-turn; guess Ben both right; paws Ben both right")
    assert (str(table.game.sentence), table.game.colour) == ("Ben catches Furriarty!", "blue")
    table.wait(7)
    assert str(table.game.sentence) == "Ben caught him! Ada, turn up your tokens"
    table.enter("token-sum Ada 7")
    assert str(table.view.notices[0].text) == "The Paw Prints of Ada are worth 2 to 6 together."
    table.enter("token-sum Ada 6; token-sum Ben 3")
    assert (table.game.table.scores, table.game.cue[1]) == ((6, 5), Cue.WIN)
    table.enter("token 1 1")
    assert table.game.prompt == prompts.EnterToken(0, 1)


def test_levels_of_help_and_crosses_are_kept_with_the_game_until_the_case_ends(table):
    table.start()
    table.enter("notebook Ben check; cross-out Ben rat 1 rat 2 dog 3; bring-back Ben rat 2")
    table.restart()
    notes = table.game.notes[1]
    assert (notes.level, notes.struck, notes.mistakes) == (Help.CHECK, {card("rat 1"), card("dog 3")}, 2)
    table.enter("paws Ben one right")
    assert table.game.notes[1].struck == set()


def test_paws_can_catch_him_at_the_last_call(table):
    table.start()
    table.go_on(4)
    for _ in range(5):
        table.enter("guess Ada both right")
        table.go_on(2)
    table.enter("paws Ben one wrong")
    table.restart()
    assert (table.game.prompt, table.game.may_guess(1)) == (prompts.LastCall(), False)
    table.enter("paws Ada both right")
    assert (table.game.table.trail.catcher, table.game.prompt) == (0, prompts.EnterToken(0, 0))


def test_there_is_no_last_call_when_nobody_can_answer_it(table):
    table.start()
    table.enter("paws Ada one wrong; paws Ben one wrong")
    table.go_on(14)
    assert table.game.prompt == prompts.Result((0, 1))


def test_the_confirm_button_ends_a_turn(table):
    table.start()
    table.tap(ButtonPressed(Press.CONFIRM))
    assert (table.game.table.active, str(table.game.undo)) == (1, "end of turn")


def test_it_says_so_when_the_cards_may_have_run_out(table):
    table.start(players=5)
    table.enter("guess Ada one right")
    table.go_on(16)
    assert table.game.table.count_wanted
    table.go_on()
    assert [seat for seat in range(5) if not table.game.table.knows_hand_size(seat)] == [1]
    table.tap(Undo())
    table.enter("cards-left 0")
    assert str(table.game.clean_up_words) == "Pass 2 to Cleo, draw none"


def test_the_referee_asks_for_each_card_and_its_evidence_in_turn(table):
    table.start(referee=True)
    seen = [table.game.prompt]
    for line in ("hide Ada crow 12", "clue Ada rat 1 lead; clue Ada rat 2 dead-end", "hide Ben dog 5"):
        table.enter(line)
        seen.append(table.game.prompt)
    assert seen == [
        prompts.TellReferee(0),
        prompts.EnterEvidence(0, 2),
        prompts.TellReferee(1),
        prompts.EnterEvidence(1, 2),
    ]
    table.tap(AskLead(1, card("toad 7")))
    assert str(table.game.spoken) == "Toad 7 is a Dead End: to the right. Ben, tap one more clue"
    table.tap(AskGuess(0, Claim(hour=12)))
    assert (table.game.table.detectives[0].cases, table.game.prompt) == (1, prompts.TellReferee(0))


def test_a_referee_that_was_not_told_says_so_and_play_goes_on(table):
    table.start(referee=True)
    table.tap(AskLead(0, card("toad 7")))
    assert "does not know" in str(table.view.notices[0].text)
    table.go_on()
    assert table.game.prompt == prompts.TellReferee(1)


def test_a_notebook_opened_late_asks_for_the_evidence_on_the_table(table):
    table.start()
    table.go_on(2)
    table.enter("notebook Ada on")
    assert table.game.prompt == prompts.EnterEvidence(0, 4)


def test_an_impossible_notebook_is_announced(table):
    table.start(notebooks=["Ada"])
    table.enter("clue Ada goose 2 lead; clue Ada goose 9 lead; clue Ada goose 5 dead-end")
    assert "one answer was wrong" in str(table.game.detail)


def test_the_apps_tokens_are_secret_while_face_down_and_undo_cannot_reshuffle_them(table):
    table.start(app_tokens=True)
    table.enter("guess Ada both right")
    table.go_on(2)
    values = table.game.table.trail.values
    assert [place for place, value in enumerate(values) if value] == [3, 4, 5]
    table.tap(Undo())
    table.restart()
    table.go_on()
    assert table.game.table.trail.values == values


def test_a_peek_shows_the_owner_what_the_finale_will_and_covers_itself(table):
    table.start(app_tokens=True)
    table.enter("guess Ada both right")
    table.tap(Peek(0))
    peeked = table.game.table.trail.values[:2]
    table.wait(5)
    assert table.game.table.trail.values[:2] == (None, None)
    table.go_on(15)
    assert (table.game.table.trail.values[:2], table.game.table.scores[0]) == (peeked, sum(peeked))


def test_the_apps_tokens_follow_the_owners_mix(table):
    table.start(players=5, app_tokens=True, token_mix=(1, 0, 14))
    table.go_on(20)
    assert Counter(filter(None, table.game.table.trail.values))[3] in (8, 9)


def test_giving_up_can_be_undone_and_a_rematch_passes_the_start_on_and_keeps_the_help(table):
    table.start()
    table.enter("referee on; notebook Ben on")
    table.tap(GiveUp())
    assert table.game.prompt == prompts.GivenUp()
    table.tap(Undo())
    table.tap(Redo())
    table.tap(Rematch())
    assert (table.game.table.options.referee, [player.help for player in table.game.table.players]) == (
        True,
        [Help.FULL, Help.NONE],
    )


def test_somebody_else_can_sit_in_for_a_while(table):
    table.start()
    table.tap(HandSeatTo(0, "Cleo"))
    table.enter("guess Cleo one right")
    table.restart()
    assert str(table.game.sentence) == "Cleo, show 2 cards"
    table.tap(TakeSeatBack(0))
    assert (table.game.table.names, table.game.table.detectives[0].cases) == (("Ada", "Ben"), 1)
