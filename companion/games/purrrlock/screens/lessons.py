"""How to play Purrrlock Holmes, in six pages."""

from companion.games.purrrlock.rules.cards import Card, Claim, Suspect
from companion.games.purrrlock.screens.card_grid import draw_cell
from companion.games.purrrlock.screens.card_picture import draw_card, draw_side
from companion.games.purrrlock.screens.pieces import draw_suspect, draw_token
from companion.language import _
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.lesson import Lesson
from companion.ui.page import Page

_CASE = Card(Suspect.GOOSE, 12)


def draw_case(page: Page, box: Box) -> None:
    suspects, box = box.cut_bottom(70, gap=16)
    draw_card(page, box.centred(190, 270), Claim())  # A child would take any face for their own card.
    for cell, suspect in zip(suspects.columns(len(Suspect)), Suspect, strict=True):
        draw_suspect(page, cell, suspect)


def draw_evidence(page: Page, box: Box) -> None:
    left, case, right = box.centred(box.width, 300).columns(3, gap=12)
    draw_card(page, case, _CASE)
    draw_side(page, left, True, Card(Suspect.RAT, 1))
    draw_side(page, right, False, Card(Suspect.TOAD, 7))


def draw_tapping(page: Page, box: Box) -> None:
    shown, box = box.cut_top(170, gap=20)
    draw_card(page, shown, Card(Suspect.RAT, 1))
    near = [Card(suspect, hour) for suspect in (Suspect.GOOSE, Suspect.RAT) for hour in (1, 2, 3, 4)]
    cells = box.centred(320, 150).grid(4, 2, gap=4)
    for cell, card in zip(cells, near, strict=True):
        draw_cell(page, cell, card)
    page.art(cells[4].moved(34, 30), "finger")


def _hand(page: Page, box: Box) -> None:
    hand = (Card(Suspect.CROW, 3), Card(Suspect.DOG, 9), Card(Suspect.RAT, 6), Card(Suspect.TOAD, 11))
    for row, cards, icon in zip(box.rows(2, gap=16), (hand[:2], hand[2:]), ("lens", "arrow"), strict=True):
        *cells, picture = row.columns(3)
        for cell, card in zip(cells, cards, strict=True):
            draw_card(page, cell, card)
        page.art(picture.inset(20), icon, theme.TEAL, turn=90 if icon == "arrow" else 0)


def draw_guess(page: Page, box: Box) -> None:
    claims: tuple[tuple[Card | Claim, int], ...] = (
        (Claim(_CASE.suspect), 1),
        (Claim(hour=_CASE.hour), 1),
        (_CASE, 2),
    )
    for row, (claim, tokens) in zip(box.rows(3), claims, strict=True):
        card, arrow, *prizes = row.columns(4)
        draw_card(page, card, claim)
        page.art(arrow.centred(40), "arrow", theme.SOFT_INK, turn=90)
        for cell in prizes[:tokens]:
            draw_token(page, cell.square(), None, face_up=False)


def draw_trail(page: Page, box: Box) -> None:
    page.panel(box, theme.NIGHT)
    for step, value in enumerate((None, None, 2, 3)):
        slot = Box(box.x + 16 + step * 58, box.bottom - 78 - step * 60, 60, 60)
        draw_token(page, slot, value, face_up=bool(value))
    page.art(Box(box.right - 136, box.y + 10, 126, 126), "furriarty")


def draw_endings(page: Page, box: Box) -> None:
    page.panel(box, theme.NIGHT)
    caught, _beside, _below, escaped = box.inset(16).grid(2, 2, gap=0)
    page.art(caught.inset(10), "furriarty")
    page.art(caught, "bars")
    page.art(escaped, "litter-box")


def lessons() -> list[Lesson]:
    return [
        Lesson(
            _("Find out your own card"),
            _("Your case is a Suspect and an Hour. It stands so that everybody can see it but you."),
            draw_case,
        ),
        Lesson(
            _("Leads and Dead Ends"),
            _(
                "A card is a Lead if it has your Suspect, or an Hour at most one away. 12 and 1"
                " are neighbours. Any other card is a Dead End."
            ),
            draw_evidence,
        ),
        Lesson(
            _("Show two, pass two"),
            _(
                "In your turn, show two cards as evidence. You may guess once. Then pass the"
                " other two on and draw two, unless you guessed wrong."
            ),
            _hand,
        ),
        Lesson(
            _("Follow the trail"),
            _(
                "Guess the Suspect or the Hour to take a token, or both to take two. Furriarty"
                " moves on after each round. Once a game you may call Paws and guess at any"
                " moment, at a cost of 1 point."
            ),
            draw_trail,
        ),
        Lesson(
            _("Caught or escaped"),
            _(
                "Take Furriarty and the game ends: most points wins. If he gets away, nobody"
                " wins, and fewest points cleans the litter box."
            ),
            draw_endings,
        ),
        Lesson(
            _("Let the app answer"),
            _(
                "With the referee or a notebook, tap each card as it is shown. Under"
                " Notebook, each player chooses how much help they want."
            ),
            draw_tapping,
        ),
    ]
