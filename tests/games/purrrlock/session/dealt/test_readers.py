from random import Random

import pytest

from companion.games.purrrlock.session.dealt.session import DealtSession
from companion.storage.journal import Journal
from companion.table.readers import ONLOOKER, TABLE_SCREEN, Seat
from tests.games.purrrlock.rules.dealt import twins


@pytest.mark.parametrize("setup", twins.TABLES)
def test_a_card_that_a_reader_may_not_see_does_not_change_its_view(table, setup):
    table.start(None, None)
    surroundings, chance, compared = table.session.surroundings, Random(3), 0
    readers = {TABLE_SCREEN: twins.SCREEN, ONLOOKER: twins.ONLOOKER}
    readers |= {Seat(seat): seat for seat in range(len(setup.players))}

    def view(play, reader, seed):
        session = DealtSession(Journal.begin(play, seed, 0.0), surroundings)
        session.resumed(0.0)
        return session.view(reader)

    for seed in range(20, 23):
        play = twins.stopped_somewhere(setup, seed)
        for reader, observer in readers.items():
            if twin := twins.with_other_secrets(play, observer, chance):
                assert view(play, reader, seed=1) == view(twin, reader, seed=2)
                compared += 1
    assert compared > 7
