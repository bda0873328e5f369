"""Events by chance: any at all, or a move that the screen asks for."""

from hypothesis import strategies as st

from companion.cues import Press
from companion.games.highly_suspect.rules.actions import KeepScoreOnly, Place, Roll, Stop, Tilt
from companion.games.highly_suspect.rules.state import Options
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session import view as prompts
from companion.grid import SIDES, Side
from companion.table.events import ButtonPressed, GiveUp, Redo, TiltSensed, Undo
from companion.table.player_events import HandSeatTo, TakeSeatBack
from tests.games.highly_suspect.story import (
    BLUE,
    CROOK,
    GREEN,
    PARK,
    RED,
)

detectives, squares, sides = (
    st.sampled_from([RED, BLUE, GREEN]),
    st.sampled_from(PARK.squares),
    st.sampled_from(Side),
)
PLAIN = [
    events.Confirm(),
    Stop(),
    events.HandOver(),
    events.StrikeTilt(),
    events.CountRepeat(),
    Undo(),
    Redo(),
]
RARE = [events.Pause(), KeepScoreOnly(), GiveUp(), events.AskHint(), events.AnswerProposal(True)]
SEATS = [HandSeatTo(0, "Easy", "easy"), HandSeatTo(1, "Cleo"), TakeSeatBack(0), TakeSeatBack(1)]
anything = st.one_of(
    st.builds(TiltSensed, sides),
    st.builds(Tilt, sides),
    st.builds(Roll, st.integers(1, 3)),
    st.builds(Place, detectives, squares),
    st.builds(events.ReallyAt, detectives | st.just(CROOK), squares),
    st.sampled_from(PLAIN),
    st.sampled_from(
        [
            *RARE,
            *SEATS,
            *map(events.ChangeRoll, (1, 2, 3)),
            *map(events.Caught, (RED, BLUE)),
            *map(ButtonPressed, (Press.ROLL, Press.CONFIRM)),
        ]
    ),
)
options = st.builds(Options, all_pips=st.booleans(), app_die=st.booleans(), app_cards=st.booleans())


def some_move(game, chosen):
    match game.prompt:
        case prompts.PutOnEdge(detective) | prompts.PutElsewhere(detective):
            return Place(detective, chosen.choice(sorted(game.board.lit)))
        case prompts.RollDie():
            return Roll(chosen.randint(1, 3))
        case prompts.TiltBoard():
            return Tilt(chosen.choice(SIDES))
    return events.Confirm()
