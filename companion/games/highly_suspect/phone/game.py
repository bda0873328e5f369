"""Which page of Highly Suspect! a phone shows."""

from collections.abc import Iterable, Iterator
from functools import partial

from companion.games.highly_suspect.phone import cards
from companion.games.highly_suspect.phone.blocks import TurnButton
from companion.games.highly_suspect.phone.board import park_block
from companion.games.highly_suspect.rules.actions import Roll, Stop
from companion.games.highly_suspect.rules.state import DIE_FACES
from companion.games.highly_suspect.rules.words import colour_of, counter_name
from companion.games.highly_suspect.screens import pictures
from companion.games.highly_suspect.screens.catch_scene import catch_headline, catch_reward
from companion.games.highly_suspect.screens.players import counter_of
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.presenter import SLID_LIKE_THIS
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.language import Text, _, joined
from companion.ui.artwork import artwork, die
from companion.ui.portraits import portrait, reward_card
from companion.web.blocks import Banner, Block, Button, Buttons, Picture, Section
from companion.web.game import PhoneGame, Seen
from companion.web.moves import action_for
from companion.web.play_blocks import Card, Controls, Hand, Instruction, Part, Scene, result_blocks

OWN_CARDS = "cards"


class HighlySuspectOnPhones(PhoneGame):
    def blocks(self, seen: Seen) -> Iterable[Block]:
        game = _game(seen)
        if seen.place == OWN_CARDS and seen.seat is not None and game.setup.options.app_cards:
            return cards.own_cards_blocks(game, seen.seat)
        if isinstance(game.prompt, prompts.Result | prompts.GivenUp):
            return result_blocks(seen.view, partial(cards.card_pictures, game))
        if game.scene and not (game.choices and game.placing):  # A scene never makes a player wait.
            due = [button for button in _buttons(game) if button.style == "primary"]
            return [_catch(game, game.scene, seen), Controls(due)]
        return _finale(game, seen) if isinstance(game.prompt, prompts.Finale) else _turn(game, seen)

    def tabs(self, seen: Seen) -> Iterator[Button]:
        if seen.seat is not None and _game(seen).setup.options.app_cards:
            yield Button(_("Cards"), place=OWN_CARDS, picture=Picture(artwork("cards")))


def _game(seen: Seen) -> HighlySuspectView:
    assert isinstance(seen.view.game, HighlySuspectView)
    return seen.view.game


def _banner(game: HighlySuspectView, detail: Text = "") -> Banner:
    sentence, colour = game.sentence, game.colour
    if placing := _placing_after_a_catch(game):
        name, colour = game.occupants[placing.by].name, game.looks[placing.by].colour
        sentence = _("{name}, put {counter} elsewhere").format(
            name=name, counter=counter_name(placing.detective)
        )
    look = next((look for look in game.looks if look.colour == colour), None)
    picture = Picture(portrait(look) if look else artwork("crook"))
    return Banner(sentence, detail, picture, colour, yours=bool(game.choices))


def _placing_after_a_catch(game: HighlySuspectView) -> prompts.Placing | None:
    """If the reader is to do it. The table's sentence then speaks to the catcher, who is often another."""
    return game.placing if game.choices and isinstance(game.prompt, prompts.ConfirmCatch) else None


def _turn(game: HighlySuspectView, seen: Seen) -> Iterator[Block]:
    yield _banner(game)
    yield cards.players_block(game, seen.wording)
    if game.board:
        yield park_block(game, game.board, seen)
    elif game.allows(events.Caught(game.setup.detectives[0])):
        yield _catchers(game, seen)
    if game.board and seen.view.sensors.carried:
        yield Instruction([Part(Picture(artwork("put-down")), 1)], _("Put it down"), urgent=True)
    else:
        yield Instruction(_parts(game, seen), _detail(game), large=not (game.board or game.choices))
    turn_button = [TurnButton(_("Turn the drawn board"))] if game.board else []
    yield Controls([*turn_button, *_buttons(game)])


