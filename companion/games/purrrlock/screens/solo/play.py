"""The path of solo cases, and solving one."""

from functools import partial

from companion.games.purrrlock.rules.actions import AskGuess
from companion.games.purrrlock.rules.cards import UNSEEN, Claim, Evidence
from companion.games.purrrlock.rules.trail import Trail
from companion.games.purrrlock.screens.card_picture import PALE, draw_card, draw_sign
from companion.games.purrrlock.screens.help_levels import help_screen
from companion.games.purrrlock.screens.pieces import ARROW, cards, draw_row, draw_suspect, icon, tile_button
from companion.games.purrrlock.screens.scenes import draw_scene
from companion.games.purrrlock.screens.solo.cards import (
    MOST_LARGE_CARDS,
    SoloGuessScreen,
    draw_hand,
    draw_possible_cards,
)
from companion.games.purrrlock.screens.solo.ideas import LESSONS, idea_picture
from companion.games.purrrlock.screens.solo.setting import draw_case_setting
from companion.games.purrrlock.screens.tabletop import draw_stand
from companion.games.purrrlock.session import labels
from companion.games.purrrlock.session.events import CloseScene
from companion.games.purrrlock.session.news import Verdict
from companion.games.purrrlock.session.solo.setting import CaseSettingView
from companion.games.purrrlock.session.solo.view import AskHint, SoloView, what_it_tests
from companion.games.purrrlock.solo.cases import Idea
from companion.language import _
from companion.ui import frame, theme
from companion.ui.box import Box
from companion.ui.lesson import draw_lesson
from companion.ui.page import Page
from companion.ui.paths.screen import PathScreen
from companion.ui.paths.stars import draw_stars_at_stake
from companion.ui.paths.winding import Landscape
from companion.ui.screen import Navigator

_GRID_ROW, _TOOLS_HEIGHT = 50, 238


class SoloScreen(PathScreen):
    title = _("Solo cases")
    landscape = Landscape(theme.DUSK, "#b9b3d9", "#8781b8", ("paw", "lens"))

    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._explaining = isinstance(self.path, SoloView) and self.path.idea_is_new

    @property
    def game(self) -> SoloView:
        assert isinstance(self.app.view.game, SoloView)
        return self.app.view.game

    def stop_picture(self, kind: int) -> str:
        return idea_picture(Idea(kind))

    def draw_prize(self, page: Page, box: Box) -> None:
        draw_card(page, box, self.game.found)

    def draw_stop(self, page: Page) -> None:
        if isinstance(self.path, CaseSettingView):
            draw_case_setting(page, self, self.path)
            return
        game = self.game
        if self._explaining:
            self._draw_idea(page)
        elif game.wrong_guess:
            verdict = Verdict(0, Claim(*game.wrong_guess), right=False)
            draw_scene(page, verdict, game.sentence, game.detail, Trail((), 0, 0), [game.look])
            key = page.key(
                page.box.inset(12, 6).cut_bottom(56)[0].cut_right(200)[0], "go on", self._close_scene
            )
            page.art(key.centred(36), "arrow", turn=90)
        else:
            self._draw_case(page)

    def _close_scene(self) -> None:
        self.app.send(CloseScene())

    def _draw_idea(self, page: Page) -> None:
        lesson, done = LESSONS[self.game.case.idea], partial(setattr, self, "_explaining", False)
        box = frame.header(page, self.app, lesson.title, back=done)
        button, box = draw_lesson(page, box, lesson).cut_bottom(72)
        speaker, words = box.cut_top(48, gap=2)
        page.art(speaker.cut_left(44)[0], "speaker", theme.TEAL)
        page.text(words, lesson.text, 24, top=True)
        page.target(box, "say again", self.app.say_again)
        page.art(page.key(button, "begin", done, theme.PRIMARY).centred(44), "arrow", theme.WHITE, turn=90)

    def _draw_case(self, page: Page) -> None:
        """The hand gets all the height that the possible cards can spare."""
        game, box = self.game, frame.banner(page, self.app, self.game).inset(4)
        if game.found:
            page.art(box, "burst", theme.GOLD)
            draw_card(page, box.inset(70), game.found, pops_as="found")
            self.draw_path_button(page, Box(box.x, box.y, 64, 56))
            return
        rows = len({card.suspect for card in game.case.cards}) if self._has_many_cards else 0
        box, hand = box.cut_top(max(_TOOLS_HEIGHT, rows * _GRID_ROW + 42), gap=4)
        tools, box = box.cut_left(64, gap=6)
        right, box = box.cut_right(116, gap=6)
        advice, middle = box.cut_bottom(40 if rows > 3 else 48, gap=4)
        score, stand = right.cut_top(58, gap=4)
        self._draw_tools(page, tools)
        _draw_score(page, score, game)
        self._draw_hidden_card(page, stand)
        draw_possible_cards(page, middle, game, self.app.send)
        if not frame.notice(page, self.app, advice.centred(advice.width, theme.TARGET)):
            _draw_advice(page, advice, game)
        draw_hand(page, hand, game, self.app.send)

    @property
    def _has_many_cards(self) -> bool:
        return len(self.game.case.cards) > MOST_LARGE_CARDS

    def _draw_hidden_card(self, page: Page, box: Box) -> None:
        game, picker = self.game, self.app.opener(partial(SoloGuessScreen, game=self.game))
        left = sum(card not in game.notes.struck for card in game.case.cards)
        on_guess = picker if self._has_many_cards and game.may(AskGuess) else None
        draw_stand(page, box, UNSEEN, game.looks[0], on_guess, theme.YES if left == 1 else theme.PLAIN)

    def _draw_tools(self, page: Page, box: Box) -> None:
        game, app = self.game, self.app
        path, idea, level, hint = box.cut_top(_TOOLS_HEIGHT)[0].rows(4, gap=4)
        self.draw_path_button(page, path)
        page.icon_button(idea, "explain", "question", partial(setattr, self, "_explaining", True))
        levels = partial(help_screen, seat=0, name=game.player, level=game.notes.level)
        tile_button(page, level, labels.HELP, "notebook", app.opener(levels))
        tile_button(
            page, hint, labels.HINT, "bulb", app.sender(AskHint()) if game.allows(AskHint()) else None
        )


