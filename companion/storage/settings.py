"""settings.json: calibrations, preferences, and what each game keeps. docs/saved-data.md lists the keys."""

import json
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Any

from msgspec import ValidationError, field
from msgspec.structs import asdict, fields

from companion.colours import COLOURS, SEAT_COLOURS
from companion.frozen import Frozen, replace
from companion.language import LANGUAGES, LanguageName, Text, Wording, _, ngettext, pgettext
from companion.pins import PanelPins
from companion.questions import ON_OR_OFF, Question, questions_of
from companion.rules.catalogue import Catalogue
from companion.sensing.grid_calibration import GridCalibration
from companion.sensing.tilt_calibration import TiltCalibration
from companion.storage.text_files import BadFile
from companion.stored import between, check_version, checked

SETTINGS_NAME = "settings.json"
SETTINGS_VERSION = 1

LOUDEST = 5

_WAITS: dict[int, Text] = {
    60 * count: ngettext("{count} minute", "{count} minutes", count).format(count=count)
    for count in (1, 5, 15)
}


class Settings(Frozen):
    """A field's type says what the file may hold, and its `Question` how a screen asks for it."""

    welcomed: bool = False  # The owner has said which park is on the table.
    explain: Annotated[
        bool,
        Question(
            _("Explain first games"),
            ON_OR_OFF,
            _("A new player gets a lesson of two minutes before the game."),
        ),
    ] = True
    lock: Annotated[
        bool,
        Question(
            _("Grown-ups' lock"),
            ON_OR_OFF,
            _("Settings, deleting and merging first ask for a sum such as 17 × 6."),
        ),
    ] = False
    language: Annotated[str, Question(_("Language"), {code: LanguageName(code) for code in LANGUAGES})] = "en"
    speech: Annotated[
        str,
        Question(
            _("Spoken prompts"),
            {
                "off": pgettext("setting", "Off"),
                "important": _("Important only"),
                "everything": _("Everything"),
            },
        ),
    ] = "everything"
    voice: Annotated[
        str,
        # Translators: the natural voice sounds like a person, and the simple one like a machine.
        Question(
            _("Voice"),
            {
                "automatic": pgettext("kind of voice", "Automatic"),
                "natural": pgettext("kind of voice", "Natural"),
                "simple": pgettext("kind of voice", "Simple"),
            },
        ),
    ] = "automatic"
    robot_pace: Annotated[
        # Translators: A question, answered by Slowly, Steadily or Quickly.
        str, Question(_("Robots play"), {"slow": _("Slowly"), "steady": _("Steadily"), "quick": _("Quickly")})
    ] = "steady"
    # Translators: Sound effects.
    effects: Annotated[bool, Question(_("Effects"), ON_OR_OFF)] = True
    volume: Annotated[int, between(0, LOUDEST)] = 4  # 0 is silent.
    board_turn: Annotated[int, between(0, 3)] = 0  # Quarter turns clockwise from north at the top.
    colours: tuple[str, ...] = SEAT_COLOURS[:4]  # Of the owner's four detectives.
    dim_after: Annotated[  # Seconds.
        # Translators: A question, answered by a number of minutes or Never.
        int, between(0, 24 * 3600), Question(_("Dim the screen after"), _WAITS | {0: _("Never")})
    ] = 300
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
    def robot_seconds(self) -> float:
        """How long a robot waits before each of its moves."""
        return {"slow": 2.2, "steady": 1.2, "quick": 0.7}[self.robot_pace]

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
        **{key: getattr(settings, key) for key in _TYPES},
        **settings.of_games,
        "pins": asdict(settings.pins),
        "tilt_calibration": settings.tilt_calibration and settings.tilt_calibration.to_dict(),
        "grid_calibration": settings.grid_calibration and settings.grid_calibration.to_dict(),
    }


def settings_from_dict(stored: Any) -> Settings:
    """The games' own keys are not checked until `for_games`."""
    try:
        check_version(stored, SETTINGS_VERSION)
    except ValidationError:
        raise BadFile('has no "version" that is a number') from None
    # A file from before there were effects was silent unless it said otherwise, and stays so.
    was_silent = "effects" not in stored and str(stored.get("speech") or "off").strip().lower() == "off"
    settings = Settings(speech="off", effects=False) if was_silent else Settings()
    for key in _TYPES:
        if stored.get(key) is not None:
            with _reading(key):
                settings = replace(settings, **{key: _read(key, stored[key])})
    others = {key: value for key, value in stored.items() if key not in (*_TYPES, "version")}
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


def _read(key: str, value: object) -> Any:
    if key == "colours":
        colours = tuple(_word(name, COLOURS) for name in checked(value, tuple[str, str, str, str]))
        if len(set(colours)) < len(colours):
            raise ValueError("each detective needs a colour of its own")
        return colours
    if calibration := _CALIBRATIONS.get(key):
        return calibration.from_dict(value)
    is_switch = isinstance(getattr(_USUAL, key), bool) and value in (0, 1)
    found = checked(bool(value) if is_switch else value, _TYPES[key])
    return _word(found, _QUESTIONS[key].answers) if isinstance(found, str) and key in _QUESTIONS else found


def _word(typed: str, words: Collection[str]) -> str:
    word = next((word for word in words if word.lower() == typed.strip().lower()), None)
    if word is None:
        raise ValueError(f"must be one of {', '.join(words)}")
    return word


_TYPES = {entry.name: entry.type for entry in fields(Settings) if entry.name != "of_games"}
_USUAL = Settings()
_QUESTIONS = questions_of(Settings)
_CALIBRATIONS: dict[str, type[TiltCalibration | GridCalibration]] = {
    "tilt_calibration": TiltCalibration,
    "grid_calibration": GridCalibration,
}
