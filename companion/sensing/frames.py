"""One scan of the whole sensor grid, and what its numbers mean."""

from typing import NamedTuple

from companion.language import Text, _

FULL_SCALE = 65535  # 3.3 V
COUNTS_PER_MT = 179  # A 49E gives about 9 mV/mT at 3.3 V.
# No counter drives a sensor this close to a supply rail: beyond these it is unpowered, shorted or cut off.
LOWEST_LIVE, HIGHEST_LIVE = 6000, FULL_SCALE - 6000
ZERO_RANGE_MT = 18  # A 49E's data sheet puts its zero within 10 % of half the supply.
# Erratum RP2040-E11: each of these four 12-bit codes spans several millivolts, and so hides the noise.
FLAT_CODES = tuple(code << 4 | code >> 8 for code in (511, 1535, 2559, 3583))


class Frame(NamedTuple):
    """Sizes and order are those of the wiring, which may be turned or mirrored against the board."""

    t: float
    number: int
    columns: int
    rows: int
    values: tuple[int, ...]  # Row by row, 0 to FULL_SCALE.


def size_problem(frame: Frame, columns: int, rows: int) -> Text | None:
    """What to tell people if these sensors cannot lie under a park of that size."""
    if sorted((frame.columns, frame.rows)) == sorted((columns, rows)):
        return None
    # Translators: Both are sizes, like "9x9".
    return _(
        "The Pico reads {found} squares, but the park has {wanted}. "
        "Choose another park, or set the Pico up under Settings, System."
    ).format(found=f"{frame.columns}x{frame.rows}", wanted=f"{columns}x{rows}")
