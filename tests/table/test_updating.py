from companion.frozen import replace
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build
from companion.sim.user import User
from companion.table.readers import ONLOOKER, Seat
from companion.table.system_events import ComputerWarns, InstallUpdate


def test_an_update_starts_only_at_the_table_and_after_the_sum(tmp_path):
    user = User(sim := SimulatedApp(tmp_path))
    sim.computer.updater.offer("9.0", "A new park.")
    user.tap("Settings", "System", "Update")
    assert {"Version 9.0 is on the stick. Your games are kept.", "A new park."} <= set(user.texts)
    assert all(sim.tap(InstallUpdate(), phone) for phone in (ONLOOKER, Seat(0)))
    user.tap("Install", "1", "unlock")
    assert sim.computer.updater.installed == []
    user.unlock()
    assert sim.computer.updater.installed == ["9.0"]


def test_the_link_leaves_the_pico_alone_while_it_is_flashed(tmp_path):
    user, waiting = User(sim := SimulatedApp(tmp_path, Build.FULL)), []
    computer = replace(sim.computer.for_table(), in_background=waiting.append)
    sim.computer.for_table = lambda: computer
    user.restart()
    user.tap("Settings", "System", "Set up the Pico", "rows minus", "Install")
    sim.hardware.pico.open_port(sim.hardware.pico.device).close()  # It raises while the link holds it.
    waiting.pop()()
    user.wait(1)
    assert sim.computer.flashed == [(9, 8)]
    assert "The Pico is sending its squares." in user.texts
    assert sim.devices.link.hello


def test_a_warning_of_the_computer_stays_until_it_is_over(tmp_path):
    sim = SimulatedApp(tmp_path)
    sim.tap(ComputerWarns("touch", "No touchscreen."))
    sim.wait(60)
    assert sim.notices == ["No touchscreen."]
    sim.tap(ComputerWarns("touch", None))
    assert sim.notices == []
