"""What each reader may do now: the buttons with words, and every other choice."""

from collections.abc import Iterator

from companion.frozen import replace
from companion.games.highly_suspect.rules.actions import KeepScoreOnly, Place, Roll, ShowCards, Stop, Tilt
from companion.games.highly_suspect.rules.state import DIE_FACES
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.situation import PLAYING, Situation
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.grid import SIDES
from companion.language import Text, _
from companion.rules.events import Event
from companion.table.choices import Choice
from companion.table.events import Rematch
from companion.table.view import Offer

HINT = Offer(_("Hint"), events.AskHint(), "bulb")
IN_PLACE = Offer(_("They are in place"), events.Confirm(), "check", is_main=True)
STRIKE = Offer(_("That tilt was an accident"), events.StrikeTilt())
HAND_OVER = Offer(_("That was the next player's tilt"), events.HandOver())
COUNT_REPEAT = Offer(_("Count the same side twice"), events.CountRepeat())
ACCEPT_BOARD = Offer(_("Accept the board as it lies"), events.AcceptBoard())
END_TURN = Offer(_("End turn"), Stop(), "flag")
# Translators: A button: turn up the reward cards.
TURN_THEM_UP = Offer(_("Turn them up"), events.TurnUpCard(), "check", is_main=True)

# A seat makes its own moves. Repairs change what others did, so they are left to the table's screen.
_MOVES = (Place, Stop, ShowCards, events.Caught, events.Confirm, events.DisputeCatch, events.AskPrivateHint)


def with_offers(game: HighlySuspectView, now: Situation) -> HighlySuspectView:
    """The view comes with the choices that every game has, such as undo."""
    main, no, hint = _if_open(now, _main(now)), _if_open(now, _no(now)), _if_open(now, _hint(now))
    may_hint = now.advises and now.adviser.has_more and not now.proposal
    offers = [_if_open(now, offer) for offer in (main, no, hint if may_hint else None, *_repairs(now))]
    if now.yours and isinstance(now.prompt, prompts.TiltBoard):
        main = END_TURN  # It keeps its place, so that a tap meant for the hint never lands on it.
    # The game is stored as finished before the app's cards are turned up, but the next one must wait.
    turning_up = isinstance(now.prompt, prompts.TurnUpCards)
    common = [choice for choice in game.choices if not (turning_up and choice.kind is Rematch)]
    choices = (*common, *(choice for choice in _choices(now) if _is_open(now, choice.kind)))
    return replace(game, main=main, no=no, hint=hint, offers=tuple(filter(None, offers)), choices=choices)


def _is_open(now: Situation, kind: type) -> bool:
    if now.at_table or not now.yours:
        return now.at_table
    if kind is Roll:
        return now.die_for == now.acting
    return now.arrows if kind is Tilt else kind in _MOVES


def _if_open(now: Situation, offer: Offer | None) -> Offer | None:
    return offer if offer and _is_open(now, type(offer.event)) else None


def _due(label: Text, event: Event) -> Offer:
    return Offer(label, event, "check", is_main=True)


def _main(now: Situation) -> Offer | None:
    """There is none whenever playing on says the same as a tap would."""
    if now.proposal:
        # Translators: This and the other main buttons beside the board have two short lines.
        return _due(_("Mend the park"), events.AnswerProposal(True))
    if placing := now.placing:
        if placing.square is None or now.senses_squares:
            return None
        # Translators: A button: the counter does stand on that square, whatever the sensors say.
        return _due(_("It is there"), Place(placing.detective, placing.square))
    return _answer(now)


def _answer(now: Situation) -> Offer | None:
    match now.prompt:
        case prompts.ConfirmCatch():
            return _due(_("Yes, caught!") if now.senses_squares else _("Go on"), events.Confirm())
        case prompts.CatchScored():
            return _due(_("Done"), events.Confirm())
        case prompts.TurnUpCards():  # A seat knows its own cards, so it shows them all at once.
            return TURN_THEM_UP if now.at_table else replace(TURN_THEM_UP, event=events.Confirm())
        case prompts.Paused():
            return _due(_("Play on"), events.Confirm())
        case prompts.Restore() if not now.senses_squares:
            return IN_PLACE
        case prompts.Nudge(instead_of=other) if other:
            return IN_PLACE
        case prompts.WhoseTilt():
            # Translators: A button: that tilt was one more than the die allowed.
            return Offer(_("One too many"), events.StrikeTilt(), "undo")
        case prompts.TiltBoard() | prompts.ScoreTurn() if now.turns.can_stop:
            next_roll_ends_it = now.at_table and now.state.pips and now.die_for is not None
            return None if next_roll_ends_it else END_TURN
    return None


