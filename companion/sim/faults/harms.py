"""The harm that a fault can do, and the only remedies and doubts that each harm calls for."""

from enum import Enum, auto

from companion.sim.people.remedies import Doubt, Needs, Remedy


class Harm(Enum):
    MISSED_TILT = auto()
    COUNTER_ASTRAY = auto()
    FALSE_READING = auto()
    NO_READING = auto()
    ROLL_MISSING = auto()
    ROLL_WRONG = auto()
    SURPLUS_TILT = auto()
    BAD_PLACEMENT = auto()
    UNDONE = auto()
    RESTARTED = auto()
    STEPS_LOST = auto()  # By a kill while the disk is full.


# People often tilt on before they notice a missing move, and the screen then has the counters elsewhere.
_BEHIND: Needs = frozenset(
    [Remedy.LATE_MOVE, Remedy.MOVE_COUNTER, Remedy.UNDO, Doubt.OBJECTION, Remedy.WRONG_INSTRUCTION]
)
_SET_BACK: Needs = _BEHIND | {Doubt.RESTORE, Doubt.WHOSE_TILT, Doubt.REFUSAL, Remedy.TAKE_BACK}

WITH_A_BOARD: dict[Harm, Needs] = {
    Harm.MISSED_TILT: _BEHIND,
    Harm.COUNTER_ASTRAY: frozenset([Remedy.MOVE_COUNTER, Remedy.COUNT_REPEAT, Remedy.UNDO, Doubt.OBJECTION]),
    Harm.FALSE_READING: _BEHIND | {Remedy.ACCEPT_BOARD},
    Harm.NO_READING: frozenset([Remedy.LATE_MOVE, Doubt.OBJECTION, Remedy.WRONG_INSTRUCTION]),
    # Once the next turn has begun or the game has ended, only undo reaches a roll.
    Harm.ROLL_MISSING: frozenset([Doubt.WHOSE_TILT, Remedy.HAND_OVER, Remedy.UNDO]),
    Harm.ROLL_WRONG: frozenset([Doubt.WHOSE_TILT, Remedy.CHANGE_ROLL, Remedy.UNDO]),
    Harm.SURPLUS_TILT: frozenset(
        [Doubt.WHOSE_TILT, Doubt.RESTORE, Doubt.OBJECTION, Remedy.STRIKE, Remedy.UNDO]
    ),
    Harm.BAD_PLACEMENT: frozenset([Doubt.OBJECTION, Doubt.REFUSAL]),
    Harm.UNDONE: _SET_BACK | {Remedy.REDO},
    Harm.RESTARTED: _SET_BACK,
    Harm.STEPS_LOST: _SET_BACK | {Remedy.REDO},
}
WITHOUT_A_BOARD: dict[Harm, Needs] = {
    Harm.UNDONE: frozenset([Remedy.REDO, Remedy.LATE_MOVE, Remedy.UNDO, Remedy.TAKE_BACK, Doubt.REFUSAL]),
    Harm.RESTARTED: frozenset([Remedy.LATE_MOVE]),
    Harm.STEPS_LOST: frozenset([Remedy.REDO, Remedy.LATE_MOVE, Remedy.UNDO, Remedy.TAKE_BACK]),
}
# On a board, two harms at once can leave a screen that fits neither.
SEVERAL_HARMS: Needs = _SET_BACK | {Remedy.ACCEPT_BOARD}

# What a remedy or doubt calls for in its turn.
SEQUELS: dict[Remedy | Doubt, Needs] = {
    Remedy.STRIKE: frozenset([Doubt.RESTORE, Doubt.OBJECTION]),
    Remedy.HAND_OVER: frozenset([Doubt.WHOSE_TILT]),
    Remedy.WRONG_INSTRUCTION: _BEHIND,
    Doubt.WHOSE_TILT: frozenset([Remedy.LATE_ROLL, Remedy.LATE_MOVE, Remedy.STRIKE]),
    Doubt.RESTORE: frozenset([Doubt.OBJECTION, Doubt.REFUSAL, Remedy.TAKE_BACK, Remedy.LATE_MOVE]),
}
