"""What a game puts into the album, and what each picture is given for."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.frozen import Frozen
from companion.language import Text


class Feats(NamedTuple):
    """All that one player has done in one kind of game."""

    deeds: Counter[str]
    stars: int  # On its path and beside it.
    stops: int  # Solved on its path.


Count = Callable[[Feats], int]  # Never a lambda: the harness pickles views.


class Sticker(Frozen):
    art: str
    title: Text
    task: Text  # What it is for, in words that fit both before and after it is earned.
    count: Count
    needs: int = 1


class Crook(Frozen):
    art: str
    name: Text
    deed: str  # Catching it.


class AlbumPage(Frozen):
    """One game's part of an album. Each crook and each sticker comes with its count."""

    game: str
    stars: int
    crooks: tuple[tuple[Crook, int], ...]
    stickers: tuple[tuple[Sticker, int], ...]


class Album(Frozen):
    name: str
    pages: tuple[AlbumPage, ...]
    cups: int  # Won or shared.
    is_whole: bool = True  # False while games are still being counted after an upgrade, or salvaged.


def times(deed: str) -> Count:
    return partial(_times, deed)


def different(*deeds: str) -> Count:
    return partial(_different, deeds)


def _times(deed: str, feats: Feats) -> int:
    return feats.deeds[deed]


def _different(deeds: tuple[str, ...], feats: Feats) -> int:
    return sum(feats.deeds[deed] > 0 for deed in deeds)


def stars(feats: Feats) -> int:
    return feats.stars


def stops(feats: Feats) -> int:
    return feats.stops
