"""The app's own threads, pyserial, a pseudo-terminal and the unchanged firmware, in real time."""

import time

from companion.devices.link import SquareLink
from companion.games.highly_suspect.coach.hints import hint
from companion.games.highly_suspect.rules.counters import CROOK, slide
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.state import (
    HIGHLY_SUSPECT,
    Options,
    Player,
    Setup,
    usual_detectives,
)
from companion.games.highly_suspect.session.view import PutElsewhere, PutOnEdge, TiltBoard, TurnUpCards
from companion.games.listed import GAMES
from companion.grid import SIDES
from companion.sim.hardware import Build, Hardware
from companion.station.devices import Devices
from companion.station.station import Station
from companion.station.threads import Threads
from companion.table.events import StartGame
from companion.table.table import Table
from tests.firmware.rig import FirmwareRig

PLAYERS = (Player("Ada", usual_detectives(0, 2)), Player("Ben", usual_detectives(1, 2)))


def test_a_whole_game_is_followed_through_the_firmware_with_no_touch_and_no_imu(tmp_path):
    hardware, real = Hardware(Build.FULL, time.monotonic, seed=5), {CROOK: DEFAULT_PARK.start}
    station = Station(Table(tmp_path, GAMES, new_seed=lambda: 3))
    threads = Threads(station)

    def game_once_it_shows_the_real_board():
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline:
            game = station.view().game
            if game and game.sensing and game.checked and game.board.position == real:
                return game
            time.sleep(0.01)
        raise AssertionError(f"the table has {real}, the app {station.view()}")

    hardware.lay_out(real)
    with FirmwareRig(hardware.grid) as rig:
        station.post(hardware.calibrated())
        station.post(
            StartGame(HIGHLY_SUSPECT, Setup(PLAYERS, DEFAULT_PARK, Options(app_die=True, app_cards=True)))
        )
        station.connect(Devices(link=SquareLink(list_ports=rig.list_ports)))
        threads.start_table()
        threads.start_feeds()
        try:
            for move in range(200):
                match (game := game_once_it_shows_the_real_board()).prompt:
                    case PutOnEdge(detective) | PutElsewhere(detective):
                        real = real | {
                            detective: min(game.board.lit, key=lambda s: (s.distance(real[CROOK]), s))
                        }
                    case TiltBoard():
                        sides = [*hint(station.table.activity.state).line[:1], *SIDES[move % 4 :], *SIDES]
                        real = next(
                            after for side in sides if (after := slide(DEFAULT_PARK, real, side)) != real
                        )
                    case _:
                        break
                hardware.lay_out(real)
        finally:
            threads.stop()
    assert isinstance(game.prompt, TurnUpCards)
    assert max(game.cards) >= 3
