"""The last screen of every game: the podium, or the players of a game that was given up."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from companion.cast import Mood
from companion.cues import Cue
from companion.language import Text, _
from companion.rules.game import Standing, is_won, places
from companion.table.cup_standings import Cup
from companion.table.events import LeaveGame, Rematch
from companion.table.view import GameView
from companion.ui import frame, theme
from companion.ui.artwork import artwork
from companion.ui.box import Box
from companion.ui.cup import TITLE, CupScreen, draw_games, shown_cup
from companion.ui.history.qr import QrScreen
from companion.ui.history.review import ReviewScreen
from companion.ui.new_stickers import draw_new_stickers
from companion.ui.page import Page
from companion.ui.portraits import face, portrait
from companion.ui.screen import Navigator, Screen

DrawWinnings = Callable[[Page, Box, int], None]  # Gets a strip of a seat's step, 40 high, and the seat.

_STEP_HEIGHTS = (166, 146, 130, 118)  # By place.
_WIDEST_STEP = 190


class Step(NamedTuple):
    """One player on the podium, as the table's screen and phones both show them."""

    seat: int
    place: int  # From 1.
    points: str
    medal: str | None  # Names a picture.
    won: bool
    demoted: bool
    mood: Mood  # If it is a robot.


def podium_steps(standings: Sequence[Standing]) -> list[Step]:
    """From left to right: the best in the middle, and the second on their left."""
    steps = []
    for seat, (standing, place) in enumerate(zip(standings, places(standings), strict=True)):
        points = "" if standing.score is None else str(standing.score).replace("-", "−")
        medal = f"medal-{place}" if place <= 3 and is_won(standings) else None
        mood = Mood.GLAD if standing.won else Mood.AMAZED if is_won(standings) else Mood.OOPS
        steps.append(Step(seat, place, points, medal, standing.won, standing.demoted, mood))
    steps.sort(key=lambda step: step.place)
    return [*reversed(steps[1::2]), *steps[::2]]


def draw_podium(
    page: Page,
    app: Navigator,
    game: GameView,
    menu: Callable[[Navigator], Screen],
    winnings: DrawWinnings | None = None,
    demoted_art: str = "flag",
    undo_on_left: bool = True,
) -> None:
    """The whole page, with its banner and buttons, for a game that is finished or given up.

    Undo stays on the side where the game had it.
    """
    bar, stage = frame.banner(page, app, game).cut_bottom(64, gap=0)
    floor, stage = stage.cut_bottom(26, gap=0)
    page.panel(stage, theme.DUSK, radius=0)
    page.panel(floor, theme.WOOD, radius=0)
    page.text(floor.inset(8, 0), game.detail, theme.SMALL, colour=theme.WHITE, align="centre")
    row = stage.centred(min(stage.width - 24, _WIDEST_STEP * len(game.looks)), stage.height)
    columns = row.columns(len(game.looks), gap=4)
    if result := app.view.result:
        if is_won(result.standings):
            page.svg(stage.centred(800, 60)._replace(y=stage.y), artwork("bunting"))
            page.celebrate((app.view.opened, "podium"))
            page.sound(Cue.WIN, (app.view.opened, "podium"))
        for column, step in zip(columns, podium_steps(result.standings), strict=True):
            box = _draw_step(page, column, game, step)
            _draw_player(page, app, box, game, step, demoted_art)
            if winnings:
                winnings(page, box.inset(6).cut_bottom(40)[0], step.seat)
    else:
        for column, look in zip(columns, game.looks, strict=True):
            page.svg(column.cut_bottom(110)[0].square(), portrait(look))
        page.art(stage.centred(120).moved(down=-60), "flag", theme.WHITE)
    if not frame.notice(page, app, stage.inset(40, 6).cut_top(56)[0]) and (cup := _cup_of_result(app)):
        _draw_cup(page, app, stage.inset(6).cut_top(54)[0], cup)
    _draw_buttons(page, app, bar.inset(6, 5), game, menu, undo_on_left)


def _cup_of_result(app: Navigator) -> Cup | None:
    """If the game on the table has counted for it."""
    cup, result = shown_cup(app.view), app.view.result
    return cup if cup and result and any(game.number == result.number for game in cup.games) else None


