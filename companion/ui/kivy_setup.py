"""What must be settled before Kivy is first imported."""

import os
import sys
from pathlib import Path
from tempfile import gettempdir


def has_display() -> bool:
    return sys.platform != "linux" or any(os.environ.get(name) for name in ("DISPLAY", "SDL_VIDEODRIVER"))


def prepare_kivy(size: tuple[int, int], *, fullscreen: bool = False) -> None:
    os.environ.update(
        KIVY_NO_ARGS="1",
        KIVY_NO_CONFIG="1",  # With no configuration or log file, Kivy writes nothing.
        KIVY_NO_FILELOG="1",
        KIVY_LOG_MODE="PYTHON",
        KIVY_HOME=str(Path(gettempdir()) / "table-companion-kivy"),
        KIVY_IMAGE="sdl2",
        KIVY_TEXT="sdl2",
        KIVY_WINDOW="sdl2",
        SDL_MOUSE_FOCUS_CLICKTHROUGH="1",  # Or SDL drops the touch that gives the window the focus.
    )
    from kivy.config import Config

    for provider in Config.options("input"):  # With more than one, each tap arrives twice.
        Config.remove_option("input", provider)
    Config.set("input", "mouse", "mouse,disable_multitouch")
    Config.set("kivy", "exit_on_escape", "0")
    Config.set("kivy", "kivy_clock", "interrupt")  # A new view need not wait for the next frame.
    Config.set("graphics", "multisamples", "0")  # Textures come with smooth edges.
    Config.set("graphics", "width", str(size[0]))
    Config.set("graphics", "height", str(size[1]))
    if fullscreen:
        Config.set("graphics", "fullscreen", "auto")
        Config.set("graphics", "show_cursor", "0")