def _no(now: Situation) -> Offer | None:
    if now.proposal:
        return Offer(_("No"), events.AnswerProposal(False), "cross")
    if isinstance(now.asked, prompts.ConfirmCatch) and not now.sync.disputed:
        is_asked = now.at_table or not now.placing
        return Offer(_("Not caught"), events.DisputeCatch(True), "cross") if is_asked else None
    return None


def _hint(now: Situation) -> Offer | None:
    """At the table it keeps its place for the whole game. A seat's hint is private."""
    players = now.state.setup.players
    if now.at_table:
        return HINT if now.state.park and any(one.hints and not one.computer for one in players) else None
    return replace(HINT, event=events.AskPrivateHint()) if now.advises and players[now.acting].hints else None


def _repairs(now: Situation) -> Iterator[Offer]:
    prompt = now.asked
    if now.senses_squares and isinstance(
        prompt, prompts.Nudge | prompts.ClearSquare | prompts.IllegalSquare | prompts.Restore
    ):
        yield ACCEPT_BOARD
    if not now.proposal:
        yield from _repairs_of_the_tilt(now)
    if isinstance(prompt, prompts.Objection):  # Whatever a sensor says, people have the last word.
        is_there = isinstance(prompt, prompts.Nudge)
        label = _("It is there already") if is_there else _("Nothing is on that square")
        yield Offer(label, events.OverruleSensor(prompt.square))


def _repairs_of_the_tilt(now: Situation) -> Iterator[Offer]:
    after_a_tilt = isinstance(now.asked, PLAYING | prompts.ConfirmCatch | prompts.PutElsewhere)
    if after_a_tilt or isinstance(now.asked, prompts.WhoseTilt):
        if now.sync.free_repeat:
            yield COUNT_REPEAT
        if now.turns.can_hand_over:
            yield HAND_OVER
    was_sensed = (now.senses_tilts or now.senses_squares) and now.turns.latest_tilt and not now.sync.restoring
    if was_sensed and (after_a_tilt or isinstance(now.asked, prompts.Nudge)):
        yield STRIKE


def _choices(now: Situation) -> Iterator[Choice]:
    if isinstance(now.prompt, prompts.EnterCards):
        yield Choice.of(ShowCards, seat=[now.prompt.by])
    if isinstance(now.prompt, prompts.TurnUpCards):
        yield Choice(events.Confirm)
    if isinstance(now.asked, prompts.Finale):
        return
    if now.die_for is not None:
        yield Choice.of(Roll, pips=DIE_FACES)
    if now.turns.changeable_roll is not None and not now.state.over:
        yield Choice.of(events.ChangeRoll, pips=DIE_FACES)
    if now.state.park:
        yield from _choices_on_the_board(now)
    else:
        yield Choice.of(events.Caught, detective=now.state.setup.detectives)


def _choices_on_the_board(now: Situation) -> Iterator[Choice]:
    prompt, state, position = now.asked, now.state, now.turns.position
    yield Choice.of(Tilt, side=SIDES)
    yield Choice(events.Pause)
    yield Choice.of(events.ReallyAt, counter=tuple(position))
    if not any(player.computer for player in state.setup.players):  # A computer player needs the board.
        yield Choice(KeepScoreOnly)
    if now.at_table and now.sync.disputed:
        yield Choice.exactly(events.DisputeCatch(False))
    if asked := prompt if isinstance(prompt, prompts.IllegalSquare) else now.placing:
        # Any square may be tried for this one, and the rules then say why it is wrong.
        yield Choice.of(Place, detective=[asked.detective], anyway=[False])
        catchers = [entry.detective for entry in state.waiting if entry.detective in position]
        yield Choice.of(Place, detective=catchers, square=state.legal_squares(), anyway=[False])
    if isinstance(prompt, prompts.WhichDetective):
        yield Choice.of(events.Identify, detective=prompt.candidates, square=[prompt.square])
