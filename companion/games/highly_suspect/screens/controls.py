"""What is beside the board: the players, the sentence, the instruction, the die and the buttons."""

from companion.games.highly_suspect.rules.actions import Roll
from companion.games.highly_suspect.screens.pictures import counter_of
from companion.games.highly_suspect.screens.places import Places
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.language import Text
from companion.table.view import GameView, Offer
from companion.ui import frame, theme
from companion.ui.artwork import die
from companion.ui.board_layout import RIM
from companion.ui.box import Box
from companion.ui.page import Page, Steady
from companion.ui.portraits import portrait, reward_card
from companion.ui.screen import Navigator


def draw_sentence(
    page: Page, app: Navigator, box: Box, card: Box, game: GameView, sentence: Text | None = None
) -> None:
    """It heads the card, and frames it in the colour of whoever must act."""
    colour = theme.paint(game.colour)
    page.panel(box._replace(height=card.bottom - box.y), colour)
    frame.speak(page, app, box, game, sentence)
    ink = theme.ink_on(colour)
    page.text(box.inset(8, 2), sentence or game.sentence, 34, least=22, colour=ink, bold=True, align="centre")


def draw_practice_tag(page: Page, board: Box, game: GameView) -> None:
    """On the board's rim, where it covers no square."""
    if not game.practice:
        return
    tag = Box(board.x + 6, board.y, 108, RIM)
    page.panel(tag, theme.WARNING)
    picture, words = tag.inset(5, 0).cut_left(RIM, gap=2)
    page.art(picture, "practice")
    page.text(words, frame.PRACTICE, theme.SMALL, bold=True, align="centre")


def draw_card(page: Page, app: Navigator, box: Box, detail: Text, *, is_long: bool = False) -> Box | None:
    """Returns the room for its picture, unless a notice has taken that."""
    box = box.inset(4, 2).moved(down=-2)
    if frame.notice(page, app, box):
        return None
    page.panel(box, radius=theme.RADIUS - 3)
    if not detail:
        return box.inset(8)
    words, picture = box.inset(6, 4).cut_bottom(122 if is_long else 78, gap=0)
    page.text(words, detail, align="centre")
    return picture.inset(2)


def draw_offer(
    page: Page, app: Navigator, box: Box, offer: Offer, style: theme.ButtonStyle | None = None
) -> None:
    """A button that people may well not need is plain, so that a teal one always means "tap me"."""
    style = style or (theme.PRIMARY if offer.is_main else theme.PLAIN)
    size = theme.LARGE if box.width > 200 else theme.BODY
    page.button(box, offer.label, app.sender(offer.event), style, icon=offer.icon, size=size)


def draw_footer(page: Page, app: Navigator, places: Places, game: GameView, hint: Offer | None) -> None:
    """All of the bottom row but for its last button."""
    frame.undo_button(page, app, frame.warning_button(page, app, places.undo), game)
    if hint and game.allows(hint.event):
        page.icon_button(places.hint, hint.label, "bulb", app.sender(hint.event), theme.CAUTION)


def draw_real_die(page: Page, app: Navigator, box: Box, game: HighlySuspectView, seat: int) -> None:
    """Its three faces, teal while the roll is due. Before that they carry the face of the next player."""
    due = seat == game.active and not game.pips and not isinstance(game.prompt, prompts.TiltBoard)
    # On a board, a roll too many changes nothing: until the first tilt, the next one replaces it.
    is_harmless = game.board is not None and isinstance(game.prompt, prompts.RollDie)
    for pips, cell in enumerate(box.columns(3, gap=4), start=1):
        roll = app.sender(Roll(pips))
        face = page.key(
            cell, f"roll {pips}", Steady(roll) if is_harmless else roll, theme.PRIMARY if due else theme.PLAIN
        )
        page.svg(
            face.centred(44) if due else face.centred(32).moved(3, 6), die(pips), opacity=1 if due else 0.7
        )
        if not due:
            page.svg(Box(face.x + 1, face.y + 1, 24, 24), portrait(game.looks[seat]))


def draw_players(page: Page, box: Box, game: HighlySuspectView) -> None:
    players = game.setup.players
    for seat, (player, cell) in enumerate(zip(players, box.columns(len(players), gap=3), strict=True)):
        active = game.looks[seat].colour == game.colour
        page.panel(cell, theme.NIGHT if active else theme.CARD)
        name, row = cell.inset(3, 2).cut_bottom(19, gap=0)
        ink = theme.WHITE if active else theme.INK
        page.text(name, player.name, theme.SMALL, colour=ink, bold=True, align="centre", shorten=True)
        for detective in player.detectives:
            picture, row = row.cut_left(37, gap=2)
            page.svg(picture.square(), counter_of(game, detective))
        count = game.cards[seat] + game.cards_to_go(seat)
        step = min(21, (row.width - 18) / max(count - 1, 1))
        for index in reversed(range(count)):
            card = Box(row.x + index * step, row.y + 6, 18, 26)
            page.panel(card.inset(-1), theme.NIGHT if active else theme.CARD, radius=4)
            if index < game.cards[seat]:
                page.svg(card, reward_card(None), pops_as=("held", seat, index))
            else:
                page.panel(card, theme.DUSK if active else theme.SHADE, radius=3)
