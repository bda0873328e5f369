"""Lays the view of Highly Suspect! out on a phone."""

from collections.abc import Iterable, Iterator
from functools import partial

from companion.frozen import replace
from companion.games.highly_suspect.phone import cards, new_game, puzzles, review
from companion.games.highly_suspect.phone.blocks import TurnButton
from companion.games.highly_suspect.phone.board import park_block
from companion.games.highly_suspect.rules.actions import Roll
from companion.games.highly_suspect.rules.counters import counter_name
from companion.games.highly_suspect.rules.state import DIE_FACES, HIGHLY_SUSPECT, Setup
from companion.games.highly_suspect.screens import pictures
from companion.games.highly_suspect.screens.pictures import counter_of
from companion.games.highly_suspect.session import events, sentences
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.on_screen_view import THROW
from companion.games.highly_suspect.session.puzzle import PuzzleView
from companion.games.highly_suspect.session.puzzle_setting import PuzzleSettingView
from companion.games.highly_suspect.session.review import ParkMoment
from companion.games.highly_suspect.session.view import HighlySuspectView, game_of
from companion.language import Text, _, joined
from companion.table.events import StartGame
from companion.table.history.view import Moment
from companion.ui.artwork import artwork, die
from companion.ui.portraits import portrait, reward_card
from companion.web.arguments import Arguments
from companion.web.blocks import Banner, Block, Button, Buttons, Picture, Section
from companion.web.game import Company, PhoneGame, Seen
from companion.web.moves import action_for, button_for
from companion.web.play_blocks import Card, Controls, Hand, Instruction, Part, Scene, result_blocks

OWN_CARDS = "cards"


class HighlySuspectOnPhones(PhoneGame):
    can_be_set_up = True

    def blocks(self, seen: Seen) -> Iterable[Block]:
        game = game_of(seen.view)
        if seen.place == OWN_CARDS and seen.seat is not None and game.setup.options.deals_cards:
            return cards.own_cards_blocks(game, seen.seat)
        if isinstance(game.prompt, prompts.Result | prompts.GivenUp):
            return result_blocks(seen.view, partial(cards.card_pictures, game))
        if game.scene:
            return [_catch(game, game.scene), Controls(list(_buttons(game, only_due=True)))]
        return _finale(game) if isinstance(game.prompt, prompts.Finale) else _turn(game, seen)

    def puzzle_blocks(self, seen: Seen) -> Iterable[Block]:
        puzzle = seen.view.game
        if isinstance(puzzle, PuzzleSettingView):
            return puzzles.setting_blocks(puzzle, seen)
        assert isinstance(puzzle, PuzzleView)
        return puzzles.solving_blocks(puzzle, seen)

    def moment_blocks(self, moment: Moment, seen: Seen) -> Iterable[Block]:
        assert isinstance(moment, ParkMoment)
        return review.moment_blocks(moment, seen)

    def tabs(self, seen: Seen) -> Iterator[Button]:
        if seen.seat is not None and game_of(seen.view).setup.options.deals_cards:
            yield Button(_("Cards"), place=OWN_CARDS, picture=Picture(artwork("cards")))

    def setup_blocks(self, company: Company, action: str) -> Iterator[Block]:
        return new_game.form(company, action)

    def start(self, arguments: Arguments, company: Company) -> StartGame[Setup]:
        return StartGame(HIGHLY_SUSPECT, new_game.chosen_setup(arguments, company))


def _banner(game: HighlySuspectView, detail: Text = "") -> Banner:
    picture = Picture(portrait(game.acting_look) if game.acting_look else artwork("crook"))
    return Banner(game.sentence, detail, picture, game.colour, game.yours)


def _turn(game: HighlySuspectView, seen: Seen) -> Iterator[Block]:
    yield _banner(game)
    yield cards.players_block(game)
    if game.board:
        yield park_block(game, game.board, seen)
    elif game.yours:
        yield _catchers(game)
    if game.board and seen.view.sensors.carried and not game.on_screen:
        yield Instruction([Part(Picture(artwork("put-down")), 1)], sentences.PUT_IT_DOWN, urgent=True)
    elif game.main == THROW:
        throw = replace(button_for(game, THROW), picture=Picture(die(3)))
        yield Buttons([throw], columns=1, large=True)
    else:
        yield Instruction(_parts(game), game.detail, large=not (game.board or game.yours))
    turn_button = [TurnButton(sentences.TURN_THE_BOARD)] if game.board else []
    yield Controls([*turn_button, *_buttons(game)])


def _parts(game: HighlySuspectView) -> list[Part]:
    upright, turned = pictures.instruction(game, 0), pictures.instruction(game, 1)
    return [
        Part(Picture(part.svg), part.width, part.turn, follows_board=part != same_part_turned)
        for part, same_part_turned in zip(upright, turned, strict=True)
    ]


def _buttons(game: HighlySuspectView, *, only_due: bool = False) -> Iterator[Button]:
    for pips in sorted(set(DIE_FACES)):
        if roll := action_for(game, Roll(pips)):
            # Translators: For screen readers: a face of the die, 1 to 3.
            label = _("Rolled {pips}").format(pips=pips)
            yield Button(label, roll, picture=Picture(die(pips)), style="primary", picture_only=True)
    for offer in filter(None, (game.hint, game.no, game.main)):
        if offer != THROW and (offer.is_main or offer == game.no or not only_due):
            yield button_for(game, offer)


def _catchers(game: HighlySuspectView) -> Section:
    caught = game.prompt.detectives if isinstance(game.prompt, prompts.CatchScored) else ()
    buttons = [
        Button(
            joined([game.occupants[game.setup.owner(detective)].name, counter_name(detective)], ", "),
            action_for(game, events.Caught(detective)),
            picture=Picture(portrait(look)),
            style="chosen" if detective in caught else "plain",
        )
        for detective, look in game.detectives.items()
    ]
    return Section(sentences.WHO_CAUGHT_HIM, [Buttons(buttons, columns=2, large=True)])


def _catch(game: HighlySuspectView, scene: prompts.CatchScene) -> Scene:
    shown = [
        artwork(scene.picture),
        *(counter_of(game, one) for one in scene.detectives[:2]),
        reward_card(None),
    ]
    return Scene(scene.headline, scene.reward, list(map(Picture, shown)), scene.colour)


def _finale(game: HighlySuspectView) -> Iterator[Block]:
    yield _banner(game, game.detail)
    yield cards.players_block(game)
    if isinstance(game.prompt, prompts.EnterCards) and game.yours:
        yield cards.values_form(game.prompt)
        return
    if game.yours:
        yield cards.hand_block(game, game.acting)
    else:
        yield Hand([Card(picture) for picture in cards.card_pictures(game, game.acting)])
    yield Controls(list(_buttons(game)))
