"""Tours of Highly Suspect!"""

from collections.abc import Iterator, Sequence
from random import Random

from companion.games.highly_suspect.rules.counters import CROOK, Counter, next_to_crook, slide
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.state import (
    HIGHLY_SUSPECT,
    Options,
    Player,
    Setup,
    usual_detectives,
)
from companion.games.highly_suspect.screens.places import Places
from companion.games.highly_suspect.screens.sides import play_layout
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.events import AskHint
from companion.games.highly_suspect.session.view import BoardView, CatchScene, HighlySuspectView
from companion.grid import SIDES, Side, Square
from companion.language import _
from companion.sim.hardware import Build
from companion.sim.tours.long_names import LONG_NAMES
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import Tour
from companion.table.events import ChangeSettings, LeaveGame, StartGame
from companion.ui import theme
from companion.ui.board_layout import BoardLayout
from companion.ui.box import Box

MOST_STEPS = 1000
_EDITOR_BOARD = Box(4, theme.BANNER + 4, 404, 404)


def game_of(user: TouchUser) -> HighlySuspectView:
    game = user.sim.view.game
    assert isinstance(game, HighlySuspectView)
    return game


def board_of(user: TouchUser) -> BoardView:
    board = game_of(user).board
    assert board is not None
    return board


def tap_square(user: TouchUser, square: Square, park: Park | None = None) -> None:
    """On the board in play, or with `park` in the park editor."""
    turn = user.sim.view.settings.board_turn
    if park:
        layout = BoardLayout(_EDITOR_BOARD, park.columns, park.rows, turn)
    else:
        layout = play_layout(Places.on(user.display.stage.page.box).board, board_of(user), turn)
    user.touch(layout.cell(square).centre)


def start(user: TouchUser, names: Sequence[str], park: Park | None = DEFAULT_PARK, **options: bool) -> None:
    players = tuple(Player(name, usual_detectives(seat, len(names))) for seat, name in enumerate(names))
    user.sim.tap(StartGame(HIGHLY_SUSPECT, Setup(players, park, Options(**options))))  # type: ignore[arg-type]
    user.wait()


def tilt(user: TouchUser, side: Side) -> None:
    sim = user.sim
    if game_of(user).arrows:
        user.tap(side)
    else:
        user.wait(sim.hardware.board.press(side, sim.now) - sim.now + 0.4)


def play_until(user: TouchUser, wanted: type | tuple[type, ...], chance: Random) -> None:
    """`wanted` is a prompt, or `CatchScene`. Other scenes are tapped away."""
    for _step in range(MOST_STEPS):
        if isinstance(_showing(user), wanted):
            return
        take_step(user, chance)
    raise LookupError(f"no {wanted} came, and the screen says {user.texts}")


def take_step(user: TouchUser, chance: Random) -> None:
    """By touch, and by tilting the simulated board where there is a sensor."""
    game = game_of(user)
    match _showing(user):
        case CatchScene():
            user.tap("go on")
        case _ if game.on_screen and not (game.offers or game.arrows):
            user.wait(0.5)  # For a robot, or for the counters to come to rest.
        case prompts.RollDie() if game.on_screen:
            user.tap(game.offers[0].label)
        case _ if game.placing:
            tap_square(user, game.placing.square or chance.choice(sorted(board_of(user).lit)))
        case prompts.RollDie():
            user.tap(f"roll {chance.randint(1, 3)}")
        case prompts.TiltBoard():
            board = board_of(user)
            after = {side: slide(board.park, board.position, side) for side in SIDES}
            moving = [side for side in SIDES if after[side] != board.position]
            catching = [side for side in moving if next_to_crook(after[side])]
            tilt(user, board.side or chance.choice(catching or moving))
        case prompts.EnterCards(count=count):
            user.tap(*(str(chance.randint(0, 3)) for _card in range(count)))
        case _:
            user.tap(game.offers[0].label)


def _showing(user: TouchUser) -> object:
    game = game_of(user)
    return game.scene if "go on" in user.targets else game.prompt


def by_touch(user: TouchUser) -> Iterator[str]:
    chance = Random(4)
    user.tap(f"new {HIGHLY_SUSPECT}", _("On our real board"), _("New name"))
    user.type("Ada")
    yield "keyboard"
    user.tap(_("Done"), _("New name"))
    user.type("Ben")
    user.tap(_("Done"), _("Computer"))
    yield "suspect-players"
    user.tap(_("Options"))
    yield "suspect-options"
    user.tap("back", _("Start"))
    yield "suspect-set-up"
    play_until(user, prompts.RollDie, chance)
    yield "suspect-roll"
    user.tap("roll 3", _("Hint"))
    yield "suspect-hint"
    while game_of(user).allows(AskHint()):
        user.tap(_("Hint"))
    yield "suspect-hint-move"
    user.tap("menu", _("Something is wrong"), _("The roll is wrong"))
    yield "suspect-change-roll"
    user.tap("back", "back", "back", "west")
    yield "suspect-slide"
    tap_square(user, board_of(user).position[Counter.BLUE])
    yield "suspect-correcting"
    user.tap("undo")
    yield "suspect-restore"
    user.tap(_("They are in place"), "menu")
    yield "suspect-menu"
    user.tap(_("How to play"))
    for number in range(1, 6):
        yield f"suspect-lesson-{number}"
        user.tap("later" if number < 5 else "finish")
    play_until(user, CatchScene, chance)
    yield "suspect-catch"
    user.tap("go on")
    yield "suspect-put-elsewhere"
    user.tap(_("Not caught"))
    yield "suspect-stuck"
    user.tap(_("Now it is right"))
    while not (isinstance(game_of(user).prompt, prompts.TiltBoard) and board_of(user).side):
        take_step(user, chance)
    yield "suspect-computer"
    play_until(user, prompts.EnterCards, chance)
    yield "suspect-last-catch"
    take_step(user, chance)
    yield "suspect-enter-cards"
    play_until(user, prompts.Result, chance)
    yield "suspect-result"


