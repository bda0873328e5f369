"""What each reader may do now, and the values that an event may carry at all."""

from collections.abc import Iterator

from companion.frozen import replace
from companion.games.highly_suspect.rules.actions import KeepScoreOnly, Place, Roll, ShowCards, Stop, Tilt
from companion.games.highly_suspect.rules.counters import CROOK
from companion.games.highly_suspect.rules.state import DIE_FACES, Setup
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.grid import SIDES
from companion.language import _
from companion.rules.events import Event, out_of_range
from companion.table.choices import Choice
from companion.table.events import Rematch
from companion.table.readers import TABLE_SCREEN, Reader, Seat
from companion.table.view import Offer

# A seat makes its own moves. Repairs change what others did, so they are left to the table's screen.
_MOVES = (
    events.Confirm,
    Stop,
    events.AskPrivateHint,
    Place,
    events.Caught,
    ShowCards,
)
_FOR_THE_ACTING_SEAT = prompts.ForSeat | prompts.ConfirmCatch | prompts.CatchScored


def with_choices(game: HighlySuspectView, reader: Reader, can_change_roll: bool) -> HighlySuspectView:
    """Adds the reader's choices, and takes away the buttons that are not among them."""
    if reader != TABLE_SCREEN:
        game = _with_own_offers(game)
    choices = list(_all_choices(game, can_change_roll))
    if reader != TABLE_SCREEN:
        due = isinstance(game.prompt, _FOR_THE_ACTING_SEAT) and reader == Seat(game.acting)
        own: dict[type, bool] = {Tilt: game.arrows, Roll: game.die_for == game.acting}
        choices = [choice for choice in choices if due and own.get(choice.kind, choice.kind in _MOVES)]
    # The game is stored as finished before the app's cards are turned up, but the next one must wait.
    turning_up = isinstance(game.prompt, prompts.TurnUpCards)
    common = [choice for choice in game.choices if not (turning_up and choice.kind is Rematch)]
    allowed = (*common, *choices)
    offers = tuple(offer for offer in game.offers if any(offer.event in choice for choice in allowed))
    return replace(game, choices=allowed, offers=offers, main=game.main if game.main in offers else None)


def _with_own_offers(game: HighlySuspectView) -> HighlySuspectView:
    """A seat's hint is private. And it ends its turn itself, since it cannot tap the next player's roll."""
    offers = [
        replace(offer, event=events.AskPrivateHint()) if offer.event == events.AskHint() else offer
        for offer in game.offers
    ]
    if game.main is None and game.die_for not in (None, game.acting):
        end = Offer(_("End turn"), Stop())
        return replace(game, main=end, offers=(end, *offers))
    return replace(game, offers=tuple(offers))


def _all_choices(game: HighlySuspectView, can_change_roll: bool) -> Iterator[Choice]:
    prompt, board = game.prompt, game.board
    yield from (Choice.exactly(offer.event) for offer in game.offers)
    if isinstance(prompt, prompts.EnterCards):
        yield Choice.of(ShowCards, seat=[prompt.by])
    if isinstance(prompt, prompts.Finale) and not game.end_unconfirmed:
        return
    if game.die_for is not None:
        yield Choice.of(Roll, pips=DIE_FACES)
    if can_change_roll:
        yield Choice.of(events.ChangeRoll, pips=DIE_FACES)
    if board is None:
        yield Choice.of(events.Caught, detective=game.setup.detectives)
        return
    yield from (Choice.of(Tilt, side=SIDES), Choice(events.Pause))
    yield Choice.of(events.ReallyAt, counter=tuple(board.position))
    if not any(player.computer for player in game.setup.players):  # A computer player needs the board.
        yield Choice(KeepScoreOnly)
    if asked := prompt if isinstance(prompt, prompts.IllegalSquare) else game.placing:
        yield Choice.of(Place, detective=[asked.detective], anyway=[False])
        on_board = [detective for detective in game.waiting if detective in board.position]
        yield Choice.of(Place, detective=on_board, square=board.lit, anyway=[False])
    if isinstance(prompt, prompts.WhichDetective):
        yield Choice.of(events.Identify, detective=prompt.candidates, square=[prompt.square])


def check_in_game(event: Event, setup: Setup) -> None:
    """Refuses a counter that does not play, and a square outside this park."""
    counters, squares = (CROOK, *setup.detectives), setup.park.squares if setup.park else ()
    for field, allowed in {"detective": counters, "counter": counters, "square": squares}.items():
        if hasattr(event, field) and getattr(event, field) not in allowed:
            raise out_of_range(field)
