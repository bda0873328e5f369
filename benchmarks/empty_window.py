"""What the app is measured against: python -m benchmarks.empty_window [bare|tuned]."""

import os
import sys


def bare_window(*, tuned: bool) -> None:
    """An empty Kivy app of our size: as Kivy comes, or `tuned` with the leaner settings that the app uses."""
    if tuned:
        from companion.ui.kivy_setup import prepare_kivy

        prepare_kivy((800, 480))
    else:
        os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1", KIVY_NO_CONSOLELOG="1")
        os.environ.update(KCFG_GRAPHICS_WIDTH="800", KCFG_GRAPHICS_HEIGHT="480")
    from kivy.app import App
    from kivy.clock import Clock
    from kivy.core.window import Window
    from kivy.uix.widget import Widget

    from companion.devices.systemd import notify

    def first_frame(_window: object) -> None:
        Window.unbind(on_flip=first_frame)
        Clock.schedule_once(lambda _seconds: notify("READY=1"))

    Window.bind(on_flip=first_frame)
    type("Bare", (App,), {"build": lambda self: Widget()})().run()


if __name__ == "__main__":
    bare_window(tuned=sys.argv[1] == "tuned")
