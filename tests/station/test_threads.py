import math
from concurrent.futures import Future

from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.listed import GAMES
from companion.station.station import Station
from companion.station.threads import Threads
from companion.table.commands import Command
from companion.table.computer import Computer
from companion.table.events import StartPuzzle
from companion.table.paths import ENDLESS
from companion.table.table import Table
from companion.table.thinking import work_out

PATIENCE = 30


def test_an_answer_wakes_the_table_and_one_that_never_comes_counts_as_a_freeze(tmp_path):
    asked, answer, obeyed, idle, now = Future(), Future(), Future(), Future(), [0.0]
    computer = Computer(ask=lambda question: asked.set_result(question) or answer)
    station = Station(Table(tmp_path, GAMES, computer=computer))
    threads = Threads(station, lambda: now[0])
    station.send(Command(StartPuzzle(HIGHLY_SUSPECT, ENDLESS, "Ada"), answer=obeyed.set_result))
    station.send(lambda: now.insert(0, 60.0))
    station.send(lambda: idle.set_result(None))
    threads.start_table()
    try:
        idle.result(PATIENCE)
        assert threads.table_busy_for == 60
        work_out(asked.result(), answer)
        assert obeyed.result(PATIENCE) is None
    finally:
        threads.stop()
    assert station.table.thinking_since == math.inf
    assert threads.table_busy_for == 0
