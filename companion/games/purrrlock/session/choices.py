"""What each reader may do now."""

from collections.abc import Container, Iterator
from typing import Any

from companion.games.purrrlock.rules import actions
from companion.games.purrrlock.session.events import (
    AskGuess,
    AskLead,
    CloseScene,
    CrossPrivately,
    Enter,
    GoOn,
    NoteCard,
    Peek,
)
from companion.games.purrrlock.session.last_call import LastCall
from companion.games.purrrlock.session.observation import Observation
from companion.table.choices import Choice
from companion.table.readers import TABLE_SCREEN, Reader, acts_for


def open_choices(seen: Observation, reader: Reader, *, last_call: LastCall | None) -> Iterator[Choice]:
    state, app_tokens = seen.state, seen.state.setup.options.app_tokens
    if not (own := [seat for seat in state.seats if acts_for(reader, seat)]):
        return
    if reader == TABLE_SCREEN:
        yield Choice(CloseScene)
    if not app_tokens:
        held = [place for seat in own for place in state.trail.places_of(seat)]
        face_up = range(state.trail.first_face_up, state.trail.furriarty)
        yield _enter(actions.ShowToken, place=held if state.over else face_up)
        if state.over:
            yield from (_enter(kind, seat=own) for kind in (actions.ShowTokens, actions.ShowSum))
    if state.over:
        return
    refereed = [seat for seat in own if seat in seen.refereed]
    # The rules refuse an answer that the referee contradicts, so a phone could try answers unseen.
    answering = own if reader == TABLE_SCREEN else [seat for seat in own if seat not in refereed]
    in_turn = [state.active] if state.active in own and not (state.has_guessed or last_call) else []
    for paws, seats in ((False, in_turn), (True, [s for s in own if not state.detectives[s].called_paws])):
        yield _enter(actions.Guess, seat=[seat for seat in seats if seat in answering], paws=[paws])
        yield Choice.of(AskGuess, seat=[seat for seat in seats if seat in refereed], paws=[paws])
    yield Choice.of(AskLead, seat=refereed)
    yield from (_enter(kind, seat=answering) for kind in (actions.Clue, actions.Amend))
    yield from (
        _enter(kind, seat=own) for kind in (actions.RetractClue, actions.RetractGuess, actions.UseNotebook)
    )
    if reader != TABLE_SCREEN:
        yield from (Choice.of(kind, seat=own) for kind in (CrossPrivately, NoteCard))
    if state.referee:  # A player cannot see their own card, so somebody else enters it.
        yield _enter(actions.Hide, seat=[s for s in state.seats if reader == TABLE_SCREEN or s not in own])
    if last_call:
        yield from last_call.choices(reader)
    elif state.active in own:
        yield Choice(GoOn)
    if state.count_wanted:
        yield _enter(actions.CardsLeft)
    if reader == TABLE_SCREEN:
        yield from map(_enter, (actions.Knock, actions.See, actions.UseReferee))
        at_the_table = [seat for seat in own if seat not in seen.phone_seats]
        yield _enter(actions.CrossOut, seat=own)
        yield from [Choice.of(Peek, seat=[None, *at_the_table])] * app_tokens


def _enter(kind: type, **among: Container[Any]) -> Choice:
    return Choice.of(Enter, action=Choice(kind, among))
