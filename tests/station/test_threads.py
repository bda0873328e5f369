from concurrent.futures import Future
from threading import Event

from companion.games.listed import GAMES
from companion.grid import Side
from companion.station import threads
from companion.station.station import Station
from companion.table.events import TiltSensed
from companion.table.table import Table


def work_after_a_tilt(data_dir, drawn):
    station, done = Station(Table(data_dir, GAMES)), Future()
    running = threads.Threads(station, drawn=drawn)
    station.post(TiltSensed(Side.EAST))
    station.send(lambda: done.set_result(drawn.is_set()))
    running.start_table()
    try:
        return done.result(30)
    finally:
        running.stop()


def test_after_a_tilt_the_table_lets_the_screen_draw_first(tmp_path):
    drawn = Event()
    drawn.wait = lambda _seconds: drawn.set()
    assert work_after_a_tilt(tmp_path, drawn)


def test_a_frozen_screen_does_not_stop_the_table(tmp_path, monkeypatch):
    monkeypatch.setattr(threads, "LONGEST_WAIT_FOR_SCREEN", 0.001)
    assert not work_after_a_tilt(tmp_path, Event())
