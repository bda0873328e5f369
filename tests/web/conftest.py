import pytest

from companion.sim.phones.browser import chromium
from companion.sim.phones.served import Served
from tests.web.browser import AuditedPhone
from tests.web.sticks import WITH_STICKS, start


@pytest.fixture
def served(tmp_path):
    table = Served.in_folder(tmp_path)
    yield table
    table.close()


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture
def phone(browser, served):
    """`phone("Ada")` has scanned the code in Chromium, and typed that name. No page may raise an error."""
    phones = []

    def open_phone(name=None, *, scan=True, **options):
        phones.append(AuditedPhone(browser, **options))
        return phones[-1].scan(served.link, name) if scan else phones[-1]

    yield open_phone
    for one in phones:
        one.close()
    assert [error for one in phones for error in one.errors] == []


@pytest.fixture
def sticks(tmp_path):
    """Ada and Ben have phones in a game of Last Stick, and Noor has none."""
    table = Served.in_folder(tmp_path, games=WITH_STICKS)
    table.ada, table.ben = table.phone("Ada"), table.phone("Ben")
    table.tap(start("Ada", "Ben", "Noor"))
    table.ada.look(), table.ben.look()
    table.taken = lambda: table.ask(lambda real: [take.count for take in real.activity.play.actions])
    yield table
    table.close()
