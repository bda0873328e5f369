"""The installation's progress, in large letters on the Pi's text console."""

import textwrap
import time
from dataclasses import dataclass
from enum import Enum

from console import GREEN, GREY, MARGIN, RED, WHITE, YELLOW, Lines, keep_showing, plain


class Step(Enum):
    START = "Start the computer"
    NETWORK = "Find the internet and the time"
    PACKAGES = "Fetch parts for the screen and sound"
    APP = "Install the games"
    TRY = "Try them out"
    VOICE = "Fetch the voice"
    RESTART = "Restart"


@dataclass
class Progress:
    step: Step = Step.START
    advice: str = ""  # What is wrong, and what to do about it.
    detail: str = ""  # The installer's latest line.
    failed: bool = False


def lines(progress: Progress, seconds: float, columns: int, rows: int) -> Lines:
    width = columns - 2 * len(MARGIN)
    title = "could not be set up" if progress.failed else "is setting itself up"
    result = [(GREY, ""), (WHITE, f"Table Companion {title}"), (GREY, "")]
    present = list(Step).index(progress.step)
    for number, step in enumerate(Step):
        if number < present:
            result.append((GREEN, f"  done  {step.value}"))
        elif number > present:
            result.append((GREY, f"        {step.value}"))
        elif progress.failed:
            result.append((RED, f"FAILED  {step.value}"))
        else:
            result.append((WHITE, f"{'>' * (1 + int(seconds) % 4):>6}  {step.value}"))
    result.append((GREY, ""))
    advice = progress.advice or "There is nothing to do but wait. Leave the power on."
    wrapped = textwrap.wrap(advice, width, break_on_hyphens=False)
    result += [(YELLOW if progress.advice else WHITE, line) for line in wrapped]
    result.append((GREY, ""))
    detail = plain(progress.detail)
    if progress.failed:
        result += [(GREY, line) for line in textwrap.wrap(detail, width)]
    else:
        result += [(GREY, f"{seconds // 60:.0f} min so far"), (GREY, detail[:width])]
    return result[:rows]


def show(progress: Progress) -> None:
    start = time.monotonic()
    keep_showing(lambda columns, rows: lines(progress, time.monotonic() - start, columns, rows))
