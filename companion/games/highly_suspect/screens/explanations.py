"""What a player's first game explains, each when it first comes up."""

from collections.abc import Iterator
from functools import partial

from companion.games.highly_suspect.screens import lessons, pictures
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.events import AskHint
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.grid import Side
from companion.language import _, joined
from companion.looks import Look
from companion.table.view import GameView
from companion.ui import theme
from companion.ui.artwork import artwork, badge, die
from companion.ui.box import Box
from companion.ui.explanation import Explanation
from companion.ui.lesson import Lesson
from companion.ui.page import Page
from companion.ui.portraits import portrait


def explanations(game: GameView) -> Iterator[Explanation]:
    if not isinstance(game, HighlySuspectView) or game.scene:
        return
    # What happens in a robot's move is explained to the people, who have to carry it out.
    people = [seat for seat, occupant in enumerate(game.occupants) if not occupant.computer]
    for seat in [game.acting] if game.acting in people else people:
        yield from _explanations_for(seat, game)


def _explanations_for(seat: int, game: HighlySuspectView) -> Iterator[Explanation]:
    colour = theme.paint(game.looks[seat].colour)
    match game.prompt:
        case prompts.PutOnEdge():
            yield Explanation("start", seat, _start(game))
            if seat != game.acting:
                yield Explanation("robot", seat, _robot(game))
        case prompts.RollDie() | prompts.ScoreTurn() if not game.pips:
            yield Explanation("die", game.acting, _die(game, colour))
        case prompts.TiltBoard() | prompts.ScoreTurn():
            yield Explanation("die", game.acting, _die(game, colour))
            yield Explanation("tilt", seat, _tilt(game, colour))
            if seat != game.acting:
                yield Explanation("robot", seat, _robot(game))
            elif game.board:
                text = _("Slide right next to the crook, and you have caught him.")
                hint = _("No idea how? Tap the light bulb.") if game.allows(AskHint()) else ""
                lesson = Lesson(_("Stop next to him"), joined([text, hint]), lessons.draw_catch)
                yield Explanation("goal", seat, lesson)
        case prompts.ConfirmCatch() | prompts.CatchScored() | prompts.PutElsewhere():
            text = _("Every catch wins a secret card. The wilder the crook on it, the more points.")
            yield Explanation("reward", seat, Lesson(_("A card for a catch"), text, lessons.draw_rewards))
            if game.placing:
                text = _(
                    "The catcher starts again somewhere else. Choose a bright square, away from the crook."
                )
                lesson = Lesson(_("Then off you go"), text, lessons.draw_putting_away)
                yield Explanation("elsewhere", game.placing.by, lesson)
        case prompts.EnterCards() | prompts.TurnUpCards():
            text = _("The chase is over. Turn up your cards: whoever has the most points wins.")
            yield Explanation("end", seat, Lesson(_("Turn up the rewards"), text, lessons.draw_rewards))


def _start(game: HighlySuspectView) -> Lesson:
    text = _("Put the crook where you see him. Your detective starts on a bright square at the edge.")
    tap = "" if game.sensing else _("Tap that square on the screen, too.")
    return Lesson(_("A crook is in the park"), joined([text, tap]), lessons.draw_start)


def _die(game: HighlySuspectView, colour: str) -> Lesson:
    text = _("Count the dots on the die. That is how many times you may tilt the board.")
    tap = "" if game.pips else _("Roll, and tap the same die on the screen.")
    return Lesson(_("The die counts your tilts"), joined([text, tap]), partial(_draw_die, colour))


def _tilt(game: HighlySuspectView, colour: str) -> Lesson:
    text = _("Press one side of the board down. Everybody slides, until something is in the way.")
    tap = _("Then tap the arrow on that side of the screen.") if game.arrows else ""
    return Lesson(_("Tilt the park"), joined([text, tap]), partial(_draw_tilt, colour))


def _robot(game: HighlySuspectView) -> Lesson:
    text = _("Be its hands! Put its detective on the star, and press the side that lights up.")
    return Lesson(_("The robot needs your help"), text, partial(_draw_robot, game.looks[game.acting]))


def _draw_die(colour: str, page: Page, box: Box) -> None:
    for pips, row in enumerate(box.rows(3), start=1):
        face, arrow, *tilts = row.columns(5, gap=2)
        page.svg(face.square(), die(pips))
        page.art(arrow.centred(36), "arrow", theme.SOFT_INK, turn=90)
        for cell in tilts[:pips]:
            page.svg(cell.centred(cell.width, cell.width / 1.4), artwork("tilt", colour))


def _draw_tilt(colour: str, page: Page, box: Box) -> None:
    hands, board = box.cut_bottom(100)
    lessons.draw_slide(page, board.square())
    pictures.draw_row(page, hands, [pictures.small_board(Side.EAST, colour), pictures.tilting(colour)])


def _draw_robot(robot: Look, page: Page, box: Box) -> None:
    who, placing, pressing = box.rows(3)
    colour = theme.paint(robot.colour)
    page.svg(who.square(), portrait(robot))
    counter, star = badge(robot.colour, "detective"), pictures.square(pictures.STAR)
    pictures.draw_row(page, placing, [pictures.in_hand(counter, colour), pictures.icon("hop"), star])
    pictures.draw_row(page, pressing, [pictures.small_board(Side.EAST, colour), pictures.tilting(colour)])
