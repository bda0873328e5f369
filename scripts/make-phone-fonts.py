"""Cut the screen's fonts down to Latin letters for the phones, which have their own fonts for other names."""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from companion.ui import theme

STATIC = Path(__file__).parent.parent / "companion/web/static"
LATIN = [
    *range(0x20, 0x7F),
    *range(0xA0, 0x180),
    *range(0x218, 0x21C),
    *range(0x2009, 0x2030),
    *map(ord, "ẞ€−"),
]

for source, name in ((theme.FONT, "medium"), (theme.BOLD_FONT, "bold")):
    font = TTFont(source, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=["kern"], name_IDs=["*"]))
    subsetter.populate(unicodes=LATIN)
    subsetter.subset(font)
    font.flavor = "woff"
    font.save(STATIC / f"font-{name}.woff")
