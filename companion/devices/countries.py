"""The world's countries, as the system's iso-codes package names them."""

import gettext
import json
from functools import cache
from pathlib import Path

from companion.language import Message, Wording

LIST = Path("/usr/share/iso-codes/json/iso_3166-1.json")


class CountryName(Message):
    english: str

    def worded(self, wording: Wording) -> str:
        return _names(wording.language).gettext(self.english)


def countries() -> dict[str, Message]:
    """By their two letters. Empty without that package."""
    try:
        listed = json.loads(LIST.read_bytes())["3166-1"]
    except (OSError, ValueError):
        return {}
    return {one["alpha_2"]: CountryName(one.get("common_name", one["name"])) for one in listed}


@cache
def _names(language: str) -> gettext.NullTranslations:
    return gettext.translation("iso_3166-1", "/usr/share/locale", [language.replace("-", "_")], fallback=True)
