"""What people are shown after a move, for how long, and with what sound."""

from collections.abc import Iterator

from companion.cues import Cue
from companion.games.purrrlock.rules.actions import Clue, Guess
from companion.games.purrrlock.rules.dealt.actions import Action, Pass
from companion.games.purrrlock.rules.dealt.state import DealtState
from companion.games.purrrlock.session.dealt.view import ComputerBegins, NewCase, News, Passed
from companion.games.purrrlock.session.scenes import (
    FurriartyEscaped,
    FurriartyMoved,
    Verdict,
    scene_cues,
    verdict_on,
)
from companion.rules.seating import ChangeSeat

# Each is long enough for its sentence to be spoken.
_SECONDS = {
    Clue: 2.5,
    Passed: 2.2,
    NewCase: 3.0,
    ComputerBegins: 2.0,
    Verdict: 4.5,
    FurriartyMoved: 3.5,
    FurriartyEscaped: 5.0,
}


def news_of(action: Action, before: DealtState, after: DealtState) -> Iterator[News]:
    """`after` is the state once the draws that follow the action are made."""
    match action:
        case Clue():
            yield action
        case Guess(seat, right=right):
            yield verdict_on(action, before, after)
            if right and not after.over and after.detectives[seat].case:
                yield NewCase(seat)
        case Pass() if after.escaped:
            yield FurriartyEscaped()
        case Pass(seat, cards):
            if after.round > before.round:
                yield FurriartyMoved(after.active, after.final_round)
            if after.detectives[seat].computer or after.detectives[after.active].computer:
                yield Passed(after.active, len(cards))
        case ChangeSeat(seat) if after.detectives[seat].personal != before.detectives[seat].personal:
            yield NewCase(seat)


def computer_begins(state: DealtState) -> list[News]:
    return (
        [ComputerBegins(state.active)] if state.detectives[state.active].computer and not state.over else []
    )


def seconds_for(news: News) -> float:
    return _SECONDS[type(news)]


def cues_for(news: News) -> tuple[Cue, ...]:
    match news:
        case Clue(lead=lead):
            return (Cue.LEAD if lead else Cue.DEAD_END,)
        case NewCase() | ComputerBegins() | Passed():
            return (Cue.CARD,)
    return scene_cues(news)
