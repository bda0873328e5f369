"""In a real window, with real touch events."""

from random import Random

import pytest

from companion.games.highly_suspect.rules.actions import Tilt
from companion.games.highly_suspect.rules.counters import CROOK, Counter
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.settings import OWN_PARK
from companion.games.highly_suspect.session import view as prompts
from companion.grid import SIDES, Square
from companion.rules.events import GameEvent
from companion.sim.hardware import Build
from companion.sim.highly_suspect.world import World
from companion.sim.people import People
from companion.table.events import ChangeSettings
from companion.ui import theme
from companion.ui.artwork import artwork
from tests.games.highly_suspect.screens.touching import centre, record


def test_a_whole_game_with_tilts_through_the_driver(visit, hands):
    user, chance = visit(Build.TILT), Random(3)
    user.tap("new highly-suspect", "On our real board")
    for name in ("Ada", "Mary Ann"):
        user.tap("New name")
        user.type(name)
        user.tap("Done")
    user.tap("Start")
    hands.play_until(user, prompts.ConfirmCatch, chance)
    user.restart()
    assert "Check that the counters stand like this" in user.texts
    hands.play_until(user, prompts.Result, chance)
    game = hands.game_of(user)
    assert max(game.cards) >= 3
    assert str(game.sentence) in user.texts
    assert record(user).count("\ntilt ") >= 3
    user.tap("Rematch")
    assert [player.name for player in hands.game_of(user).occupants] == ["Mary Ann", "Ada"]


@pytest.mark.parametrize("turn", range(4))
def test_swipes_arrows_and_taps_follow_the_turned_board(visit, hands, turn):
    user = visit()
    user.sim.tap(ChangeSettings({"board_turn": turn}))
    hands.start(user, ["Ada", "Ben", "Noor"])
    hands.play_until(user, prompts.RollDie, Random(1))
    user.tap("roll 3")
    upwards = SIDES[-turn]
    assert min(SIDES, key=lambda side: user.targets[side].box.y) is upwards
    user.touch((200, 300), (205, 180))
    assert record(user).endswith(f"tilt {upwards}\n")
    hands.tap_square(user, hands.board_of(user).position[CROOK])
    hands.tap_square(user, Square(2, 2))
    assert record(user).endswith("correct crook c3\n")


def test_a_tap_just_beside_a_legal_square_snaps_to_it(visit, hands):
    user = visit()
    hands.start(user, ["Ada", "Ben"])
    user.touch((centre(Square(1, 4))[0] - 16, centre(Square(1, 4))[1]))
    assert hands.board_of(user).position[Counter.RED] == Square(0, 4)


def test_the_editor_refuses_an_unplayable_park_and_saves_a_good_one(visit, hands):
    user, small = visit(), Park(5, 5, frozenset(), Square(2, 2))
    user.sim.tap(ChangeSettings({"welcomed": False}))
    user.wait()
    user.tap(
        "new highly-suspect",
        "On our real board",
        "Enter my board",
        "Size",
        *["columns minus", "rows minus"] * 4,
    )
    for side in SIDES:
        hands.tap_square(user, small.start.towards(side), small)
    assert any("walled in" in text for text in user.texts)
    assert "Save" not in user.targets
    user.tap("Undo", "Save")
    user.restart()
    assert OWN_PARK.of(user.sim.view.settings).to_rows() == [".....", "..X..", "..CX.", "..X..", "....."]


def test_sweeping_a_counter_fills_in_the_editor(visit, hands):
    user, park = visit(Build.FULL), DEFAULT_PARK.with_square(Square(0, 0), raised=True)
    user.tap("Settings", "Your parks", "Change", "Size", "Sweep it")
    for square in sorted(park.free):
        user.sim.hardware.lay_out({Counter.RED: square})
        user.sim.wait(0.08)
    user.wait()
    user.tap("Finished sweeping", "Save")
    assert OWN_PARK.of(user.sim.view.settings) == park


