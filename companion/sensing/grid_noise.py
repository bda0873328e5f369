"""How much the square sensors' readings jump from frame to frame."""

import math
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from companion.language import Text, _
from companion.sensing.frames import FULL_SCALE

NOISE_FRAMES = 30
# A counter is seen from 63 mV. With more noise than this, an empty square would reach that now and then.
MOST_NOISE_MV = 14
_MV_PER_COUNT = 3300 / FULL_SCALE


def noise_mv(frames: Sequence[Sequence[int]]) -> float:
    """The rms of the median sensor, so that counters which move and sensors which are dead do not count."""
    histories = zip(*frames, strict=True)
    jumps = median(sum((b - a) ** 2 for a, b in pairwise(history)) for history in histories)
    return math.sqrt(jumps / (2 * (len(frames) - 1))) * _MV_PER_COUNT


def too_noisy(millivolts: float) -> Text | None:
    if round(millivolts) <= MOST_NOISE_MV:
        return None
    return _("The square sensors have {noise} mV of noise. Check their supply and ground.").format(
        noise=round(millivolts)
    )
