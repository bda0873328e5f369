"""The referee was told a wrong card, has given answers by it, and is told the true one."""

from random import Random

from msgspec.structs import asdict

from companion.games.listed import GAMES
from companion.games.purrrlock.rules.actions import AskGuess, AskLead, Hide
from companion.games.purrrlock.rules.cards import DECK, Claim, Suspect
from companion.games.purrrlock.rules.game import GAME
from companion.storage.records import parse_record, write_record
from companion.table.events import Undo
from companion.table.readers import ONLOOKER, TABLE_SCREEN, Seat
from tests.games.purrrlock.session.phones import give_phones, seen_by, send
from tests.games.purrrlock.typed import card


def play_a_round_with_dog_9(table, clues=("goose 2", "dog 4", "rat 10", "toad 1")):
    table.start(referee=True)
    table.enter("hide Ada dog 9; hide Ben crow 6")
    for clue in clues:
        table.tap(AskLead(0, card(clue)))
    table.go_on(2)
    table.wait(10)


def answers(table):
    return {str(one.card): one.lead for one in table.game.notes[0].notebook.evidence}


def words(game):
    return str(game.sentence), str(game.detail)


def test_it_says_which_answers_change_once_the_owner_may_look_and_one_undo_takes_it_back(table):
    play_a_round_with_dog_9(table)
    before = answers(table)
    table.enter("unhide Ada; hide Ada goose 9")
    assert str(table.game.sentence) == "Ada, look away"
    table.wait(2)
    said = ("2 answers change", "Ada, move to the Leads: Goose 2. Ada, move to the Dead Ends: Dog 4.")
    assert words(table.game) == said
    assert answers(table) == before | {"goose 2": True, "dog 4": False}
    table.restart()
    assert words(table.game) == said
    table.tap(Undo())
    assert answers(table) == before


def test_a_phone_can_tell_it_and_a_wrong_guess_that_was_right_is_taken_out(table):
    give_phones(table, "Ada", "Ben")
    play_a_round_with_dog_9(table, ["rat 10"])
    table.tap(AskGuess(0, Claim(Suspect.GOOSE)))
    assert send(table, 1, Hide(0, card("goose 9"))) is None
    assert words(seen_by(table, 0)) == (
        "Ada, show 2 cards",
        "One answer changes. Ada, your guess Goose was right: guess it again.",
    )
    assert table.game.notes[0].notebook.wrong_guesses == ()


def test_any_card_is_accepted_and_the_export_replays_without_it(table):
    play_a_round_with_dog_9(table)
    for true in Random(1).sample([one for one in DECK if str(one) not in answers(table)], 20):
        table.tap(Hide(0, true))
        assert answers(table) == {clue: card(clue).leads_to(true) for clue in answers(table)}
        assert true in table.game.notes[0].notebook.candidates
    play = table.station.table.activity.play
    assert "hide" not in (record := write_record(play))
    assert GAME.result(parse_record(record, GAMES).state) == GAME.result(play.state)


def test_two_true_cards_that_change_the_same_answers_look_the_same_to_their_owner(table):
    play_a_round_with_dog_9(table)
    seen = []
    for true in ("goose 9", "goose 11"):
        table.enter(f"hide Ada {true}")
        table.wait(2)
        views = map(table.station.table.activity.view, (TABLE_SCREEN, ONLOOKER, Seat(0)))
        seen.append([asdict(view) | {"cue": None} for view in views])
        table.tap(Undo())
    assert seen[0] == seen[1]


def test_a_card_that_an_earlier_slip_put_face_up_is_believed_the_second_time(table):
    table.start(referee=True)
    table.enter("hide Ben goose 9; paws Ben 9 right; hide Ada goose 9")
    assert "enter it again" in str(table.view.notices[0].text)
    assert not table.game.table.detectives[0].refereed
    table.enter("hide Ada goose 9")
    table.restart()
    table.tap(AskGuess(0, Claim(Suspect.GOOSE, 9)))
    assert table.game.table.detectives[0].cases == 1
    assert "hide Ada goose 9 sure" in write_record(table.station.table.activity.play)
