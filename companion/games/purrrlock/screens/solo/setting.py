"""Picking the cards and the clues of somebody else's case."""

from collections.abc import Sequence

from companion.games.purrrlock.rules.cards import DECK, Card
from companion.games.purrrlock.screens.card_grid import draw_grid
from companion.games.purrrlock.screens.card_picture import card_box, draw_card
from companion.games.purrrlock.screens.pieces import tile_button
from companion.games.purrrlock.session import labels
from companion.games.purrrlock.session.solo.setting import CaseSettingView, FillRow, PickCard
from companion.games.purrrlock.session.solo.view import AskHint
from companion.games.purrrlock.solo.case_codes import MOST_CARDS, MOST_CLUES
from companion.table.setting import GIVE
from companion.ui import frame, theme
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.paths.screen import PathScreen
from companion.ui.screen import Navigator


def draw_case_setting(page: Page, screen: PathScreen, work: CaseSettingView) -> None:
    app = screen.app
    rows, box = frame.banner(page, app, work).inset(4).cut_top(96, gap=4)
    cards, clues = rows.cut_left(rows.width * 0.58)
    _draw_row(page, app, cards, work, work.cards, clues=False)
    _draw_row(page, app, clues, work, work.hand, clues=True)
    tools, box = box.cut_left(64, gap=6)
    give, box = box.cut_right(116, gap=6)
    verdict, grid = box.cut_bottom(theme.TARGET, gap=4)
    closed = [card for card in DECK if not work.allows(PickCard(card))]
    draw_grid(
        page, grid, on_card=lambda card: app.send(PickCard(card)), lit=work.cards + work.hand, closed=closed
    )
    page.panel(verdict, theme.WARNING if work.alike else theme.CARD)
    frame.message(page, app, verdict.inset(8, 0), work.detail, 20)
    path, hint, *_spare = tools.rows(5, gap=4)
    screen.draw_path_button(page, path)
    tile_button(page, hint, labels.HINT, "bulb", app.sender(AskHint()) if work.allows(AskHint()) else None)
    giver = screen.giver()
    words, picture = (
        page.key(give.cut_bottom(150)[0], GIVE, giver, theme.PRIMARY).inset(4, 8).cut_bottom(44, 0)
    )
    page.art(picture, "present", opacity=1 if giver else 0.4)
    page.text(words, GIVE, 20, colour=theme.WHITE if giver else theme.DISABLED.ink, bold=True, align="centre")


def _draw_row(
    page: Page, app: Navigator, box: Box, work: CaseSettingView, picked: Sequence[Card], *, clues: bool
) -> None:
    """A tap on a card takes it out, and one anywhere else chooses the row to fill."""
    is_open = clues == work.fills_clues
    page.panel(box, theme.GOLD if is_open else theme.SHADE)
    emblem, *places = box.inset(4).columns(1 + (MOST_CLUES if clues else MOST_CARDS), gap=2)
    fill, name = app.sender(FillRow(clues)), "clues" if clues else "cards"
    page.icon_button(
        emblem, name, "lens" if clues else "question", fill, theme.CHOSEN if is_open else theme.PLAIN
    )
    for index, place in enumerate(places):
        if index >= len(picked):
            page.panel(card_box(place), theme.CARD if is_open else theme.PAPER, radius=8)
            page.target(place, f"{name} {index + 1}", fill)
            continue
        if picked[index] in work.alike:
            page.panel(place.inset(-1), theme.WRONG, radius=8)
        draw_card(page, place.inset(2), picked[index], pops_as=picked[index])
        page.target(place, f"picked {picked[index]}", app.sender(PickCard(picked[index])))
