"""The rules of Highly Suspect!, as `start` and `apply`. docs/highly-suspect.md lists our rulings."""

from collections.abc import Sequence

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
from companion.games.highly_suspect.rules.counters import (
    CROOK,
    Counter,
    Position,
    counter_name,
    next_to_crook,
    slide,
)
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.state import DIE_FACES, HIGHEST_CARD, Setup, State, Waiting
from companion.grid import Square
from companion.language import _, ngettext
from companion.rules.common import IllegalAction
from companion.rules.seating import ChangeSeat, Occupant


def start(setup: Setup) -> State:
    _check_setup(setup)
    shown = (None,) * len(setup.players)
    if setup.park is None:
        return State(setup, None, {}, shown=shown)
    waiting = tuple(
        Waiting(detective, setup.owner(detective)) for detective in Counter if detective in setup.detectives
    )
    return State(setup, setup.park, {CROOK: setup.park.start}, waiting, shown=shown)


def apply(state: State, action: Action) -> State:
    if state.over and not isinstance(action, ShowCards | Correct):
        raise IllegalAction(_("The game is over."))
    if state.setup.options.app_board and is_about_a_real_board(action):
        raise IllegalAction(_("This game is played on the screen, so there is nothing to put right."))
    if state.corrected and isinstance(action, Roll | Tilt | Stop):
        # If people correct a catcher's square and then play on, that counts as putting it down there.
        waiting = tuple(entry for entry in state.waiting if entry.detective not in state.corrected)
        state = replace(state, waiting=waiting, corrected=frozenset())
    match action:
        case Place():
            return _place(state, action)
        case Roll(pips):
            return _roll(state, pips)
        case Tilt(side):
            park = _park(state)
            _require_pip(state)
            return _end_tilt(state, slide(park, state.position, side))
        case Stop():
            return _stop(state)
        case Correct(moves):
            return _correct(state, moves)
        case MendPark():
            return _mend_park(state, action)
        case KeepScoreOnly():
            _park(state)
            return replace(state, park=None, position={}, waiting=(), placers=(), before_tilt=None)
        case Catch(detectives):
            return _catch(state, detectives)
        case ShowCards(seat, values):
            return _show_cards(state, seat, values)
        case ChangeSeat():
            return _change_seat(state, action, state.turn)


def is_about_a_real_board(action: Action) -> bool:
    return isinstance(action, Correct | MendPark | KeepScoreOnly) or (
        isinstance(action, Place) and action.anyway
    )


def _check_setup(setup: Setup) -> None:
    count = len(setup.players)
    if not 2 <= count <= 4:
        raise IllegalAction(_("Highly Suspect! is for 2 to 4 players."))
    if len({player.name for player in setup.players}) < count:
        raise IllegalAction(_("Two players have the same name."))
    if any(len(player.detectives) != (2 if count == 2 else 1) for player in setup.players):
        raise IllegalAction(_("Two players have two detectives each; three or four have one each."))
    if len(set(setup.detectives) - {CROOK}) < len(setup.detectives):
        raise IllegalAction(_("Each detective belongs to one player."))
    if setup.options.app_board and setup.park is None:
        raise IllegalAction(_("A game on the screen needs a park."))
    if setup.park and (flaw := setup.park.flaw()):
        raise IllegalAction(flaw)


def _park(state: State) -> Park:
    if state.park is None:
        raise IllegalAction(_("This game keeps only the score, so it has no positions."))
    return state.park


def _require_all_placed(state: State) -> None:
    if state.waiting:
        name = counter_name(state.waiting[0].detective)
        raise IllegalAction(_("{counter} must be put down first.").format(counter=name))


def _require_pip(state: State) -> None:
    _require_all_placed(state)
    if not state.pips:
        raise IllegalAction(_("{name} has not rolled yet.").format(name=_active_name(state)))


def _require_in_game(state: State, counter: Counter) -> None:
    if counter is not CROOK and counter not in state.setup.detectives:
        raise IllegalAction(_("{counter} is not in this game.").format(counter=counter_name(counter)))


def _require_free(park: Park, square: Square) -> None:
    if not park.contains(square):
        raise IllegalAction(_("{square} is outside the park.").format(square=square))
    if square in park.raised:
        raise IllegalAction(_("{square} is a raised square.").format(square=square))


def _active_name(state: State) -> str:
    return state.setup.players[state.active].name


def _moved(state: State, moves: Sequence[tuple[Counter, Square]]) -> Position:
    position = {**state.position, **dict(moves)}
    for counter, square in moves:
        _require_in_game(state, counter)
        _require_free(_park(state), square)
        if sum(other == square for other in position.values()) > 1:
            raise IllegalAction(_("{square} is taken.").format(square=square))
    return position


def _place(state: State, place: Place) -> State:
    position = _moved(state, [(place.detective, place.square)])
    waiting = tuple(entry for entry in state.waiting if entry.detective is not place.detective)
    if waiting == state.waiting:
        name = counter_name(place.detective)
        raise IllegalAction(_("{counter} is not waiting to be put down.").format(counter=name))
    if not place.anyway and place.square not in state.legal_squares():
        if place.square.distance(position[CROOK]) == 1:
            raise IllegalAction(_("{square} is next to the crook.").format(square=place.square))
        raise IllegalAction(_("Detectives start on the edge, but not in a corner."))
    return replace(state, position=position, waiting=waiting, before_tilt=None)


