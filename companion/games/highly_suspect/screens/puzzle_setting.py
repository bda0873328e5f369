"""Putting the counters down for somebody else's puzzle."""

from companion.games.highly_suspect.coach.puzzles import COUNTERS
from companion.games.highly_suspect.screens import controls
from companion.games.highly_suspect.screens.board import counter_picture, draw_counters, draw_lawn
from companion.games.highly_suspect.screens.places import Places
from companion.games.highly_suspect.session.puzzle_setting import PuzzleSettingView, TakeCounter, TapSquare
from companion.table.setting import GIVE
from companion.ui import theme
from companion.ui.board_layout import BoardLayout
from companion.ui.page import Page, Point, Steady
from companion.ui.paths.screen import PathScreen


def draw_puzzle_setting(page: Page, screen: PathScreen, work: PuzzleSettingView) -> None:
    app, places, park = screen.app, Places.on(page.box), work.board.park
    layout = BoardLayout(places.board, park.columns, park.rows, app.view.settings.board_turn)

    def tap(_down: Point, up: Point) -> None:
        if square := layout.nearest(up, park.free, within=0.72):
            app.send(TapSquare(square))

    controls.draw_sentence(page, app, places.sentence, places.card, work)
    draw_lawn(page, layout, park)
    draw_counters(page, layout, work.board, selected=work.taken)
    page.surface(layout.lawn, "board", Steady(tap), layout.cell_at)
    for counter, cell in zip(COUNTERS, places.players.columns(len(COUNTERS), gap=4), strict=True):
        style = theme.CHOSEN if counter is work.taken else theme.PLAIN
        face = page.key(cell, f"take {counter}", app.sender(TakeCounter(counter)), style)
        opacity = 1 if counter in work.board.position else 0.5
        page.svg(face.centred(50), counter_picture(counter, page.wording), opacity=opacity)
    if picture := controls.draw_card(page, app, places.card, work.detail):
        sign, count = picture.centred(160, picture.height).columns(2)
        if work.tilts:
            page.art(sign, "tilt")
            page.text(count, f"× {work.tilts}", 36, colour=theme.GOOD, bold=True)
        else:
            page.art(picture, "sign-dead-end")
    page.button(places.whole_row, GIVE, screen.giver(), theme.PRIMARY, icon="present", size=theme.SENTENCE)
    for offer in work.offers:
        controls.draw_offer(page, app, places.undo, offer)
    screen.draw_path_button(page, places.menu)
