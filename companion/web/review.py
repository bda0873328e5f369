"""The review of a finished game on a phone. Each phone steps through it by itself."""

import re
from collections.abc import Iterator
from contextlib import suppress

from companion.language import _, pgettext
from companion.storage.journal import Journal, Status, Unreplayable
from companion.table.history.review import review_of
from companion.table.history.view import Review
from companion.table.table import Table
from companion.table.thinking import Question
from companion.ui import theme
from companion.ui.artwork import artwork, document, placed
from companion.web import history
from companion.web.blocks import Banner, Block, Button, Picture
from companion.web.game import Seen
from companion.web.play_blocks import Controls, Progress
from companion.web.registration import Games
from companion.web.table_link import TableLink

_PLACE = re.compile(rf"{history.REVIEW}/([0-9]{{1,9}})(?:/([0-9]{{1,9}}))?")


def wanted_at(place: str) -> tuple[int, int] | None:
    """The game's number and the moment, if that place is a review."""
    found = _PLACE.fullmatch(place)
    return (int(found[1]), int(found[2] or 0)) if found else None


class Reviewer:
    """One page's. The table only reads the game; the review is made beside it, and once."""

    def __init__(self, link: TableLink, games: Games) -> None:
        self._link, self._games = link, games
        self._asked: object = None
        self._made_from: object = None
        self._review: Review | None = None

    async def look_up(self, number: int) -> Review | None:
        """None for a game that is not finished, since a phone may be playing it, or that cannot be read."""
        view = self._link.snapshot.table
        if (asked := (number, history.version_of(view))) != self._asked:
            journal = await self._link.run(lambda table: _finished(table, number))
            if (source := (journal, view.settings, view.roster)) != self._made_from:
                self._review = None
                if journal:
                    arguments = number, journal.portable, self._games, view.settings, view.roster
                    with suppress(Unreplayable):
                        self._review = await self._link.think(Question(review_of, arguments))
            self._asked, self._made_from = asked, source
        return self._review


def _finished(table: Table, number: int) -> Journal | None:
    journal, result = table.store.journal(number), table.view.result
    is_secret = result and result.number == number and history.result_is_secret(table.view)
    return journal if journal and journal.status is Status.FINISHED and not is_secret else None


def blocks(review: Review | None, at: int, seen: Seen, registered: Games) -> Iterator[Block]:
    if review is None:
        yield Banner(_("Only a finished game can be reviewed here."), picture=Picture(artwork("lens")))
        yield Button(_("Back"), place=history.PLACE)
        return
    game, at = registered[review.game], min(at, len(review.moments) - 1)
    moment = review.moments[at]

    def place(index: int | None) -> str | None:
        is_elsewhere = index in range(len(review.moments)) and index != at
        return f"{history.REVIEW}/{review.number}/{index}" if is_elsewhere else None

    yield Banner(
        moment.sentence,
        moment.detail,
        Picture(artwork(moment.mark or game.emblem, theme.GOLD)),
        moment.colour,
    )
    count = len(review.moments)
    yield Progress(at + 1, count, _("Step {number} of {count}").format(number=at + 1, count=count))
    yield from game.phones().moment_blocks(moment, seen)
    yield Controls(
        [
            Button(
                pgettext("step of a review", "Earlier"),
                place=place(at - 1),
                picture=_arrow(-90, theme.INK),
                picture_only=True,
            ),
            Button(
                game.history.next_mark,
                place=place(review.mark_after(at)),
                picture=Picture(artwork("star")),
                style="caution",
            ),
            Button(
                pgettext("step of a review", "Later"),
                place=place(at + 1),
                picture=_arrow(90, theme.WHITE),
                style="primary",
                picture_only=True,
            ),
        ]
    )


def _arrow(degrees: int, colour: str) -> Picture:
    return Picture(document(placed(artwork("arrow", colour), 0, 0, 100, degrees)))