def _draw_score(page: Page, box: Box, game: SoloView) -> None:
    """The stars at stake, and a lens for each clue that costs none. It fades when it is used."""
    stars, lenses = box.cut_top(34, gap=0)
    draw_stars_at_stake(page, stars, game.slips)
    row = lenses.centred(min(lenses.width, lenses.height * game.par), lenses.height)
    for index, cell in enumerate(row.columns(game.par, gap=0)):
        unused = index < game.par - len(game.notes.notebook.evidence)
        page.art(cell, "lens", theme.TEAL if unused else theme.SHADE)


def _draw_advice(page: Page, box: Box, game: SoloView) -> None:
    """What the answer means as a picture, and then what to do."""
    notes = game.notes
    shown = game.nudge.reason if game.nudge else next(reversed(notes.notebook.evidence), None)
    page.panel(box, theme.WARNING if notes.mistakes else theme.CARD)
    box = box.inset(4, 2)
    if notes.mistakes and not game.nudge:
        picture, box = box.cut_left(40)
        page.art(picture, "warning")
    elif game.sure and not game.nudge:
        picture, box = box.cut_left(120)
        draw_row(page, picture, icon("finger"), ARROW, cards(1, face_up=True))
    elif isinstance(shown, Evidence):
        suspect, hours = what_it_tests(shown.card, game.case)
        picture, box = box.cut_left(44 + 44 * bool(suspect) + 32 * len(hours))
        page.panel(picture, PALE[shown.lead], radius=10)
        sign, picture = picture.inset(2).cut_left(38, gap=2)
        draw_sign(page, sign, shown.lead)
        if suspect:
            animal, picture = picture.cut_left(42, gap=2)
            draw_suspect(page, animal, suspect)
        for cell, hour in zip(picture.columns(len(hours), gap=0), hours, strict=True):
            page.panel(cell.centred(30), theme.WARNING, radius=15)
            page.text(cell, str(hour), bold=True, align="centre")
    page.text(box.inset(4, 0), game.detail, 20)