def test_both_calibrations_work_from_the_screen_and_then_count_in_a_game(visit, hands):
    user = visit(Build.FULL, calibrated=False, seed=5)
    sim, hardware = user.sim, user.sim.hardware
    user.tap("notice", "notice", "Settings", "Sensors", "Calibrate tilts")
    user.wait(3)
    while side := sim.view.sensors.calibration.side:
        user.wait(hardware.board.press(side, sim.now, "held") - sim.now + 0.5)
    user.tap("Done", "Calibrate squares")
    user.wait(4)
    for counter in (CROOK, Counter.RED):
        hardware.lay_out({counter: sim.view.sensors.calibration.square})
        user.wait(3)
    user.tap("Finish", "Done", "back", "back")
    assert sim.view.notices == ()

    hardware.lay_out({CROOK: DEFAULT_PARK.start})
    hands.start(user, ["Ada", "Ben", "Noor"])
    hardware.lay_out({CROOK: DEFAULT_PARK.start, Counter.RED: Square(0, 1)})
    user.wait(1)
    assert record(user).endswith("place red a2\n")


def test_a_name_is_shown_as_typed_whatever_it_holds(visit, hands):
    user = visit()
    hands.start(user, ["[b]{0}%s[/color]", "&bl;\\n"])
    user.restart()
    user.draw_frame()
    assert {"[b]{0}%s[/color]", "&bl;\\n"} <= set(user.texts)


@pytest.mark.parametrize(("pause", "placed"), [(0.05, 0), (1.4, 0), (1.6, 1)])
def test_a_second_tap_does_not_press_what_appears_under_it(visit, hands, pause, placed):
    user = visit()
    hands.start(user, ["Ada", "Ben"])
    hands.play_until(user, prompts.CatchScene, Random(1))
    spot, before = centre(min(hands.board_of(user).lit)), record(user).count("\nplace ")
    user.touch(spot, pause=pause)
    user.touch(spot, patient=False)
    assert record(user).count("\nplace ") == before + placed


def test_nothing_moves_while_the_app_is_waiting(visit, hands):
    user = visit()
    hands.start(user, ["Ada", "Ben"])
    hands.play_until(user, prompts.ConfirmCatch, Random(1))
    side = hands.board_of(user).pressed
    user.tap("undo", "They are in place")
    user.sim.tap(Tilt(side))
    user.display.show(user.sim.view)
    user.display.show_latest()
    motion = user.display.stage.motion
    assert "confetti" in motion.tweens
    motion.finish()
    user.display.stage.refresh()
    assert motion.tweens == {}


def test_on_the_full_board_the_apps_die_and_cards_need_no_touch_until_the_finale(visit, hands):
    user, taps = visit(Build.FULL), []
    sim, world = user.sim, World(user.sim.hardware)
    hands.start(user, ["Ada", "Ben", "Noor"], app_die=True, app_cards=True, all_pips=True)
    sim.station.on_event.append(lambda event, now: isinstance(event, GameEvent) and taps.append(event))
    sim.actors += [world, People(sim.station.view, sim.station.post, world, seed=1)]
    sim.wait(3000, until=lambda: sim.view.game.over and not sim.view.game.scene)
    user.wait()
    assert "Turn them up" in user.targets
    assert taps == []


def test_a_near_miss_while_putting_a_detective_elsewhere_keeps_the_card(visit, hands):
    user = visit()
    hands.start(user, ["Ada", "Ben"])
    hands.play_until(user, prompts.ConfirmCatch, Random(1))
    before = hands.game_of(user)
    hands.tap_square(user, before.board.position[before.placing.detective])
    hands.tap_square(user, min(DEFAULT_PARK.raised))
    assert (hands.game_of(user).cards, hands.game_of(user).prompt) == (before.cards, before.prompt)
    user.touch(centre(before.board.position[before.placing.detective]), centre(min(before.board.lit)))
    assert record(user).endswith(f"place {before.placing.detective} {min(before.board.lit)}\n")


@pytest.mark.parametrize(("square", "ticked"), [(Square(0, 1), True), (Square(0, 0), False)])
def test_the_board_has_no_tick_while_a_square_is_objected_to(visit, hands, square, ticked):
    user = visit(Build.FULL)
    hands.start(user, ["Ada", "Ben"])
    user.sim.hardware.lay_out({CROOK: DEFAULT_PARK.start, Counter.RED: square})
    user.wait(2)
    pictures = [getattr(mark, "svg", None) for mark in user.display.stage.page.marks]
    assert (artwork("check", theme.WHITE) in pictures) == ticked