def _roll(state: State, pips: int) -> State:
    _require_all_placed(state)
    if pips not in DIE_FACES:
        raise IllegalAction(_("The die shows 1, 2 or 3."))
    if state.pips:
        raise IllegalAction(
            _("{name} has rolled already and has tilts left.").format(name=_active_name(state))
        )
    return replace(state, pips=pips, rolled=pips, placers=(), before_tilt=None)


def _stop(state: State) -> State:
    if state.park is None:
        return _next_turn(replace(state, placers=()))
    _require_pip(state)
    if not state.has_tilted:
        raise IllegalAction(_("The first tilt cannot be given up."))
    if state.setup.options.all_pips:
        raise IllegalAction(_("In this game every tilt must be made."))
    # A later correction judges the last tilt again, and must not give back the pips given up here.
    before = state.before_tilt and replace(state.before_tilt, pips=1)
    return _next_turn(replace(state, before_tilt=before))


def _next_turn(state: State) -> State:
    return replace(state, turn=state.turn + 1, pips=0, rolled=0)


def _end_tilt(before: State, position: Position) -> State:
    """Spend a pip on the tilt that left this position."""
    state = replace(
        before, position=position, pips=before.pips - 1, before_tilt=replace(before, before_tilt=None)
    )
    state = _reward(state, next_to_crook(position))
    if state.over:
        return state
    state = replace(state, waiting=state.placers)
    return _next_turn(state) if _own_catch(state) or not state.pips else state


def _own_catch(state: State) -> bool:
    return any(state.setup.owner(detective) == state.active for detective in state.catchers)


def _reward(state: State, catchers: Sequence[Counter]) -> State:
    """Deal a card for each catcher, the active player's first and then clockwise."""
    if not catchers:
        return replace(state, placers=())
    setup, options = state.setup, state.setup.options
    order = [
        d
        for seat in range(len(setup.players))
        for d in setup.players[(state.active + seat) % len(setup.players)].detectives
    ]
    ordered = tuple(detective for detective in order if detective in catchers)
    right_hand = (state.active - 1) % len(setup.players)
    placers = tuple(
        Waiting(d, right_hand if setup.owner(d) == state.active else state.active) for d in ordered
    )
    state = replace(state, placers=placers, draws=(state.draws + ordered)[: len(options.pile)])
    if options.per_detective:
        most = max(map(state.draws.count, setup.detectives))
    else:
        most = max(map(state.cards, range(len(setup.players))))
    if most >= options.cards_to_end or len(state.draws) == len(options.pile):
        return replace(state, over=True, pips=0)
    return state


def _correct(state: State, moves: Sequence[tuple[Counter, Square]]) -> State:
    position = _moved(state, moves)
    if state.before_tilt:
        return replace(_end_tilt(state.before_tilt, position), corrected=state.corrected.union(dict(moves)))
    if state.over:
        raise IllegalAction(_("The game is over."))
    waiting = tuple(entry for entry in state.waiting if entry.detective not in dict(moves))
    return replace(state, position=position, waiting=waiting)


def _mend_park(state: State, mend: MendPark) -> State:
    park = _park(state)
    if not park.contains(mend.square):
        raise IllegalAction(_("{square} is outside the park.").format(square=mend.square))
    if mend.raised and mend.square in state.position.values():
        raise IllegalAction(_("{square} is taken.").format(square=mend.square))
    park = park.with_square(mend.square, raised=mend.raised)
    if flaw := park.flaw():
        raise IllegalAction(flaw)
    return replace(state, park=park, before_tilt=state.before_tilt and replace(state.before_tilt, park=park))


def _catch(state: State, detectives: Sequence[Counter]) -> State:
    if state.park is not None:
        raise IllegalAction(_("With a park, catches follow from the positions."))
    for detective in detectives:
        _require_in_game(state, detective)
    if not detectives or CROOK in detectives or len(set(detectives)) < len(detectives):
        raise IllegalAction(_("Name each detective that caught him once."))
    state = _reward(state, detectives)
    return _next_turn(state) if _own_catch(state) and not state.over else state


def _change_seat(state: State, change: ChangeSeat, turn: int) -> State:
    players = list(state.setup.players)
    player = players[change.seat]
    seating, sitting = state.seating.after(change, Occupant(player.name, player.computer), turn)
    if sitting.computer and state.park is None:
        raise IllegalAction(_("The computer cannot play when only the score is kept."))
    strength = player.strength if change.strength is None else change.strength
    players[change.seat] = replace(player, name=sitting.name, computer=sitting.computer, strength=strength)
    # A correction of the latest tilt starts again from before it, and must not unseat anybody.
    before = state.before_tilt and _change_seat(state.before_tilt, change, turn)
    return replace(
        state, setup=replace(state.setup, players=tuple(players)), seating=seating, before_tilt=before
    )


def _show_cards(state: State, seat: int, values: tuple[int, ...]) -> State:
    name, held = state.setup.players[seat].name, state.cards(seat)
    if not state.over:
        raise IllegalAction(_("Card values stay secret until the game is over."))
    if len(values) != held:
        message = ngettext("{name} holds {count} card.", "{name} holds {count} cards.", held)
        raise IllegalAction(message.format(name=name, count=held))
    if not all(0 <= value <= HIGHEST_CARD for value in values):
        raise IllegalAction(_("A card is worth 0 to 3."))
    shown = tuple(values if index == seat else old for index, old in enumerate(state.shown))
    return replace(state, shown=shown, before_tilt=None)
