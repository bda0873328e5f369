"""Our own park. It is not the published board, whose raised squares we do not know.

docs/computer-players.md says how it was chosen. It looks the same from all four sides.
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
