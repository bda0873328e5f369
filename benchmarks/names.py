"""What drawing a name in another script costs: `python -m benchmarks.names`. Times are CPU time."""

import os
import resource
import statistics
import time

from companion.ui.kivy_setup import has_display, prepare_kivy

NAMES = {"Latin": "Ada", "Korean": "지우", "Arabic": "نور", "Devanagari": "क्षितिज", "Emoji": "🦊"}


def main() -> None:
    if not has_display():
        os.environ["SDL_VIDEODRIVER"] = "offscreen"
    prepare_kivy((800, 480))
    from kivy.core.window import Window  # noqa: F401 - Kivy's text needs it

    from companion.ui import theme
    from companion.ui.text_fitting import fit_text
    from companion.ui.text_lines import draw_line

    def milliseconds(sentence: str) -> float:
        began = time.process_time()
        lines, pixels, _whole = fit_text(sentence, 600, 68, theme.SENTENCE, theme.SMALL, True, 1)
        for line in lines:
            draw_line(line, pixels, True, theme.INK)
        return 1000 * (time.process_time() - began)

    print("Script      First sentence  Later ones  Peak memory")
    for script, name in NAMES.items():
        first, *later = (milliseconds(f"{name}, tilt the board {count} times") for count in range(21))
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{script:<12}{first:>11.0f} ms{statistics.median(later):>9.1f} ms{megabytes:>10.0f} MB")


if __name__ == "__main__":
    main()
