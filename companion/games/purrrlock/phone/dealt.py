"""The main page of a game that the app deals."""

from collections.abc import Iterator

from companion.games.purrrlock.phone.blocks import Holding
from companion.games.purrrlock.phone.controls import GO_ON, SHOW
from companion.games.purrrlock.phone.guess import guess_button, sure_card
from companion.games.purrrlock.phone.notebook import glance
from companion.games.purrrlock.phone.pictures import icon
from companion.games.purrrlock.phone.tabletop import Player, Tabletop
from companion.games.purrrlock.rules.actions import Clue
from companion.games.purrrlock.rules.cards import Claim
from companion.games.purrrlock.rules.dealt.card_sets import UNSEEN
from companion.games.purrrlock.session.dealt.view import DealtView, ShowCards
from companion.games.purrrlock.session.events import GoOn
from companion.games.purrrlock.session.scenes import Scene, Verdict
from companion.language import _
from companion.web.blocks import Action, Block, Button, Form, Option, Paragraph, Pick
from companion.web.play_blocks import Controls


def tabletop(game: DealtView, seat: int | None) -> Tabletop:
    seen = game.table
    players = [
        Player(
            name,
            look,
            Claim() if one.case == UNSEEN else one.case,
            one.evidence,
            len(one.solved),
            one.called_paws,
        )
        for name, look, one in zip(seen.names, game.looks, seen.detectives, strict=True)
    ]
    hand = () if seat is None else tuple(card for card in seen.detectives[seat].hand if card != UNSEEN)
    notes = None if seat is None else game.notes[seat]
    return Tabletop(
        game, players, seen.trail, seen.round, seen.active, seen.setup.options.dog_name, seat, notes, hand
    )


def main_page(game: DealtView, table: Tabletop) -> Iterator[Block]:
    seat, seen, news = table.seat, game.table, game.news
    picks = seat is not None and game.allows(ShowCards(seat, tuple(table.hand[: seen.cards_to_choose])))
    buttons = _buttons(game, table)
    yield table.banner(game.sentence, game.detail, yours=(picks or bool(buttons)) and not news)
    if not seen.over:
        yield table.chase()
    yield table.stands()
    if isinstance(news, Scene):
        is_right = isinstance(news, Verdict) and news.right
        yield table.scene(news, seen.detectives[game.focus].solved[-1] if is_right else None)
    else:
        yield table.case(game.focus, news if isinstance(news, Clue) else None)
    if picks:
        yield _hand_to_pick_from(table, seen.cards_to_choose, buttons)
    elif table.hand:
        yield Holding(_("Your hand"), [table.picture(card) for card in table.hand])
    if seat is not None:
        if game.focus != seat:
            yield table.case(seat)
        yield from glance(table, table.guess_place if game.may_guess(seat) else None)
    yield from table.own_tokens()
    if seen.setup.easier_trail:
        yield Paragraph(_("Easier trail (house rule)"), quiet=True)
    if not picks and (buttons or (seat == seen.active and not (seen.over or game.last_call))):
        # While the cards are being shown the buttons keep their places, so nothing else is there to aim at.
        yield Controls(buttons or [Button(_("Guess"), picture=icon("bulb")), Button(_("End turn"))])


def _hand_to_pick_from(table: Tabletop, count: int, buttons: list[Button]) -> Form:
    cards = [Option(str(one), "", table.picture(one)) for one in table.hand]
    pick = Pick("cards", _("Your hand"), cards, least=count, most=count, columns=4)
    return Form(Action(SHOW, {"about": table.round}), [pick, *buttons], _("Show"), icon("lens"))


def _buttons(game: DealtView, table: Tabletop) -> list[Button]:
    seat, seen = table.seat, game.table
    if seat is None:
        return []
    if game.last_call:
        return table.last_call_buttons(game.last_answer, may_call=game.may_guess(seat, paws=True))
    buttons = [guess_button(table)] * game.may_guess(seat)
    if game.allows(GoOn()):
        after = icon("furriarty") if seen.last_turn else table.players[seen.next_seat].face
        should_guess = bool(buttons and sure_card(table))
        buttons.append(
            Button(_("End turn"), Action(GO_ON), picture=after, style="plain" if should_guess else "primary")
        )
    return buttons