def _parts(game: HighlySuspectView, seen: Seen) -> list[Part]:
    if isinstance(game.prompt, prompts.WhichDetective):
        counters = (counter_of(seen.wording, game, one) for one in game.prompt.candidates)
        return [Part(Picture(svg)) for svg in (*counters, artwork("question"))]
    upright, turned = (pictures.instruction(seen.wording, game, turn) for turn in (0, 1))
    return [
        Part(Picture(part.svg), part.width, part.turn, follows_board=part != same_part_turned)
        for part, same_part_turned in zip(upright, turned, strict=True)
    ]


def _detail(game: HighlySuspectView) -> Text:
    """The table's sentences say what to tap, which holds only for the seat that can."""
    if game.proposal or isinstance(game.prompt, prompts.WhichDetective):
        return _("The table's screen has a question.")
    if isinstance(game.prompt, prompts.Restore | prompts.Paused) and not game.sensing:
        return _("Go on at the table's screen.")
    if isinstance(game.prompt, prompts.ClearSquare):
        return _("If the marked square is empty, correct it at the table.")
    if game.detail == SLID_LIKE_THIS or _placing_after_a_catch(game):
        return _("Slid like this? If not, correct it at the table.")
    if isinstance(game.prompt, prompts.TiltBoard) and game.prompt.side:
        return ""  # It names a compass point, which a phone does not show.
    asks_for_a_tap = isinstance(game.prompt, prompts.RollDie | prompts.ScoreTurn | prompts.WhoseTilt)
    return "" if asks_for_a_tap and not game.choices else game.detail


def _buttons(game: HighlySuspectView) -> Iterator[Button]:
    """The hint and End turn keep their places, so that a tap meant for one never lands on the other."""
    for pips in sorted(set(DIE_FACES)):
        if roll := action_for(game, Roll(pips)):
            label = _("Rolled {pips}").format(pips=pips)
            yield Button(label, roll, picture=Picture(die(pips)), style="primary", picture_only=True)
    tilting = bool(game.choices) and isinstance(game.prompt, prompts.TiltBoard)
    if game.choices and (tilting or game.placing) and game.setup.players[game.acting].hints:
        yield Button(_("Hint"), action_for(game, events.AskPrivateHint()), picture=Picture(artwork("bulb")))
    if tilting or game.allows(Stop()):
        yield Button(_("End turn"), action_for(game, Stop()), picture=Picture(artwork("flag")))
    elif game.main:
        words = _("Yes, caught!") if game.end_unconfirmed else game.main.label
        action = action_for(game, game.main.event)
        yield Button(words, action, picture=Picture(artwork("check")), style="primary")


def _catchers(game: HighlySuspectView, seen: Seen) -> Section:
    caught = game.prompt.detectives if isinstance(game.prompt, prompts.CatchScored) else ()
    buttons = [
        Button(
            joined([game.occupants[game.setup.owner(detective)].name, counter_name(detective)], ", "),
            action_for(game, events.Caught(detective)),
            picture=Picture(counter_of(seen.wording, game, detective)),
            style="chosen" if detective in caught else "plain",
        )
        for detective in game.setup.detectives
    ]
    return Section(_("Who caught him?"), [Buttons(buttons, columns=2, large=True)])


def _catch(game: HighlySuspectView, scene: prompts.CatchScene, seen: Seen) -> Scene:
    seats = list(dict.fromkeys(map(game.setup.owner, scene.detectives)))
    catches = [Picture(pictures.catch(counter_of(seen.wording, game, one)).svg) for one in scene.detectives]
    return Scene(
        catch_headline([game.occupants[seat].name for seat in seats]),
        catch_reward(game, scene),
        [*catches[:2], Picture(reward_card(None))],
        colour_of(scene.detectives[0], seen.wording) if len(seats) == 1 else None,
    )


def _finale(game: HighlySuspectView, seen: Seen) -> Iterator[Block]:
    yield _banner(game, game.detail)
    yield cards.players_block(game, seen.wording)
    if isinstance(game.prompt, prompts.EnterCards) and seen.seat == game.prompt.by:
        yield cards.values_form(game.prompt)
        return
    if game.main and seen.seat is not None and not game.end_unconfirmed:
        yield cards.hand_block(game, seen.seat)
    else:
        yield Hand([Card(picture) for picture in cards.card_pictures(game, game.acting)])
    yield Controls(list(_buttons(game)))
