"""Bugs to plant in the app, one at a time, to see that the soaks' checks can fail.

Each is a wrong behaviour at a public seam, so it outlives changes behind that seam.
Never drop one because it escapes.
"""

from collections.abc import Callable
from contextlib import nullcontext

from companion.sim.bugs import in_games, in_storage, in_the_process, in_the_station

# By the soak that should notice them.
FOR_THE_SOAK = in_games.BUGS | in_the_station.BUGS | in_storage.BUGS
FOR_THE_REAL_PROCESS, FOR_PHONES = in_the_process.BUGS, in_the_process.PHONE_BUGS
BUGS = FOR_THE_SOAK | FOR_THE_REAL_PROCESS | FOR_PHONES


def call_with(bug: str | None, function: Callable[..., object], *args: object) -> None:
    """For an `AppProcess`, where the bug must be planted anew."""
    with BUGS[bug].planted() if bug else nullcontext():
        function(*args)
