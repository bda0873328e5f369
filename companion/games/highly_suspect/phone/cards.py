"""Reward cards: each player's in a strip, a seat's own secret ones, and turning them up at the end."""

from collections.abc import Iterator

from companion.games.highly_suspect.rules.state import HIGHEST_CARD
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.sentences import CHARACTERS, card_question, points
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.language import _, labelled, ngettext
from companion.ui import theme
from companion.ui.artwork import artwork, document
from companion.ui.portraits import portrait, reward_card
from companion.web.blocks import Action, Banner, Block, Form, Option, Paragraph, Pick, Picture
from companion.web.play_blocks import Card, Hand, Player, Players

_NO_CARD_YET = Picture(
    document(f'<rect width="70" height="100" rx="12" fill="{theme.PLAIN.edge}" opacity="0.45"/>', 70, 100)
)


def card_pictures(game: HighlySuspectView, seat: int) -> list[Picture]:
    """Face up as far as the reader knows them."""
    values = game.values[seat] or ()
    known = [Picture(reward_card(value), points(value)) for value in values]
    return [*known, *[Picture(reward_card(None))] * (game.cards[seat] - len(values))]


def players_block(game: HighlySuspectView) -> Players:
    players = [
        Player(
            occupant.name,
            Picture(portrait(look)),
            [*card_pictures(game, seat), *[_NO_CARD_YET] * game.cards_to_go(seat)],
            ngettext("{count} card", "{count} cards", count).format(count=count),
            current=look == game.acting_look,
        )
        for seat, (occupant, look, count) in enumerate(
            zip(game.occupants, game.looks, game.cards, strict=True)
        )
    ]
    return Players(players)


def own_cards_blocks(game: HighlySuspectView, seat: int) -> Iterator[Block]:
    values, head_start = game.values[seat] or (), game.setup.players[seat].head_start
    # Translators: {points} is the entry "{count} point".
    total = _("You have {points}").format(points=points(head_start + sum(values)))
    secret = "" if game.over else _("Only you can see these cards.")
    yield Banner(total, secret, Picture(artwork("card-back")), game.looks[seat].colour)
    if values or head_start:
        yield hand_block(game, seat)
    else:
        yield Hand([Card(Picture(artwork("crook")), _("Catch the crook to earn a card."))])
    if game.setup.options.deals_cards and len(values) < game.cards[seat]:
        yield Paragraph(_("Your new card shows once the catch is confirmed."))


def hand_block(game: HighlySuspectView, seat: int) -> Hand:
    head_start = game.setup.players[seat].head_start
    cards = [
        Card(Picture(reward_card(value), points(value)), CHARACTERS[value])
        for value in game.values[seat] or ()
    ]
    if head_start:
        cards.insert(0, Card(Picture(artwork("head-start")), labelled(_("Head start"), points(head_start))))
    return Hand(cards)


def values_form(prompt: prompts.EnterCards) -> Form:
    options = [
        Option(str(value), str(value), Picture(reward_card(value))) for value in range(HIGHEST_CARD + 1)
    ]
    picks = [Pick(f"card-{n}", card_question(n), options, columns=4) for n in range(1, prompt.count + 1)]
    return Form(Action("cards", {"seat": prompt.by}), picks, _("Done"))