def _draw_cup(page: Page, app: Navigator, box: Box, cup: Cup) -> None:
    if cup.is_over:
        page.say(_("The cup is decided! Tap the trophy."))
        return
    key = page.key(box.cut_left(62 + 26 * cup.length)[0], TITLE, app.opener(CupScreen), theme.CAUTION)
    trophy, games = key.inset(8, 4).cut_left(42, gap=4)
    page.art(trophy, "trophy")
    draw_games(page, app, games, cup)
    page.say(_("That counts for the cup."), cup.sentence, important=False)


def _draw_step(page: Page, column: Box, game: GameView, step: Step) -> Box:
    is_low = step.demoted or step.place > len(_STEP_HEIGHTS)
    box = column.cut_bottom(_STEP_HEIGHTS[-1 if is_low else step.place - 1])[0]
    colour = theme.WARNING if step.won else theme.CARD
    page.panel(box, colour)
    page.panel(box.cut_bottom(theme.RADIUS)[0], colour, radius=0)
    name, rest = box.inset(6, 4).cut_top(28, gap=0)
    page.text(name, game.occupants[step.seat].name, theme.LARGE, bold=True, align="centre", shorten=True)
    score = rest.cut_top(rest.height - 46)[0]
    if step.medal:
        size = min(score.height, 60)
        medal, score = score.centred(size + 58, score.height).cut_left(size, gap=0)
        page.art(medal, step.medal)
    page.text(score, step.points, 44 if step.won else 32, bold=True, align="centre")
    return box


def _draw_player(page: Page, app: Navigator, box: Box, game: GameView, step: Step, demoted_art: str) -> None:
    seat, size = step.seat, 100 if step.won else 84
    picture = Box(box.centre[0] - size / 2, box.y - size, size, size)
    owner = game.owners[seat].name
    if app.view.new_stickers.get(owner):
        picture = picture.moved(-min(30, picture.x - box.x))
    page.svg(picture, portrait(game.looks[seat].reacting(step.mood)), pops_as=("podium", seat))
    if step.won:
        page.svg(picture.centred(52).moved(down=-size / 2 - 10), artwork("crown"), pops_as=("crown", seat))
    if step.demoted:
        page.art(picture.centred(64).moved(down=-size / 2 - 34), demoted_art, theme.WHITE)
    if game.owners[seat] != game.occupants[seat]:
        page.svg(Box(picture.x - 30, box.y - 34, 34, 34), face(app.view.roster.look(owner).face))
    draw_new_stickers(
        page, app, Box(picture.right - 6, box.y - 72, 60, 60), owner, app.view.roster.look(owner)
    )


def _draw_buttons(
    page: Page,
    app: Navigator,
    bar: Box,
    game: GameView,
    menu: Callable[[Navigator], Screen],
    undo_on_left: bool,
) -> None:
    if undo_on_left:
        undo, bar = bar.cut_left(206, gap=6)
        menu_key, bar = bar.cut_left(56, gap=6)
        stats, bar = bar.cut_right(98, gap=6)
    else:
        menu_key, bar = bar.cut_right(56, gap=6)
        stats, bar = bar.cut_right(98, gap=6)
        undo, bar = bar.cut_right(214, gap=6)
    frame.undo_button(page, app, undo, game)
    page.icon_button(menu_key, "menu", "menu", app.opener(menu))
    again, bar = bar.cut_left(196, gap=6)
    result = app.view.result
    label = _("Rematch") if result else _("Start again")
    if (cup := _cup_of_result(app)) and cup.is_over:
        page.button(
            again, _("The finale"), app.opener(CupScreen), theme.PRIMARY, icon="trophy", size=theme.LARGE
        )
    else:
        page.button(again, label, app.sender(Rematch()), theme.PRIMARY, icon="play", size=theme.LARGE)
    home, review = bar.columns(2, gap=6)
    _captioned(page, home, _("Home"), "home", app.sender(LeaveGame()))
    if result:
        _captioned(page, review, _("Review"), "lens", app.opener(ReviewScreen))
    if result and not result.practice:
        _captioned(page, stats, "BG Stats", "chart", app.opener(partial(QrScreen, result=result)))


def _captioned(page: Page, box: Box, label: Text, icon: str, on_tap: Callable[[], object]) -> None:
    words, picture = page.key(box, label, on_tap).inset(2, 3).cut_bottom(19, gap=1)
    page.art(picture, icon)
    page.text(words, label, theme.SMALL, bold=True, align="centre")
