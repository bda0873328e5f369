"""All players side by side, by one measure at a time."""

from collections.abc import Callable
from functools import partial

from companion.language import Text, _, pgettext
from companion.storage.history import Career, Totals
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.history import parts
from companion.ui.history.charts import draw_bar
from companion.ui.history.game_history import LeagueEntry, Measure, in_games
from companion.ui.history.player import PlayerScreen
from companion.ui.page import Page
from companion.ui.portraits import portrait
from companion.ui.screen import Navigator, Registrations

PLAYERS_A_PAGE = 5


def _measures(games: Registrations) -> list[Measure]:
    def summed(label: Text, legend: dict[str, Text], amount: Callable[[Totals], int]) -> Measure:
        def entry(career: Career) -> LeagueEntry:
            amounts = tuple(amount(career.at(game)) for game in legend)
            return LeagueEntry(amounts, str(sum(amounts)), in_games(career.games))

        return Measure(label, tuple(legend.values()), tuple(games[game].colour for game in legend), entry)

    caught = {name: whom for name, game in games.items() if (whom := game.history.caught)}
    return [
        summed(
            pgettext("title of a chart", "Wins"),
            {name: game.title for name, game in games.items()},
            lambda totals: totals.wins,
        ),
        *(
            [summed(pgettext("title of a chart", "Catches"), caught, lambda totals: totals.catches)]
            if caught
            else []
        ),
        *(measure for game in games.values() for measure in game.history.measures),
    ]


class LeagueTab:
    def __init__(self, app: Navigator) -> None:
        self.app = app
        self._measures = _measures(app.games)
        self._measure, self._page = self._measures[0], 0

    def draw(self, page: Page, choices: Box, box: Box, pager: Box) -> None:
        everybody, measure = parts.history_of(self.app).careers, self._measure
        careers = [career for career in everybody or () if not self.app.view.roster.is_robot(career.name)]
        for cell, other in zip(choices.columns(len(self._measures), gap=6), self._measures, strict=True):
            style = theme.CHOSEN if other is measure else theme.PLAIN
            page.button(cell, other.label, partial(self._choose, other), style)
        if not careers:
            if everybody is not None:
                parts.draw_nothing_yet(page, box, _("Everybody who plays will appear here."))
            elif self.app.view.progress is not None:
                parts.draw_nothing_yet(page, box, _("The games are being counted."))
            return
        legend, box = box._replace(y=box.y - 4, height=box.height + 4).cut_top(24, gap=2)
        self._draw_legend(page, legend.cut_left(290)[1])
        entries = [(measure.entry(career), career) for career in careers]
        entries.sort(key=lambda pair: measure.merit(pair[0].amounts), reverse=True)
        pages = -(-len(entries) // PLAYERS_A_PAGE)
        self._page = min(self._page, pages - 1)
        full = measure.full or max(sum(entry.amounts) for entry, _career in entries)
        shown = entries[self._page * PLAYERS_A_PAGE :]
        for row, (entry, career) in zip(box.rows(PLAYERS_A_PAGE, gap=4), shown, strict=False):
            self._draw_row(page, row, career, entry, full)
        parts.draw_pager(page, pager, self._page, pages, partial(setattr, self, "_page"))

    def _choose(self, measure: Measure) -> None:
        self._measure, self._page = measure, 0

    def _draw_legend(self, page: Page, box: Box) -> None:
        measure = self._measure
        for cell, label, colour in zip(
            box.columns(len(measure.legend)), measure.legend, measure.colours, strict=True
        ):
            swatch, words = cell.cut_left(16, gap=6)
            page.panel(swatch.centred(16), colour, radius=4)
            page.text(words, label, theme.SMALL, colour=theme.SOFT_INK)

    def _draw_row(self, page: Page, row: Box, career: Career, entry: LeagueEntry, full: float) -> None:
        face = page.key(
            row, f"player {career.name}", self.app.opener(partial(PlayerScreen, name=career.name))
        )
        avatar, face = face.inset(8, 1).cut_left(44)
        page.svg(avatar.square(), portrait(self.app.view.roster.look(career.name)))
        who, face = face.cut_left(236)
        name, note = who.cut_top(23, gap=0)
        page.text(name, career.name, 20, bold=True, shorten=True)
        page.text(note, entry.note, theme.SMALL, colour=theme.SOFT_INK)
        figure, bar = face.cut_right(92)
        page.text(figure, entry.figure, 24, bold=True, align="right")
        draw_bar(
            page,
            bar.centred(bar.width, 24),
            list(zip(entry.amounts, self._measure.colours, strict=True)),
            full,
        )
