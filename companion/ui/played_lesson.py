"""What every played lesson has on the screen: the finger, the way out, and its last page."""

from math import cos, radians, sin

from companion.cues import Cue
from companion.language import _
from companion.table.events import EndLesson
from companion.table.view import GameView
from companion.ui import theme
from companion.ui.artwork import artwork, document
from companion.ui.box import Box
from companion.ui.page import Page, Send, Sender
from companion.ui.portraits import portrait

_FINGER = 64


def draw_finger(page: Page, event: object) -> None:
    """It frames the place that sends the event, and points at it from the side of the page's middle."""
    if not (box := page.place_of(event)):
        return
    page.svg(box.inset(-3), _frame(round(box.width + 6), round(box.height + 6)))
    x, y = box.centre
    if box.height > 2 * box.width:
        tip, turn = (x, y + _FINGER), 90 if x > page.box.width / 4 else -90
    else:
        is_at_the_bottom = y + _FINGER > page.box.bottom
        tip, turn = (x + min(_FINGER, box.width / 4), y), 180 if is_at_the_bottom else -25
    reach = _FINGER * 0.45
    hand = Box(*tip, 0, 0).moved(-reach * sin(radians(turn)), reach * cos(radians(turn))).centred(_FINGER)
    page.svg(hand, artwork("hand", theme.WHITE), turn=turn)


def _frame(width: int, height: int) -> str:
    shape = f'x="4" y="4" width="{width - 8}" height="{height - 8}" rx="12" fill="none"'
    lines = (
        f'<rect {shape} stroke="{colour}" stroke-width="{size}"/>'
        for colour, size in ((theme.INK, 8), (theme.GOLD, 5))
    )
    return document("".join(lines), width, height)


def draw_way_out(page: Page, send: Send, box: Box) -> None:
    page.button(box, _("We know this game"), Sender(send, EndLesson(known_already=True)), size=theme.SMALL)


def draw_well_done(page: Page, send: Send, game: GameView) -> None:
    page.panel(page.box, theme.DUSK, radius=0)
    page.svg(page.box.cut_top(60)[0], artwork("bunting"))
    go_on, stage = page.box.inset(16).cut_bottom(96)
    words, picture = stage.cut_bottom(60)
    picture = picture.cut_top(60)[1]
    page.svg(picture.centred(240), artwork("burst", theme.GOLD))
    page.svg(picture.centred(160), portrait(game.looks[0]), pops_as="learner")
    page.svg(picture.centred(72).moved(down=-104), artwork("crown"), pops_as="crown")
    praise = _("Well done! Now you know how.")
    page.text(words, praise, 40, colour=theme.WHITE, bold=True, align="centre")
    key = page.key(go_on.centred(360, 96), "after the lesson", Sender(send, EndLesson()), theme.PRIMARY)
    page.art(key.centred(64), "play", theme.WHITE)
    page.say(praise, _("Tap the big green button."))
    page.celebrate("lesson")
    page.sound(Cue.WIN, "lesson")
