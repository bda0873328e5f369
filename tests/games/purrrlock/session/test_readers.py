"""What each reader sees and may do, and what the table refuses."""

from random import Random

import pytest

from companion.games.purrrlock.rules import actions
from companion.games.purrrlock.rules.actions import AskGuess, AskLead
from companion.games.purrrlock.rules.cards import Card, Claim, Suspect, Unnamed
from companion.games.purrrlock.rules.dealt import dealer
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.session.events import GoOn, NoteCard, Peek
from companion.sim.purrrlock.game import NAMES, PurrrlockGame
from companion.table.events import StartGame, Undo
from companion.table.readers import ONLOOKER, TABLE_SCREEN, Seat
from tests.games.purrrlock.typed import card

RAT = card("rat 5")


def views(table):
    readers = [TABLE_SCREEN, ONLOOKER, *map(Seat, range(len(table.game.looks)))]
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
    while (event := players.next_event(table.game)) and not table.game.table.over:
        seat, trail = random.randrange(len(setup.players)), table.game.table.trail
        table.tap(Peek(seat, looks := random.random() < 0.5))
        peeker = seat if looks else None
        before, play = views(table), session.play

        other = random.choice(table.game.notes[seat].notebook.candidates)
        session.play = play.copy()
        session.play.states = [with_case(state, seat, other) for state in play.states]
        session.play.actions = [with_card(action, seat, other) for action in play.actions]
        assert changed(before, views(table)) <= {Seat(other) for other in range(5) if other != seat}
        session.play = play

        values = list(dealer.shuffled_tokens(play.state, Random(f"{session.journal.seed} paw prints").random))
        place = random.choice([place for place in range(len(values)) if not trail.face_up(place)])
        values[place] = values[place] % 3 + 1
        with monkeypatch.context() as patch:
            patch.setattr(dealer, "shuffled_tokens", lambda _state, _chance, values=values: values)
            owner = trail.holders[place] if place < len(trail.holders) else None
            may_know = set() if owner is None else {Seat(owner), *[TABLE_SCREEN] * (owner == peeker)}
            assert changed(before, views(table)) == may_know
        owners.add(owner)
        table.tap(event)
    assert owners - {None}


def with_case(state, seat, case):
    return state.changing(seat, case=case) if state.detectives[seat].refereed else state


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
        assert who_may(action) == [TABLE_SCREEN, Seat(1)]
    assert who_may(Undo()) == who_may(actions.UseReferee(False)) == [TABLE_SCREEN]
    assert who_may(AskLead(1, RAT)) == who_may(actions.Guess(1, Unnamed.ONE, True)) == []


@pytest.mark.parametrize(
    ("event", "field"),
    [
        (actions.UseNotebook(-1, Help.FULL), "seat"),
        (actions.UseNotebook(0, True), "level"),
        (actions.CrossOut(0, ()), "cards"),
        (actions.ShowSum(0, -1), "total"),
        (actions.Clue(3, RAT, True), "seat"),
        (actions.Clue(0, None, True), "card"),
        (actions.Clue(0, RAT, "yes"), "lead"),
        (actions.See(Card(Suspect.RAT, 13)), "card"),
        (actions.Knock((0, -1)), "seats"),
        (actions.CardsLeft(-1), "count"),
        (actions.ShowToken(99, 1), "place"),
        (actions.ShowToken(4, 1.0), "value"),
        (actions.RetractGuess(0, Claim("cat")), "entry"),
        (AskLead(-1, RAT), "seat"),
        (AskGuess(0, Claim(hour=0)), "claim"),
        (AskGuess(0, Unnamed.ONE), "claim"),
        (Peek(7), "seat"),
        (NoteCard(0, RAT, 3), "owner"),
    ],
)
def test_a_field_out_of_range_is_refused_by_name(table, event, field):
    table.start(players=3)
    before = table.game
    table.tap(event)
    assert f"“{field}” is out of range" in str(table.view.notices[0].text)
    assert table.game == before
