import json

from companion.games.highly_suspect.phone.game import HighlySuspectOnPhones
from companion.language import Wording
from companion.web.game import Seen
from companion.web.wire import Page, PageWriter

PAGES = HighlySuspectOnPhones()


def seen_by(table, reader, place=""):
    return Seen(table.view_for(reader), reader, Wording(), place)


def page_of(seen):
    return json.loads(PageWriter().message(Page(list(PAGES.blocks(seen))), seen.wording))["blocks"]
