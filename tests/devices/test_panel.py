import subprocess
import sys
from itertools import groupby

import pytest

from companion.cues import Cue, Press
from companion.devices import panel as panel_module
from companion.devices.panel import Panel
from companion.frozen import replace
from companion.health import Condition, Health
from companion.pins import PanelPins
from companion.sim.panel import SimulatedPanel


class Bench:
    def __init__(self, pins=None, failing=False):
        self.hands = SimulatedPanel(pins, failing)
        self.panel = Panel(pins or PanelPins(), self.hands.pin_factory)
        self.now = 0.0

    def wait(self, seconds):
        presses = []
        for _ in range(round(seconds / 0.02)):
            self.now += 0.02
            presses += self.panel.poll(self.now)
        return presses


@pytest.fixture
def bench():
    bench = Bench()
    bench.wait(0.1)
    yield bench
    bench.panel.close()


BUTTONS = (Press.ROLL, Press.CONFIRM, Press.UNDO)


@pytest.mark.parametrize("button", BUTTONS)
def test_a_press_between_two_polls_is_not_lost(bench, button):
    bench.hands.tap(button)
    assert bench.wait(0.2) == [button]


@pytest.mark.parametrize("button", BUTTONS)
def test_a_bouncing_button_is_one_press(bench, button):
    presses = []
    for move in (bench.hands.press, bench.hands.release):
        move(button)
        for _ in range(2):
            bench.hands.bounce(button)
            presses += bench.wait(0.02)
        presses += bench.wait(0.2)
    assert presses == [button]


def test_two_quick_presses_are_two(bench):
    presses = []
    for _ in range(2):
        bench.hands.press(Press.UNDO)
        presses += bench.wait(0.06)
        assert bench.panel.held == {Press.UNDO}
        bench.hands.release(Press.UNDO)
        presses += bench.wait(0.1)
        assert not bench.panel.held
    assert presses == [Press.UNDO] * 2


def test_holding_confirm_shuts_down_and_confirms_nothing(bench):
    bench.hands.press(Press.CONFIRM)
    assert bench.wait(2.9) == []
    assert bench.wait(5) == [Press.SHUT_DOWN]
    bench.hands.release(Press.CONFIRM)
    assert bench.wait(1) == []


def test_a_child_leaning_on_roll_shuts_nothing_down(bench):
    bench.hands.press(Press.ROLL)
    assert bench.wait(10) == [Press.ROLL]


def test_a_lone_button_can_shut_down():
    bench = Bench(PanelPins(confirm=None, undo=None, buzzer=None, led_red=None))
    bench.wait(0.1)
    bench.hands.press(Press.ROLL)
    bench.panel.play(Cue.CATCH)
    assert bench.wait(4) == [Press.SHUT_DOWN]
    assert bench.panel.health.working


def test_a_button_that_is_jammed_from_the_start_shuts_nothing_down():
    bench = Bench()
    jammed = bench.hands.pin_factory.pin(PanelPins().confirm)
    jammed.drive_high = jammed.drive_low  # Not even the pull-up lifts it.
    assert bench.wait(10) == []
    assert bench.panel.held == {Press.CONFIRM}


def test_the_led_shows_a_colour_until_closed(bench):
    for colour, seen in [((1, 0.5, 0), (1, 0.5, 0)), (None, None), ((-1, 0, 2), (0, 0, 1))]:
        bench.panel.show(colour)
        bench.wait(0.02)
        assert bench.hands.colour == seen
    bench.panel.close()
    assert bench.hands.colour is None


def test_each_cue_has_its_own_tune_and_ends(bench):
    tunes = set()
    for cue in Cue:
        bench.panel.play(cue)
        heard = [bench.wait(0.02) or bench.hands.tone for _ in range(50)]
        assert heard[0]
        assert heard[-1] is None
        tunes.add(tuple(tone for tone, _ in groupby(heard)))
    assert len(tunes) == len(Cue)


def test_gpio_that_fails_at_start_stops_nothing_and_is_tried_again(caplog):
    bench = Bench(failing=True)
    bench.panel.show((0, 1, 0))
    bench.panel.play(Cue.TILT)
    assert bench.wait(1) == []
    assert bench.panel.health.condition is Condition.FAILED
    assert "panel: opening roll failed" in caplog.text
    bench.hands.mend()
    bench.wait(30)
    assert bench.panel.health.working
    assert bench.hands.colour == (0, 1, 0)


@pytest.mark.parametrize("pin", [17, 99])
def test_a_taken_or_unknown_pin_is_named_and_the_rest_works(pin):
    hands = SimulatedPanel()
    panel = Panel(replace(PanelPins(), buzzer=pin), hands.pin_factory)
    panel.poll(0)
    hands.tap(Press.ROLL)
    assert panel.poll(0.02) == [Press.ROLL]
    assert f"GPIO {pin}." in str(panel.health.message)


def test_a_pin_that_fails_later_is_survived(bench):
    bench.hands.pin_factory.pin(PanelPins().buzzer).function = "input"
    bench.panel.play(Cue.TILT)
    bench.hands.tap(Press.UNDO)
    assert bench.wait(0.1) == [Press.UNDO]
    assert "GPIO 12" in str(bench.panel.health.message)


def test_off_a_pi_it_is_absent(monkeypatch, tmp_path):
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    monkeypatch.setattr(panel_module, "MODEL_FILE", tmp_path / "missing")
    panel = Panel(PanelPins())
    assert panel.poll(0) == []
    assert panel.health == Health()


def test_a_missing_pin_library_prints_nothing_and_gpiozero_loads_late():
    script = """
import sys
from companion.devices.panel import Panel, PanelPins
panel = Panel(PanelPins())
assert "gpiozero" not in sys.modules
panel.poll(0)
print(panel.health.condition)
"""
    done = subprocess.run(
        [sys.executable, "-c", script], env={"GPIOZERO_PIN_FACTORY": "none"}, capture_output=True, text=True
    )
    assert (done.stdout, done.stderr) == ("failed\n", "")
