from companion.grid import Side
from companion.table.events import TiltSensed, Undo
from companion.web import table_link


def test_what_follows_a_tilt_reaches_the_phones_unasked(sticks):
    sticks.ada.act("take", count=2)
    sticks.ben.look()
    sticks.sim.station.post(TiltSensed(Side.EAST))
    sticks.sim.station.post(Undo())
    assert "Ada, take from 21" in str(sticks.ben.receive())


def test_a_phone_does_not_wait_for_the_tables_screen(sticks, monkeypatch):
    monkeypatch.setattr(table_link, "SCREEN_FIRST_SECONDS", 3600)
    sticks.tap(TiltSensed(Side.EAST))
    assert sticks.ada.act("take", count=2) is None
    assert "Ben, take from 19" in str(sticks.ben.receive())
