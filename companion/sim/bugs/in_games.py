"""Slips in following a game. They know its events and what it stores, and nothing of its insides."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from companion.frozen import replace
from companion.games.highly_suspect.rules.actions import Roll, Tilt
from companion.games.highly_suspect.session.events import (
    ChangeRoll,
    Confirm,
    CountRepeat,
    HandOver,
    StrikeTilt,
)
from companion.rules.events import Event
from companion.rules.seating import Seating
from companion.sim.bugs.planting import Bug, Bugs, Right
from companion.storage.journal import Journal, Step, common_length
from companion.storage.records import AnyPlay
from companion.table import commands
from companion.table.events import TiltSensed, Undo
from companion.table.in_play import AnySession
from companion.table.readers import TABLE_SCREEN
from companion.table.session import Session

Aside = Mapping[str, Any] | None

BUGS = Bugs({"double-tap-counts-twice": Bug(commands, "DOUBLE_TAP_SECONDS", 0.03)})


@BUGS.at(Session, "handle")
def undo_goes_back_two_steps(handle: Right, session: AnySession, event: Event, now: float) -> None:
    if event == Undo() and session.journal.cursor > 2:
        handle(session, event, now)
    handle(session, event, now)


@BUGS.at(Journal, "with_step")
def redo_outlives_a_new_move(with_step: Right, journal: Journal, step: Step) -> Journal:
    after: Journal = with_step(journal, step)
    return replace(after, steps=after.steps + journal.steps[after.cursor :])


@BUGS.at(Seating, "mostly_stood_in")
def half_the_turns_count_as_stood_in(
    _right: Right, seating: Seating, seat: int, seats: int, last: int
) -> bool:
    by_turn = (
        Seating(tuple(change for change in seating.changes if change.turn <= turn))
        for turn in range(seat, last + 1, seats)
    )
    away = [then.stand_in(seat) is not None for then in by_turn]
    return any(away) and 2 * sum(away) >= len(away)


# Highly Suspect!


@BUGS.at(Session, "handle")
def changing_the_roll_does_nothing(handle: Right, session: AnySession, event: Event, now: float) -> None:
    if not isinstance(event, ChangeRoll):
        handle(session, event, now)


@BUGS.at(Session, "handle")
def late_roll_drops_held_tilts(handle: Right, session: AnySession, event: Event, now: float) -> None:
    if isinstance(event, Roll) and "held" in session.aside:
        session.amend(session.play, {})
    handle(session, event, now)


@BUGS.at(Session, "handle")
def changed_roll_loses_its_tilts(handle: Right, session: AnySession, event: Event, now: float) -> None:
    before = session.play
    handle(session, event, now)
    if isinstance(event, ChangeRoll):
        _lose_the_tilts(session, before)


@BUGS.at(Session, "handle")
def handed_over_tilt_is_lost(handle: Right, session: AnySession, event: Event, now: float) -> None:
    before = session.play
    handle(session, event, now)
    if isinstance(event, HandOver):
        _lose_the_tilts(session, before)


def _lose_the_tilts(session: AnySession, before: AnyPlay) -> None:
    """Those that the latest step has held or counted again."""
    draft = session.play.copy()
    rewritten = draft.rewind(common_length(before.actions, draft.actions))
    draft.do(*takewhile(lambda action: not isinstance(action, Tilt), rewritten))
    session.amend(draft, {})


@BUGS.at(Session, "commit")
def correction_forgets_the_next_roll(
    commit: Right, session: AnySession, what: str, draft: AnyPlay, aside: Aside = None
) -> None:
    if what == "correct" and isinstance(draft.actions[-1], Roll) and not draft.setup.options.app_die:
        draft.rewind(len(draft.actions) - 1)
    commit(session, what, draft, aside)


@BUGS.at(Session, "commit")
def undo_rolls_the_apps_die_again(
    commit: Right, session: AnySession, what: str, draft: AnyPlay, aside: Aside = None
) -> None:
    follows_an_undo = session.journal.cursor < len(session.journal.steps)
    if (
        follows_an_undo
        and draft.actions
        and isinstance(draft.actions[-1], Roll)
        and draft.setup.options.app_die
    ):
        (roll,) = draft.rewind(len(draft.actions) - 1)
        draft.do(Roll(roll.pips % 3 + 1))
    commit(session, what, draft, aside)


@BUGS.at(Session, "handle")
def struck_tilt_asks_for_no_restore(handle: Right, session: AnySession, event: Event, now: float) -> None:
    handle(session, event, now)
    if isinstance(event, StrikeTilt):
        handle(session, Confirm(), now)


@BUGS.at(Session, "handle")
def undo_asks_for_no_restore(handle: Right, session: AnySession, event: Event, now: float) -> None:
    handle(session, event, now)
    if event == Undo() and getattr(session.view(TABLE_SCREEN), "restoring", False):
        handle(session, Confirm(), now)


@BUGS.at(Session, "handle")
def tilt_that_the_squares_saw_counts_twice(
    handle: Right, session: AnySession, event: Event, now: float
) -> None:
    before = session.journal
    handle(session, event, now)
    if isinstance(event, TiltSensed) and session.journal == before:
        is_same_side_again = session.view(TABLE_SCREEN).allows(CountRepeat())
        if session.play.actions[-1:] == [Tilt(event.side)] and not is_same_side_again:
            handle(session, Tilt(event.side), now)


# Purrrlock Holmes


@BUGS.at(Session, "commit")
def paws_ends_the_last_call(
    commit: Right, session: AnySession, what: str, draft: AnyPlay, aside: Aside = None
) -> None:
    is_paws = any(action.line.keyword == "paws" for action in draft.actions[len(session.play.actions) :])
    commit(session, what, draft, None if is_paws else aside)


@BUGS.at(Session, "handle")
def referee_ignores_paws(handle: Right, session: AnySession, event: Any, now: float) -> None:
    if getattr(event, "paws", False) and ("option", "referee", "on") in session.journal.setup:
        event = replace(event, paws=False)
    handle(session, event, now)


@BUGS.at(Session, "can_be_undone")
def dealt_guess_can_be_undone(can_be_undone: Right, session: AnySession, index: int) -> bool:
    steps = session.journal.steps[index : index + 1]
    return can_be_undone(session, index) or any(line[0] == "guess" for step in steps for line in step.lines)
