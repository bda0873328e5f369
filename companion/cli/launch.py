"""Opening the app: the table, its devices and the window, wired together."""

import gc
import logging
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from ctypes import CDLL
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING, Any

import click

from companion.cli.appliance import Appliance
from companion.cli.failed_starts import counting_failed_starts
from companion.cli.options import BadInput
from companion.cli.phones import FixedAddress, PhoneSwitch
from companion.frozen import replace
from companion.games.listed import GAMES
from companion.station.search_process import SearchProcess
from companion.station.station import Station
from companion.station.threads import Threads
from companion.storage.files import AlreadyRunning, FolderLock
from companion.table.commands import Command
from companion.table.events import ScreenFailed
from companion.table.preferences import begin_in_system_language
from companion.table.table import Table
from companion.ui.kivy_setup import has_display, prepare_kivy
from companion.ui.page import Page

if TYPE_CHECKING:
    from companion.station.devices import Devices
    from companion.ui.app import Display

# After each call to SQLite or a sensor, a thread waits this long for a busy one. Python's own is 0.005.
SWITCH_SECONDS = 0.001
NO_DISPLAY = """There is no display to open the app on (DISPLAY is not set).
These commands need none: replay, export, import, history, tilts, record, scenario, soak, match, template,
flash, screenshots, sound and doctor. See `companion --help`."""


class DeviceSource:
    """Where the devices come from: this computer's own, unless a subclass simulates them."""

    simulated = False
    voices_dir: Path | None = None  # Another data folder, whose voices are borrowed.
    draw_side: Callable[[Page], None] | None = None

    def new_seed(self) -> int:
        return SystemRandom().getrandbits(62)

    def start(self, station: Station, display: "Display") -> "Devices":
        """Called after the first frame, which need not wait for the drivers to be imported."""
        from companion.station.devices import Devices

        return Devices.of_this_computer(station.view().settings.pins)


def launch(
    data_dir: Path,
    source: DeviceSource,
    *,
    size: tuple[int, int],
    fullscreen: bool = False,
    phones: str | None = None,
) -> None:
    address = None if phones is None else FixedAddress(phones)
    if not has_display():
        raise BadInput(NO_DISPLAY)
    try:
        lock = FolderLock(data_dir)
    except AlreadyRunning as error:
        raise click.ClickException(str(error)) from None
    logging.basicConfig(format="%(levelname)s %(name)s: %(message)s")
    logging.disable(logging.INFO)  # Kivy turns its own logger up.
    prepare_kivy(size, fullscreen=fullscreen)
    try:
        _run(data_dir, source, address, fullscreen=fullscreen)
    finally:
        lock.release()


def _run(data_dir: Path, source: DeviceSource, address: FixedAddress | None, *, fullscreen: bool) -> None:
    window = _open_window()
    from companion.ui.app import CompanionApp, Display
    from companion.ui.orientation import Orientation

    appliance = Appliance(data_dir, simulate=source.simulated, close_app=lambda: app.stop_soon())

    searches = SearchProcess(shared="companion.games.listed:GAMES")
    window.bind(on_touch_up=lambda *_touch: searches.get_ready())  # Whoever is there may soon want a hint.

    def dim(dimmed: bool) -> None:
        appliance.dim(dimmed)
        if dimmed:
            searches.rest()

    def first_screen() -> Display:
        display = Display(station.view(), station.send, GAMES, draw_side=source.draw_side, on_dim=dim)
        display.size = window.size  # Which draws it.
        return display

    with counting_failed_starts(data_dir) as resume:
        begin_in_system_language(data_dir, GAMES, os.environ)
        now = time.monotonic()
        station = Station(
            Table(
                data_dir,
                GAMES,
                now=now,
                new_seed=source.new_seed,
                computer=replace(appliance.computer, ask=searches.ask),
                resume=resume,
                phones_on=address is not None,
            )
        )
        if address:
            address.print_link(station.view())
        try:
            display = first_screen()
        except Exception:
            logging.getLogger(__name__).exception("the first screen failed")
            station.work(Command(ScreenFailed()), now)
            display = first_screen()
    threads, phones = Threads(station), PhoneSwitch(station, address)
    station.screen_is_behind, display.on_drawn = display.is_behind, station.wake
    station.on_view += [
        lambda view: display.show(view, unasked=station.unasked),
        Orientation(station.view(), fullscreen=fullscreen).show,
        appliance.note,
    ]

    def start_sound() -> None:
        from companion.station.sound import Sound

        sound = Sound(data_dir, station.view(), station.post, GAMES, source.voices_dir)
        display.sound_through(sound.show)
        app.bind(on_stop=lambda _app: sound.close())  # Before Kivy shuts SDL down.

    def watch_network() -> None:
        from companion.station.network_feed import NetworkFeed

        station.feeds.append(NetworkFeed(station, may_change=appliance.installed))

    def start_devices() -> None:
        appliance.ready()
        station.connect(source.start(station, display))
        watch_network()
        start_sound()
        gc.freeze()  # What start-up made lives on, so no later collection need pause over it.
        gc.enable()
        _return_free_memory()
        threads.start_feeds()
        phones.follow()
        appliance.started(station.post)

    def each_second() -> None:
        appliance.feed_watchdog(threads.table_busy_for)
        appliance.watch_touch(station.post)

    app: CompanionApp = CompanionApp(
        display,
        on_first_frame=start_devices,
        each_second=each_second,
    )
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, lambda *_signal: app.stop_soon())
    sys.setswitchinterval(SWITCH_SECONDS)
    threads.start_table()
    try:
        app.run()
    finally:
        phones.close()
        threads.stop()


def _return_free_memory() -> None:
    """The C library would keep about a megabyte that start-up has finished with. Only glibc has this."""
    with suppress(AttributeError, OSError):
        CDLL("libc.so.6").malloc_trim(0)


def _open_window() -> Any:
    try:
        from kivy.core.window import Window
    except SystemExit:
        Window = None  # noqa: N806
    if Window is None:
        raise BadInput(NO_DISPLAY.replace("DISPLAY is not set", "it refused a window with OpenGL"))
    return Window
