"""The soak's judges of dealt games and of seats can fail: each test plants a bug in the app."""

import pytest

from companion.cues import Press
from companion.frozen import replace
from companion.rules.game import Game
from companion.rules.seating import ChangeSeat, Occupant
from companion.sim.people.seats import SeatChanges
from companion.sim.runs.soak import plan_game
from companion.sim.scenarios.reader import parse_scenario
from companion.sim.scenarios.runner import Failed, run_scenario
from companion.storage.journal import Journal
from companion.table.events import ButtonPressed
from companion.table.readers import Seat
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


def test_a_wrong_guess_that_costs_no_draw(plant):
    def forgiving(apply, game, state, action):
        return state if action.line.keyword == "guess" and not action.right else apply(game, state, action)

    plant(Game, "apply", forgiving)
    fails(f"{DEALT}enter guess Ada crow\nplay 3 turns", "whether Ada will draw")


def test_a_persons_case_on_the_screen(plant):
    def as_ada_sees_it(view, session, reader):
        session.surroundings.phone_names = ("Ada", "Ben")
        seen = view(session, Seat(0))
        session.surroundings.phone_names = ()
        return seen

    plant(Session, "view", as_ada_sees_it)
    fails(f"{DEALT}play 1 turn", "the case of Ben")


def test_a_turn_that_the_app_ends_for_a_person(plant):
    def impatient(tick, session, now):
        tick(session, now)
        session.handle(ButtonPressed(Press.CONFIRM), now)

    plant(Session, "tick", impatient)
    fails(f"{DEALT}play 2 turns", "nobody tapped “pass Ada")


def test_an_undo_that_takes_back_a_card(plant):
    plant(Session, "can_be_undone", lambda _right, session, index: 0 < index < len(session.journal.steps))
    fails(f"{DEALT}faults undo\nplay to the end", "can be undone")


def test_a_shuffle_that_doubles_a_card(plant):
    def doubled(lines, *args):
        return [(*line[:-2], *line[1:3]) if line[0] == "shuffle" else line for line in lines(*args)]

    plant(Journal, "lines", doubled)
    fails(f"{DEALT}play 1 turn", "the cards of shuffle 1")


def test_a_newcomer_who_keeps_the_case_that_they_have_seen(plant):
    def as_if_for_a_computer(apply, game, state, action):
        if isinstance(action, ChangeSeat):
            action = replace(action, stand_in=Occupant("Cleo", "easy"))
        return apply(game, state, action)

    plant(Game, "apply", as_if_for_a_computer)
    fails(f"{DEALT}computer Ben easy\ntap stand-in Ben Cleo\nplay 1 turn", "the (case|evidence) of Cleo")


@pytest.mark.parametrize("head", ["", "no-park\n", "game purrrlock\n"])
def test_sentences_that_name_who_has_left(monkeypatch, plant, head):
    def ignoring_seats(apply, game, state, action):
        return state if isinstance(action, ChangeSeat) else apply(game, state, action)

    monkeypatch.setattr(SeatChanges, "wanted", lambda seats: seats._person.likely(0.5))
    plant(Game, "apply", ignoring_seats)
    fails(f"{HEAD}{head}play 9 turns", "sit at the table")


def test_a_head_start_that_is_left_out_of_the_score(plant):
    def without_head_starts(apply, game, state, action):
        after = apply(game, state, action)
        players = tuple(replace(player, head_start=0) for player in after.setup.players)
        return replace(after, setup=replace(after.setup, players=players)) if after.scores else after

    plant(Game, "apply", without_head_starts)
    fails(f"{HEAD}no-park\nhead-start Ben 2\nplay to the end", "the scores are")
