"""Names as long as a player may have."""

LONG_NAMES = (
    "Maximiliane-Sophie",
    "Bartłomiej Kamiński",
    "Großmutter Waltraud",
    "Konstantinos Angelos",
    "Mary Ann O'Sullivan",
)
