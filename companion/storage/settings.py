"""settings.json: calibrations, preferences, and what each game keeps. docs/saved-data.md lists the keys."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from msgspec import field
from msgspec.structs import asdict, fields

from companion.colours import COLOURS, SEAT_COLOURS
from companion.frozen import Frozen, replace
from companion.language import LANGUAGES, Wording
from companion.pins import PanelPins
from companion.rules.catalogue import Catalogue
from companion.rules.settings import list_of, number_up_to, one_of
from companion.sensing.grid_calibration import GridCalibration
from companion.sensing.tilt_calibration import TiltCalibration
from companion.storage.text_files import BadFile

SETTINGS_NAME = "settings.json"
SETTINGS_VERSION = 1

SPEECH_LEVELS = ("off", "important", "everything")
LOUDEST = 5


class NewerSettings(BadFile):
    """Written by a later release."""


class Settings(Frozen):
    welcomed: bool = False  # The owner has said which park is on the table.
    explain: bool = True  # New players get each new situation explained.
    lock: bool = False  # Settings and deleting ask for a grown-up.
    language: str = "en"
    speech: str = "everything"
    effects: bool = True
    volume: int = 4  # From 0, which is silent, to LOUDEST.
    board_turn: int = 0  # Quarter turns clockwise from north at the top.
    colours: tuple[str, ...] = SEAT_COLOURS[:4]  # Of the owner's four detectives.
    dim_after: int = 300  # Seconds; 0 means never.
    upside_down: bool = False  # The whole picture, and touches with it.
    pins: PanelPins = field(default_factory=PanelPins)
    tilt_calibration: TiltCalibration | None = None
    grid_calibration: GridCalibration | None = None
    of_games: Mapping[str, Any] = field(default_factory=dict)  # As in the file; see `GameSetting`.

    @property
    def piece_colours(self) -> dict[str, str]:
        """From what records call each detective to its colour in the owner's box."""
        return dict(zip(SEAT_COLOURS, self.colours, strict=False))

    @property
    def wording(self) -> Wording:
        """Of the table's screen and voice."""
        return Wording(self.language, self.piece_colours)


def settings_bytes(settings: Settings) -> bytes:
    text = json.dumps(settings_to_dict(settings), indent=1, ensure_ascii=False)
    return f"{text}\n".encode(errors="backslashreplace")  # Half a surrogate pair becomes its JSON escape.


def settings_to_dict(settings: Settings) -> dict[str, Any]:
    return {
        "version": SETTINGS_VERSION,
        **{entry.name: getattr(settings, entry.name) for entry in fields(Settings) if entry.name in _READERS},
        **settings.of_games,
        "pins": asdict(settings.pins),
        "tilt_calibration": settings.tilt_calibration and settings.tilt_calibration.to_dict(),
        "grid_calibration": settings.grid_calibration and settings.grid_calibration.to_dict(),
    }


def settings_from_dict(stored: Any) -> Settings:
    """The games' own keys are not checked until `for_games`."""
    if not isinstance(stored, dict) or type(stored.get("version")) not in (int, float):
        raise BadFile('has no "version" that is a number')
    if stored["version"] > SETTINGS_VERSION:
        raise NewerSettings(f"has version {stored['version']}; this release reads up to {SETTINGS_VERSION}")
    # A file from before there were effects was silent unless it said otherwise, and stays so.
    was_silent = "effects" not in stored and str(stored.get("speech") or "off").strip().lower() == "off"
    settings = Settings(speech="off", effects=False) if was_silent else Settings()
    for key, read in _READERS.items():
        if stored.get(key) is not None:
            with _reading(key):
                settings = replace(settings, **{key: read(stored[key])})
    others = {key: value for key, value in stored.items() if key not in (*_READERS, "version")}
    for key, value in others.items():
        with _reading(key):
            json.dumps([[value]], indent=1, allow_nan=False)  # It must be possible to write it back.
    return replace(settings, of_games=others)


def for_games(settings: Settings, catalogue: Catalogue) -> Settings:
    """With every key of these games, checked. Keys that another release wrote stay. Raises `BadFile`."""
    of_games = dict(settings.of_games)
    for setting in (setting for game in catalogue.values() for setting in game.settings):
        with _reading(setting.key):
            of_games[setting.key] = setting.write(setting.of(settings))
    return replace(settings, of_games=of_games)


def changed(settings: Settings, changes: Mapping[str, Any], catalogue: Catalogue) -> Settings:
    """Each change names a field or a `GameSetting`. Raises `BadFile` for a value out of range."""
    declared = {setting.key: setting for game in catalogue.values() for setting in game.settings}
    if unknown := changes.keys() - declared.keys() - asdict(settings).keys():
        raise BadFile(f'"{min(unknown)}": there is no such setting')
    for key, value in changes.items():
        with _reading(key):
            if key in declared:
                settings = replace(settings, of_games={**settings.of_games, key: declared[key].write(value)})
            else:
                settings = replace(settings, **{key: value})
            stored = settings_to_dict(settings)
        # Read back, so that the app holds exactly what the next start will find in the file.
        settings = settings_from_dict(stored)
    return for_games(settings, catalogue)


@contextmanager
def _reading(key: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise BadFile(f'"{key}": {error}') from None


def _colours(names: Any) -> tuple[str, ...]:
    colours = list_of(one_of(*COLOURS), 4, 4)(names)
    if len(set(colours)) < len(colours):
        raise ValueError("each detective needs a colour of its own")
    return colours


def _pins(pins: Any) -> PanelPins:
    parts = asdict(PanelPins())
    if not isinstance(pins, dict) or not pins.keys() <= parts.keys():
        raise ValueError(f"must give pin numbers for some of {', '.join(parts)}")
    return PanelPins(**{part: None if pin is None else number_up_to(27)(pin) for part, pin in pins.items()})


_READERS: dict[str, Callable[[Any], Any]] = {
    "welcomed": one_of(False, True),
    "explain": one_of(False, True),
    "lock": one_of(False, True),
    "language": one_of(*LANGUAGES),
    "speech": one_of(*SPEECH_LEVELS),
    "effects": one_of(False, True),
    "volume": number_up_to(LOUDEST),
    "board_turn": number_up_to(3),
    "colours": _colours,
    "dim_after": number_up_to(24 * 3600),
    "upside_down": one_of(False, True),
    "pins": _pins,
    "tilt_calibration": TiltCalibration.from_dict,
    "grid_calibration": GridCalibration.from_dict,
}
