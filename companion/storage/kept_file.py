"""A small file with a spare, which is written as soon as the disk allows."""

import os
from pathlib import Path

from companion.storage.backlog import Backlog
from companion.storage.files import keep_spare, replacing, set_aside, spare_of


class KeptFile:
    def __init__(self, path: Path, backlog: Backlog, *, is_secret: bool = False) -> None:
        self.path, self._backlog, self._mode = path, backlog, 0o600 if is_secret else 0o666
        self.keep_as: str | None = None  # Why the file that is there must be set aside before a write.
        self._content = b""

    @property
    def behind(self) -> bool:
        return self._backlog.holds(self._save)

    def write(self, content: bytes) -> None:
        self._content = content
        self._backlog.write(self._save)

    def renew_spare(self, content: bytes) -> None:
        keep_spare(spare_of(self.path), content)

    def _save(self) -> None:
        if self.keep_as and os.path.lexists(self.path):
            self.renew_spare(self._content)  # For the moment in which there is no file.
            set_aside(self.path, self.keep_as)
        self.keep_as = None
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(self.path) as draft:
            draft.touch(self._mode)
            draft.write_bytes(self._content)
        self.renew_spare(self._content)
