"""Every tap and every prompt has a name in a problem report."""

from typing import get_args

from companion.games.highly_suspect.rules.actions import KeepScoreOnly, Place, Roll, ShowCards, Stop, Tilt
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session.reporting import PROMPT_NAMES, REPORTING
from companion.games.highly_suspect.session.view import Prompt
from companion.rules.events import GameEvent


def test_every_tap_can_be_recorded():
    own = {kind for kind in GameEvent.__subclasses__() if kind.__module__ == events.__name__}
    assert set(REPORTING.events.values()) == own | {Place, Roll, Tilt, Stop, KeepScoreOnly, ShowCards}


def test_every_prompt_has_a_name_of_its_own():
    kinds = {leaf for kind in get_args(Prompt) for leaf in kind.__subclasses__() or [kind]}
    assert set(PROMPT_NAMES) == kinds
    assert len(set(PROMPT_NAMES.values())) == len(kinds)


def test_the_names_of_released_reports_stay():
    taps = "put roll tilt end-turn score-only cards change-roll confirm correct hand-over strike count pause"
    answers = "caught hint private-hint accept overrule identify answer"
    assert {*taps.split(), *answers.split()} <= REPORTING.events.keys()
