import pytest

from tests.catalogues import languages


@pytest.mark.parametrize(
    "size", [(800, 480), pytest.param((1280, 720), marks=pytest.mark.long_window)], ids=str
)
@pytest.mark.parametrize("language", languages(usually=["de"]))
def test_nothing_is_clipped_overlaps_or_is_too_small(window, size, language):
    from companion.sim.tours.all_tours import TOURS
    from companion.sim.tours.audit import faults
    from companion.sim.tours.tours import take

    found = {name: faults(user.display.stage) for tour in TOURS for name, user in take(tour, size, language)}
    assert len(found) > 50
    assert {name: problems for name, problems in found.items() if problems} == {}


def test_the_audit_finds_each_kind_of_fault(visit):
    from companion.sim.tours.audit import faults
    from companion.ui.box import Box
    from companion.ui.screen import Screen

    class Careless(Screen):
        def draw(self, page):
            page.text(Box(0, 0, 60, 20), "Far too long for this box")
            page.text(Box(30, 5, 60, 20), "Tiny", 12, least=12)
            page.button(Box(780, 100, 40, 40), "x", self.app.back)

    user = visit()
    user.display.navigator.open(Careless(user.display.navigator))
    user.wait()
    kinds = {fault.split(":")[0] for fault in faults(user.display.stage)}
    assert kinds == {"clipped", "smaller than 16 px", "overlap", "too small to tap", "off the screen"}
