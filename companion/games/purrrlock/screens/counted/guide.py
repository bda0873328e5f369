"""How to lay the trail and what to deal."""

from companion.games.purrrlock.rules.help import Help, Notes
from companion.games.purrrlock.screens.card_grid import draw_grid
from companion.games.purrrlock.screens.pieces import ARROW, NO_DRAW, Part, cards, draw_row, face, icon
from companion.games.purrrlock.screens.tips import answer_part
from companion.games.purrrlock.screens.trail import draw_chase, draw_trail, slots
from companion.games.purrrlock.session.view import Deal, PurrrlockView
from companion.language import Text, _, joined, ngettext
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.page import Page


def draw_guide(page: Page, box: Box, game: PurrrlockView) -> None:
    if game.prompt != Deal():
        _draw_clues(page, box, game)
    elif game.table.turn or any(one.evidence or one.guesses for one in game.table.detectives):
        _draw_game_under_way(page, box, game)
    else:
        _draw_new_game(page, box, game)


def _draw_clues(page: Page, box: Box, game: PurrrlockView) -> None:
    """For practice: one player's clues, and the cards that may go on their stand."""
    notebook = game.table.notebook(game.focus)
    top, grid = box.cut_top(92, gap=4)
    page.panel(top, theme.SHADE)
    stand, clues = top.inset(8, 3).cut_right(410)
    draw_row(page, clues, *map(answer_part, notebook.evidence))
    picture, words = stand.cut_left(130)
    draw_row(page, picture, icon("case-stand"), face(game.looks[game.focus], blindfolded=True))
    page.text(words, game.detail)
    draw_grid(page, grid, Notes(Help.FULL, notebook))


def _draw_game_under_way(page: Page, box: Box, game: PurrrlockView) -> None:
    """For practice: the trail as it was, and what each player gets from the rest of the cards."""
    table = game.table
    chase, box = box.cut_top(150, gap=4)
    draw_chase(page, chase, table, game.looks)
    words, row = box.cut_top(48, gap=2)
    real = _("Lay the trail like this. Each face is a token that this player holds.")
    tokens = _("Leave the tokens in the box: the app lays this trail.") if table.options.app_tokens else real
    page.text(
        words, joined([tokens, _("Shuffle all the other cards, and deal these.")]), bold=True, align="centre"
    )
    for seat, tile in enumerate(row.columns(len(table.seats), gap=6)):
        page.panel(tile)
        hand, case = tile.inset(6).rows(2, gap=4)
        count = table.hand_size(seat)
        draw_row(page, hand, cards(count, face_up=False) if count else NO_DRAW, ARROW, face(game.looks[seat]))
        if table.detectives[seat].evidence:
            continue
        words, case = case.cut_bottom(20, gap=0)
        draw_row(page, case, icon("case-stand"), cards(2, face_up=True))
        page.text(words, _("A new case"), theme.SMALL, bold=True, align="centre")


def _draw_new_game(page: Page, box: Box, game: PurrrlockView) -> None:
    row, box = box.cut_bottom(172, gap=6)
    _draw_layout(page, box, game)
    first, *others = map(face, game.looks)
    steps: list[tuple[Text, list[list[Part]]]] = [
        (
            _("Put the second Furriarty between the last and the first player."),
            [[others[-1], icon("furriarty"), first]],
        ),
        (
            _("Put a card on each stand. Its owner must not see it."),
            [[icon("case-stand"), face(game.looks[0], blindfolded=True)]],
        ),
        (
            _("Turn up 2 cards each. Leads go left, Dead Ends right."),
            [[icon("sign-lead", 0.7), cards(2, face_up=True), icon("sign-dead-end", 0.7)]],
        ),
        (
            _("Deal 4 cards to the first player and 2 to the others."),
            [[cards(4, face_up=False), ARROW, first], [cards(2, face_up=False), ARROW, *others]],
        ),
    ]
    for number, (step, (text, rows)) in enumerate(zip(row.columns(4, gap=6), steps, strict=True), start=2):
        page.panel(step)
        picture, words = step.inset(6).cut_top(72, gap=6)
        for line, parts in zip(picture.rows(len(rows), gap=2), rows, strict=True):
            draw_row(page, line, *parts)
        page.text(_numbered(page, words, number), text, theme.SMALL, top=True)


def _draw_layout(page: Page, box: Box, game: PurrrlockView) -> None:
    page.panel(box, theme.NIGHT)
    title, box = box.inset(8, 6).cut_top(26, gap=2)
    if game.table.options.app_tokens:
        text = _("Leave the tokens in the box: the app lays this trail.")
    else:
        text = _("Shuffle the Paw Prints and lay them in a row.")
    page.text(_numbered(page, title, 1), text, 20, colour=theme.WHITE, bold=True)
    captions, box = box.cut_bottom(26, gap=4)
    box, trail = box.inset(8, 0), game.table.trail
    draw_trail(page, box, trail, game.looks)
    boxes = slots(box, trail)
    for stretch, is_face_up in (
        (boxes[: trail.first_face_up], False),
        (boxes[trail.first_face_up : trail.furriarty], True),
        (boxes[trail.furriarty + 1 :], False),
    ):
        caption = (
            # Translators: Below a stretch of the Paw Prints in the trail, in little room.
            ngettext("{count} face up", "{count} face up", len(stretch))
            if is_face_up
            else ngettext("{count} face down", "{count} face down", len(stretch))
        )
        left, right = stretch[0].x + 4, stretch[-1].right - 4
        rule, words = Box(left, captions.y, right - left, captions.height).cut_top(3, gap=1)
        page.panel(rule, theme.GOLD)
        page.text(words, caption.format(count=len(stretch)), colour=theme.WHITE, bold=True, align="centre")


def _numbered(page: Page, box: Box, number: int) -> Box:
    column, rest = box.cut_left(24, gap=5)
    disc = column.cut_top(24)[0]
    page.panel(disc, theme.GOLD, radius=12)
    page.text(disc, str(number), bold=True, align="centre")
    return rest
