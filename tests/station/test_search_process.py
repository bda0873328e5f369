import os
import signal
import time
from contextlib import closing

import pytest

from companion.games.listed import GAMES
from companion.sim.app import SimulatedApp
from companion.station.search_process import SearchProcess
from companion.storage.journal import Journal
from companion.storage.records import parse_record
from companion.table.history.review import review_of
from companion.table.thinking import Question
from tests.web.rig import wait_until

PATIENCE = 30


@pytest.fixture(scope="module")
def process():
    yield (process := SearchProcess(shared="companion.games.listed:GAMES"))
    process.rest()


@pytest.fixture
def searches(process):
    return started(process)


def started(process):
    end = time.monotonic() + PATIENCE
    while pid_of(process) == os.getpid():
        assert time.monotonic() < end
        time.sleep(0.02)
    return process


def ask(searches, search, *arguments):
    return searches.ask(Question(search, arguments))


def pid_of(searches):
    return ask(searches, os.getpid).result(PATIENCE)


def pid_once_there(path):
    while not path.exists():
        time.sleep(0.01)
    return os.getpid()


def test_a_short_search_does_not_wait_for_a_long_one(searches, tmp_path):
    long = ask(searches, pid_once_there, tmp_path / "go")
    assert (pid := pid_of(searches)) != os.getpid()
    searches.rest()  # Not while it is at work.
    assert not long.done()
    (tmp_path / "go").touch()
    assert long.result(PATIENCE) == pid


@pytest.mark.parametrize("name", ["record-1-scenery", "purrrlock-dealt-record-1", "purrrlock-record-1-help"])
def test_a_review_is_made_there_and_is_the_same(searches, tmp_path, name, request, plant):
    record = (request.config.rootpath / "tests" / "samples" / f"{name}.txt").read_text()
    with closing(SimulatedApp(tmp_path)) as app:
        journal = Journal.begin(parse_record(record, GAMES), 1, 0).portable
        question = Question(review_of, (1, journal, GAMES, app.view.settings, app.view.roster))
    here = question.answer()
    plant(Journal, "play", lambda *_arguments: pytest.fail("it was made in this process"))
    assert searches.ask(question).result(PATIENCE) == here


def test_what_cannot_be_sent_is_worked_out_here(searches):
    assert ask(searches, lambda: os.getpid()).result(PATIENCE) == os.getpid()
    assert pid_of(searches) != os.getpid()


def test_a_search_that_fails_raises_its_own_error(searches):
    with pytest.raises(ZeroDivisionError):
        ask(searches, divmod, 1, 0).result(PATIENCE)


def test_no_question_is_lost_with_the_process(searches, tmp_path, caplog):
    under_way = ask(searches, pid_once_there, tmp_path / "go")
    os.kill(pid_of(searches), signal.SIGKILL)
    (tmp_path / "go").touch()
    assert under_way.result(PATIENCE) == os.getpid()
    assert "is lost" in caplog.text
    assert pid_of(started(searches)) != os.getpid()


def test_it_ends_when_it_rests_and_comes_back_when_it_is_asked(searches, caplog):
    first = pid_of(searches)
    searches.rest()
    assert pid_of(searches) == os.getpid()  # Nobody waits for its start.
    assert pid_of(started(searches)) != first
    wait_until(lambda: not os.path.exists(f"/proc/{first}"))  # noqa: PTH110
    assert not caplog.text
