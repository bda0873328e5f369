"""A game's events between a phone and the table. They travel as the words of their own lines."""

from typing import Any

from msgspec.structs import asdict

from companion.language import Refusal
from companion.rules.common import IllegalAction
from companion.rules.events import Event, GameEvent, Vocabulary, seat_numbers
from companion.table.commands import NOT_YOURS
from companion.table.paths import PathView
from companion.table.view import GameView, Offer
from companion.ui.artwork import artwork
from companion.web.arguments import Arguments, BadArguments
from companion.web.blocks import Action, Button, Picture, Style

OF_A_PUZZLE = "puzzle/"  # Begins the actions that are for the phone's own puzzle, and not for the table.


def action_for(game: GameView, event: Event, then: str | None = None) -> Action | None:
    """None unless the reader may send it."""
    if not (game.allows(event) and isinstance(event, GameEvent)):
        return None
    return form_action(game, type(event), then=then, **asdict(event))


def form_action(
    game: GameView, kind: type[GameEvent], *, then: str | None = None, about: str | None = None, **fields: Any
) -> Action:
    """The beginning of an event's line, from its first fields. A form's own fields give the rest."""
    words = kind.words_for(fields, seat_numbers(len(game.owners) or 1))
    arguments = {name: " ".join(words[name]) for name in words}
    prefix = OF_A_PUZZLE if isinstance(game, PathView) else ""
    return Action(prefix + kind.line_for(fields).keyword, arguments, then, about=about)


def button_for(game: GameView, offer: Offer) -> Button:
    picture = Picture(artwork(offer.icon)) if offer.icon else None
    style: Style = "primary" if offer.is_main else "plain"
    return Button(offer.label, action_for(game, offer.event), picture=picture, style=style)


def event_for(game: GameView, keyword: str, arguments: Arguments) -> GameEvent:
    """The arguments' values are the rest of the line, so a form's fields go on where its action ends."""
    vocabulary = Vocabulary(kind for kind in game.allowed_kinds if issubclass(kind, GameEvent))
    if keyword not in vocabulary.lines:
        raise Refusal(NOT_YOURS)
    try:
        return vocabulary.read([keyword, *arguments.words()], seat_numbers(len(game.owners) or 1))
    except IllegalAction:
        raise BadArguments from None
