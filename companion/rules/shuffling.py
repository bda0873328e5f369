"""Going through many numbered things in a mixed order, with nothing to remember but a count."""

from math import gcd


def shuffled(number: int, count: int) -> int:
    """Any `count` numbers in a row give each of `range(count)` once, and neighbours land far apart."""
    stride = count * 618_033_988_749 // 10**12  # The golden section.
    while gcd(stride, count) != 1:
        stride += 1
    return number * stride % count
