from random import Random

import pytest

from companion.frozen import replace
from companion.games.purrrlock.robots.levels import PLAYERS
from companion.games.purrrlock.rules.cards import UNSEEN
from companion.games.purrrlock.rules.dealt.observation import observation, screen_observation
from companion.storage.records import write_record
from tests.games.purrrlock.rules.dealt.tables import dealt, legal_moves
from tests.games.purrrlock.rules.dealt.twins import (
    ONLOOKER,
    SCREEN,
    TABLES,
    stopped_somewhere,
    with_other_secrets,
)


@pytest.mark.parametrize("setup", TABLES)
def test_a_card_that_a_seat_may_not_see_changes_neither_its_observation_nor_a_computers_choice(setup):
    chance, compared = Random(1), 0
    for seed in range(5):
        play = stopped_somewhere(setup, seed)
        for seat in play.state.seats:
            if twin := with_other_secrets(play, seat, chance):
                assert twin.state != play.state
                seen, twin_seen = observation(play.state, seat), observation(twin.state, seat)
                assert seen == twin_seen
                assert legal_moves(play.state, seat) == legal_moves(twin.state, seat)
                for player in PLAYERS.values():
                    assert player(seen, seat, Random(0).random) == player(twin_seen, seat, Random(0).random)
                compared += 1
    assert compared > 7


@pytest.mark.parametrize("setup", TABLES)
def test_the_screen_an_onlooker_and_an_export_tell_no_secret(setup):
    chance = Random(2)
    for seed in range(5):
        play = stopped_somewhere(setup, seed)
        if twin := with_other_secrets(play, SCREEN, chance):
            assert screen_observation(play.state) == screen_observation(twin.state)
        twin = with_other_secrets(play, ONLOOKER, chance)
        assert observation(play.state, None) == observation(twin.state, None)
        assert write_record(play) == write_record(twin)


def visible(seen):
    cases = [seat for seat, one in enumerate(seen.detectives) if one.case != UNSEEN]
    return cases, [seat for seat, one in enumerate(seen.detectives) if UNSEEN not in one.hand]


def test_one_person_among_computers_sees_their_hand_and_the_other_cases():
    state = dealt("easy", None, "hard").state
    assert visible(screen_observation(state)) == ([0, 2], [1])
    assert visible(observation(state, 2)) == ([0, 1], [2])


def test_at_a_shared_screen_computers_see_no_more_than_the_people():
    state = dealt(None, None, "hard", "easy").state
    assert visible(screen_observation(state)) == ([2, 3], [0])
    assert visible(observation(state, 2)) == ([3], [])


def test_while_one_person_has_no_screen_of_their_own_computers_see_no_more_than_that_person():
    state = replace(dealt(None, None, "hard", "easy").state, own_screens=frozenset({0, 2, 3}))
    assert visible(observation(state, 0)) == ([1, 2, 3], [0])
    assert visible(observation(state, 2)) == ([3], [])
    assert visible(screen_observation(state)) == ([2, 3], [])
    assert visible(screen_observation(state, plays_here=True)) == ([2, 3], [0])
    assert visible(screen_observation(replace(state, turn=1))) == ([2, 3], [1])


def test_with_their_own_screens_people_play_the_full_game():
    state = replace(dealt(None, None, "hard").state, own_screens=frozenset({0, 1}))
    assert visible(observation(state, 1)) == ([0, 2], [1])
    assert visible(screen_observation(state)) == ([2], [])
    assert visible(observation(state, None)) == ([], [])
