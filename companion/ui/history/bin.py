"""The bin, from which deleted games and players, and merges, are taken back."""

from functools import partial

from companion.language import Text, _, joined, listed, ngettext, pgettext
from companion.storage.bin import BinEntry
from companion.table.history.events import ShowBin, TakeBack
from companion.table.system_events import EmptyBin
from companion.ui import frame, theme
from companion.ui.box import Box
from companion.ui.history import parts
from companion.ui.job_screen import JobScreen
from companion.ui.lock import LockScreen
from companion.ui.page import Page
from companion.ui.screen import Navigator, Screen

ENTRIES_A_PAGE = 5


class BinScreen(Screen):
    """An entry that is taken back keeps its row, so that no other slides under the finger."""

    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._seen: dict[int, BinEntry] = {}
        self._page = 0
        app.send(ShowBin())

    def draw(self, page: Page) -> None:
        pager, box = frame.header(page, self.app, pgettext("for deleted things", "Bin")).cut_bottom(
            theme.TARGET
        )
        in_the_bin = {entry.id: entry for entry in parts.history_of(self.app).bin or ()}
        self._seen |= in_the_bin
        entries = list(self._seen.values())
        if not entries:
            text = _("Games and players that you delete or merge can be taken back here.")
            parts.draw_nothing_yet(page, box, text, "bin")
        shown = entries[self._page * ENTRIES_A_PAGE :]
        for row, entry in zip(box.rows(ENTRIES_A_PAGE, gap=6), shown, strict=False):
            self._draw_row(page, row, entry, is_back=entry.id not in in_the_bin)
        pages = -(-len(entries) // ENTRIES_A_PAGE)
        parts.draw_pager(page, pager.cut_right(380)[0], self._page, pages, partial(setattr, self, "_page"))
        empty = partial(self._empty, list(in_the_bin.values()))
        on_tap = self.app.opener(partial(LockScreen, action=empty)) if in_the_bin else None
        page.button(pager.cut_left(260)[0], _("Empty the bin"), on_tap, icon="bin")

    def _empty(self, entries: list[BinEntry]) -> None:
        self.app.close_all()  # The screens below still show the names.
        self.app.open(EmptyBinScreen(self.app, entries))

    def _draw_row(self, page: Page, row: Box, entry: BinEntry, *, is_back: bool) -> None:
        page.panel(row)
        button, row = row.inset(5).cut_right(190)
        picture, row = row.inset(6, 0).cut_left(32, gap=14)
        page.art(picture, "cards" if entry.game else "merge" if entry.heir else "detective", theme.SOFT_INK)
        title, detail = _described(entry)
        first, second = row.cut_top(27, gap=0)
        page.text(first, title, 20, least=20, bold=True, shorten=True)
        page.text(second, detail, theme.SMALL, colour=theme.SOFT_INK, shorten=True)
        if is_back:
            tick, words = button.inset(10, 0).cut_left(28)
            page.art(tick, "check", theme.GOOD)
            # Translators: Something was taken back out of the bin.
            page.text(words, _("Back again"), bold=True)
        else:
            face = page.key(
                button, f"take back {entry.subject}", self.app.sender(TakeBack(entry.id)), theme.PRIMARY
            )
            arrow, words = face.inset(10, 0).cut_left(28)
            page.art(arrow, "undo", theme.PRIMARY.ink)
            page.text(words, _("Take back"), colour=theme.PRIMARY.ink, bold=True)


class EmptyBinScreen(JobScreen):
    """There is no undo for this, so it says what will go."""

    icon = "bin"
    working = _("Emptying the bin.")

    def __init__(self, app: Navigator, entries: list[BinEntry]) -> None:
        super().__init__(app)
        self._names = [entry.subject for entry in entries if not entry.game]
        self._games = len(entries) - len(self._names)

    def draw(self, page: Page) -> None:
        outcome, box = frame.header(page, self.app, _("Empty the bin")).cut_top(72, gap=10)
        self._draw_outcome(page, outcome, _("What is in the bin goes for good. This cannot be undone."))
        buttons, box = box.cut_bottom(64, gap=10)
        home, erase = buttons.columns(2, gap=40)
        page.button(home, _("Home"), self.app.close_all, icon="home", size=20)
        if self._waiting or (self._was_asked and self.app.view.system.succeeded):
            return
        names, games, others = box.rows(3)
        if self._names:
            text = _("These names are erased everywhere: {names}").format(names=listed(self._names))
            page.text(names, text, 20, bold=True, shorten=True)
            also = _(
                "Problem reports and damaged files may hold a name, so they go too."
                " Backups on USB sticks and phones are out of the app’s reach."
            )
            page.text(others, also, 20)
        if self._games:
            text = ngettext(
                "{count} deleted game is erased.", "{count} deleted games are erased.", self._games
            )
            page.text(games, text.format(count=self._games), 20, bold=True)
        page.button(erase, _("Erase for good"), partial(self._ask, EmptyBin()), theme.NO, icon="bin", size=20)


def _described(entry: BinEntry) -> tuple[Text, Text]:
    if entry.game:
        title = joined((_("Game {number}").format(number=entry.subject), parts.day(entry.game)), "  ·  ")
        return title, listed(entry.game.players)
    games = ngettext("{count} game", "{count} games", entry.games).format(count=entry.games)
    fate = _("Merged into {name}").format(name=entry.heir) if entry.heir else _("Deleted player")
    return entry.subject, joined((fate, games), "  ·  ")
