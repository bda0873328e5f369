"""Which page a phone is shown."""

import logging
from collections.abc import Iterable, Iterator

from companion.frozen import replace
from companion.language import Text, _, pgettext
from companion.storage.phones import Phone
from companion.table.commands import SOMETHING_WENT_WRONG
from companion.table.history.view import Review
from companion.table.view import View
from companion.ui.artwork import artwork
from companion.ui.frame import PRACTICE
from companion.web import history, lobby, puzzles, review
from companion.web.blocks import Banner, Block, Button, Paragraph, Picture, Tabs
from companion.web.game import PhoneGame, PhoneGames, Seen
from companion.web.keys import NOT_JOINED
from companion.web.registration import Games
from companion.web.table_link import Snapshot, reader_of
from companion.web.wire import Page

log = logging.getLogger(__name__)


def shut_out(reason: Text = "") -> Page:
    return Page([Banner(NOT_JOINED, reason, Picture(artwork("padlock")))])


class Pages:
    def __init__(self, registered: Games) -> None:
        self.registered = registered
        self.games: PhoneGames = {name: one.phones() for name, one in registered.items()}
        self.stock = tuple(svg for game in self.games.values() for svg in game.stock)
        self._laid_out: tuple[Seen, list[Block]] | None = None

    def page(
        self, phone: Phone, snapshot: Snapshot, place: str = "", past: history.Past | Review | None = None
    ) -> Page:
        table, reader = snapshot.table, reader_of(phone, snapshot.table)
        title = self.registered[table.game.game].title if table.game else "Table Companion"
        try:
            seen = Seen(snapshot.views[reader], reader, lobby.wording_of(phone, table), place)
            blocks = [*self._blocks(phone, snapshot, seen, past)]
            if lobby.has_joined(phone, table) and not table.phones.asks_for(phone):
                blocks.append(
                    self._tabs(seen, blocks, with_puzzles=bool(phone.name) and not _plays(phone, table))
                )
        except Exception:  # The table's screen can still play for this seat.
            log.exception("a phone's page failed")
            blocks = [Banner(SOMETHING_WENT_WRONG), Button(_("Back"), place="")]
        own = snapshot.puzzles.get(phone.number) if puzzles.is_at(place) else None
        return Page(
            blocks,
            own.opened if own else table.revision,
            place,
            title,
            table.opened if table.game else 0,
        )

    def _blocks(
        self, phone: Phone, snapshot: Snapshot, seen: Seen, past: history.Past | Review | None
    ) -> Iterator[Block]:
        table = snapshot.table
        to_set_up = seen.place.removeprefix(lobby.SET_UP) if seen.place.startswith(lobby.SET_UP) else ""
        if name := table.phones.asks_for(phone):
            yield from lobby.asking_blocks(name)
        elif seen.place == lobby.OWN_PAGE or not lobby.has_joined(phone, table):
            yield from lobby.own_blocks(phone, table)
            if phone.name and _plays(phone, table):  # The game needs the room among the tabs.
                yield puzzles.way_in()
        elif phone.name and puzzles.is_at(seen.place):
            yield from puzzles.blocks(phone, snapshot, seen, self.registered)
        elif seen.place == history.DOWNLOAD:
            yield from history.download_blocks(phone, table)
        elif wanted := review.wanted_at(seen.place):
            yield from review.blocks(
                past if isinstance(past, Review) else None, wanted[1], seen, self.registered
            )
        elif isinstance(past, history.Past):
            yield from history.blocks(past, phone, table, self.registered)
        elif to_set_up in self.games and lobby.may_start(phone, table):
            yield from self.games[to_set_up].setup_blocks(lobby.company(phone, table), seen.place)
        else:
            yield from self._main_page(phone, table, seen)

    def _main_page(self, phone: Phone, table: View, seen: Seen) -> Iterator[Block]:
        if table.phones.playing:
            yield from self._game_blocks(seen)
            if phone.name and seen.seat is None and not seen.place and self._game_in(seen):
                note = _("{name} has no seat in this game, so this phone is watching.")
                yield Paragraph(note.format(name=phone.name), quiet=True)
        else:
            # Whoever has come for the next game is not greeted by the result of one that they did not play.
            is_new = phone.name and seen.seat is None and seen.place != lobby.RESULT
            yield from self._game_blocks(seen) if table.game and not is_new else [lobby.waiting_banner()]
            yield from lobby.lobby_blocks(phone, table, self.registered, self.games)
            if table.result and table.result.number:
                yield history.review_button(table.result)
            if table.game and is_new:
                yield Button(_("The last game"), place=lobby.RESULT, picture=Picture(artwork("trophy")))

    def _game_blocks(self, seen: Seen) -> Iterable[Block]:
        if game := self._game_in(seen):
            # Onlookers mostly get the same, and their pages are made one after the other.
            if self._laid_out is None or self._laid_out[0] != seen:
                self._laid_out = seen, list(game.blocks(seen))
            return self._laid_out[1]
        shown = seen.view.game
        assert shown is not None
        note = Paragraph(_("This is played on the table's screen."), quiet=True)
        return [Banner(shown.sentence, shown.detail, colour=shown.colour), note]

    def _game_in(self, seen: Seen) -> PhoneGame | None:
        """A puzzle on the table has no seats, and no pages."""
        shown = seen.view.game
        return self.games.get(shown.game) if shown and shown.occupants else None

    def _tabs(self, seen: Seen, shown: list[Block], *, with_puzzles: bool) -> Tabs:
        game = self._game_in(seen)
        own: Iterable[Button] = game.tabs(seen) if game else ()
        label, art = (
            (PRACTICE, "practice")
            if seen.view.game and seen.view.game.practice
            else (pgettext("tab on a phone", "Game"), "play")
        )
        tabs = [
            Button(label, place="", picture=Picture(artwork(art))),
            *own,
            *([puzzles.way_in()] if with_puzzles else []),
            Button(_("History"), place=history.PLACE, picture=Picture(artwork("trophy"))),
            Button(
                pgettext("tab on a phone", "Me"), place=lobby.OWN_PAGE, picture=Picture(artwork("name-tag"))
            ),
        ]
        here = next((tab for tab in tabs if tab.place == seen.place.partition("/")[0]), tabs[0])
        is_elsewhere = here is not tabs[0] or (seen.place and not _is_yours(shown))
        if game and is_elsewhere and _is_yours(game.blocks(replace(seen, place=""))):
            tabs[0] = Button(_("Your turn"), place="", picture=Picture(artwork("finger")), style="caution")
        return Tabs([replace(tab, style="chosen") if tab is here else tab for tab in tabs])


def _plays(phone: Phone, table: View) -> bool:
    return table.phones.playing and table.phones.chair_of(phone) is not None


def _is_yours(blocks: Iterable[Block]) -> bool:
    banner = next(iter(blocks), None)
    return isinstance(banner, Banner) and banner.yours
