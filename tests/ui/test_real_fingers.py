"""A tap means what the person saw. In a real window, with real touch events."""

import ctypes
import struct
from random import Random

import pytest

from companion.games.highly_suspect.rules.actions import Tilt
from companion.games.highly_suspect.rules.counters import CROOK
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.session import view as prompts
from companion.games.listed import GAMES
from companion.games.purrrlock.session.events import GoOn
from companion.grid import Side, Square
from companion.sdl import sdl
from companion.sim.hardware import Build
from companion.storage.records import parse_record
from companion.table.commands import Command
from companion.table.events import ContinueGame, StartGame, StartPuzzle, TiltSensed
from tests.games.highly_suspect.screens.touching import centre, record

PLACES = "place red a2, place blue i3, place green g1, place yellow b9"
PARK = "game highly-suspect, player Ada, player Ben"
CARDS = "game purrrlock, player Ada, player Ben, player Noor"


def begin(visit, lines, build=Build.SCREEN):
    from companion.sim.tours.history import remember

    user, play = visit(build), parse_record("\n".join(lines.split(", ")), GAMES)
    if play.actions:
        remember(user, [play])
        user.sim.tap(ContinueGame(play.game.name))
        user.wait()
        user.tap("They are in place")
    else:
        user.sim.tap(StartGame(play.game.name, play.setup))
    user.wait(2)
    return user


def game(user):
    return user.sim.view.game


def twice(user, name, apart=1.0):
    spot = user.targets[name].box.centre if isinstance(name, str) else name
    user.touch(spot, pause=apart)
    user.touch(spot, patient=False)


def finger(user, kind, number, point):
    """As SDL reports a touchscreen's finger."""
    from kivy.base import EventLoop
    from kivy.core.window import Window

    from companion.ui.fingers import take_every_finger

    take_every_finger()
    x, y = user.display.stage.painter.to_window(*point)
    code = {"down": 0x700, "up": 0x701}[kind]
    event = struct.pack("IIqqff", code, 0, 1, number, x / Window.width, 1 - y / Window.height).ljust(
        56, b"\0"
    )
    assert sdl().SDL_PushEvent(ctypes.create_string_buffer(event)) == 1
    Window.mainloop()
    EventLoop.dispatch_input()
    user.wait(0.1)


def test_sdl_is_made_to_look_for_a_touchscreen_while_it_knows_none(visit):
    from companion.ui.fingers import look_for_a_touchscreen

    visit()
    sdl().SDL_GetError.restype = ctypes.c_char_p
    look_for_a_touchscreen(0)
    assert sdl().SDL_GetError().endswith(b"resetting")  # Its only sign of having listed them anew.


@pytest.mark.parametrize("apart", [0.1, 1.0, 1.4, 1.6, 2.0])
def test_a_secret_card_that_is_tapped_twice_is_entered_once(visit, apart):
    user = begin(visit, f"{CARDS}, option referee on")
    user.tap("Ready")
    twice(user, "goose 9", apart)
    assert "clue" not in record(user)
    assert game(user).table.detectives[0].refereed


def test_ready_and_end_turn_count_once_and_the_spot_shows_that_it_is_not_ready(visit):
    user = begin(visit, CARDS)
    twice(user, "Ready")
    assert (game(user).table.turn, list(user.display.stage.touches.not_ready(user.sim.now))) == (
        0,
        [user.targets["End turn"].box],
    )
    twice(user, "End turn")
    assert game(user).table.turn == 1


def test_undo_and_keys_repeat_at_once(visit):
    user = begin(visit, CARDS)
    user.tap("Ready", "End turn", "End turn")
    twice(user, "undo", 0.1)
    assert game(user).table.turn == 0
    user.tap("menu", "More", "Somebody leaves or returns", "Ada", "New name", "A")
    twice(user, "n", 0.1)
    assert "Ann|" in user.texts


@pytest.mark.parametrize("apart", [1.0, 2.0, 2.9])
@pytest.mark.parametrize(("die", "roll"), [("real", 3), ("app", 1)])
def test_the_same_arrow_again_costs_nothing(visit, apart, die, roll):
    user = begin(visit, f"{PARK}, option die {die}, {PLACES}, roll {roll}")
    twice(user, "south", apart)
    assert record(user).count("tilt ") == 1


def test_the_same_arrow_counts_after_a_pause_or_a_new_roll(visit):
    user = begin(visit, f"{PARK}, {PLACES}, roll 2")
    twice(user, "south", 3.1)
    user.tap("roll 1", "south")
    assert record(user).count("tilt south") == 3


@pytest.mark.parametrize("apart", [1.0, 2.0])
def test_a_start_square_that_is_tapped_twice_takes_one_detective(visit, apart):
    user = begin(visit, PARK)
    twice(user, centre(Square(0, 1)), apart)
    user.touch(centre(Square(8, 2)))
    assert record(user).endswith("place red a2\nplace blue i3\n")


