"""The screen during a game: the board on the left, and all else in a column beside it."""

from functools import partial

from companion.frozen import replace
from companion.games.highly_suspect.rules.actions import Place
from companion.games.highly_suspect.rules.counters import Counter, counter_name
from companion.games.highly_suspect.screens import controls, pictures
from companion.games.highly_suspect.screens.board_touch import BoardTouch
from companion.games.highly_suspect.screens.catch_scene import draw_catch
from companion.games.highly_suspect.screens.finale import Finale
from companion.games.highly_suspect.screens.menu import GameMenuScreen, RepairScreen
from companion.games.highly_suspect.screens.pictures import counter_of
from companion.games.highly_suspect.screens.places import Places
from companion.games.highly_suspect.screens.sides import (
    draw_carried,
    draw_play_board,
    play_layout,
    tilt_sender,
)
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.sentences import WHO_CAUGHT_HIM
from companion.games.highly_suspect.session.view import BoardView, HighlySuspectView, game_of
from companion.language import Text, _, pgettext
from companion.table.view import Offer
from companion.ui import frame, theme
from companion.ui.artwork import artwork
from companion.ui.board_layout import RIM, BoardLayout
from companion.ui.box import Box
from companion.ui.page import Page, Point, Steady
from companion.ui.portraits import portrait
from companion.ui.screen import Navigator, Screen


