"""The presses of the panel's buttons, and the cues that its buzzer and the loudspeaker play."""

from enum import StrEnum


class Press(StrEnum):
    ROLL = "roll"
    CONFIRM = "confirm"
    UNDO = "undo"
    SHUT_DOWN = "shut down"  # A long press.


class Cue(StrEnum):
    TILT = "tilt"  # The counters slide.
    CATCH = "catch"
    MISMATCH = "mismatch"  # The real table is not as it should be.
    DIE = "die"
    CARD = "card"  # One is drawn or turned up.
    LEAD = "lead"
    DEAD_END = "dead-end"
    RIGHT = "right"  # The verdict on a guess.
    WRONG = "wrong"
    FURRIARTY = "furriarty"  # He moves along the trail.
    WIN = "win"
    STAR = "star"
    ROBOT_GLAD = "robot-glad"
    ROBOT_OOPS = "robot-oops"
    ROBOT_AMAZED = "robot-amazed"


# A serial number, so that the same cue can come twice, and then the cues in the order they are played.
NumberedCues = tuple[int, Cue, *tuple[Cue, ...]]
