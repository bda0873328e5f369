"""This game's page of the album."""

from companion.games.highly_suspect.rules.deeds import CROOKS, Deed
from companion.games.highly_suspect.session.sentences import CHARACTERS
from companion.language import _
from companion.storage.deeds import CATCH, WIN
from companion.table.paths import STOPS
from companion.table.stickers import Crook, Sticker, different, stars, stops, times

WANTED = tuple(Crook(f"reward-{value}", CHARACTERS[value], deed) for value, deed in CROOKS.items())

STICKERS = (
    # Translators: The stickers' titles may be translated freely. Each "For …" says what earns one.
    Sticker("sticker-handcuffs", _("Got him!"), _("For catching the crook."), times(CATCH)),
    Sticker(
        "sticker-three-tilts",
        _("One, two, three"),
        _("For a catch with the third tilt of your turn."),
        times(Deed.THREE_TILTS),
    ),
    Sticker("sticker-clover", _("Lucky you"), _("For a catch in somebody else’s turn."), times(Deed.LUCKY)),
    Sticker(
        "sticker-pincer", _("Surrounded"), _("For a catch by two detectives at once."), times(Deed.PINCER)
    ),
    Sticker(
        "sticker-cherries",
        _("Two in a row"),
        _("For catches in two of your turns in a row."),
        times(Deed.IN_A_ROW),
    ),
    Sticker("sticker-rosette", _("Best in the park"), _("For winning a game in the park."), times(WIN)),
    Sticker(
        "sticker-rocket",
        _("From behind"),
        _("For winning after being two cards behind."),
        times(Deed.COMEBACK),
    ),
    Sticker(
        "sticker-posters",
        _("The whole gang"),
        _("For catching all three kinds of crook."),
        different(*CROOKS.values()),
        len(CROOKS),
    ),
    Sticker("sticker-net", _("A full net"), _("For catching the crook 25 times."), times(CATCH), 25),
    Sticker("sticker-boot", _("The first step"), _("For solving a puzzle on the path."), stops),
    Sticker(
        "sticker-shooting-star",
        _("Shooting star"),
        _("For 50 stars from puzzles."),
        stars,
        50,
    ),
    Sticker(
        "sticker-summit",
        _("At the top"),
        _("For solving every puzzle on the path."),
        stops,
        len(STOPS),
    ),
)
