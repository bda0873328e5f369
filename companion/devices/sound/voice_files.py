"""Piper's voices in the data folder: finding one for a language, and fetching ours."""

import hashlib
import os
import re
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from companion.devices.sound.mixer import SoundError

VOICES_FOLDER = "voices"
_ENDINGS = (".onnx.json", ".onnx")  # In the order of installing, since `find_voice` looks for the model.


class PublishedVoice(NamedTuple):
    name: str
    credit: str  # For the recordings. CC BY demands it, here and under Version and licences.
    sha256: tuple[str, str] | None = None  # By `_ENDINGS`. Only where we have had the files in hand.
    garbles: bool = False  # Its users report that short sentences, as most of ours are, come out garbled.


_MLS = "Multilingual LibriSpeech by Pratap et al., CC BY 4.0"
# Most other voices were tuned from one whose recordings are for research only, and no free Polish one is
# known. The MLS models hold many speakers, of whom Piper always takes the default one.
VOICES = {
    "en": PublishedVoice(
        "en_US-ljspeech-medium",
        "LJ Speech, public domain",
        (
            "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
            "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
        ),
    ),
    "de": PublishedVoice("de_DE-mls-medium", _MLS, garbles=True),
    "es": PublishedVoice("es_ES-carlfm-x_low", "carlfm, public domain"),
    "fr": PublishedVoice("fr_FR-mls-medium", _MLS, garbles=True),
    "it": PublishedVoice("it_IT-serena-medium", "Serena by committa, CC BY 4.0"),
    "nl": PublishedVoice("nl_NL-alex-medium", "Alex, CC0"),
}


class FetchFailed(Exception):
    """The data folder is as it was."""


def piper_is_installed() -> bool:
    return find_spec("piper") is not None


def published_voice(language: str) -> PublishedVoice | None:
    return VOICES.get(_family(language))


def find_voice(data_dir: Path, language: str, choice: str = "automatic") -> Path | None:
    """A model named like `de_DE-thorsten-medium.onnx`, with its `.onnx.json`. The owner's beats ours.

    `choice` is the setting `voice`: "simple" finds none, and only "natural" finds one of ours that garbles.
    """
    if choice == "simple":
        return None
    ours = published_voice(language)
    our_model = data_dir / VOICES_FOLDER / f"{ours.name}.onnx" if ours else None
    models = [
        model
        for folder in (data_dir / VOICES_FOLDER, data_dir)
        if os.access(folder, os.R_OK | os.X_OK)
        for model in folder.glob("*.onnx")
        if _family(model.name) == _family(language) and Path(f"{model}.json").is_file()
    ]
    best = min(
        models,
        key=lambda model: (
            model == our_model,
            not model.name.startswith(language.replace("-", "_")),
            model.name,
        ),
        default=None,
    )
    return None if ours and ours.garbles and best == our_model and choice != "natural" else best


def fetch_voice(
    data_dir: Path,
    voice: PublishedVoice,
    download: Callable[[str, Path], None],
    try_out: Callable[[Path], None],
) -> None:
    """Unless it is there already, whole. `download` puts a voice's files in a folder.

    `try_out` makes a model speak, which is the only check of a voice that has no checksum.
    """
    folder = data_dir / VOICES_FOLDER
    try:
        if not _fault(folder, voice, try_out):
            return
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder, prefix=".fetching-") as scratch:
            download(voice.name, Path(scratch))
            if fault := _fault(Path(scratch), voice, try_out):
                raise FetchFailed(fault)
            for path in _files(Path(scratch), voice):
                with path.open("rb") as file:
                    os.fsync(file.fileno())
                path.replace(folder / path.name)
    except OSError as error:
        raise FetchFailed(str(error)) from None


def _fault(folder: Path, voice: PublishedVoice, try_out: Callable[[Path], None]) -> str | None:
    files = _files(folder, voice)
    if not all(path.is_file() for path in files):
        return f"a file of {voice.name} is missing"
    if voice.sha256:
        is_whole = tuple(map(_sha256, files)) == voice.sha256
        return None if is_whole else f"{voice.name} does not have the expected checksum"
    try:
        try_out(files[-1])
    except (OSError, SoundError) as error:
        return f"Piper cannot speak with {voice.name}: {error}"
    return None


def _files(folder: Path, voice: PublishedVoice) -> list[Path]:
    return [folder / f"{voice.name}{ending}" for ending in _ENDINGS]


def _family(name: str) -> str:
    """Of a language's code, or of a model's name: "pt" for pt-BR."""
    return re.split("[_.@-]", name.lower())[0]


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
