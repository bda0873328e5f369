"""A game with real cards in which some players have phones."""

from types import SimpleNamespace

import pytest

from companion.games.purrrlock.rules.actions import Clue, Hide
from companion.games.purrrlock.rules.cards import UNSEEN, Claim
from companion.games.purrrlock.rules.notebook import Where
from companion.games.purrrlock.session.events import CrossLine, CrossPrivately, GoOn, NoteCard, Peek
from companion.games.purrrlock.session.private_notes import PrivateNotes
from companion.games.purrrlock.session.view import TellReferee
from companion.storage.records import write_record
from companion.table.commands import MOVED_ON
from companion.table.events import Redo, Undo
from companion.table.phone_events import SwitchPhones
from tests.games.purrrlock.session.phones import give_phones, seen_by, send
from tests.games.purrrlock.typed import card

RAT, TOAD, CROW = card("rat 5"), card("toad 9"), card("crow 6")


@pytest.fixture
def table(table):
    give_phones(table, "Ada", "Ben")
    return table


def own(table, seat=0):
    """What that seat's phone knows beyond what everybody knows."""
    game = seen_by(table, seat)
    cases = {other: one.case for other, one in enumerate(game.table.detectives) if one.case != UNSEEN}
    return SimpleNamespace(notes=game.notes[seat], hand=game.table.detectives[seat].hand, stands=cases)


def why_out(table, one):
    reason = own(table).notes.notebook.why_out(one)
    return reason and reason.where


def test_the_next_player_with_a_phone_enters_a_hidden_card_and_the_table_still_can(table):
    table.start(players=3, referee=True)
    assert str(table.game.sentence) == "Ben, tap the case of Ada on your phone"
    assert [seen_by(table, seat).prompt for seat in range(2)] == [TellReferee(1, 0), TellReferee(0, 1)]
    assert table.game.allows(Hide(0, CROW))
    assert send(table, 0, Hide(0, CROW)) is not None
    assert send(table, 1, Hide(0, CROW)) is None
    assert (own(table, 1).stands, own(table, 0).stands) == ({0: CROW}, {})
    assert CROW not in own(table, 1).notes.notebook.candidates
    table.tap(Undo())
    table.tap(SwitchPhones(False))
    assert str(table.game.sentence) == "Ada, look away"


def test_private_notes_change_nothing_that_others_see_and_no_export(table):
    table.start(players=3, notebooks=["Ada"])

    def shared():
        return table.view, seen_by(table, 1), write_record(table.station.table.activity.play)

    before = shared()
    for event in (NoteCard(0, RAT, 0), NoteCard(0, TOAD, 2), CrossPrivately(0, (CROW,))):
        assert send(table, 1, event) is not None
        assert send(table, 0, event) is None
    assert shared() == before
    assert (own(table).hand, own(table).stands, own(table).notes.crossed) == ((RAT,), {2: TOAD}, {CROW})
    assert len(own(table).notes.notebook.candidates) == 58
    table.tap(SwitchPhones(False))
    assert (table.game.table, table.game.notes) == (before[0].game.table, before[0].game.notes)


def test_undo_passes_over_private_notes_and_they_outlive_a_kill(table):
    table.start(notebooks=["Ada"])
    table.enter("clue Ada goose 1 lead")
    send(table, 0, NoteCard(0, RAT, 0))
    table.tap(Undo())
    send(table, 0, CrossPrivately(0, (CROW,)))
    assert table.game.notes[0].notebook.evidence == ()
    table.tap(Redo())
    table.kill()
    table.restart()
    assert len(table.game.notes[0].notebook.evidence) == 1
    assert (own(table).hand, own(table).notes.crossed) == ((RAT,), {CROW})
    send(table, 0, NoteCard(0, RAT, 0, there=False))
    assert own(table).hand == ()


def test_a_new_case_keeps_only_the_cards_that_were_still_in_their_places(table):
    table.start(players=3, notebooks=["Ada"])
    for event in (NoteCard(0, RAT, 0), NoteCard(0, TOAD, 1), NoteCard(0, CROW, 2), CrossPrivately(0, (RAT,))):
        send(table, 0, event)
    table.go_on()
    table.enter("knock Ben")
    assert (own(table).hand, own(table).stands) == ((), {2: CROW})
    assert [why_out(table, one) for one in (RAT, TOAD, CROW)] == [Where.HAND, Where.STAND, Where.STAND]
    table.enter("paws Ada goose right")
    assert [why_out(table, one) for one in (RAT, TOAD, CROW)] == [None, None, Where.STAND]
    assert not own(table).notes.crossed
    table.tap(Undo())
    assert (why_out(table, RAT), own(table).notes.crossed) == (Where.HAND, {RAT})


def test_the_table_does_not_peek_for_a_seat_with_a_phone(table):
    table.start(players=3, app_tokens=True)
    table.enter("guess Ada one right; paws Ben one right; paws Cleo one right")
    assert [table.game.allows(Peek(seat)) for seat in range(3)] == [False, False, True]
    table.tap(Peek(0))
    assert not table.game.table.trail.values[0]
    assert seen_by(table, 0).table.trail.values[0]


@pytest.mark.parametrize("stored", [7, [[], [[0, "cat 1", 0, 0]]], [[[0, None, []]], []], [[]]])
def test_damaged_notes_are_dropped(table, stored):
    table.start()
    session = table.station.table.activity
    session.amend(session.play, dict.fromkeys(PrivateNotes().added_to({}), stored))
    assert PrivateNotes.kept_in(session.journal) == PrivateNotes()


def test_stored_notes_of_version_1_are_read(table):
    table.start()
    session = table.station.table.activity
    session.amend(session.play, {"private notes 1": [[[0, 0, ["crow 6"]]], [[0, "rat 5", 1, 0]]]})
    table.tap(SwitchPhones(True))
    table.restart()
    assert (own(table).notes.crossed, own(table).stands) == ({CROW}, {1: RAT})


def test_phones_enter_clues_at_the_same_time_but_none_twice_or_across_an_undo(table):
    table.start()
    seen = table.view.revision
    assert send(table, 0, Clue(0, RAT, True), seen) is None
    assert send(table, 1, Clue(1, TOAD, True), seen) is None
    assert send(table, 1, Clue(1, CROW, True), seen).reason == MOVED_ON
    assert send(table, 0, GoOn(), seen).reason == MOVED_ON
    table.tap(Undo())
    assert send(table, 1, Clue(1, TOAD, True), seen).reason == MOVED_ON


def test_bringing_a_suspect_back_leaves_the_crosses_as_they_were(table):
    table.start()
    rats, fives = Claim(RAT.suspect), Claim(hour=5)
    earlier = {card("rat 2"), TOAD}
    for one in earlier:
        send(table, 0, CrossPrivately(0, (one,)))
    for heading in (rats, rats):
        send(table, 0, CrossLine(0, heading))
    assert own(table).notes.crossed == earlier
    for heading in (rats, fives, rats):
        send(table, 0, CrossLine(0, heading))
    assert own(table).notes.crossed == earlier | set(fives.cards)


def test_the_table_calls_a_player_who_has_a_phone_even_if_it_says_only_what_is_important(table):
    table.start(players=3)
    important = []
    for _turn in range(3):
        important.append(table.game.important)
        table.go_on()
    assert important == [True, True, False]
