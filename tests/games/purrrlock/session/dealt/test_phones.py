"""A dealt game in which some people have phones."""

from companion.games.purrrlock.robots import levels
from companion.games.purrrlock.rules.actions import AskGuess, Investigate
from companion.games.purrrlock.rules.cards import DECK, UNSEEN, Claim
from companion.games.purrrlock.session.events import CrossPrivately, GoOn, PlayHere
from companion.storage.records import write_record
from companion.table.commands import MOVED_ON
from companion.table.events import GiveUp, Pause
from companion.table.phone_events import SwitchPhones
from tests.games.purrrlock.session.phones import seen_by, send


def hands_in(game):
    return [seat for seat, one in enumerate(game.table.detectives) if UNSEEN not in one.hand]


def cases_in(game):
    return [seat for seat, one in enumerate(game.table.detectives) if one.case != UNSEEN]


def test_people_with_and_without_phones_play_together(table):
    table.start(None, None, "easy")
    table.give_phones("Ben")
    assert (hands_in(table.game), cases_in(table.game)) == ([0], [2])
    ben = seen_by(table, 1)
    assert (hands_in(ben), cases_in(ben)) == ([1], [0, 2])
    assert not {*table.truth.detectives[1].hand, table.truth.detectives[0].case} & {
        *ben.notes[1].notebook.candidates
    }
    table.play_turn()
    assert (hands_in(table.game), cases_in(table.game)) == ([], [2])
    assert send(table, 1, Investigate(1, table.truth.detectives[1].hand[:2])) is None


def test_the_table_plays_one_turn_for_a_sleeping_phone_without_its_notes(table):
    table.give_phones("Ada", "Ben")
    table.start(None, None)
    send(table, 0, CrossPrivately(0, DECK[:5]))
    notes = table.game.notes
    table.tap(PlayHere())
    assert (hands_in(table.game), cases_in(table.game), table.game.notes) == ([0], [], notes)
    assert not notes[0].crossed
    assert table.game.allows(Investigate(0, table.truth.detectives[0].hand[:2]))
    table.play_turn()
    assert (table.truth.active, hands_in(table.game)) == (1, [])
    table.play_turn()
    assert (table.truth.active, hands_in(table.game)) == (0, [])


def test_crosses_on_a_phone_outlive_a_restart_but_not_their_case(table):
    table.give_phones("Ada")
    table.start(None, None)
    before = table.view, write_record(table.session.play)
    send(table, 0, CrossPrivately(0, DECK[:5]))
    assert (table.view, write_record(table.session.play)) == before
    table.show_cards()
    table.restart()
    assert seen_by(table, 0).notes[0].crossed == set(DECK[:5])
    table.tap(SwitchPhones(False))
    assert not table.game.notes[0].crossed
    table.tap(SwitchPhones(True))
    table.guess(0, right=True)
    assert not seen_by(table, 0).notes[0].crossed
    table.tap(GiveUp())
    assert send(table, 0, CrossPrivately(0, DECK[:1])) is not None


def test_a_computer_sees_the_peoples_cases_only_once_every_person_does(table, monkeypatch):
    observation, seen = levels.observation, []
    monkeypatch.setattr(levels, "observation", lambda *whose: seen.append(observation(*whose)) or seen[-1])
    table.start(None, None, "easy")
    for name, visible in (("Ada", False), ("Ben", True)):
        table.give_phones(name)
        seen.clear()
        table.play_turn()
        table.play_turn()
        assert {one.detectives[0].case != UNSEEN for one in seen} == {visible}


def test_a_menu_left_open_on_the_table_does_not_hold_up_the_phones(table):
    table.give_phones("Ada")
    table.start(None, "easy")
    table.tap(Pause(True))
    send(table, 0, Investigate(0, table.truth.detectives[0].hand[:2]))
    table.settle()
    assert send(table, 0, GoOn()) is None
    table.settle()
    assert table.truth.turn == 2


def test_paws_and_crosses_are_taken_although_a_computer_has_moved_since(table):
    table.give_phones("Ben")
    table.start("easy", None)
    seen, wrong = table.view.revision, Claim(hour=table.truth.detectives[1].case.hour % 12 + 1)
    table.settle()
    assert table.truth.active == 1
    assert send(table, 1, AskGuess(1, wrong), seen).reason == MOVED_ON
    assert send(table, 1, CrossPrivately(1, DECK[:1]), seen) is None
    assert send(table, 1, AskGuess(1, wrong, paws=True), seen) is None


def test_paws_about_a_case_that_is_gone_or_from_another_run_is_stale(table):
    table.give_phones("Ada")
    table.start(None, None)
    seen, paws = table.view.revision, AskGuess(0, Claim(hour=1), paws=True)
    table.guess(0, right=True)
    assert send(table, 0, paws, seen).reason == MOVED_ON
    seen = table.view.revision
    assert send(table, 0, paws, seen + 1).reason == MOVED_ON
    table.restart()
    assert send(table, 0, paws, seen).reason == MOVED_ON
    assert send(table, 0, paws) is None


def test_a_second_end_turn_does_not_cut_the_last_call_short_and_a_restart_keeps_it(table):
    table.give_phones("Ada", "Ben")
    table.start(None, None)
    while not table.truth.last_turn:
        table.play_turn()
    table.show_cards()
    seen = table.view.revision
    assert [send(table, 1, GoOn(), seen) is None for _tap in range(2)] == [True, False]
    table.restart()
    assert (table.game.last_call, table.game.undo) == (True, None)