def test_a_tap_on_its_way_misses_what_another_player_has_changed(visit):
    user = begin(visit, CARDS)
    user.tap("Ready")
    user.wait(2)
    user.sim.station.work(Command(GoOn()), user.sim.now)
    user.wait()
    user.wait(0.5)
    user.touch(user.targets["End turn"].box.centre, pause=0, patient=False)
    user.touch(user.targets["menu"].box.centre, patient=False)
    assert (game(user).table.turn, "Menu" in user.texts) == (1, True)


def test_a_resting_hand_blocks_nothing_and_does_nothing(visit):
    user = begin(visit, f"{PARK}, {PLACES}, roll 3")
    undo, south = (user.targets[name].box.centre for name in ("undo", "south"))
    finger(user, "down", 1, undo)
    finger(user, "down", 2, (200, 200))
    for kind in ("down", "up"):
        finger(user, kind, 3, south)
    user.wait(5)
    finger(user, "up", 1, undo)
    finger(user, "up", 2, (245, 200))
    assert record(user).endswith("roll 3\ntilt south\n")


@pytest.mark.parametrize("start", ["a counter", "an arrow", "beside the board"])
def test_a_swipe_is_a_tilt_wherever_it_starts(visit, start):
    user = begin(visit, f"{PARK}, {PLACES}, roll 3")
    x, y = {
        "a counter": centre(DEFAULT_PARK.start),
        "an arrow": user.targets["north"].box.centre,
        "beside the board": (460, 250),
    }[start]
    user.touch((x, y), (x - 90, y))
    assert record(user).endswith("roll 3\ntilt west\n")


def test_no_drag_wins_a_card_and_a_correction_is_shown_and_spoken(visit):
    user = begin(visit, f"{PARK}, {PLACES}, roll 3, tilt south")
    position = game(user).board.position
    red, beside = position[game(user).setup.detectives[0]], position[CROOK].towards(Side.EAST)
    user.touch(centre(red))
    user.touch(centre(red), centre(beside))
    assert "correct" not in record(user)
    user.touch(centre(Square(2, 2)))
    said = "Moved on the screen: Red. Undo puts it back."
    assert record(user).endswith("correct red c3\n")
    assert said in user.texts
    assert any(said in line.text for line in user.display.stage.page.spoken)


@pytest.mark.parametrize("along", [0.03, 0.25, 0.97])
def test_the_whole_lit_side_takes_a_robots_tilt_and_the_others_take_none(visit, hands, along):
    user = begin(visit, f"{PARK}, computer Ada greedy, {PLACES}, roll 3")
    side = game(user).prompt.side
    assert [name for name in user.targets if name in list(Side)] == [side]
    box = user.targets[side].box
    assert max(box[2:]) > 300
    user.touch((box.x + box.width * along, box.y + box.height * along))
    assert record(user).endswith(f"tilt {side}\n")


def test_next_tapped_twice_after_a_puzzle_costs_no_star(visit):
    user = visit()
    user.sim.tap(StartPuzzle("highly-suspect", 1, "Ada"))
    user.wait(30)
    for side in user.sim.station.table.activity._puzzle.solution:
        user.sim.tap(Tilt(side))
    user.wait(10)
    twice(user, "next")
    assert (game(user).stop, game(user).slips) == (2, ())


def quickly(user, *names):
    for name in names:
        before = (user.sim.view.revision, user.display.stage.page.marks)
        user.touch(user.targets[name].box.centre, pause=0.4, patient=False)
        assert (user.sim.view.revision, user.display.stage.page.marks) != before, (
            f"the tap on {name} was lost"
        )


def test_a_quick_player_loses_no_tap_in_the_park(visit):
    user, chance = begin(visit, f"{PARK}, {PLACES}"), Random(4)
    for _turn in range(4):
        pips = chance.randint(1, 3)
        quickly(user, f"roll {pips}")
        for side in ("south", "north", "south")[:pips]:
            quickly(user, side)
    assert (game(user).turn, type(game(user).prompt)) == (4, prompts.RollDie)


def test_a_quick_player_loses_no_roll_after_a_sensed_tilt(visit):
    user = begin(visit, f"{PARK}, {PLACES}", Build.TILT)
    for side in (Side.SOUTH, Side.NORTH):
        quickly(user, "roll 1")
        user.sim.station.work(Command(TiltSensed(side)), user.sim.now)
        user.wait()
        user.wait(0.4)
    assert game(user).turn == 2


def test_a_quick_player_loses_no_tap_with_the_referee(visit):
    user = begin(visit, "game purrrlock, player Ada, player Ben, player Noor, option referee on")
    user.tap("Ready")
    for hour in (1, 2, 3):
        user.tap(f"crow {hour}", "check", f"rat {hour}", f"dog {hour}")
    user.wait(2)
    for hour in (5, 8):
        quickly(user, f"toad {hour}", f"toad {hour + 1}", "End turn")
    assert game(user).table.turn == 2


def test_a_quick_player_loses_no_tap_with_dealt_cards(visit):
    user = begin(visit, f"{CARDS}, option cards app")
    for seat in range(2):
        first, second, *_rest = game(user).table.detectives[seat].hand
        quickly(user, str(first), str(second))
        while "End turn" not in user.targets:
            user.wait(0.4)
        quickly(user, "End turn")
    assert game(user).table.turn == 2
