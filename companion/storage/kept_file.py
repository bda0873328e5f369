"""A small file with a spare, which is written as soon as the disk allows."""

import os
from pathlib import Path

from companion.storage.files import keep_spare, replacing, set_aside, spare_of


class KeptFile:
    def __init__(self, path: Path, *, is_secret: bool = False) -> None:
        self.path, self._mode = path, 0o600 if is_secret else 0o666
        self.keep_as: str | None = None  # Why the file that is there must be set aside before a write.
        self._unsaved: bytes | None = None

    @property
    def behind(self) -> bool:
        return self._unsaved is not None

    def write(self, content: bytes) -> None:
        self._unsaved = content
        self.catch_up()

    def renew_spare(self, content: bytes) -> None:
        keep_spare(spare_of(self.path), content)

    def catch_up(self) -> None:
        if self._unsaved is None:
            return
        try:
            if self.keep_as and os.path.lexists(self.path):
                self.renew_spare(self._unsaved)  # For the moment in which there is no file.
                set_aside(self.path, self.keep_as)
            self.keep_as = None
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self.path) as draft:
                draft.touch(self._mode)
                draft.write_bytes(self._unsaved)
        except OSError:
            return
        self.renew_spare(self._unsaved)
        self._unsaved = None
