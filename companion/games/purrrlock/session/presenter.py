"""From what a reader has observed to that reader's view."""

from companion.games.purrrlock.rules.actions import Clue, Hide
from companion.games.purrrlock.rules.evidence import face_up
from companion.games.purrrlock.rules.help import Notes
from companion.games.purrrlock.rules.state import State
from companion.games.purrrlock.session import view as prompts
from companion.games.purrrlock.session.last_call import LastCall
from companion.games.purrrlock.session.observation import Observation
from companion.games.purrrlock.session.scenes import FurriartyMoved, Verdict, scene_of
from companion.games.purrrlock.session.sentences import (
    banner,
    clean_up_words,
    corrections_banner,
    last_call_banner,
    reminder_of,
    scene_banner,
)
from companion.games.purrrlock.session.view import PlayerView, Prompt, PurrrlockView
from companion.table.choices import Choice
from companion.table.readers import Reader
from companion.table.session import CommonView


def present(
    seen: Observation,
    reader: Reader,
    common: CommonView,
    choices: tuple[Choice, ...],
    *,
    dealt: bool,
    last_call: LastCall | None,
    fresh: bool = False,
) -> PurrrlockView:
    """`fresh` says that the latest move was made a moment ago, so that its scene is still showing."""
    state = seen.state
    prompt = (
        prompts.GivenUp() if common["given_up"] else _prompt(seen, dealt=dealt, last_call=bool(last_call))
    )
    scene = scene_of(seen.latest, seen.before, state)
    just_hidden = seen.latest.seat if fresh and isinstance(seen.latest, Hide) else None
    corrected = bool(seen.corrections) and just_hidden is None and not common["given_up"]
    if fresh and scene:
        words = scene_banner(scene, state)
    elif just_hidden is not None:  # Its owner must go on looking away.
        words = banner(_tell_referee(seen, just_hidden), seen)
    elif corrected:
        words = corrections_banner(prompt, seen)
    elif last_call and isinstance(prompt, prompts.LastCall):
        words = last_call_banner(last_call, reader, reminder_of(seen))
    else:
        words = banner(prompt, seen)
    return PurrrlockView(
        **common,
        choices=choices,
        sentence=words.sentence,
        detail=words.detail,
        spoken=words.spoken,
        important=words.important,
        colour=None if words.seat is None else common["looks"][words.seat].colour,
        setup=state.setup,
        prompt=prompt,
        players=tuple(_player(seen, seat) for seat in state.seats),
        trail=state.trail,
        entering_for=prompt.seat
        if isinstance(prompt, prompts.Turn) and state.enters_clues(prompt.seat)
        else None,
        scene=scene if fresh else None,
        just_hidden=just_hidden,
        corrected=corrected,
        answer=seen.latest if isinstance(seen.latest, Clue) else None,
        just_taken=scene.taken if isinstance(scene, Verdict) else range(0),
        just_moved=isinstance(scene, FurriartyMoved),
        turn=state.turn,
        active=state.active,
        round=state.round,
        referee=state.referee,
        clean_up=state.clean_ups[0],
        clean_up_words=clean_up_words(state),
        face_up=frozenset(sighting.card for sighting in face_up(state)),
        last_turn=state.last_turn,
        last_call=bool(last_call),
        last_answer=last_call.offer(reader) if last_call else None,
        over=state.over,
        own_tokens=seen.own_tokens,
        phone_seats=seen.phone_seats,
        own_side=seen.own_side,
    )


def _player(seen: Observation, seat: int) -> PlayerView:
    state, detective = seen.state, seen.state.detectives[seat]
    return PlayerView(
        name=state.setup.names[seat],
        hand=state.hands[seat] - state.shown * (seat == state.active),
        hand_unsure=any(piles.hands[seat] != state.hands[seat] for piles in state.counts),
        cases=detective.cases,
        called_paws=detective.called_paws,
        forfeits_draw=detective.forfeits_draw,
        clues_due=detective.clues_due,
        refereed=seat in seen.refereed,
        just_asked=detective.asked_in == state.turn,
        notes=Notes(detective.help, detective.notebook, detective.crossed),
        token_sum=detective.token_sum,
        score=state.scores[seat] if state.scores else None,
    )


def _prompt(seen: Observation, *, dealt: bool, last_call: bool) -> Prompt:
    state = seen.state
    if state.over:
        return _finale(state)
    if not dealt:
        return prompts.Deal()
    if last_call:
        return prompts.LastCall()
    # Entries are asked for at once, and again in their owner's next turn. After that they count as skipped.
    for seat in (*state.seats[state.active :], *state.seats[: state.active]):
        detective = state.detectives[seat]
        waited = state.turn - detective.asked_in
        if seat == state.active or not waited:
            if state.referee and seat not in seen.refereed and waited < len(state.seats):
                return _tell_referee(seen, seat)
            if state.enters_clues(seat) and detective.clues_due:
                return prompts.EnterEvidence(seat, detective.clues_due)
    return (
        prompts.Investigate(state.active, state.to_show)
        if state.to_show
        else prompts.FinishTurn(state.active)
    )


def _tell_referee(seen: Observation, seat: int) -> prompts.TellReferee:
    return prompts.TellReferee(seat, prompts.helper_of(seat, seen.phone_seats))


def _finale(state: State) -> Prompt:
    for seat in state.seats:
        for place in state.trail.places_of(seat):
            if state.trail.values[place] is None and state.token_sum(seat) is None:
                return prompts.EnterToken(seat, place)
    return prompts.Result(state.titled)
