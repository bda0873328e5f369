"""Searches what the screen of Highly Suspect! offers for a step towards the real game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from companion.games.highly_suspect.rules.actions import Place, Roll, Stop, Tilt
from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.rules.events import Event
from companion.sim.people.comparing import drawn, moment_shown, same_count, same_tilt
from companion.sim.people.person import Slip
from companion.sim.people.real_game import Moment, RealGame, Squares
from companion.sim.people.remedies import Remedy
from companion.sim.people.seats import SeatChange
from companion.table.events import Undo

Repair = tuple[Remedy, Event]


@dataclass
class Trouble:
    """What people keep in mind until the screen agrees with the table again."""

    slips: set[Slip] = field(default_factory=set)  # Those that they know of, and have yet to repair.
    tried: list[Event] = field(default_factory=list)
    found_magnet: bool = False  # The squares may have taken it for a counter.
    puzzled_by: object = None

    @property
    def is_undoing(self) -> bool:
        return Undo() in self.tried


def next_repair(game: HighlySuspectView, real: RealGame, trouble: Trouble) -> Repair | None:
    """The likeliest step that the screen allows. Failing that, undo leads back to a moment that they know."""
    rolls = [index for index, moment in enumerate(real.moments) if isinstance(moment.action, Roll)]
    since_roll = real.moments[rolls[-1] if rolls else -1 :]
    guesses = [*_for_the_roll(game, since_roll, trouble), *_for_the_counters(game, real)]
    if trouble.is_undoing:  # A guess that they have had to undo would only be undone again.
        guesses = [(how, event) for how, event in guesses if event not in trouble.tried]
    steps = [*_for_a_screen_that_is_behind(game, real, since_roll, trouble), *guesses, (Remedy.UNDO, Undo())]
    return next(((how, event) for how, event in steps if game.allows(event)), None)


def _for_a_screen_that_is_behind(
    game: HighlySuspectView, real: RealGame, since_roll: Sequence[Moment], trouble: Trouble
) -> Iterator[Repair]:
    shown, turn = moment_shown(game, real), since_roll[0].turn
    taken = _taken_tilts(real, since_roll) if Slip.FORGOTTEN_ROLL in trouble.slips else 0
    hands_over = trouble.tried.count(events.HandOver()) < taken
    # If the tilt that was taken moved nothing, the screen looks as if it only lacked a move.
    if hands_over and game.turn == turn:
        yield Remedy.HAND_OVER, events.HandOver()
    if shown is not None and shown < len(real.moments) - 1:
        yield Remedy.LATE_MOVE, _move_after(shown, game, real)
    if hands_over and game.turn < turn:
        yield Remedy.HAND_OVER, events.HandOver()


def _for_the_roll(
    game: HighlySuspectView, since_roll: Sequence[Moment], trouble: Trouble
) -> Iterator[Repair]:
    roll = since_roll[0]
    change = events.ChangeRoll(roll.rolled)
    if Slip.MISTYPED_ROLL in trouble.slips and game.turn >= roll.turn and change not in trouble.tried:
        yield Remedy.CHANGE_ROLL, change
    if isinstance(game.prompt, prompts.WhoseTilt):
        if game.turn == roll.turn and len(since_roll) > 1:
            yield Remedy.LATE_ROLL, Roll(roll.rolled)
        yield Remedy.STRIKE, events.StrikeTilt()


def _for_the_counters(game: HighlySuspectView, real: RealGame) -> Iterator[Repair]:
    """The screen has the right turn, but some counters are elsewhere or not down yet."""
    shown, prompt = drawn(game), game.prompt
    if isinstance(prompt, prompts.Placing) and (squares := _after_placing(prompt.detective, game, real)):
        wrong = [
            one for one in shown if one not in game.waiting and squares.get(one, shown[one]) != shown[one]
        ]
        if not wrong:
            yield Remedy.LATE_MOVE, Place(prompt.detective, squares[prompt.detective])
    elif same_tilt(game, real) or same_count(game, real, real.now):
        squares = real.now.squares
        wrong = [counter for counter in squares if shown.get(counter) != squares[counter]]
    else:
        return
    if wrong:
        yield Remedy.MOVE_COUNTER, events.ReallyAt(wrong[0], squares[wrong[0]])


def _after_placing(detective: Counter, game: HighlySuspectView, real: RealGame) -> Squares | None:
    """Where the counters stood once that detective was down, if it is."""
    alike = (one for one in reversed(real.moments) if (one.turn, real.cards(one)) == (game.turn, game.cards))
    placed = next((moment for moment in alike if isinstance(moment.action, Place)), None)
    return placed.squares if placed and detective not in placed.waiting else None


def _taken_tilts(real: RealGame, since_roll: Sequence[Moment]) -> int:
    """How many tilts since a forgotten roll went on the pips that the player before had given up."""
    before = real.moments[: -len(since_roll)]
    stopped = len(before) > 1 and isinstance(before[-1].action, Stop)
    if not stopped or real.is_computer(since_roll[0].turn - 1):  # The app ends a computer's turn itself.
        return 0
    return min(before[-2].pips, sum(isinstance(moment.action, Tilt) for moment in since_roll))


def _move_after(index: int, game: HighlySuspectView, real: RealGame) -> Event:
    """The tap that takes the screen on from that moment."""
    if isinstance(game.prompt, prompts.ConfirmCatch) and not game.placing:
        return events.Confirm()
    match [moment.action for moment in real.moments[index + 1 : index + 3]]:
        case [Stop(), Roll() as roll] if game.die_for is not None:
            return roll
        case [SeatChange(event), *_]:
            return event
        case [Event() as move, *_]:
            return move
    raise AssertionError("only the first moment has no move")
