"""The picture on the instruction card. It says what to do without a word."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from companion.games.highly_suspect.rules.counters import CROOK, Counter
from companion.games.highly_suspect.screens.board import LIT_SQUARE, RING, STAR
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.events import PlaceForMe
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.grid import SIDES, Side
from companion.ui import theme
from companion.ui.artwork import artwork, die, document, placed
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.portraits import portrait, reward_card

_TUMBLING = tuple(map(die, (2, 3, 1, 3, 2, 1)))


class Part(NamedTuple):
    """One of the pictures in a row. Its size is in heights of the row."""

    svg: str
    width: float = 0.7
    shape: float = 1.0  # Width over height.
    turn: float = 0
    roll: object = None  # For a die, which tumbles whenever this is new.


def draw_row(page: Page, box: Box, parts: Sequence[Part], gap: float = 8) -> None:
    """Side by side in the middle of the box, as large as fits."""
    widths = sum(part.width for part in parts)
    unit = min(box.height, (box.width - gap * (len(parts) - 1)) / max(widths, 0.1))
    rest = box.centred(unit * widths + gap * (len(parts) - 1), box.height)
    for part in parts:
        cell, rest = rest.cut_left(unit * part.width, gap)
        box, faces = cell.centred(cell.width, cell.width / part.shape), _TUMBLING if part.roll else ()
        page.svg(box, part.svg, turn=part.turn, pops_as=part.roll, tumbles_through=faces)


def icon(name: str, colour: str = theme.SOFT_INK, width: float = 0.42, turn: float = 0) -> Part:
    return Part(artwork(name, colour), width, turn=turn)


HOP, THEN, BULB = icon("hop", width=0.55), icon("arrow", turn=90), icon("bulb", theme.DARK_GOLD)
_QUESTION = icon("question", theme.TEAL, 0.5)


def counter_of(game: HighlySuspectView, counter: Counter) -> str:
    return artwork("crook") if counter is CROOK else portrait(game.detectives[counter])


def tilting(colour: str) -> Part:
    return Part(artwork("tilt", colour), 1.4, 1.4)


def square(*on_it: str, lit: bool = True) -> Part:
    lawn = f'<rect x="2" y="2" width="96" height="96" rx="12" fill="{theme.GRASS}"/>'
    light = f'<rect x="12" y="12" width="76" height="76" rx="14" fill="{LIT_SQUARE}"/>' if lit else ""
    return Part(document(lawn + light + "".join(placed(svg, 18, 18, 64) for svg in on_it)))


def in_hand(picture: str, colour: str) -> Part:
    return Part(document(placed(picture, 6, 32, 68) + placed(artwork("hand", colour), 40, -2, 58, 215)), 0.95)


def small_board(lit: Side | None, colour: str, *on_it: str) -> Part:
    """Seen from above as the screen has it, with a hand that presses the lit side."""
    parts = [
        f'<rect x="12" y="12" width="76" height="76" rx="8" fill="{theme.WOOD}"/>',
        f'<rect x="24" y="24" width="52" height="52" fill="{theme.GRASS}"/>',
        *(placed(svg, 25 + 24 * (i % 2), 25 + 24 * min(i, 1), 26) for i, svg in enumerate(on_it[:2])),
    ]
    if lit:
        outline = f'stroke="{theme.INK}" stroke-width="2.5"'
        bar = f'<rect x="8" y="6" width="84" height="20" rx="7" fill="{theme.GOLD}" {outline}/>'
        hand = placed(artwork("hand", colour), 25, 14, 58)
        parts.append(f'<g transform="rotate({90 * SIDES.index(lit)} 50 50)">{bar}{hand}</g>')
    return Part(document("".join(parts)), 1.0)


def catch(detective: str) -> Part:
    burst = placed(artwork("burst", theme.GOLD), 25, 0, 100)
    return Part(
        document(burst + placed(detective, 4, 14, 72) + placed(artwork("crook"), 74, 14, 72), 150, 100),
        1.2,
        1.5,
    )


def tilts_left(left: int, rolled: int) -> Part:
    """A token for each tilt of the turn, grey once it is made."""
    tokens = []
    for index in range(rolled):
        y, colour = 150 - 50 * rolled + 100 * index, theme.SHADE if index < rolled - left else theme.TEAL
        tokens.append(f'<circle cx="50" cy="{y + 50}" r="45" fill="{colour}"/>')
        tokens.append(placed(artwork("seesaw", theme.WHITE), 16, y + 14, 68))
    return Part(document("".join(tokens), 100, 300), 1 / 3, 1 / 3)


def instruction(game: HighlySuspectView, turn: int) -> list[Part]:
    """`turn` is how far the drawn board is turned."""
    if game.proposal:
        as_proposed = square(artwork("park-hedge"), lit=False) if game.proposal.raised else square(lit=False)
        return [as_proposed, _QUESTION]
    return _placing(game, game.placing) if game.placing else _for_the_prompt(game, turn)


def putting_in_place(detective: str, colour: str) -> list[Part]:
    return [in_hand(detective, colour), HOP, small_board(None, colour, detective, artwork("crook"))]


def _for_the_prompt(game: HighlySuspectView, turn: int) -> list[Part]:
    colour, counter = theme.paint(game.colour or "white"), partial(counter_of, game)
    who = Part(portrait(game.looks[game.acting]), 0.7)
    match game.prompt:
        case prompts.RollDie() if game.on_screen:
            hand = (
                placed(artwork("hand", theme.WHITE), 50, 46, 54, -25) if game.main and not game.lesson else ""
            )
            return [
                who._replace(width=0.45),
                Part(document(placed(die(3), 8, 8, 70, -15) + hand), 0.8),
            ]
        case prompts.CatchScored(detectives) if game.on_screen:
            return [catch(counter(detectives[0]))]
        case prompts.TiltBoard():
            return _tilting(game, turn)
        case prompts.ScoreTurn() if game.pips:
            return [who, tilting(colour), tilts_left(game.pips, game.rolled)]
        case prompts.RollDie() | prompts.ScoreTurn():
            return [who, Part(artwork("throw", colour), 1.4, 1.4)]
        case prompts.ConfirmCatch(detectives):
            return [catch(counter(detectives[0])), *([_QUESTION] if game.sensing else [])]
        case prompts.CatchScored(detectives):
            return [catch(counter(detectives[0])), icon("check", theme.GOOD)]
        case prompts.WhoseTilt(seat):
            return [Part(portrait(game.looks[seat]), 0.6), tilting(colour), _QUESTION]
        case prompts.Thinking(seat):
            return [Part(portrait(game.looks[seat])), *[icon("dot", width=0.2)] * 3]
        case prompts.Restore():
            return putting_in_place(portrait(game.looks[0]), colour)
        case prompts.Nudge(moved):
            side = game.board and game.board.side
            pressing = [small_board(side.turned(turn), colour)] if side else []
            return [*pressing, in_hand(counter(moved), colour), HOP, square(STAR, lit=False)]
        case prompts.IllegalSquare(detective):
            return [square(counter(detective), RING, lit=False), HOP, square()]
        case prompts.ClearSquare():
            return [square(RING, lit=False), HOP, icon("hand", colour, 0.7)]
        case prompts.WhichDetective(candidates=candidates):
            return [*(Part(counter(detective)) for detective in candidates), Part(artwork("question"))]
    return [icon("pause", width=0.6)]


def _placing(game: HighlySuspectView, placing: prompts.Placing) -> list[Part]:
    goal = square(STAR) if game.board and game.board.suggested else square()
    if game.finger == PlaceForMe():
        goal = square(artwork("shuffle"), lit=False)
    look = game.looks[placing.by]
    parts = [in_hand(counter_of(game, placing.detective), theme.paint(look.colour)), HOP, goal]
    return parts if game.setup.owner(placing.detective) == placing.by else [Part(portrait(look), 0.6), *parts]


def _tilting(game: HighlySuspectView, turn: int) -> list[Part]:
    board, colour, advice = game.board, theme.paint(game.colour), game.advice
    assert board is not None
    left = tilts_left(game.pips, game.rolled)
    if game.lesson and game.acting == 0:  # The learner is shown what the tilts are for.
        return [
            left,
            catch(counter_of(game, game.setup.detectives[0])),
            THEN,
            Part(reward_card(None), 0.5, 0.7),
        ]
    if board.line:
        return [BULB, *(small_board(side.turned(turn), colour) for side in board.line)]
    if board.side:
        pressing = [small_board(board.side.turned(turn), colour), left]
        return [BULB, *pressing] if advice else pressing
    if advice and advice.stop:
        following = game.looks[(game.active + 1) % len(game.looks)]
        return [BULB, icon("flag"), THEN, Part(portrait(following))]
    if advice:
        own = portrait(game.looks[game.active])
        return [BULB, *[tilting(colour)._replace(width=0.8)] * advice.tilts, catch(own)._replace(width=0.9)]
    who = Part(portrait(game.looks[game.active]), 0.7)
    if game.on_screen:
        return [who, Part(die(game.rolled, game.rolled - game.pips), 0.9, roll=("die", game.turn)), left]
    return [who, tilting(colour), left]
