"""Making a guess, in the turn or as Paws."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from companion.games.purrrlock.rules.actions import AskGuess, Guess
from companion.games.purrrlock.rules.cards import Claim, Suspect, Unnamed, claim_name
from companion.games.purrrlock.rules.trail import Trail
from companion.games.purrrlock.screens.base import GameScreen, SeatScreen
from companion.games.purrrlock.screens.card_grid import draw_grid, draw_headings
from companion.games.purrrlock.screens.card_picture import draw_card, draw_sign
from companion.games.purrrlock.screens.pieces import PAWS_COST, draw_row, draw_token
from companion.games.purrrlock.session import labels
from companion.games.purrrlock.session.view import PurrrlockView
from companion.language import _
from companion.ui import player_tiles, theme
from companion.ui.box import Box
from companion.ui.frame import header
from companion.ui.page import Page
from companion.ui.portraits import portrait
from companion.ui.rows import Row, RowsScreen, note
from companion.ui.screen import Navigator, Screen

_EXAMPLES = {Unnamed.ONE: (Claim(Suspect.GOOSE), Claim(hour=3)), Unnamed.BOTH: (Claim(Suspect.GOOSE, 3),)}


def paws_screen(app: Navigator) -> Screen:
    """It asks who calls only where several people play."""
    screen = PawsScreen(app)
    return GuessScreen(app, screen.people[0], paws=True) if len(screen.people) == 1 else screen


def faces(game: PurrrlockView, on_taps: Mapping[int, Callable[[], object] | None]) -> Row:
    """A button for each of these seats."""

    def draw(page: Page, box: Box) -> None:
        row = box.centred(min(box.width, 200 * len(on_taps)), 220)
        for (seat, on_tap), cell in zip(on_taps.items(), row.columns(len(on_taps)), strict=True):
            tile = player_tiles.Tile(game.table.names[seat], portrait(game.looks[seat]), on_tap)
            player_tiles.draw_tile(page, cell, tile, theme.LARGE)

    return Row(draw, 300)


class PawsScreen(RowsScreen, GameScreen):
    title = _("Who calls Paws?")

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.game.table.players) if not player.computer]

    def draw(self, page: Page) -> None:
        page.say(self.title)
        super().draw(page)

    def rows(self) -> Iterator[Row]:
        calls = {
            seat: self.app.opener(partial(GuessScreen, seat=seat, paws=True)) for seat in self.game.callers
        }
        yield note(labels.ABOUT_PAWS, 20)
        yield faces(self.game, calls)


class GuessScreen(SeatScreen):
    work = ("_claim",)

    def __init__(self, app: Navigator, seat: int, paws: bool = False, claim: Claim | None = None) -> None:
        super().__init__(app, seat)
        self._paws, self._first_claim, self._claim = paws, claim, claim or self.notes.sure

    @property
    def subject(self) -> object:
        return self.app.view.revision, self.seat, self._paws, self._first_claim

    def draw(self, page: Page) -> None:
        title = _("Paws! What does {name} guess?") if self._paws else _("What does {name} guess?")
        box = header(page, self.app, title.format(name=self.name))
        page.say(title.format(name=self.name), _("This extra guess costs one point.") if self._paws else "")
        if not self.notes.names_guesses:
            self._draw_unnamed(page, box)
            return
        bottom, box = box.cut_bottom(box.height - 312)
        claim, grid = self._claim, draw_headings(page, box, self.game.dog_name, self._choose, self._claim)
        lit = claim.cards if claim else ()
        cells = draw_grid(page, grid, self.notes, lambda card: self._choose(Claim(*card)), lit=lit)
        page.places |= {AskGuess(self.seat, Claim(*card)): cell for card, cell in cells.items()}
        buttons, about = bottom.cut_right(340)
        self._draw_claim(page, about)
        if self.notes.refereed:
            self._draw_question(page, buttons)
        elif claim:
            self._draw_verdicts(page, buttons.columns(2), claim, "")

    def _choose(self, claim: Claim) -> None:
        self._claim = claim

    def _draw_claim(self, page: Page, box: Box) -> None:
        picture, box = box.cut_left(60)
        if self._claim is None:
            page.art(picture, "finger")
            page.text(box, _("Tap a Suspect, an Hour, or one card for both."), 20)
            page.say(_("Tap an animal, an hour, or one card for both."), important=False)
            return
        draw_card(page, picture, self._claim)
        (prize, words), name = box.cut_right(112), claim_name(self._claim, self.game.dog_name)
        page.text(words, name, theme.SENTENCE, bold=True, shorten=True)
        page.say(name, important=False)
        _draw_prize(page, prize, self.game.table.trail, self._claim.details)

    def _draw_question(self, page: Page, box: Box) -> None:
        if self._paws:
            cost, box = box.cut_left(90)
            draw_row(page, cost.inset(0, 8), *PAWS_COST)
        ask = AskGuess(self.seat, self._claim, self._paws) if self._claim else None
        if ask and self.game.allows(ask):
            on_tap = self.app.closing_sender(ask)
            page.button(box, labels.THAT_IS_MY_GUESS, on_tap, theme.PRIMARY, icon="check", size=26)

    def _draw_unnamed(self, page: Page, box: Box) -> None:
        for column, (kind, title) in zip(box.columns(2, gap=16), labels.UNNAMED_GUESSES.items(), strict=True):
            page.panel(column, theme.SHADE)
            heading, column = column.inset(10).cut_top(40, gap=4)
            page.text(heading, title, theme.SENTENCE, bold=True, align="centre")
            picture, buttons = column.cut_top(130, gap=12)
            prize, examples = picture.cut_right(124, gap=0)
            arrow, examples = examples.cut_right(32, gap=4)
            for cell, example in zip(examples.columns(len(_EXAMPLES[kind])), _EXAMPLES[kind], strict=True):
                draw_card(page, cell, example)
            page.art(arrow, "arrow", theme.TEAL, turn=90)
            _draw_prize(page, prize, self.game.table.trail, kind.details)
            self._draw_verdicts(page, buttons.rows(2), kind, f"{kind} ")

    def _draw_verdicts(self, page: Page, cells: list[Box], claim: Claim | Unnamed, prefix: str) -> None:
        for cell, right in zip(cells, (True, False), strict=True):
            on_tap = self.app.closing_sender(Guess(self.seat, claim, right, self._paws))
            name = prefix + ("right" if right else "wrong")
            sign, words = page.key(cell, name, on_tap, theme.YES if right else theme.NO).inset(8).cut_left(48)
            draw_sign(page, sign, right)
            page.text(words, labels.verdict_name(right), 30, colour=theme.WHITE, bold=True, align="centre")


def _draw_prize(page: Page, box: Box, trail: Trail, details: int) -> None:
    """The tokens that a right guess of so many details would take."""
    count = min(details, trail.to_catch)
    row = box.centred(min(box.height, box.width / 2) * count, box.height)
    for place, cell in enumerate(row.columns(count, gap=2), start=len(trail.holders)):
        if place == trail.furriarty:
            page.art(cell, "furriarty")
        else:
            draw_token(page, cell.square(), trail.values[place], face_up=trail.face_up(place))
