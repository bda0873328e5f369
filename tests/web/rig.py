"""What the server's tests share."""

import socket
import time

from companion.sim.phones.phone import PATIENCE
from companion.table.phone_events import AnswerDownload


def wait_until(is_true):
    deadline = time.monotonic() + PATIENCE
    while not is_true():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_open(host, port):
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


def fetch(served, phone, **what):
    assert phone.act("phone/download", **what) is None
    served.tap(AnswerDownload(served.view.phones.waiting.number, allowed=True))
    blocks = phone.go("history/download")["blocks"]
    return phone.get(next(block["file"] for block in blocks if block.get("style") == "primary"))
