"""This game in the history: a moment of a review, and its statistics."""

from companion.conventions import percent
from companion.games.purrrlock.rules.cards import Evidence
from companion.games.purrrlock.rules.dealt.state import DealtState
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.games.purrrlock.screens.pieces import SPACE, cards, draw_row, draw_suspect, icon
from companion.games.purrrlock.screens.tabletop import draw_evidence, draw_hand, draw_players, lay_table
from companion.games.purrrlock.screens.tips import draw_tip
from companion.games.purrrlock.screens.trail import draw_chase, draw_trail
from companion.games.purrrlock.session.review import TrailMoment
from companion.language import Text, _, ngettext, pgettext
from companion.storage.history import Career, Totals
from companion.storage.settings import Settings
from companion.table.events import Venue
from companion.table.history.view import Moment
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.history.charts import draw_share
from companion.ui.history.game_history import GameHistory, LeagueEntry, Measure, PlayerFigure, in_games
from companion.ui.page import Page
from companion.ui.portraits import portrait

_CLUE_WIDTH = 52


def _draw_moment(page: Page, _settings: Settings, box: Box, moment: Moment) -> Box:
    """Returns the room that is left for the controls."""
    assert isinstance(moment, TrailMoment)
    table = moment.table
    controls, box = box.cut_bottom(60, gap=0)
    if moment.tip:
        draw_tip(page, box.inset(theme.GAP, 4), moment.tip, moment.detail)
    elif isinstance(table, DealtState):
        _draw_cards(page, box, table, moment)
    else:
        _draw_real_game(page, box, moment)
    return controls.inset(6, 4)


def _draw_real_game(page: Page, box: Box, moment: TrailMoment) -> None:
    table = moment.table
    players, chase = box.inset(theme.GAP, 6).cut_bottom(max(150, 37 * len(table.seats)), gap=6)
    if table.over:
        page.panel(chase, theme.NIGHT)
        draw_trail(page, chase.inset(18, 14), table.trail, moment.looks)
    else:
        draw_chase(page, chase, table, moment.looks, just_taken=moment.just_taken)
    for seat, row in enumerate(players.rows(len(table.seats), gap=3)):
        _draw_player(page, row, moment, seat)


def _draw_cards(page: Page, box: Box, table: DealtState, moment: TrailMoment) -> None:
    seat = table.active if moment.seat is None else moment.seat
    players, trail, evidence, hand = lay_table(page, box)
    draw_chase(page, trail, table, moment.looks)
    draw_players(page, players, table, moment.looks, seat)
    draw_evidence(page, evidence, table, moment.looks, seat)
    draw_hand(page, hand, table, seat)


def _draw_player(page: Page, row: Box, moment: TrailMoment, seat: int) -> None:
    table, one = moment.table, moment.table.detectives[seat]
    page.panel(row, theme.WARNING if seat == moment.seat else theme.CARD, radius=8)
    picture, row = row.inset(8, 2).cut_left(26)
    page.svg(picture.square(), portrait(moment.looks[seat]))
    name, row = row.cut_left(190)
    page.text(name, table.names[seat], bold=True, shorten=True)
    tally, row = row.cut_left(100)
    if table.scores:
        text = ngettext("{count} point", "{count} points", table.scores[seat]).format(
            count=table.scores[seat]
        )
    else:
        text = ngettext("{count} case", "{count} cases", one.cases).format(count=one.cases)
    page.text(tally, page.wording.say(text).replace("-", "−"), bold=bool(table.scores))
    if one.evidence and not table.over:
        left, clues = row.cut_right(124, gap=4)
        count = len(table.notebook(seat).candidates)
        text = ngettext("{count} card fits", "{count} cards fit", count).format(count=count)
        page.text(left, text, theme.SMALL, colour=theme.SOFT_INK, align="right")
        for clue in one.evidence[-int(clues.width // (_CLUE_WIDTH + 3)) :]:
            cell, clues = clues.cut_left(_CLUE_WIDTH, gap=3)
            _draw_clue(page, cell.centred(cell.width, min(cell.height, 34)), clue)


def _draw_clue(page: Page, cell: Box, clue: Evidence) -> None:
    """A Lead is solid green; a Dead End is pale and struck through."""
    page.panel(cell, theme.GOOD if clue.lead else theme.SHADE, radius=6)
    picture, hour = cell.inset(2).cut_left(26, gap=0)
    draw_suspect(page, picture, clue.card.suspect)
    ink = theme.WHITE if clue.lead else theme.INK
    page.text(hour, str(clue.card.hour), theme.SMALL, colour=ink, bold=True, align="centre")
    if not clue.lead:
        page.art(picture.inset(2), "cross", theme.WRONG, opacity=0.85)


def _draw_venue(venue: Venue, page: Page, box: Box) -> None:
    real = [icon("case-stand"), cards(4, face_up=False)]
    draw_row(
        page,
        box.inset(60, 20),
        icon("practice"),
        SPACE,
        *(real if venue is Venue.TABLE else [icon("furriarty")]),
    )


def _right_of(right: int, count: int) -> Text:
    # Translators: Guesses.
    return ngettext("{count} of {total} right", "{count} of {total} right", right).format(
        count=right, total=count
    )


def _figures(totals: Totals) -> list[PlayerFigure]:
    return [
        # Translators: The winner's title. The player's gender is unknown.
        PlayerFigure("crown", str(totals.wins), _("Chief Inspector")),
        # Translators: The joke title of the last player when Furriarty escapes.
        PlayerFigure("litter-box", str(totals.demotions), _("Litter Box Inspector")),
        # Translators: Stands below the number of times that this player did so.
        PlayerFigure("furriarty", str(totals.catches), _("Caught Furriarty")),
    ]


def _draw_guesses(page: Page, box: Box, totals: Totals, colour: str) -> None:
    # Translators: Stands below a percentage.
    draw_share(page, box, totals.right_guesses, totals.guesses, colour, _("of guesses right"))


def _titles(career: Career) -> LeagueEntry:
    totals = career.at(PURRRLOCK)
    return LeagueEntry(
        (totals.wins, totals.demotions), f"{totals.wins} + {totals.demotions}", in_games(totals.games)
    )


def _guesses(career: Career) -> LeagueEntry:
    right, count = career.at(PURRRLOCK).right_guesses, career.at(PURRRLOCK).guesses
    return LeagueEntry((right / count if count else 0,), percent(right, count), _right_of(right, count))


_TITLES = (_("Chief Inspector"), _("Litter Box Inspector"))
HISTORY = GameHistory(
    demoted_art="litter-box",
    draw_moment=_draw_moment,
    # Translators: A button: go to the next marked moment of a review.
    next_mark=_("Next star or tip"),
    draw_venue=_draw_venue,
    about_practice=_("The clues stay. Each case becomes any card that fits them, and the deck is shuffled."),
    nobody_won=_("Furriarty escaped"),
    deeds=lambda did: _right_of(did.right_guesses, did.guesses),
    figures=_figures,
    draw_speciality=_draw_guesses,
    caught="Furriarty",
    measures=(
        Measure(
            pgettext("title of a chart", "Titles"),
            _TITLES,
            (theme.GOLD, theme.WOOD),
            _titles,
            merit=lambda titles: titles[0],
        ),
        Measure(
            pgettext("title of a chart", "Guesses"),
            (_("Right guesses in Purrrlock Holmes"),),
            (theme.paint("purple"),),
            _guesses,
            1,
        ),
    ),
)