def long_names(user: TouchUser) -> Iterator[str]:
    chance, sim = Random(2), user.sim
    start(user, LONG_NAMES[:4], app_cards=True)
    yield "suspect-long-names-set-up"
    play_until(user, prompts.RollDie, chance)
    tilt(user, Side.NORTH)
    yield "suspect-whose-tilt"
    user.tap(_("One too many"), _("They are in place"), "roll 3")
    yield "suspect-tilt-sensor"
    play_until(user, CatchScene, chance)
    yield "suspect-long-names-catch"
    user.tap("go on", "menu", _("Something is wrong"))
    yield "suspect-repairs"
    user.tap("back", "back")
    user.tap("menu", _("Pause or practise"))
    yield "suspect-paused"
    sim.hardware.chip.unplug()
    user.wait(4)
    yield "suspect-sensor-lost"
    user.tap("notice", "menu", _("More"), _("Give this game up"))
    yield "suspect-given-up"
    user.tap("undo")
    sim.tap(LeaveGame())
    yield "home-continue"
    user.tap(f"new {HIGHLY_SUSPECT}")
    yield "suspect-long-names-players"
    user.tap("back", f"continue {HIGHLY_SUSPECT}")
    play_until(user, prompts.TurnUpCards, chance)
    user.tap(_("Turn them up"))
    yield "suspect-finale"
    play_until(user, prompts.Result, chance)
    yield "suspect-long-names-result"


def score_only(user: TouchUser) -> Iterator[str]:
    start(user, LONG_NAMES[:2], park=None)
    user.tap("roll 2")
    yield "suspect-score-only"
    user.tap("red", "blue")
    yield "suspect-score-only-catch"


def full_board(user: TouchUser) -> Iterator[str]:
    hardware = user.sim.hardware
    position = {CROOK: DEFAULT_PARK.start}
    hardware.lay_out(position)
    start(user, ("Ada", "Ben", "Noor"), app_die=True)
    hardware.lay_out({**position, Counter.RED: Square(0, 0)})
    user.wait(2)
    yield "suspect-illegal-square"
    position |= {Counter.RED: Square(0, 1), Counter.BLUE: Square(8, 2), Counter.GREEN: Square(6, 0)}
    hardware.lay_out(position)
    user.wait(2)
    yield "suspect-which-detective"
    user.tap("red")
    user.wait(2)
    user.tap("green")
    user.wait(2)
    tilt(user, Side.NORTH)
    hardware.lay_out(slide(DEFAULT_PARK, position, Side.NORTH) | {Counter.GREEN: Square(6, 1)})
    user.wait(2)
    yield "suspect-nudge"
    user.tap(_("Something is wrong"))
    yield "suspect-nudge-repairs"
    user.tap("back")
    hardware.lay_out(slide(DEFAULT_PARK, position, Side.NORTH) | {Counter.YELLOW: Square(2, 2)})
    user.wait(2)
    yield "suspect-clear-square"
    user.tap(_("Something is wrong"))
    yield "suspect-clear-square-repairs"


def carried(user: TouchUser) -> Iterator[str]:
    start(user, ("Ada", "Ben"), app_die=True)
    play_until(user, prompts.TiltBoard, Random(1))
    user.wait(1)
    user.sim.hardware.board.lift_and_put_back(user.sim.now)
    user.wait(0.5)
    yield "suspect-carried"


def largest_park(user: TouchUser) -> Iterator[str]:
    rows = ["." + row + "." for row in DEFAULT_PARK.to_rows()]
    user.sim.tap(ChangeSettings({"board_turn": 1}))
    start(user, ("Ada", "Ben"), Park.from_rows(["..X.....X..", *rows, "..X.....X.."]), app_die=True)
    play_until(user, prompts.TiltBoard, Random(1))
    yield "suspect-largest-park-turned"


TOURS = [
    Tour(by_touch),
    Tour(long_names, Build.TILT),
    Tour(carried, Build.TILT),
    Tour(score_only),
    Tour(full_board, Build.FULL),
    Tour(largest_park),
]
