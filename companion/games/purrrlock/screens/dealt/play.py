"""The main screen of a dealt game: the trail, the players, one case with its evidence, and a hand."""

from functools import partial

from companion.frozen import replace
from companion.games.purrrlock.rules.actions import Clue, UseNotebook
from companion.games.purrrlock.rules.cards import Card, Claim
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.screens.card_picture import card_box
from companion.games.purrrlock.screens.dealt.dialogs import (
    CluesScreen,
    DealtMenu,
    DealtScreen,
    GuessScreen,
    notebook_screen,
    paws_callers,
    paws_screen,
    sure_guess,
)
from companion.games.purrrlock.screens.dealt.glance import draw_glance
from companion.games.purrrlock.screens.dealt.tabletop import (
    draw_evidence,
    draw_held,
    draw_players,
    draw_trail_strip,
    hand_places,
)
from companion.games.purrrlock.screens.menu import draw_bottom_row, draw_scene_buttons
from companion.games.purrrlock.screens.pictures import ARROW, draw_last_answer, face, icon, main_button
from companion.games.purrrlock.screens.pieces import tile_button
from companion.games.purrrlock.screens.scenes import draw_scene
from companion.games.purrrlock.screens.score_rows import draw_winnings
from companion.games.purrrlock.session.dealt.view import PlayHere, ShowCards
from companion.games.purrrlock.session.events import CloseScene, Enter, GoOn
from companion.games.purrrlock.session.scenes import Scene, Verdict
from companion.language import _
from companion.table.events import LeaveGame
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import banner, notice
from companion.ui.page import Page, Steady
from companion.ui.podium import draw_podium
from companion.ui.portraits import portrait
from companion.ui.screen import Navigator


