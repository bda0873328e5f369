"""A verdict, Furriarty's move and his escape, each on the whole screen."""

from collections.abc import Sequence

from companion.games.purrrlock.rules.trail import FURRIARTY_POINTS, Trail
from companion.games.purrrlock.screens.card_picture import draw_card
from companion.games.purrrlock.screens.pieces import (
    ARROW,
    NO_DRAW,
    PAWS_COST,
    Part,
    cards,
    draw_row,
    draw_token,
    icon,
)
from companion.games.purrrlock.screens.trail import draw_trail
from companion.games.purrrlock.session.news import FurriartyMoved, Scene, Verdict
from companion.language import Text
from companion.looks import Look
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.player_tiles import draw_onlookers
from companion.ui.portraits import portrait

_GREEN, _RED = "#1d6b45", "#8f2438"


def draw_scene(
    page: Page, scene: Scene, headline: Text, detail: Text, trail: Trail, looks: Sequence[Look]
) -> None:
    """Covers the page and says its words. The lowest 64 units stay free for the caller's buttons."""
    verdict = scene if isinstance(scene, Verdict) else None
    ground = theme.NIGHT if verdict is None or verdict.caught else _GREEN if verdict.right else _RED
    page.panel(page.box, ground, radius=0)
    page.svg(page.box.cut_bottom(160)[0], artwork("skyline"))
    title, box = page.box.inset(12, 0).cut_bottom(64, gap=0)[1].cut_top(76, gap=0)
    words, box = box.cut_bottom(50, gap=2)
    page.text(title, headline, 44, least=theme.SENTENCE, colour=theme.WHITE, bold=True, align="centre")
    page.text(words, detail, theme.LARGE, colour=theme.WHITE, bold=True, align="centre")
    page.say(headline, detail, news=True)
    if verdict and verdict.caught:
        _draw_catch(page, box, verdict, trail, looks[verdict.seat])
    elif verdict:
        _draw_verdict(page, box, verdict, trail, looks)
    elif isinstance(scene, FurriartyMoved):
        _draw_move(page, box, trail, looks)
    else:
        _draw_escape(page, box)
    others = [look for seat, look in enumerate(looks) if not verdict or seat != verdict.seat]
    draw_onlookers(page, Box(page.box.x + 72, page.box.bottom - 64, 190, 62), others)


def _draw_verdict(page: Page, box: Box, verdict: Verdict, trail: Trail, looks: Sequence[Look]) -> None:
    if verdict.right:
        strip, box = box.cut_bottom(48, gap=12)
        page.panel(strip, theme.NIGHT)
        draw_trail(page, strip.inset(12, 5), trail, looks, just_taken=verdict.taken)
    who, card, outcome = box.centred(box.width, min(box.height, 250)).columns(3)
    page.svg(who.square().inset(20).moved(-16), portrait(looks[verdict.seat]))
    draw_card(page, card, verdict.card)
    sign = artwork("sign-lead" if verdict.right else "sign-dead-end")
    page.svg(card.centred(112).moved(-112, -56), sign, pops_as=verdict)
    first, second = outcome.inset(16, 4).rows(2)
    if verdict.right:
        _draw_tokens(page, first, verdict.taken, trail)
        page.panel(second, theme.CARD)
        draw_row(page, second.inset(10), icon("deck"), ARROW, icon("case-stand"), cards(2, face_up=True))
        return
    costs: list[Sequence[Part]] = [[NO_DRAW]] if verdict.forfeits_draw else []
    if verdict.paws:
        costs.append(PAWS_COST)
    cells = (first, second) if len(costs) > 1 else (outcome.centred(first.width, first.height),)
    for cell, cost in zip(cells, costs, strict=False):
        page.panel(cell, theme.CARD)
        draw_row(page, cell.inset(10), *cost)


def _draw_tokens(page: Page, box: Box, places: range, trail: Trail) -> None:
    row = box.centred(min(box.height, 100) * len(places), box.height)
    for cell, place in zip(row.columns(len(places), gap=4), places, strict=True):
        draw_token(page, cell.square(), trail.values[place], face_up=trail.face_up(place))


def _draw_catch(page: Page, box: Box, verdict: Verdict, trail: Trail, look: Look) -> None:
    cage, who, prize = box.columns(3)
    page.art(who.inset(-12), "burst", theme.GOLD)
    page.svg(who.centred(190), portrait(look), pops_as=verdict)
    page.art(cage.centred(160), "furriarty")
    page.svg(cage.centred(190), artwork("bars"), pops_as="bars")
    points, tokens = prize.centred(prize.width, 190).rows(2)
    page.text(points, f"+{FURRIARTY_POINTS}", 72, colour=theme.GOLD, bold=True, align="centre")
    _draw_tokens(page, tokens, verdict.taken, trail)
    page.celebrate(verdict)


def _draw_move(page: Page, box: Box, trail: Trail, looks: Sequence[Look]) -> None:
    """Above the trail, what to do on the table: he leaps over a token, which is turned up."""
    strip, box = box.cut_bottom(120, gap=4)
    leap, turn = box.centred(700, box.height - 6).cut_left(420, gap=12)
    for part in (leap, turn):
        page.panel(part, theme.DUSK)
    before, arrow, after = leap.inset(16, 0).columns(3, gap=0)
    page.art(before.centred(90).moved(down=24), "furriarty", opacity=0.35)
    draw_token(page, arrow.centred(76).moved(down=32), None, face_up=False)
    page.art(arrow.centred(64).moved(down=-42), "leap", theme.GOLD)
    page.art(after.centred(136), "furriarty")
    down, arrow, up = turn.inset(10, 0).columns(3, gap=0)
    draw_token(page, down.centred(76), None, face_up=False)
    page.art(arrow.centred(48), "turn", theme.WHITE)
    draw_token(page, up.centred(76), trail.values[trail.furriarty - 1], face_up=True)
    draw_trail(page, strip.inset(8, 2), trail, looks, just_moved=True)


def _draw_escape(page: Page, box: Box) -> None:
    page.panel(box.centred(250).moved(right=190), theme.WARNING, radius=125)  # The moon.
    for step in range(5):
        print_ = Box(box.x + 70 + step * 78, box.bottom - 60 - step * 26 - step % 2 * 30, 46, 46)
        page.art(print_, "paw", theme.SHADE, turn=70, opacity=0.3 + 0.15 * step)
    page.svg(
        box.centred(190).moved(right=190), artwork("furriarty"), pops_as="escape", flies_from=box.square()
    )
