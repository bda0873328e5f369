"""The pieces of the game as pictures, each with words for a screen reader."""

from functools import cache

from companion.games.purrrlock.rules.cards import UNSEEN, Card, Claim, Suspect, card_name, claim_name
from companion.games.purrrlock.screens.card_picture import card_face, figures
from companion.games.purrrlock.screens.pieces import token_disc
from companion.language import Text, _, ngettext
from companion.ui import theme
from companion.ui.artwork import artwork, document, inside
from companion.web.blocks import Picture


def icon(name: str) -> Picture:
    return Picture(artwork(name))


def suspect_picture(suspect: Suspect, alt: Text = "") -> Picture:
    return Picture(artwork(f"suspect-{suspect}"), alt)


def sign(good: bool) -> Picture:
    return icon("sign-lead" if good else "sign-dead-end")


def card_picture(card: Card | Claim, dog_name: str) -> Picture:
    """A claim shows a question mark for each detail that it leaves open."""
    card = Claim() if card == UNSEEN else card
    face = card_face(card.suspect, card.hour)
    if isinstance(card, Card):
        return Picture(face, card_name(card, dog_name))
    return Picture(face, claim_name(card, dog_name) if card.details else _("Hidden card"))


def token_picture(value: int | None, *, face_up: bool = False) -> Picture:
    if value:
        return Picture(
            _token_worth(value),
            # Translators: It is worth 1, 2 or 3 points.
            ngettext("Paw Print worth {count}", "Paw Print worth {count}", value).format(count=value),
        )
    colours = (
        (theme.GOLD, theme.WHITE, theme.DARK_GOLD) if face_up else (theme.WOOD, theme.SHADE, theme.SHADE)
    )
    return Picture(token_disc(*colours), _("Paw Print"))


@cache
def _token_worth(value: int) -> str:
    return document(inside(token_disc(theme.GOLD, theme.WHITE, None)) + figures(value, 36, 27, 2.8))
