from concurrent.futures import Future
from contextlib import closing
from queue import SimpleQueue

import pytest

from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.language import Wording, _
from companion.sim.phones.served import Served
from companion.table.computer import Computer
from companion.table.events import BoardSensed, Undo
from companion.table.paths import ENDLESS
from companion.table.thinking import work_out
from companion.web import table_link
from companion.web.blocks import Banner, Picture
from companion.web.puzzle_blocks import OPEN
from companion.web.wire import Page, PageWriter

PATIENCE = 30


def test_a_phone_is_answered_once_its_puzzle_is_made_and_holds_no_other_up(tmp_path):
    asked = SimpleQueue()

    def ask(question):
        asked.put((question, answer := Future()))
        return answer

    with closing(Served.in_folder(tmp_path, computer=Computer(ask=ask))) as served:
        ada, ben = served.phone("Ada"), served.phone("Ben")
        ada.send(ada.message(OPEN, game=HIGHLY_SUSPECT, stop=ENDLESS))
        ben.send(ben.message(OPEN, game=HIGHLY_SUSPECT, stop=ENDLESS))
        searches = [asked.get(timeout=PATIENCE) for _phone in (ada, ben)]
        assert served.phone("Noor").look()
        assert not served.ask(lambda table: table.phone_puzzles.shown())
        for search in searches:
            work_out(*search)
        assert [phone.until("answer")["refusal"] for phone in (ada, ben)] == [None, None]
        assert len(served.ask(lambda table: table.phone_puzzles.shown())) == 2


def test_readings_that_change_nothing_cost_the_phones_no_views(sticks, plant):
    sticks.ada.act("take", count=2)
    sticks.ben.look()
    made = []
    plant(table_link, "snapshot_of", lambda real, table: made.append(table) or real(table))
    for _reading in range(5):
        sticks.sim.station.post(BoardSensed(None))
    sticks.sim.station.post(Undo())
    assert "Ada, take from 21" in str(sticks.ben.receive())
    assert len(made) == 1


def test_phones_follow_the_tables_screen_but_get_their_answers_at_once(sticks):
    station = sticks.sim.station
    station.screen_is_behind = lambda: True
    assert sticks.ada.act("take", count=2) is None
    sticks.ben.look()
    sticks.tap(Undo())
    with pytest.raises(TimeoutError):
        sticks.ben.receive(0.2)
    station.screen_is_behind = lambda: False
    station.wake()
    assert "Ada, take from 21" in str(sticks.ben.receive())


def test_a_block_that_phones_share_comes_with_its_picture_and_in_each_ones_language():
    page = Page([Banner(_("Back"), picture=Picture("<svg>shared</svg>"))])
    english, german, again = (PageWriter().message(page, Wording(code)) for code in ("en", "de", "en"))
    assert '"sentence":"Back"' in english
    assert '"sentence":"Zur' in german
    assert again == english
    assert "<svg>shared</svg>" in again
