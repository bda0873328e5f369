"""A game of Highly Suspect! as the moments of a review, with the missed catches marked."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Self

from companion.frozen import replace
from companion.games.highly_suspect.coach.hints import Hint
from companion.games.highly_suspect.coach.review import missed_catches
from companion.games.highly_suspect.rules import actions
from companion.games.highly_suspect.rules.counters import CROOK, Counter, colour_of, counter_name, slide
from companion.games.highly_suspect.rules.state import Setup, State
from companion.games.highly_suspect.session.practice import venues
from companion.games.highly_suspect.session.sentences import caught, result
from companion.games.highly_suspect.session.view import BoardView
from companion.grid import Side, side_name
from companion.language import Text, Wording, _, ngettext
from companion.looks import Look
from companion.rules.play import Play
from companion.rules.seating import ChangeSeat, Occupant
from companion.storage.settings import Settings
from companion.table.history.view import LooksOf, Moment


class ParkMoment(Moment, kw_only=True):
    setup: Setup
    board: BoardView | None  # None when only the score is kept.
    cards: tuple[int, ...]
    seat: int | None
    rolled: int = 0
    used: int = 0  # Pips.
    missed: tuple[Side, ...] = ()  # The tilts that were not made.
    faces: tuple[str, ...] = ()  # By seat.

    def detectives(self, wording: Wording) -> dict[Counter, Look]:
        return {
            detective: Look(face, colour_of(detective, wording))
            for player, face in zip(self.setup.players, self.faces, strict=True)
            for detective in player.detectives
        }

    def with_looks(self, looks_of: LooksOf) -> Self:
        sitting = tuple(Occupant(player.name, player.computer) for player in self.setup.players)
        return replace(self, faces=tuple(look.face for look in looks_of(sitting)))


def moments(play: Play[Setup, State, actions.Action], settings: Settings) -> Iterator[ParkMoment]:
    places = list(venues(play, settings))
    for made, moment in _moments(play):
        colour = moment.colour and settings.piece_colours[moment.colour]
        yield replace(moment, colour=colour, made=made, venues=places[made])


def _moments(play: Play[Setup, State, actions.Action]) -> Iterator[tuple[int, ParkMoment]]:
    missed = missed_catches(play)
    detail: Text = _("No catch was missed.") if play.setup.park else ""
    if count := len(missed):
        detail = ngettext("{count} catch was missed.", "{count} catches were missed.", count).format(
            count=count
        )
    yield 0, _moment(play.states[0], None, _("The game begins"), detail)
    for index, (before, after) in enumerate(pairwise(play.states)):
        if moment := _step(play.actions[index], before, after):
            yield index + 1, moment
        if index in missed:
            yield from ((index + 1, moment) for moment in _missed(after, missed[index]))
    yield len(play.actions), _ending(play.state)


def _step(action: actions.Action, before: State, after: State) -> ParkMoment | None:
    seat, used = before.active, before.rolled - before.pips
    name = before.setup.players[seat].name
    match action:
        case actions.Place(detective, square):
            seat = next((entry.by for entry in before.waiting if entry.detective is detective), seat)
            text = _("{name} puts {counter} on {square}")
            name = before.setup.players[seat].name
            return _moment(
                after, seat, text.format(name=name, counter=counter_name(detective), square=square)
            )
        case actions.Roll(pips):
            text = _("{name} rolls {pips}").format(name=name, pips=pips)
            return replace(_moment(after, seat, text), rolled=pips)
        case actions.Tilt(side):
            # Translators: {side} is north, east, south or west: the side of the board that goes down.
            text = _("{name} presses {side}").format(name=name, side=side_name(side))
            moment = _moment(after, seat, text, caught(after.draws[len(before.draws) :]))
            board = moment.board and replace(moment.board, origin=before.position, side=side)
            return replace(moment, board=board, rolled=before.rolled, used=used + 1)
        case actions.Stop():
            return replace(
                _moment(after, seat, _("{name} stops").format(name=name)), rolled=before.rolled, used=used
            )
        case actions.Catch(detectives):
            return _moment(after, after.setup.owner(detectives[0]), caught(detectives))
        case actions.Correct():
            return _moment(after, None, _("The position is put right"), caught(after.catchers))
        case actions.MendPark(square):
            return _moment(after, None, _("The park is put right at {square}").format(square=square))
        case ChangeSeat(seat):
            name, other = after.setup.players[seat].name, before.setup.players[seat].name
            # Translators: Both are players.
            return _moment(after, seat, _("{name} plays on for {other}").format(name=name, other=other))
        case actions.KeepScoreOnly():
            return _moment(after, None, _("From here only the score was kept"))
    return None


def _missed(state: State, hint: Hint) -> Iterator[ParkMoment]:
    """The chance, with its line played on the board, and then where that line ends."""
    sentence = _("{name} could have caught him here").format(name=state.setup.players[state.active].name)
    chance = replace(_moment(state, state.active, sentence), missed=hint.line, rolled=state.rolled)
    assert chance.board
    used, board = state.rolled - state.pips, chance.board
    yield replace(chance, board=replace(board, line=hint.line, catchers=()), mark="star", used=used)
    for side in hint.line:
        board = replace(board, origin=board.position, position=slide(board.park, board.position, side))
    sentence = _("It would have ended like this")
    board = replace(board, catchers=hint.catchers)
    yield replace(chance, sentence=sentence, board=board, used=used + len(hint.line))


def _ending(state: State) -> ParkMoment:
    if state.scores is None:
        return _moment(state, None, _("The game got this far"))
    best = max(state.scores)
    # Translators: Follows the sentence that names the winner.
    detail = ngettext("With {count} point.", "With {count} points.", best).format(count=best)
    return _moment(state, state.winners[0] if len(state.winners) == 1 else None, result(state), detail)


def _moment(state: State, seat: int | None, sentence: Text, detail: Text = "") -> ParkMoment:
    players, position = state.setup.players, state.position
    beside_him = tuple(
        detective
        for detective in state.catchers
        if detective in position and position[detective].distance(position[CROOK]) == 1
    )
    return ParkMoment(
        sentence=sentence,
        detail=detail,
        colour=None if seat is None else players[seat].detectives[0].value,
        setup=state.setup,
        board=BoardView(state.park, position, catchers=beside_him) if state.park else None,
        cards=tuple(map(state.cards, range(len(players)))),
        seat=seat,
    )
