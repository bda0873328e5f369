"""This game's page of the album."""

from companion.games.purrrlock.rules.cards import Suspect, suspect_name
from companion.games.purrrlock.rules.deeds import Deed
from companion.language import _
from companion.storage.deeds import CATCH, RIGHT_GUESS, WIN
from companion.table.paths import STOPS
from companion.table.stickers import Crook, Sticker, different, stars, stops, times

WANTED = (
    *(Crook(f"suspect-{suspect}", suspect_name(suspect), suspect) for suspect in Suspect),
    Crook("furriarty", "Furriarty", CATCH),
)

STICKERS = (
    # Translators: The stickers' titles may be translated freely. Each "For …" says what earns one.
    Sticker("sticker-magnifier", _("On the trail"), _("For solving a case in a game."), times(RIGHT_GUESS)),
    Sticker(
        "sticker-bullseye",
        _("Bullseye"),
        _("For naming Suspect and Hour with no wrong guess."),
        times(Deed.FLAWLESS),
    ),
    Sticker(
        "sticker-bright-idea",
        _("A bright idea"),
        _("For naming Suspect and Hour from four clues or fewer."),
        times(Deed.FEW_CLUES),
    ),
    Sticker("sticker-high-paw", _("Quick paws"), _("For calling Paws and being right."), times(Deed.PAWS)),
    Sticker(
        "sticker-snail",
        _("Never give up"),
        _("For solving a case after a wrong guess."),
        times(Deed.TRIED_AGAIN),
    ),
    Sticker(
        "sticker-deerstalker", _("Chief Inspector"), _("For winning a game of Purrrlock Holmes."), times(WIN)
    ),
    Sticker("sticker-top-hat", _("Hats off!"), _("For catching Furriarty yourself."), times(CATCH)),
    Sticker(
        "sticker-hourglass",
        _("Just in time"),
        _("For the whole table, when Furriarty is caught in the last round."),
        times(Deed.LAST_ROUND),
    ),
    Sticker(
        "sticker-keys",
        _("Five keys"),
        _("For catching all five Suspects."),
        different(*Suspect),
        len(Suspect),
    ),
    Sticker("sticker-torch", _("On your own"), _("For solving a case on the path."), stops),
    Sticker(
        "sticker-moon",
        _("A starry night"),
        _("For 50 stars from solo cases."),
        stars,
        50,
    ),
    Sticker(
        "sticker-chest",
        _("The treasure"),
        _("For solving every case on the path."),
        stops,
        len(STOPS),
    ),
)
