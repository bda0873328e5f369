"""Assigns each tilt to a turn, however untidily it was played. Every function here is pure.

All repairs work alike: they take the latest actions back, hold the tilts among them, and change what was
wrong. `advanced` then counts the held tilts again, as far as the rolls are known.
"""

from companion.frozen import replace
from companion.games.highly_suspect.rules.actions import (
    Action,
    Catch,
    Correct,
    KeepScoreOnly,
    MendPark,
    Place,
    Roll,
    ShowCards,
    Stop,
    Tilt,
)
from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.session import chance
from companion.games.highly_suspect.session.events import Caught, ChangeRoll, Confirm, HandOver, StrikeTilt
from companion.games.highly_suspect.session.turns import EarlyRoll, Held, Turns
from companion.language import _
from companion.rules.common import IllegalAction
from companion.rules.seating import ChangeSeat

Entry = Action | ChangeRoll | HandOver | StrikeTilt | Caught | Confirm


def step(turns: Turns, entry: Entry) -> Turns:
    """Raises `IllegalAction` if the entry cannot be taken."""
    return advanced(_entered(turns, entry))


def advanced(turns: Turns) -> Turns:
    """Does what needs no person: it rolls the app's die, counts held tilts and deals the app's cards."""
    while following := _by_itself(turns):
        turns = following
    if turns.finished and turns.state.scores is None and turns.state.setup.options.app_cards:
        return _do(turns, *chance.dealt_hands(turns.seed, turns.state))
    return turns


def stopped_by_itself(turns: Turns) -> Turns:
    """A computer player gives up its pips. Unlike a person's stop, that does not confirm the slide."""
    return advanced(_do(turns, Stop()))


def button_roll(turns: Turns) -> Roll | None:
    """The panel's button stands in for a real die. It never replaces a roll."""
    state = turns.state
    if turns.catch_unsettled or (state.pips and not turns.can_stop):
        return None
    return Roll(chance.die(turns.seed, state.turn + bool(state.pips)))


def _by_itself(turns: Turns) -> Turns | None:
    state, held = turns.state, turns.held
    if state.park is None and turns.unconfirmed:
        return None
    can_tilt = state.pips and not state.waiting
    if held and (can_tilt or isinstance(held[0], Correct)):
        return replace(_do(turns, held[0]), held=held[1:])
    if state.over or state.waiting:
        return replace(turns, held=(), dropped_tilts=True) if held else None
    return None if state.pips else _with_known_roll(turns)


def _with_known_roll(turns: Turns) -> Turns | None:
    state, early = turns.state, turns.early_roll
    if early and early.turn == state.turn:
        return replace(_do(turns, Roll(early.pips)), early_roll=None)
    return _do(turns, Roll(chance.die(turns.seed, state.turn))) if turns.app_rolls(state.active) else None


def _entered(turns: Turns, entry: Entry) -> Turns:
    match entry:
        case Roll():
            return _roll(turns, entry)
        case ChangeRoll(pips):
            return _change_roll(turns, Roll(pips))
        case Tilt():
            return replace(turns, held=(*turns.held, entry), unconfirmed=True)
        case Stop():
            return _confirmed(_do(turns, entry))
        case Place():
            return _confirmed(_place(turns, entry))
        case Correct():
            return _correct(turns, entry)
        case MendPark():
            return _do(_reopened(turns), entry)
        case HandOver():
            return _hand_over(turns)
        case StrikeTilt():
            return _confirmed(_strike(turns))
        case Caught(detective):
            return _toggle_catcher(turns, detective)
        case KeepScoreOnly():
            return _confirmed(_keep_score_only(turns))
        case ChangeSeat():
            return _change_seat(turns, entry)
        case Confirm():
            return _confirmed(turns)
        case Catch() | ShowCards():
            return _do(turns, entry)


def _roll(turns: Turns, roll: Roll) -> Turns:
    """A roll before any tilt replaces a mistyped one. After a tilt it is the next player's."""
    state = turns.state
    if state.pips and state.park and not state.has_tilted:
        return _change_roll(turns, roll)
    if not turns.held:
        turns = _confirmed(turns)
    if not state.pips:
        return _do(turns, roll)
    turns = _do(turns, Stop())
    return turns if turns.app_rolls(turns.state.active) else _do(turns, roll)


