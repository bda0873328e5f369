"""What each reader sees and may do, and what the table refuses."""

from random import Random

import pytest

from companion.frozen import replace
from companion.games.purrrlock.rules import actions
from companion.games.purrrlock.rules.cards import Card, Claim, Suspect, Unnamed
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.session import chance
from companion.games.purrrlock.session.events import AskGuess, AskLead, Enter, GoOn, Peek
from companion.sim.purrrlock.game import NAMES, PurrrlockGame
from companion.table.events import StartGame, Undo
from companion.table.readers import ONLOOKER, TABLE_SCREEN, Seat
from tests.games.purrrlock.typed import card

RAT = card("rat 5")


def views(table):
    readers = [TABLE_SCREEN, ONLOOKER, *map(Seat, range(len(table.game.players)))]
    return {reader: table.station.table.activity.view(reader) for reader in readers}


def changed(before, after):
    return {reader for reader in before if before[reader] != after[reader]}


@pytest.mark.parametrize("seed", range(3))
def test_a_changed_secret_changes_only_the_views_of_those_who_may_know_it(table, monkeypatch, seed):
    random = Random(seed)
    setup = Setup(tuple(map(Player, NAMES[: 2 + seed])), Options(referee=True, app_tokens=True))
    players, owners = PurrrlockGame(setup, seed), set()
    table.tap(StartGame(PURRRLOCK, setup))
    session = table.station.table.activity
    while (event := players.next_event(table.game)) and not table.game.over:
        seat, trail = random.randrange(len(setup.players)), table.game.trail
        table.tap(Peek(peeker := random.choice([None, seat])))
        before, play = views(table), session.play

        other = random.choice(table.game.players[seat].notebook.candidates)
        session.play = play.copy()
        session.play.states = [with_case(state, seat, other) for state in play.states]
        session.play.actions = [with_card(action, seat, other) for action in play.actions]
        assert changed(before, views(table)) <= {Seat(other) for other in range(5) if other != seat}
        session.play = play

        values = chance.token_values(session.journal.seed, play.state)
        place = random.choice([place for place in range(len(values)) if not trail.face_up(place)])
        values[place] = values[place] % 3 + 1
        with monkeypatch.context() as patch:
            patch.setattr(chance, "token_values", lambda _seed, _state, values=values: values)
            owner = trail.holders[place] if place < len(trail.holders) else None
            may_know = set() if owner is None else {Seat(owner), *[TABLE_SCREEN] * (owner == peeker)}
            assert changed(before, views(table)) == may_know
        owners.add(owner)
        table.tap(event)
    assert owners - {None}


def with_case(state, seat, case):
    detective = state.detectives[seat]
    return state.with_detective(seat, replace(detective, hidden=detective.hidden and case))


def with_card(action, seat, case):
    return actions.Hide(seat, case) if isinstance(action, actions.Hide) and action.seat == seat else action


def test_a_seat_acts_for_itself_and_enters_only_the_hidden_cards_of_others(table):
    table.start(referee=True)
    table.enter("hide Ada crow 6")
    seen = views(table)

    def who_may(event):
        return [reader for reader, view in seen.items() if view.allows(event)]

    for event in (GoOn(), AskLead(0, RAT), AskGuess(0, Claim(hour=5))):
        assert who_may(event) == [TABLE_SCREEN, Seat(0)]
    for action in (actions.Hide(0, RAT), actions.Guess(1, Unnamed.ONE, True, paws=True)):
        assert who_may(Enter(action)) == [TABLE_SCREEN, Seat(1)]
    assert who_may(Undo()) == who_may(Enter(actions.UseReferee(False))) == [TABLE_SCREEN]
    assert who_may(AskLead(1, RAT)) == who_may(Enter(actions.Guess(1, Unnamed.ONE, True))) == []


@pytest.mark.parametrize(
    ("event", "field"),
    [
        (Enter(actions.UseNotebook(-1, Help.FULL)), "seat"),
        (Enter(actions.UseNotebook(0, True)), "level"),
        (Enter(actions.CrossOut(0, ())), "cards"),
        (Enter(actions.ShowSum(0, -1)), "total"),
        (Enter(actions.Clue(3, RAT, True)), "seat"),
        (Enter(actions.Clue(0, None, True)), "card"),
        (Enter(actions.Clue(0, RAT, "yes")), "lead"),
        (Enter(actions.See(Card(Suspect.RAT, 13))), "card"),
        (Enter(actions.Knock((0, -1))), "seats"),
        (Enter(actions.CardsLeft(-1)), "count"),
        (Enter(actions.ShowToken(99, 1)), "place"),
        (Enter(actions.ShowToken(4, 1.0)), "value"),
        (Enter(actions.RetractGuess(0, Claim("cat"))), "entry"),
        (Enter(None), "action"),
        (AskLead(True, RAT), "seat"),
        (AskGuess(0, Claim(hour=0)), "claim"),
        (AskGuess(0, Unnamed.ONE), "claim"),
        (Peek(7), "seat"),
    ],
)
def test_a_field_out_of_range_is_refused_by_name(table, event, field):
    table.start(players=3)
    before = table.game
    table.tap(event)
    assert f"“{field}” is out of range" in str(table.view.notices[0].text)
    assert table.game == before
