"""The link that hands a finished game to the BG Stats app."""

import hashlib
import json
import time
from urllib.parse import quote

from companion.rules.game import Standing
from companion.storage.history import Summary

CREATE_PLAY = "https://app.bgstatsapp.com/createPlay.html?data="


def play_link(result: Summary, title: str) -> str:
    """Unknown values are left out. `winner` never is: the Android app is reported to insist on it."""
    play = {
        "sourceName": "Table Companion",
        "sourcePlayId": _digest(f"{result.game} {result.started!r} {result.number}", 12),
        "playDate": time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(result.started)),
        "game": {
            "name": title,
            "sourceGameId": result.game,
            "highestWins": True,
            "noPoints": all(standing.score is None for standing in result.standings),
        },
        "players": [
            {
                "name": name,
                "sourcePlayerId": _digest(name, 8),  # Short, since every letter makes the QR code finer.
                "startPlayer": seat == 0,
                "winner": standing.won,
                **({} if standing.score is None else {"score": standing.score}),
                "rank": 1 + sum(_merit(other) > _merit(standing) for other in result.standings),
            }
            for seat, (name, standing) in enumerate(result.seats)
        ],
    }
    return CREATE_PLAY + quote(json.dumps(play, separators=(",", ":"), ensure_ascii=False), safe=":,")


def _merit(standing: Standing) -> tuple[int, bool, bool]:
    return standing.score or 0, standing.won, not standing.demoted


def _digest(text: str, length: int) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:length]