class PlayScreen(Screen):
    pauses_when_covered = True

    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._touch, self._finale = BoardTouch(), Finale(app)

    @property
    def game(self) -> HighlySuspectView:
        return game_of(self.app.view)

    @property
    def moment(self) -> object:
        """Not the sentence, which changes with every tilt."""
        return self.game.turn, self.game.prompt

    def draw(self, page: Page) -> None:
        game, places = self.game, Places.on(page.box)
        self._touch.follow(game)
        if game.scene:
            draw_catch(page, game, game.scene, self.app.sender(events.SkipScene()))
            return
        if isinstance(game.prompt, prompts.Finale) and not self._touch.correcting:
            self._finale.draw(page, game)
            return
        if game.board and self._touch.correcting:
            self._draw_correcting(page, places, game.board)
        else:
            self._draw_turn(page, places)
        controls.draw_players(page, places.players, game)
        controls.draw_footer(page, self.app, places, game, game.hint)
        page.icon_button(places.menu, "menu", "menu", Steady(self.app.opener(self._menu)))

    def _menu(self, app: Navigator) -> Screen:
        return GameMenuScreen(app, repairs=None if self.game.on_screen else self._repairs)

    def _repairs(self, app: Navigator) -> Screen:
        return RepairScreen(app, fix_counter=lambda: self._touch.start_correcting(self.game))

    def _draw_turn(self, page: Page, places: Places) -> None:
        game = self.game
        main = game.main if game.main and game.finger in (None, game.main.event) else None
        has_buttons = main or game.die_for is not None or self._may_need_repairs
        is_throwing = game.on_screen and isinstance(game.prompt, prompts.RollDie)
        tall_card = places.card._replace(height=places.main.bottom - places.card.y)
        card = places.card if has_buttons and not is_throwing else tall_card
        controls.draw_sentence(page, self.app, places.sentence, card, game)
        if game.board:
            self._draw_board(page, places.board, game.board)
        else:
            self._draw_catchers(page, places.board.inset(6))
            controls.draw_practice_tag(page, places.board, game)
        if is_throwing and main:
            self._draw_die_to_throw(page, card, main)
            return
        if game.no and any(not notice.dismissed for notice in self.app.view.notices):
            page.panel(card.inset(4, 2).moved(down=-2))
            card = card.cut_top(places.no.bottom - card.y, gap=2)[
                1
            ]  # The notice must not lie under that button.
        is_long = isinstance(game.prompt, prompts.CatchScored)  # It says who draws, and who puts down.
        if picture := controls.draw_card(page, self.app, card, game.detail, is_long=is_long):
            if isinstance(game.prompt, prompts.WhichDetective):
                self._draw_candidates(page, picture, game.prompt)
            else:
                room = picture.cut_right(places.no.width)[1] if game.no else picture
                pictures.draw_row(page, room, pictures.instruction(game, self.app.view.settings.board_turn))
        self._draw_buttons(page, places, main)

    @property
    def _may_need_repairs(self) -> bool:
        return isinstance(self.game.prompt, prompts.Objection | prompts.Restore)

    def _draw_die_to_throw(self, page: Page, box: Box, throw: Offer) -> None:
        box = box.inset(4, 2).moved(down=-2)
        below, above = box.cut_bottom(64, gap=4)
        box = below if frame.notice(page, self.app, above) else box
        key = page.key(box, throw.label, self.app.sender(throw.event), theme.PRIMARY)
        pictures.draw_row(page, key.inset(6), pictures.instruction(self.game, 0))

    def _draw_buttons(self, page: Page, places: Places, main: Offer | None) -> None:
        game = self.game
        if game.no:
            controls.draw_offer(page, self.app, places.no, game.no)
        if game.die_for is not None:
            controls.draw_real_die(page, self.app, places.die, game, game.die_for)
        options = game.setup.options
        box = places.whole_row if options.app_die or options.app_board else places.main
        if main:
            controls.draw_offer(page, self.app, box, main)
        elif self._may_need_repairs:
            page.button(
                box, RepairScreen.title, self.app.opener(self._repairs), icon="spanner", size=theme.SMALL
            )

    def _draw_correcting(self, page: Page, places: Places, board: BoardView) -> None:
        """First advises nudging a stuck counter to its square, as the rules say, before any correction."""
        game, selected, turn = self.game, self._touch.selected, self.app.view.settings.board_turn
        sentence, detail = _correcting_words(selected, after_a_tilt=board.pressed is not None)
        controls.draw_sentence(page, self.app, places.sentence, places.card, game, sentence)
        page.say(detail)
        bare = replace(board, lit=frozenset(), suggested=frozenset(), carry=(), line=(), risky=())
        self._draw_board(page, places.board, replace(bare, side=board.pressed))
        colour = theme.paint(game.colour)
        parts = [
            pictures.in_hand(counter_of(game, selected or game.setup.detectives[0]), colour),
            pictures.THEN,
        ]
        if board.pressed:
            parts = [
                pictures.small_board(board.pressed.turned(turn), colour),
                *parts,
                pictures.square(lit=False),
            ]
        else:
            parts.append(pictures.square(artwork("question"), lit=False))
        if picture := controls.draw_card(page, self.app, places.card, detail):
            pictures.draw_row(page, picture, parts)
        done = self.app.sender(events.DisputeCatch(False)) if game.disputed else self._touch.stop_correcting
        page.button(places.whole_row, _("Now it is right"), done, theme.PRIMARY, icon="check", size=20)

    def _draw_board(self, page: Page, box: Box, board: BoardView) -> None:
        game, correcting = self.game, self._touch.correcting
        layout = play_layout(box, board, self.app.view.settings.board_turn, for_squares=correcting)
        if game.lesson and game.placing:  # Only what the lesson takes is lit.
            board = replace(board, lit=frozenset())
            if isinstance(game.finger, Place):
                board = replace(board, lit=frozenset([game.finger.square]))
                page.places[game.finger] = layout.cell(game.finger.square)
        draw_play_board(
            page,
            layout,
            board,
            on_swipe=partial(self._swipe, layout),
            on_tap=partial(self._tap, layout),
            on_hand=self.app.say_again,
            only_lit=isinstance(game.prompt, prompts.TiltBoard) and game.prompt.side is not None,
            tilting=isinstance(game.prompt, prompts.TiltBoard)
            and (game.arrows or not game.on_screen)
            and not correcting,
            on_arrow=tilt_sender(self.app) if game.arrows and not correcting else None,
            faces={detective: portrait(look) for detective, look in game.detectives.items()},
            selected=self._touch.selected,
        )
        if self.app.view.sensors.carried and not (correcting or game.on_screen):
            draw_carried(page, layout)
        if layout.rim >= RIM:
            controls.draw_practice_tag(page, box, game)
        if game.sensing:
            _draw_agreement(page, layout, game.checked and not board.wrong)

    def _draw_candidates(self, page: Page, box: Box, prompt: prompts.WhichDetective) -> None:
        *cells, last = box.inset(-6, 0).columns(len(prompt.candidates) + 1, gap=4)
        overrule = self.app.sender(events.OverruleSensor(prompt.square))
        words, picture = (
            page.key(last, pgettext("no detective", "No one"), overrule, theme.PRIMARY)
            .inset(2, 6)
            .cut_bottom(24, gap=2)
        )
        page.svg(picture.inset(6, 0).square(), pictures.square(lit=False).svg)
        page.text(
            words,
            pgettext("no detective", "No one"),
            theme.SMALL,
            colour=theme.WHITE,
            bold=True,
            align="centre",
        )
        for detective, cell in zip(prompt.candidates, cells, strict=True):
            identify = self.app.sender(events.Identify(detective, prompt.square))
            face = page.key(cell, detective, identify, theme.PRIMARY)
            page.svg(face.inset(6).square(), counter_of(self.game, detective))

    def _draw_catchers(self, page: Page, box: Box) -> None:
        game = self.game
        title, box = box.cut_top(56, gap=4)
        crook, title = title.centred(330, 56).cut_left(52)
        page.svg(crook.square(), artwork("crook"))
        page.text(title, WHO_CAUGHT_HIM, theme.LARGE, bold=True)
        caught = game.prompt.detectives if isinstance(game.prompt, prompts.CatchScored) else ()
        for detective, cell in zip(game.setup.detectives, box.grid(2, 2), strict=False):
            style = theme.CAUTION if detective in caught else theme.PLAIN
            face = page.key(cell, detective, self.app.sender(events.Caught(detective)), style)
            name, picture = face.inset(8).cut_bottom(44, gap=2)
            page.svg(picture.square(), counter_of(game, detective))
            owner = game.setup.players[game.setup.owner(detective)].name
            page.text(name, owner, theme.LARGE, bold=True, align="centre", shorten=True)

    def _tap(self, layout: BoardLayout, down: Point, _up: Point) -> None:
        if event := self._touch.tapped(self.game, layout, down):
            self.app.send(event)

    def _swipe(self, layout: BoardLayout, down: Point, up: Point) -> None:
        if event := self._touch.swiped(self.game, layout, down, up):
            self.app.send(event)


def _correcting_words(selected: Counter | None, *, after_a_tilt: bool) -> tuple[Text, Text]:
    """Only this screen knows which counter has been tapped."""
    stuck = _("Stuck? Keep pressing, or nudge it along")
    if selected is None and after_a_tilt:
        return stuck, _("Or tap the counter, and then the square where it really is.")
    if selected is None:
        return _("Which counter is wrong?"), _("Tap it, and then its real square.")
    name = counter_name(selected)
    if after_a_tilt:
        return stuck, _("Or tap the square where {counter} really is.").format(counter=name)
    return _("Where is {counter} really?").format(counter=name), _("Tap its real square.")


def _draw_agreement(page: Page, layout: BoardLayout, agrees: bool) -> None:
    """In the board's corner: whether the squares sense what the screen shows."""
    corner = Box(layout.box.right - layout.rim, layout.box.y, layout.rim, layout.rim).centred(24)
    page.panel(corner, theme.GOOD if agrees else theme.GOLD)
    page.art(corner.inset(5), "check" if agrees else "question", theme.WHITE if agrees else theme.INK)
