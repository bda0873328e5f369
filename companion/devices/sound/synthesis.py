"""From a sentence to a WAV file: by Piper where it has a voice for the language, else by espeak-ng."""

import io
import logging
import os
import subprocess
import sys
import wave
from collections.abc import Sequence
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from select import select
from subprocess import PIPE

from companion.devices.sound.mixer import SoundError
from companion.devices.sound.phrase_cache import PhraseCache
from companion.devices.sound.voice_files import find_voice, piper_is_installed

log = logging.getLogger(__name__)

CACHE_FOLDER = "spoken"
WORDS_A_MINUTE = 150  # Under espeak-ng's 175, for children.
LONGEST_SECONDS = 30.0  # A voice that hangs must not silence all that follows.
LOWEST_PRIORITY = 19
MOST_FAILURES = 2  # In a row. After that, espeak-ng stands in for that voice file until the next start.
PIPER_WORKER = (sys.executable, "-m", "companion.devices.sound.piper_worker")


@cache
def espeak_knows(language: str) -> bool:
    """For a country that it does not know, as in de-AT, it takes the language alone."""
    try:
        command = ["espeak-ng", "-q", "-v", language.lower(), ""]
        return not subprocess.run(command, capture_output=True, timeout=LONGEST_SECONDS).returncode
    except (OSError, subprocess.TimeoutExpired):
        return False


def espeak(sentence: str, language: str, program: Sequence[str] = ("espeak-ng",)) -> bytes:
    # The text goes to standard input, so no name can become an option. `-b 1` is UTF-8.
    options = ["-v", language.lower(), "-s", str(WORDS_A_MINUTE), "-b", "1", "--stdin", "--stdout"]
    try:
        with subprocess.Popen([*program, *options], stdin=PIPE, stdout=PIPE, stderr=PIPE) as process:
            try:
                os.setpriority(
                    os.PRIO_PROCESS, process.pid, LOWEST_PRIORITY
                )  # The screen and sensors come first.
                streamed_wav, complaint = process.communicate(f"{sentence}\n".encode(), LONGEST_SECONDS)
            finally:
                process.kill()
        if process.returncode or not streamed_wav:
            raise SoundError(f"espeak-ng made no sound: {complaint.decode(errors='replace').strip()}")
        # Into a pipe it writes a header with a made-up length, so the file is written again.
        wav = io.BytesIO()
        with wave.open(io.BytesIO(streamed_wav)) as streamed, wave.open(wav, "wb") as whole:
            whole.setparams(streamed.getparams()._replace(nframes=0))
            whole.writeframes(streamed.readframes(len(streamed_wav)))
    except (OSError, EOFError, subprocess.TimeoutExpired, wave.Error) as error:
        raise SoundError(f"espeak-ng failed: {error}") from None
    return wav.getvalue()


class PiperProcess:
    """Piper with one voice loaded. Its complaints go to the app's standard error, and so to the log."""

    def __init__(self, model: Path, worker: Sequence[str] = PIPER_WORKER) -> None:
        self.model = model
        self._process = subprocess.Popen(
            [*worker, str(model)],
            stdin=PIPE,
            stdout=PIPE,
            bufsize=0,
            process_group=0,  # Ctrl-C is for the app. This process ends when the app's pipe closes.
        )
        self.pid = self._process.pid

    def synthesise(self, sentence: str) -> bytes:
        assert self._process.stdin
        self._process.stdin.write(f"{sentence}\n".encode())
        header = self._read(8)
        if header[:4] != b"RIFF":
            raise SoundError("its answer is no WAV file")
        return header + self._read(int.from_bytes(header[4:], "little"))

    def kill(self) -> None:
        """From any thread. A `synthesise` that is waiting then fails."""
        self._process.kill()

    def close(self) -> None:
        with self._process:
            self.kill()

    def _read(self, size: int) -> bytes:
        assert self._process.stdout
        pipe, answer = self._process.stdout.fileno(), bytearray()
        while len(answer) < size:
            if not select([pipe], [], [], LONGEST_SECONDS)[0]:
                raise SoundError("it does not answer")
            if not (part := os.read(pipe, min(size - len(answer), 2**16))):
                raise SoundError("it has stopped")
            answer += part
        return bytes(answer)


def try_voice(model: Path, worker: Sequence[str] = PIPER_WORKER) -> None:
    """Raises `SoundError` or `OSError` unless Piper can speak with it."""
    with closing(PiperProcess(model, worker)) as piper:
        piper.synthesise("1, 2, 3.")


class Synthesiser:
    """For one thread, except `interrupt`."""

    def __init__(
        self, data_dir: Path, worker: Sequence[str] | None = None, voices_in: Path | None = None
    ) -> None:
        """`voices_in` is another data folder, whose voices are borrowed."""
        self.choice = "automatic"  # The setting `voice`. Any thread may change it.
        self._data_dir = voices_in or data_dir
        self._worker = worker or (PIPER_WORKER if piper_is_installed() else None)
        self._cache = PhraseCache(data_dir / CACHE_FOLDER)
        self._piper: PiperProcess | None = None
        self._failures: dict[Path, int] = {}
        self._interrupted = False

    def model_for(self, language: str) -> Path | None:
        model = find_voice(self._data_dir, language, self.choice) if self._worker else None
        return model if model and self._failures.get(model, 0) < MOST_FAILURES else None

    def synthesise(self, sentence: str, language: str) -> bytes:
        if model := self.model_for(language):
            try:
                return self._by_piper(sentence, model)
            except (OSError, SoundError) as error:
                self.rest()
                if self._interrupted:
                    return b""
                self._failures[model] = self._failures.get(model, 0) + 1
                log.warning("Piper failed with %s, so espeak-ng speaks: %s", model.name, error)
        if not (wav := self._cache.get(key := f"espeak-ng {language} {WORDS_A_MINUTE} {sentence}")):
            self._cache.put(key, wav := espeak(sentence, language))
        return wav

    def rest(self) -> None:
        """Ends Piper's process, to free its memory. The next sentence starts it again."""
        if self._piper:
            self._piper.close()
            self._piper = None

    def interrupt(self) -> None:
        """For shutting down."""
        self._interrupted = True
        if piper := self._piper:
            with suppress(OSError):
                piper.kill()

    def _by_piper(self, sentence: str, model: Path) -> bytes:
        # Started also for a sentence in the cache, so that it has loaded by the time a new one comes.
        if self._piper is None or self._piper.model != model:
            self.rest()
            assert self._worker
            self._piper = PiperProcess(model, self._worker)
        key = f"{model.name} {model.stat().st_mtime_ns} {sentence}"
        if wav := self._cache.get(key):
            return wav
        wav = self._piper.synthesise(sentence)
        self._failures.pop(model, None)
        self._cache.put(key, wav)
        return wav
