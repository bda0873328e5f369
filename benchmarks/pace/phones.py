"""Phones without a browser: each joins, keeps its socket open, and notes when its pages come."""

import time
from collections.abc import Sequence
from threading import Thread
from urllib.parse import urlsplit

from companion.sim.phones.phone import Phone
from companion.web.lobby import WATCH

PING_SECONDS = 5


class Phones:
    """A phone without a name watches."""

    def __init__(self, link: str, names: Sequence[str]) -> None:
        self._link = link
        self.joined: list[str] = []
        self._pages: list[list[tuple[int, float]]] = [[] for _name in names]  # Revisions, and when each came.
        for name, pages in zip(names, self._pages, strict=True):
            Thread(target=self._be_a_phone, args=(name, pages), daemon=True).start()

    def all_had(self, revision: int) -> float:
        """When the last of them got that revision or a later one."""
        return max(
            next((when for shown, when in pages if shown >= revision), float("inf")) for pages in self._pages
        )

    def _be_a_phone(self, name: str, pages: list[tuple[int, float]]) -> None:
        phone = Phone(urlsplit(self._link).netloc).join(self._link, name)
        if not name:
            phone.act(WATCH)
        self.joined.append(name)
        while phone.socket and not phone.socket.closed:
            try:
                phone.receive(PING_SECONDS)
                pages.append((phone.page["revision"], time.monotonic()))
            except TimeoutError:
                phone.send({"type": "ping"})
