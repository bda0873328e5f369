"""The played lesson: three catches in a small park, the last of them without help."""

from companion.games.highly_suspect.coach.hints import hint
from companion.games.highly_suspect.rules.actions import Place, Tilt
from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.state import Options, Player, Setup, State
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.on_screen import OnScreenSession
from companion.grid import SIDES, Square
from companion.language import _
from companion.table.lessons import Guide, PlayedLesson
from companion.table.readers import TABLE_SCREEN

_PARK = Park.from_rows(["...X.", "X....", "..C.X", ".....", ".X..."])
_FIRST_SQUARE = Square(0, 2)


def _setup(learner: str, robot: str) -> Setup:
    players = (
        Player(learner, (Counter.RED, Counter.GREEN), hints=False),
        Player(robot, (Counter.BLUE, Counter.YELLOW), "easy"),
    )
    return Setup(players, _PARK, Options(all_pips=True, app_board=True))


def _guide(session: OnScreenSession) -> Guide | None:
    game, state = session.view(TABLE_SCREEN), session.state
    if game.acting != 0:
        return None
    match game.prompt:
        case prompts.PutOnEdge(Counter.RED):
            detail = _("A crook is in the park, and you are a detective.")
            return Guide(Place(Counter.RED, _FIRST_SQUARE), _("Tap the square with the finger"), detail)
        case prompts.PutOnEdge():
            detail = _("You have two detectives. This button finds a square for you.")
            return Guide(events.PlaceForMe(), _("Tap the green button"), detail)
        case prompts.PutElsewhere():
            detail = _("After a catch, the detective starts somewhere else.")
            return Guide(events.PlaceForMe(), _("Send the robot away"), detail)
        case prompts.RollDie():
            return Guide(events.ThrowDie(), _("Tap the die"), _("Each dot is one tilt."))
        case prompts.TiltBoard():
            return _tilting(state)
        case prompts.TurnUpCards():
            detail = _("Three cards end the game. The most points win.")
            return Guide(events.TurnUpCard(), _("Turn up your cards"), detail)
    return None


def _tilting(state: State) -> Guide:
    line, caught = hint(state).line, state.cards(0)
    move = Tilt(line[0] if line else SIDES[state.turn % len(SIDES)])
    if caught == 2 and len(line) == 1:
        detail = _("One tilt is enough.")
        return Guide(move, _("Your turn: which arrow catches him?"), detail, lets_them_try=True)
    if len(line) == 1:
        return Guide(move, _("Tap this arrow to catch him"), _("Stop right next to the crook."))
    return Guide(move, _("Tap this arrow"), _("The park tips. Everybody slides until they bump."))


LESSON = PlayedLesson(_setup, seed=596, guide=_guide, harmless=(events.SkipScene, events.TurnUpCard))
