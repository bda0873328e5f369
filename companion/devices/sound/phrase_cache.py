"""Phrases that have been spoken before, as files. The app works without any of them."""

import hashlib
import os
import shutil
from contextlib import suppress
from pathlib import Path

MOST_BYTES = 40 * 2**20  # A quarter of an hour of speech.
LEAST_FREE_BYTES = 100 * 2**20  # The last room on a disk is for the saved games.


class PhraseCache:
    def __init__(self, folder: Path, most_bytes: int = MOST_BYTES) -> None:
        self._folder, self._most_bytes = folder, most_bytes
        self._latest_use = 0

    def get(self, key: str) -> bytes | None:
        try:
            wav = self._path(key).read_bytes()
        except OSError:
            return None
        # Nothing here is synced, so a power cut may leave a file short or blank. A WAV states its own size.
        if wav[:4] != b"RIFF" or int.from_bytes(wav[4:8], "little") != len(wav) - 8:
            return None
        with suppress(OSError):
            self._mark_as_used(key)
        return wav

    def put(self, key: str, wav: bytes) -> None:
        with suppress(OSError):
            self._folder.mkdir(exist_ok=True)
            if shutil.disk_usage(self._folder).free >= LEAST_FREE_BYTES:
                self._drop_oldest(keep_bytes=self._most_bytes - len(wav))
                self._path(key).write_bytes(wav)
                self._mark_as_used(key)

    def _mark_as_used(self, key: str) -> None:
        """A file's time holds a count of uses, since a Pi's clock may go backwards."""
        times = (int(path.stat().st_mtime) for path in self._folder.glob("*.wav"))
        self._latest_use = (self._latest_use or max(times, default=0)) + 1
        os.utime(self._path(key), (self._latest_use, self._latest_use))

    def _drop_oldest(self, keep_bytes: int) -> None:
        files = {path: path.stat() for path in self._folder.glob("*.wav")}
        for path in sorted(files, key=lambda path: files[path].st_mtime_ns, reverse=True):
            keep_bytes -= files[path].st_size
            if keep_bytes < 0:
                path.unlink()

    def _path(self, key: str) -> Path:
        return self._folder / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.wav"