class DealtPlayScreen(DealtScreen):
    pauses_when_covered = True

    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._picked: Card | None = None  # The first of two cards. Nothing is shown until both are picked.

    def draw(self, page: Page) -> None:
        game, table = self.game, self.game.table
        if isinstance(game.news, Scene):
            draw_scene(page, self._revealing(game.news), game.sentence, game.detail, table.trail, game.looks)
            draw_scene_buttons(page, self.app, game, DealtMenu)
            return
        if table.over or game.given_up:
            draw_podium(page, self.app, game, DealtMenu, self._draw_winnings, "litter-box")
            return
        banner(page, self.app, game, news=game.news is not None)
        box, middle, main = draw_bottom_row(page, self.app, game, DealtMenu)
        self._draw_buttons(page, middle)
        self._draw_main_button(page, main)
        trail, box = box.cut_top(36, gap=4)
        players, box = box.cut_top(68, gap=4)
        evidence, own = box.rows(2, gap=4)
        draw_trail_strip(page, trail, table, game.looks)
        if not notice(page, self.app, players):
            draw_players(page, players, table, game.looks, game.focus, self._open_clues)
        self._draw_own_side(page, own)
        newest = game.news.card if isinstance(game.news, Clue) else None
        draw_evidence(page, evidence, table, game.looks[game.focus], game.focus, newest)

    def _revealing(self, scene: Scene) -> Scene:
        """A right guess turns the whole card up, whatever it named."""
        if isinstance(scene, Verdict) and scene.right:
            return replace(scene, claim=Claim(*self.game.table.detectives[scene.seat].solved[-1]))
        return scene

    def _draw_winnings(self, page: Page, box: Box, seat: int) -> None:
        table = self.game.table
        draw_winnings(page, box, table.trail, seat, called_paws=table.detectives[seat].called_paws)

    def _draw_own_side(self, page: Page, box: Box) -> None:
        game = self.game
        seat = game.table.active if game.holder is None else game.holder
        side, box = box.cut_right(342, gap=4)
        page.panel(box, theme.WOOD)
        owner, hand = box.inset(6, 4).cut_left(70, gap=6)
        self._draw_owner(page, owner, seat)
        self._draw_hand(page, hand, seat)
        notes = game.notes[seat]
        if game.allows(PlayHere()):
            self._draw_play_here(page, side, seat)
        elif game.detail:
            page.panel(side, theme.WARNING)
            page.text(side.inset(10, 4), game.detail, 20, align="centre")
        elif notes and notes.level is not Help.NONE:
            notebook = self.app.opener(partial(notebook_screen, seat=seat))
            guess = self._open_guess if game.may_guess(seat) else None
            draw_glance(page, side, notes, notebook if self._has_notebook(seat) else None, guess)
        else:
            self._draw_piles(page, side)

    def _draw_play_here(self, page: Page, box: Box, seat: int) -> None:
        page.panel(box, theme.SHADE)
        button, words = box.inset(8, 4).cut_bottom(52, gap=0)
        text = _("{name} plays on a phone. Is it asleep?").format(name=self.game.table.names[seat])
        page.text(words, text, align="centre")
        page.button(button, _("Show the hand here"), self.app.sender(PlayHere()), icon="eye", size=20)

    def _draw_owner(self, page: Page, box: Box, seat: int) -> None:
        """Whose hand it is, with their points if the values of all their tokens may be shown."""
        table = self.game.table
        points, picture = box.cut_bottom(30, gap=0)
        page.svg(picture.square().inset(2), portrait(self.game.looks[seat]))
        if self._picking(seat):
            page.art(points.centred(44).moved(right=14, down=-6), "finger", turn=90)
        elif all(table.trail.values[place] for place in table.trail.places_of(seat)):
            star, number = points.cut_left(28, gap=2)
            page.art(star, "star", theme.GOLD)
            text = str(int(table.points(seat))).replace("-", "−")
            page.text(number, text, theme.LARGE, colour=theme.WHITE, bold=True)

    def _draw_hand(self, page: Page, box: Box, seat: int) -> None:
        table, picking = self.game.table, self._picking(seat)
        hand = table.detectives[seat].hand
        if not picking or self._picked not in hand:
            self._picked = None
        waiting = table.chosen if seat == table.active else ()
        for index, (card, place) in enumerate(zip((*hand, *waiting), hand_places(box), strict=False)):
            if card == self._picked or index >= len(hand):
                page.panel(place.inset(-3), theme.GOLD)
                draw_held(page, card_box(place.inset(3)), card)
                page.art(place.cut_top(26)[0].cut_right(26)[0], "lens")
            else:
                draw_held(page, place, card)
            if picking:
                page.target(place, str(card), partial(self._pick, seat, card))

    def _draw_piles(self, page: Page, box: Box) -> None:
        table = self.game.table
        page.panel(box)
        piles = (("deck", _("Deck"), table.deck), ("cards", _("Discards"), table.discards))
        for cell, (art, name, cards) in zip(box.inset(10, 16).columns(2), piles, strict=True):
            picture, words = cell.cut_left(56, gap=4)
            page.art(picture, art, theme.SOFT_INK)
            count, label = words.rows(2, gap=0)
            page.text(count, str(len(cards)), theme.SENTENCE, bold=True, align="centre")
            page.text(label, name, colour=theme.SOFT_INK, align="centre")

    def _draw_buttons(self, page: Page, box: Box) -> None:
        game, active = self.game, self.game.table.active
        notebook, paws, guess = box.columns(3, gap=6)
        seat = game.holder
        opens = partial(notebook_screen, seat=seat) if seat is not None and self._has_notebook(seat) else None
        tile_button(page, notebook, _("Notebook"), "notebook", opens and self.app.opener(opens))
        call = Steady(self.app.opener(paws_screen)) if paws_callers(game) else None
        tile_button(page, paws, _("Paws!"), "paw", call, theme.PRIMARY if game.last_call else theme.PLAIN)
        may_guess = game.notes[active] and game.may_guess(active)
        on_tap = self._open_guess if may_guess else None
        tile_button(
            page,
            guess,
            _("Guess"),
            "bulb",
            on_tap,
            theme.YES if self._should_guess else theme.PLAIN,
        )

    def _draw_main_button(self, page: Page, box: Box) -> None:
        game, table = self.game, self.game.table
        if table.incomplete:
            main_button(
                page,
                box,
                _("Home"),
                self.app.sender(LeaveGame()),
                theme.PRIMARY,
                icon("home", 0.8, theme.WHITE),
            )
        elif answer := game.last_answer:
            draw_last_answer(page, box, answer.label, self.app.sender(answer.event))
        elif game.allows(GoOn()):
            style = theme.PLAIN if self._should_guess else theme.PRIMARY
            after = icon("furriarty") if table.last_turn else face(game.looks[table.next_seat])
            main_button(
                page,
                box,
                _("End turn"),
                self.app.sender(GoOn()),
                style,
                icon("arrow", 0.5, style.ink, 90),
                after,
            )
        elif game.news and table.detectives[table.active].computer:
            main_button(page, box, _("Go on"), Steady(self.app.sender(CloseScene())), theme.PLAIN, ARROW)
        else:
            page.button(box, _("End turn"), None, size=26)

    @property
    def _should_guess(self) -> bool:
        """One certain detail is not pressed on a player whose two cards may yet give them both."""
        game, table = self.game, self.game.table
        sure = sure_guess(game.notes[table.active]) if game.may_guess(table.active) else None
        return sure is not None and (sure.details == 2 or not table.cards_to_choose)

    def _open_guess(self, claim: Claim | None = None) -> None:
        self.app.open(GuessScreen(self.app, self.game.table.active, claim=claim))

    def _open_clues(self, seat: int) -> None:
        self.app.open(CluesScreen(self.app, seat))

    def _has_notebook(self, seat: int) -> bool:
        return self.game.allows(Enter(UseNotebook(seat, Help.FULL)))

    def _picking(self, seat: int) -> bool:
        table = self.game.table
        return self.game.allows(ShowCards(seat, table.detectives[seat].hand[: table.cards_to_choose]))

    def _pick(self, seat: int, card: Card) -> None:
        cards = (self._picked, card) if self._picked else (card,)
        if self.game.allows(ShowCards(seat, cards)):
            self.app.send(ShowCards(seat, cards))
        else:
            self._picked = None if card == self._picked else card
