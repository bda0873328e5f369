"""At the last call everybody answers for themselves, with real cards and with dealt ones."""

import pytest

from companion.games.purrrlock.rules.actions import AskGuess, Guess, Investigate
from companion.games.purrrlock.rules.cards import Claim, Unnamed
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.session.events import GoOn, NoPaws
from companion.table.commands import MOVED_ON, NOT_YOURS
from companion.table.events import StartGame
from tests.games.purrrlock.session.phones import give_phones, seen_by, send

PLAYERS = tuple(map(Player, ("Ann", "Noor", "Ben")))


@pytest.fixture(params=["real", "dealt"])
def table(table, request):
    """Ann and Ben have phones, and Ben has just ended the last turn."""
    give_phones(table, "Ann", "Ben")
    table.dealt = request.param == "dealt"
    table.tap(StartGame(PURRRLOCK, Setup(PLAYERS, Options(dealt=True)) if table.dealt else Setup(PLAYERS)))
    while not table.game.last_call:
        if table.dealt:
            table.tap(Investigate(truth(table).active, truth(table).detectives[truth(table).active].hand[:2]))
            table.wait(60)
        table.go_on()
        table.wait(60)
    return table


def truth(table):
    return table.station.table.activity.state


def right_paws(table, seat):
    if table.dealt:
        return AskGuess(seat, Claim(hour=truth(table).detectives[seat].case.hour), paws=True)
    return Guess(seat, Unnamed.ONE, True, paws=True)


def test_nobody_answers_for_another_who_has_a_phone(table):
    seen = table.view.revision
    assert [send(table, 2, event).reason for event in (GoOn(), NoPaws(0))] == [NOT_YOURS] * 2
    assert send(table, 0, NoPaws(0), seen) is None
    table.go_on(2)
    table.restart()
    assert not truth(table).over
    assert [str(seen_by(table, seat).detail) for seat in (0, 2)] == [
        "Waiting for Ben.",
        "Ben, do you want to call Paws?",
    ]
    assert send(table, 2, NoPaws(2)) is None
    assert truth(table).escaped


def test_answers_cross_on_their_way_but_after_a_right_paws_everybody_is_asked_again(table):
    seen = table.view.revision
    assert send(table, 0, NoPaws(0), seen) is None
    assert send(table, 2, right_paws(table, 2), seen) is None
    assert send(table, 0, NoPaws(0), seen).reason == MOVED_ON
    assert seen_by(table, 0).allows(NoPaws(0))


def test_the_table_answers_for_those_without_a_phone_and_then_for_each_absent_one(table):
    labels = []
    while not truth(table).over:
        labels.append(str(table.game.main.label))
        table.tap(table.game.main.event)
    assert labels == ["Nobody", "Skip Ann", "Skip Ben"]
