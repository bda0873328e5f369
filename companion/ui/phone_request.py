"""The strip that lies over any screen while a phone waits for a seat or a download."""

from companion.language import _
from companion.table.phone_requests import first_request
from companion.ui import theme
from companion.ui.lock import LockScreen, for_grown_ups
from companion.ui.page import Page, Text
from companion.ui.screen import Navigator

HEIGHT, BOTTOM_ROW = 64, 56
BACK_BUTTON = 72  # It leaves this much free on the left.


def draw_request(page: Page, app: Navigator) -> None:
    """While a secret card is being entered it keeps clear of that, and is silent so that nobody looks up."""
    if not (request := first_request(app.view.phones)):
        return
    if app.screen.is_secret:
        strip = page.box.cut_bottom(BOTTOM_ROW)[0]
    else:
        strip = page.box.cut_top(HEIGHT)[0].cut_left(BACK_BUTTON, gap=0)[1]
        page.say(request.question)
    page.marks[:] = [mark for mark in page.marks if not (isinstance(mark, Text) and mark.box.overlaps(strip))]
    page.targets[:] = [target for target in page.targets if not strip.holds(*target.box.centre)]
    page.moment = request  # So the second tap of an answer is no answer to the next request.
    page.panel(strip, theme.WARNING, radius=0)
    refuse, box = strip.centred(strip.width - 16, 52).cut_right(140)
    allow, box = box.cut_right(120)
    picture, words = box.cut_left(32)
    page.art(picture, "phone")
    page.text(words, request.question, theme.BODY, bold=True)
    on_allow = None if isinstance(app.screen, LockScreen) else for_grown_ups(app, app.sender(request.allow))
    page.button(allow, _("Allow"), on_allow, theme.PRIMARY)
    page.button(refuse, _("Do not allow"), app.sender(request.refuse))
