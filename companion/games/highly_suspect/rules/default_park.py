"""The garden: the park of a record that has no rows.

It is our own, not the published board, whose raised squares we do not know.
"""

from companion.games.highly_suspect.rules.park import Park

DEFAULT_PARK = Park.from_rows(
    [
        "...X.....",
        ".X.....X.",
        "....X....",
        "........X",
        "..X.C.X..",
        "X........",
        "....X....",
        ".X.....X.",
        ".....X...",
    ]
)
