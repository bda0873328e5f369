"""The soak's judges of dealt games and of seats can fail: each test plants a bug in the app."""

import pytest

from companion.frozen import replace
from companion.games.highly_suspect.rules import rulebook as park_rules
from companion.games.highly_suspect.rules.state import State
from companion.games.purrrlock.rules import rulebook as card_rules
from companion.games.purrrlock.rules.dealt import dealer, observation, rulebook
from companion.games.purrrlock.rules.dealt.actions import Pass
from companion.games.purrrlock.session.dealt.session import DealtSession
from companion.sim.people.seats import SeatChanges
from companion.sim.runs.soak import plan_game
from companion.sim.scenarios.reader import parse_scenario
from companion.sim.scenarios.runner import Failed, run_scenario
from companion.table.session import Session

HEAD = "scenario 1\nbuild screen\nplayer Ada\nplayer Ben\n"
DEALT = f"{HEAD}game purrrlock\noption cards app\n"


def fails(text, cause):
    with pytest.raises(Failed, match=cause):
        run_scenario(parse_scenario(text))


def test_the_soak_deals_games_changes_seats_and_gives_head_starts():
    plans = [plan_game(1, [], number) for number in range(1, 100, 2)]
    dealt = [plan for plan in plans if "game purrrlock\noption cards app" in plan]
    assert (
        {"computer" in plan for plan in dealt} == {"seats change" in plan for plan in dealt} == {True, False}
    )
    assert any("head-start" in plan for plan in plans)


def test_a_wrong_guess_that_costs_no_draw(monkeypatch):
    passing = rulebook._pass

    def forgiving(state, seat, cards):
        forgiven = state.changing(seat, state.detectives[seat]._replace(forfeits_draw=False))
        return passing(replace(state, detectives=forgiven), seat, cards)

    monkeypatch.setattr(rulebook, "_pass", forgiving)
    fails(f"{DEALT}enter guess Ada crow\nplay 3 turns", "the hand of Ada")


def test_a_persons_case_on_the_screen(monkeypatch):
    observe = observation._observe
    monkeypatch.setattr(
        observation, "_observe", lambda state, **seen: observe(state, **seen | {"cases": [1]})
    )
    fails(f"{DEALT}play 1 turn", "the case of Ben")


def test_a_turn_that_the_app_ends_for_a_person(monkeypatch):
    def impatient(session):
        state = session.state
        return Pass(state.active, state.detectives[state.active].hand) if state.has_investigated else None

    monkeypatch.setattr(DealtSession, "_computer_move", impatient)
    fails(f"{DEALT}play 2 turns", "nobody tapped “pass Ada")


def test_an_undo_that_takes_back_a_card(monkeypatch):
    monkeypatch.setattr(DealtSession, "can_be_undone", Session.can_be_undone)
    fails(f"{DEALT}faults undo\nplay to the end", "can be undone")


def test_a_shuffle_that_doubles_a_card(monkeypatch):
    shuffled = dealer.shuffled
    monkeypatch.setattr(dealer, "shuffled", lambda *args: (cards := shuffled(*args))[:-1] + cards[:1])
    monkeypatch.setattr("companion.games.purrrlock.rules.dealt.deck.sorted", len, raising=False)
    fails(f"{DEALT}play 1 turn", "the cards of shuffle 1")


def test_a_newcomer_who_keeps_the_case_that_they_have_seen(monkeypatch):
    close = rulebook._close_case

    def unless_knocked_over(state, seat, one, *, solved):
        return (
            close(state, seat, one, solved=True)
            if solved
            else replace(state, detectives=state.changing(seat, one))
        )

    monkeypatch.setattr(rulebook, "_close_case", unless_knocked_over)
    fails(f"{DEALT}computer Ben easy\ntap stand-in Ben Cleo\nplay 1 turn", "the evidence of Cleo")


@pytest.mark.parametrize(
    ("head", "game_rules"), [("", park_rules), ("no-park\n", park_rules), ("game purrrlock\n", card_rules)]
)
def test_sentences_that_name_who_has_left(monkeypatch, head, game_rules):
    change = game_rules._change_seat
    monkeypatch.setattr(SeatChanges, "wanted", lambda seats: seats._person.likely(0.5))
    monkeypatch.setattr(
        game_rules, "_change_seat", lambda state, *args: replace(change(state, *args), setup=state.setup)
    )
    fails(f"{HEAD}{head}play 9 turns", "sit at the table")


def test_a_head_start_that_is_left_out_of_the_score(monkeypatch):
    scores = State.scores.fget

    def without_head_starts(state):
        players = tuple(replace(player, head_start=0) for player in state.setup.players)
        return scores(replace(state, setup=replace(state.setup, players=players)))

    monkeypatch.setattr(State, "scores", property(without_head_starts))
    fails(f"{HEAD}no-park\nhead-start Ben 2\nplay to the end", "the scores are")
