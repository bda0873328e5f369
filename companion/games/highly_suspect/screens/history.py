"""This game in the history: a moment of a review, and its statistics."""

from collections.abc import Mapping

from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.rules.state import Player
from companion.games.highly_suspect.screens.board import draw_board
from companion.games.highly_suspect.screens.where import draw_where
from companion.games.highly_suspect.session.new_game import Where
from companion.games.highly_suspect.session.review import ParkMoment
from companion.grid import SIDES, side_name
from companion.language import _, ngettext
from companion.storage.history import Totals
from companion.storage.settings import Settings
from companion.table.events import Venue
from companion.table.history.view import Moment
from companion.ui import theme
from companion.ui.artwork import artwork, die
from companion.ui.box import Box
from companion.ui.history.game_history import GameHistory
from companion.ui.page import Page
from companion.ui.portraits import portrait


def _draw_moment(page: Page, settings: Settings, box: Box, moment: Moment) -> Box:
    assert isinstance(moment, ParkMoment)
    turn = settings.board_turn
    park, side = box.inset(4).cut_left(box.height - 8)
    players, side = side.inset(4).cut_top(124)
    words, controls = side.cut_top(72)
    faces = {detective: portrait(look) for detective, look in moment.detectives(page.wording).items()}
    if moment.board:
        draw_board(page, park, moment.board, turn, faces)
    else:
        page.panel(park.inset(4), theme.GRASS)
        picture, caption = park.centred(300, 220).cut_top(160)
        page.art(picture, "crook")
        page.text(caption, _("Only the score was kept."), theme.LARGE, bold=True, align="centre")
    count = len(moment.cards)
    for seat, row in enumerate(players.rows(count, gap=3)):
        _draw_player(
            page, row, moment.setup.players[seat], moment.cards[seat], faces, acting=seat == moment.seat
        )
    if moment.missed:
        page.panel(words, theme.WARNING)
    words = words.inset(8, 4)
    if moment.rolled:
        picture, words = words.cut_left(56, gap=10)
        page.svg(picture.square(), die(moment.rolled, moment.used))
    for cell, pressed in zip(words.columns(3, gap=4), moment.missed, strict=False):
        name, arrow = cell.cut_bottom(22, gap=0)
        page.art(arrow.inset(3), "arrow", turn=90 * SIDES.index(pressed.turned(turn)))
        page.text(name, side_name(pressed), bold=True, align="centre")
    page.text(words, moment.detail, 20, bold=True)
    return controls


def _draw_player(
    page: Page, row: Box, player: Player, cards: int, faces: Mapping[Counter, str], *, acting: bool
) -> None:
    page.panel(row, theme.NIGHT if acting else theme.CARD, radius=8)
    row = row.inset(6, 1)
    size = min(row.height, 36)
    for detective in player.detectives:
        picture, row = row.cut_left(size, gap=4)
        page.svg(picture.square(), faces[detective])
    hand, name = row.cut_right(92)
    page.text(name, player.name, colour=theme.WHITE if acting else theme.INK, bold=True, shorten=True)
    height = size - 3
    pitch = min(height * 0.7 + 2, (hand.width - height * 0.7) / max(cards - 1, 1))
    for index in range(cards):
        card = Box(
            hand.right - height * 0.7 - index * pitch, hand.centre[1] - height / 2, height * 0.7, height
        )
        page.svg(card, artwork("card-back"))


def _draw_catches(page: Page, box: Box, totals: Totals, colour: str) -> None:
    figure, words = box.cut_top(52, gap=0)
    page.text(figure, str(totals.catches), 40, colour=colour, bold=True, align="centre")
    # Translators: Stands below a large number.
    page.text(words, ngettext("catch", "catches", totals.catches), align="centre", top=True)


HISTORY = GameHistory(
    draw_moment=_draw_moment,
    next_mark=_("Next missed catch"),
    draw_venue=lambda venue, page, box: draw_where(
        Where.SCREEN if venue is Venue.SCREEN else Where.TABLE, page, box
    ),
    about_practice=_("The rolls to come and the reward cards will be other ones."),
    deeds=lambda did: ngettext("{count} catch", "{count} catches", did.catches).format(count=did.catches),
    draw_speciality=_draw_catches,
    caught=_("The crook"),
)