def _change_roll(turns: Turns, roll: Roll) -> Turns:
    index = turns.changeable_roll
    if index is None:
        raise IllegalAction(_("That roll can only be changed with undo."))
    return _do(_holding_from(turns, index), roll)


def _place(turns: Turns, place: Place) -> Turns:
    """Putting the same detective down again replaces its square."""
    if place.detective is turns.just_placed:
        turns = _without_last(_without_fresh_roll(turns))
    return _do(turns, place)


def _correct(turns: Turns, correction: Correct) -> Turns:
    if not turns.held:
        before = _reopened(turns)
        after = _do(before, correction)
        is_new_catch = after.state.catchers not in ((), before.state.catchers)
        return replace(after, unconfirmed=True) if is_new_catch else after
    turns = replace(turns, held=(*turns.held, correction))
    park, squares = turns.state.park, list(turns.position.values())
    assert park is not None
    for square in squares:
        if square not in park.free or squares.count(square) > 1:
            raise IllegalAction(_("{square} is taken.").format(square=square))
    return turns


def _hand_over(turns: Turns) -> Turns:
    if not turns.can_hand_over:
        raise IllegalAction(_("The first tilt of a turn cannot be the next player's."))
    return _do(_holding_counted_tilt(turns), Stop())


def _strike(turns: Turns) -> Turns:
    """The latest tilt goes, with the corrections that followed it."""
    if not turns.held:
        turns = _holding_counted_tilt(turns)
    latest = max(index for index, action in enumerate(turns.held) if isinstance(action, Tilt))
    return replace(turns, held=turns.held[:latest])


def _toggle_catcher(turns: Turns, detective: Counter) -> Turns:
    """When only the score is kept, a catch can gain and lose detectives until it is confirmed."""
    catchers = {detective}
    if turns.state.park is None and turns.unconfirmed:
        catchers ^= set(turns.state.catchers)
        turns = _without_last(turns)
    if not catchers:
        return _confirmed(turns)
    catch = Catch(tuple(counter for counter in Counter if counter in catchers))
    return replace(_do(turns, catch), unconfirmed=True)


def _keep_score_only(turns: Turns) -> Turns:
    """A catch that was only predicted is dropped with its tilt. People tap it in if it was real."""
    if turns.catch_unconfirmed and not turns.held:
        turns = _holding_counted_tilt(turns)
    return replace(_do(turns, KeepScoreOnly()), held=())


def _change_seat(turns: Turns, change: ChangeSeat) -> Turns:
    if turns.state.park is None:  # A catch can stay open only while it is the last action.
        turns = step(turns, Confirm())
    return _do(turns, change)


def _holding_counted_tilt(turns: Turns) -> Turns:
    turns = _without_fresh_roll(turns)
    assert turns.counted_tilt is not None
    return _holding_from(turns, turns.counted_tilt[0])


def _reopened(turns: Turns) -> Turns:
    """The rules judge the latest tilt anew only while no roll has followed it."""
    return _without_fresh_roll(turns) if turns.counted_tilt else turns


def _without_fresh_roll(turns: Turns) -> Turns:
    """The roll is kept for its turn, unless the app would roll it again anyway."""
    if turns.fresh_roll is None:
        return turns
    index, roll = turns.fresh_roll
    is_last = index == len(turns.play.actions) - 1
    turns = _holding_from(turns, index)
    comes_again = is_last and turns.app_rolls(turns.state.active)
    return replace(turns, early_roll=None if comes_again else EarlyRoll(turns.state.turn, roll.pips))


def _without_last(turns: Turns) -> Turns:
    return _holding_from(turns, len(turns.play.actions) - 1)


def _holding_from(turns: Turns, index: int) -> Turns:
    """Takes back that action and all later ones. Changes of park or seat stay, and tilts are held."""
    play = turns.play.copy()
    undone = play.rewind(index)
    play.do(*(action for action in undone if isinstance(action, MendPark | ChangeSeat)))
    held: Held = tuple(action for action in undone if isinstance(action, Tilt | Correct))
    return replace(turns, play=play, held=held + turns.held)


def _confirmed(turns: Turns) -> Turns:
    return replace(turns, unconfirmed=False)


def _do(turns: Turns, *actions: Action) -> Turns:
    play = turns.play.copy()
    play.do(*actions)
    return replace(turns, play=play)
