"""The whole screen for whoever has just caught the crook."""

from collections.abc import Callable

from companion.cast import Mood
from companion.games.highly_suspect.screens.pictures import counter_of
from companion.games.highly_suspect.session.view import CatchScene, HighlySuspectView
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.player_tiles import draw_onlookers
from companion.ui.portraits import reward_card


def draw_catch(page: Page, game: HighlySuspectView, scene: CatchScene, skip: Callable[[], object]) -> None:
    """A tap anywhere ends it."""
    colour = theme.paint(scene.colour) if scene.colour else theme.NIGHT
    ink = theme.ink_on(colour)
    page.panel(page.box, colour, radius=0)
    page.svg(page.box.cut_top(page.box.width * 0.075)[0], artwork("bunting"))
    words, stage = page.box.inset(16, 10).cut_bottom(96, gap=0)
    stage = stage.cut_top(44, gap=0)[1].centred(760, 316)
    crook, stage = stage.cut_left(270, gap=0)
    reward, catchers = stage.cut_right(150, gap=0)
    page.svg(catchers.centred(330), artwork("burst", theme.WHITE if ink == theme.INK else theme.GOLD))
    count = len(scene.detectives)
    size = {1: (230, 230), 2: (350, 175)}.get(count, (270, 270))
    cells = catchers.centred(*size).grid(min(count, 2), (count + 1) // 2, gap=0)
    for detective, cell in zip(scene.detectives, cells, strict=False):
        page.svg(cell.square(), counter_of(game, detective), pops_as=(scene, detective))
    page.svg(crook.square(), artwork(scene.picture), pops_as=(scene, "crook"))
    for index in range(count):
        card = reward.centred(112, 160).moved((index - (count - 1) / 2) * 20)
        page.svg(card, reward_card(None), turn=8 + 6 * index, pops_as=(scene, index))
    draw_onlookers(
        page,
        Box(page.box.right - 200, page.box.y + 48, 190, 80),
        [look for look in game.looks if look.mood != Mood.GLAD],
    )
    title, line = words.cut_top(62, gap=0)
    page.text(
        title, scene.headline, 48, least=theme.SENTENCE, colour=ink, bold=True, align="centre", shorten=True
    )
    page.text(line, scene.reward, theme.LARGE, colour=ink, bold=True, align="centre")
    page.say(scene.headline, scene.reward, news=True)
    page.celebrate(scene)
    page.target(page.box, "go on", skip)
