"""What a game adds to the history screens. Every part has a plain default."""

from collections.abc import Callable
from typing import NamedTuple

from companion.frozen import Frozen
from companion.language import Text, _, ngettext
from companion.rules.game import Standing
from companion.storage.history import Career, Totals
from companion.storage.settings import Settings
from companion.table.events import Venue
from companion.table.history.view import Moment
from companion.ui.box import Box
from companion.ui.page import Page


class LeagueEntry(NamedTuple):
    amounts: tuple[float, ...]  # One for each colour of the measure.
    figure: Text
    note: Text


class Measure(NamedTuple):
    """Something to compare all players by."""

    label: Text
    legend: tuple[Text, ...]
    colours: tuple[str, ...]
    entry: Callable[[Career], LeagueEntry]
    full: float | None = None  # What a whole bar is; None for the leader's amount.
    merit: Callable[[tuple[float, ...]], float] = sum


class PlayerFigure(NamedTuple):
    icon: str
    figure: str
    label: Text


def points(score: int | None) -> str:
    return "" if score is None else str(score).replace("-", "−")


def in_games(count: int) -> Text:
    # Translators: Stands below a player's figure in a chart.
    return ngettext("in {count} game", "in {count} games", count).format(count=count)


def _best_score(totals: Totals) -> list[PlayerFigure]:
    return [PlayerFigure("star", points(totals.best_score), _("Best score"))]


def _draw_detail(page: Page, _settings: Settings, box: Box, moment: Moment) -> Box:
    controls, words = box.inset(12).cut_bottom(52)
    page.text(words, moment.detail, align="centre")
    return controls


class GameHistory(Frozen, kw_only=True):
    demoted_art: str = "flag"  # Marks a demoted player, as the crown marks a winner.
    # In a review. It returns the room that is left for the controls.
    draw_moment: Callable[[Page, Settings, Box, Moment], Box] = _draw_detail
    next_mark: Text = _("Next highlight")
    draw_venue: Callable[[Venue, Page, Box], object] = lambda _venue, page, box: page.art(box, "practice")
    about_practice: Text = ""  # What will differ from the reviewed game.
    # On a game's page.
    nobody_won: Text = _("Nobody won")
    deeds: Callable[[Standing], Text] = lambda _standing: ""
    # On a player's page.
    figures: Callable[[Totals], list[PlayerFigure]] = _best_score
    draw_speciality: Callable[[Page, Box, Totals, str], None] | None = None  # Beside the wins, in a colour.
    # In the league.
    caught: Text | None = None  # Whom players catch in this game.
    measures: tuple[Measure, ...] = ()
