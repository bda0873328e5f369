"""The screen during a game: the board on the left; players, instruction, die and buttons on the right."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from companion.frozen import replace
from companion.games.highly_suspect.rules.actions import Tilt
from companion.games.highly_suspect.rules.counters import DETECTIVES
from companion.games.highly_suspect.rules.words import counter_name
from companion.games.highly_suspect.screens import controls, pictures
from companion.games.highly_suspect.screens.board_touch import BoardTouch
from companion.games.highly_suspect.screens.catch_scene import draw_catch
from companion.games.highly_suspect.screens.places import Places
from companion.games.highly_suspect.screens.players import counter_of, draw_players
from companion.games.highly_suspect.screens.sides import draw_carried, draw_play_board, play_layout
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.view import BoardView, CatchScene, HighlySuspectView
from companion.language import Text, _
from companion.ui import frame, theme
from companion.ui.artwork import artwork
from companion.ui.board_layout import BoardLayout
from companion.ui.box import Box
from companion.ui.page import Page, Point, Steady
from companion.ui.screen import Navigator, Screen

if TYPE_CHECKING:
    from companion.games.highly_suspect.screens.finale import Finale

_WORDS_HEIGHT = 80


class PlayScreen(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._touch = BoardTouch()
        self._skipped: CatchScene | None = None

    @property
    def game(self) -> HighlySuspectView:
        assert isinstance(self.app.view.game, HighlySuspectView)
        return self.app.view.game

    @property
    def moment(self) -> object:
        """Not the sentence, which changes with every tilt."""
        return self.game.turn, self.game.prompt

    def draw(self, page: Page) -> None:
        game, places = self.game, Places.on(page.box)
        self._touch.follow(game)
        if game.scene and game.scene != self._skipped:
            draw_catch(page, game, game.scene, self._skip_scene)
            return
        if isinstance(game.prompt, prompts.Finale) and not self._touch.correcting:
            self._finale.draw(page, game)
            return
        if game.board and self._touch.correcting:
            self._draw_correcting(page, places, game.board)
        else:
            self._draw_turn(page, places)
        draw_players(page, places.players, game)
        frame.undo_button(page, self.app, places.undo, game)
        page.icon_button(places.menu, "menu", "menu", Steady(self.app.opener(self._menu)))

    # The first frame of a resumed game needs none of these three, so each is imported when it is wanted.

    @cached_property
    def _finale(self) -> "Finale":
        from companion.games.highly_suspect.screens.finale import Finale

        return Finale(self.app, self._start_correcting)

    def _menu(self, app: Navigator) -> Screen:
        from companion.games.highly_suspect.screens.menu import GameMenuScreen

        return GameMenuScreen(app, repairs=self._repairs)

    def _repairs(self, app: Navigator) -> Screen:
        from companion.games.highly_suspect.screens.repairs import RepairScreen

        return RepairScreen(app, fix_counter=self._start_correcting)

    def _draw_turn(self, page: Page, places: Places) -> None:
        game = self.game
        frame.banner(page, self.app, replace(game, sentence=_headline(game)), emblem="detective")
        if game.board:
            chosen = game.placing and game.placing.square  # By a computer player.
            board = replace(game.board, lit=frozenset([chosen])) if chosen else game.board
            self._draw_board(page, places.board, board)
        else:
            self._draw_catchers(page, places.board.inset(6))
        parts = pictures.instruction(page.wording, game, self.app.view.settings.board_turn)
        self._draw_card(page, places, parts, game.detail, self._no())
        controls.draw_die(page, self.app, places.die, game)
        if game.main:
            controls.draw_main(page, self.app, places.main, game.main)
        elif isinstance(game.prompt, prompts.Objection | prompts.Restore):
            repairs = self.app.opener(self._repairs)
            page.button(places.main, _("Something is wrong"), repairs, icon="spanner")
        if game.board and any(player.hints and not player.computer for player in game.setup.players):
            controls.draw_hint(page, self.app, places.hint, game)

    def _draw_correcting(self, page: Page, places: Places, board: BoardView) -> None:
        """First advises nudging a stuck counter to its square, as the rules say, before any correction."""
        game, selected, turn = self.game, self._touch.selected, self.app.view.settings.board_turn
        name = counter_name(selected) if selected else ""
        leave = _("Or tap the square where {counter} really is.").format(counter=name)
        if board.pressed:
            sentence = _("Stuck? Keep pressing, or nudge it along")
            detail = leave if selected else _("Or tap the counter, and then the square where it really is.")
        else:
            sentence = (
                _("Where is {counter} really?").format(counter=name)
                if selected
                else _("Which counter is wrong?")
            )
            detail = _("Tap its real square.") if selected else _("Tap it, and then its real square.")
        frame.banner(page, self.app, game, sentence=sentence, emblem="detective")
        page.say(detail)
        self._draw_board(
            page,
            places.board,
            replace(
                board, lit=frozenset(), suggested=frozenset(), carry=(), line=(), risky=(), side=board.pressed
            ),
        )
        counter, colour = (
            counter_of(page.wording, game, selected or game.setup.detectives[0]),
            theme.paint(game.colour),
        )
        goal = pictures.square(*[artwork("question")] * (not board.pressed), lit=False)
        parts = [pictures.in_hand(counter, colour), pictures.icon("arrow", turn=90), goal]
        pressing = [pictures.small_board(board.pressed.turned(turn), colour)] if board.pressed else []
        self._draw_card(page, places, [*pressing, *parts], detail, None)
        page.button(
            places.main,
            _("Now it is right"),
            self._touch.stop_correcting,
            theme.PRIMARY,
            icon="check",
            size=20,
        )

    def _draw_board(self, page: Page, box: Box, board: BoardView) -> None:
        game, correcting = self.game, self._touch.correcting
        layout = play_layout(box, board, self.app.view.settings.board_turn, for_squares=correcting)
        draw_play_board(
            page,
            layout,
            board,
            on_swipe=partial(self._swipe, layout),
            on_tap=partial(self._tap, layout),
            on_hand=self.app.say_again,
            only_lit=isinstance(game.prompt, prompts.TiltBoard) and game.prompt.side is not None,
            tilting=isinstance(game.prompt, prompts.TiltBoard) and not correcting,
            on_arrow=(lambda side: self.app.send(Tilt(side))) if game.arrows and not correcting else None,
            faces={
                detective: counter_of(page.wording, game, detective) for detective in game.setup.detectives
            },
            selected=self._touch.selected,
        )
        if self.app.view.sensors.carried and not correcting:
            draw_carried(page, layout)
        if game.sensing:
            _draw_agreement(page, layout, game.checked and not board.wrong)

    def _draw_card(
        self,
        page: Page,
        places: Places,
        parts: list[pictures.Part],
        detail: Text,
        no: Callable[[], object] | None,
    ) -> None:
        page.panel(places.card)
        wordy = isinstance(self.game.prompt, prompts.CatchScored)  # It says who draws and who puts down.
        words, picture = places.card.inset(4).cut_bottom(_WORDS_HEIGHT + 36 * wordy, gap=0)
        if no:
            page.button(places.no, _("No"), no, theme.NO, icon="cross")
            page.text(words.cut_right(places.no.width + 4, gap=2)[1].inset(6, 0), detail)
            if frame.notice(page, self.app, picture):
                return
        elif not frame.notice(page, self.app, words):
            page.text(words.inset(8, 0), detail, 20, align="centre")
        if isinstance(prompt := self.game.prompt, prompts.WhichDetective) and not self._touch.correcting:
            self._draw_candidates(page, picture.inset(4, 12), prompt)
        else:
            pictures.draw_row(page, picture.inset(8, 4), parts)

    def _no(self) -> Callable[[], object] | None:
        if self.game.proposal:
            return self.app.sender(events.AnswerProposal(False))
        return self._start_correcting if isinstance(self.game.prompt, prompts.ConfirmCatch) else None

    def _draw_candidates(self, page: Page, box: Box, prompt: prompts.WhichDetective) -> None:
        *cells, last = box.columns(len(DETECTIVES) + 1, gap=6)
        overrule = self.app.sender(events.OverruleSensor(prompt.square))
        words, picture = (
            page.key(last, _("No one"), overrule, theme.PRIMARY).inset(2, 6).cut_bottom(24, gap=2)
        )
        page.svg(picture.inset(6, 0).square(), pictures.square(lit=False).svg)
        page.text(words, _("No one"), theme.SMALL, colour=theme.WHITE, bold=True, align="centre")
        for detective, cell in zip(DETECTIVES, cells, strict=True):
            if detective in prompt.candidates:
                face = page.key(
                    cell, detective, self.app.sender(events.Identify(detective, prompt.square)), theme.PRIMARY
                )
                page.svg(face.inset(8).square(), counter_of(page.wording, self.game, detective))

    def _draw_catchers(self, page: Page, box: Box) -> None:
        game = self.game
        title, box = box.cut_top(56, gap=4)
        crook, title = title.centred(330, 56).cut_left(52)
        page.svg(crook.square(), artwork("crook"))
        page.text(title, _("Who caught him?"), theme.LARGE, bold=True)
        caught = game.prompt.detectives if isinstance(game.prompt, prompts.CatchScored) else ()
        for detective, cell in zip(game.setup.detectives, box.grid(2, 2), strict=False):
            style = theme.CAUTION if detective in caught else theme.PLAIN
            face = page.key(cell, detective, self.app.sender(events.Caught(detective)), style)
            name, picture = face.inset(8).cut_bottom(44, gap=2)
            page.svg(picture.square(), counter_of(page.wording, game, detective))
            owner = game.setup.players[game.setup.owner(detective)].name
            page.text(name, owner, theme.LARGE, bold=True, align="centre", shorten=True)

    def _tap(self, layout: BoardLayout, down: Point, _up: Point) -> None:
        if event := self._touch.tapped(self.game, layout, down):
            self.app.send(event)

    def _swipe(self, layout: BoardLayout, down: Point, up: Point) -> None:
        if event := self._touch.swiped(self.game, layout, down, up):
            self.app.send(event)

    def _start_correcting(self) -> None:
        self._touch.start_correcting(self.game)

    def _skip_scene(self) -> None:
        self._skipped = self.game.scene


def _headline(game: HighlySuspectView) -> Text:
    """The game's own sentence names a robot's square, but this board has no names on it."""
    if isinstance(prompt := game.prompt, prompts.Placing) and prompt.square:
        return _("{name} says: put {counter} on the star").format(
            name=game.occupants[prompt.by].name, counter=counter_name(prompt.detective)
        )
    return game.sentence


def _draw_agreement(page: Page, layout: BoardLayout, agrees: bool) -> None:
    """In the board's corner: whether the squares sense what the screen shows."""
    corner = Box(layout.box.right - layout.rim, layout.box.y, layout.rim, layout.rim).centred(24)
    page.panel(corner, theme.GOOD if agrees else theme.GOLD)
    page.art(corner.inset(5), "check" if agrees else "question", theme.WHITE if agrees else theme.INK)
