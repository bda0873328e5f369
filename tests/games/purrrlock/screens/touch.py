"""The simulated players of Purrrlock Holmes at the touchscreen: each of their events as the taps it takes."""

from collections.abc import Callable

from companion.games.purrrlock.rules import actions
from companion.games.purrrlock.rules.actions import AskGuess, AskLead
from companion.games.purrrlock.rules.cards import Unnamed
from companion.games.purrrlock.session import view as prompts
from companion.games.purrrlock.session.events import GoOn
from companion.games.purrrlock.session.view import CountedView
from companion.language import Text, _
from companion.rules.events import Event
from companion.sim.purrrlock.game import PurrrlockGame
from companion.sim.tours.purrrlock import game_of, go_on
from companion.sim.tours.touch_user import TouchUser


def play_until(
    user: TouchUser, players: PurrrlockGame, done: Callable[[CountedView], object] = lambda _game: False
) -> None:
    """Or to the end of the game."""
    while not done(game := game_of(user)) and (event := players.next_event(game)):
        if isinstance(game.prompt, prompts.TellReferee) and taps_for(event, game)[0] != _secret_in(event):
            user.sim.tap(event)  # At the table they would tell the referee first.
            user.wait()
            continue
        go_on(user, *taps_for(event, game))
        while "back" in user.targets:
            user.tap("back")


def _secret_in(event: Event) -> str | None:
    return str(event.card) if isinstance(event, actions.Hide) else None


def taps_for(event: Event, game: CountedView) -> list[Text]:
    names = game.table.names
    match event:
        case GoOn():
            return [
                _("Ready")
                if game.prompt == prompts.Deal()
                else _("Nobody")
                if game.last_call
                else _("End turn")
            ]
        case AskLead(seat, card):
            return [*_open_clue(seat, game), str(card)]
        case actions.Clue(seat, card, lead):
            return [*_open_clue(seat, game), str(card), "lead" if lead else "dead end"]
        case actions.Hide(seat, hidden):
            assert game.prompt == prompts.TellReferee(seat)
            return [str(hidden)]
        case AskGuess(seat, named, paws):
            return [*_open_guess(names[seat], paws), str(named), _("That’s my guess")]
        case actions.Guess(seat, Unnamed() as kind, right, paws):
            return [*_open_guess(names[seat], paws), f"{kind} {'right' if right else 'wrong'}"]
        case actions.Guess(seat, claim, right, paws):
            return [*_open_guess(names[seat], paws), str(claim), "right" if right else "wrong"]
        case actions.Knock(seats):
            return ["menu", _("A case was knocked over"), names[seats[0]], names[seats[-1]]]
        case actions.CardsLeft(count, or_more):
            return [
                "menu",
                _("Cards left?"),
                _("{count} or more").format(count=count) if or_more else str(count),
            ]
        case actions.ShowToken(place, value):
            way = ["menu", _("More"), _("The trail")] * (game.entering_for is not None) + [
                f"token {place + 1}"
            ]
            return way * (not game.table.over) + [f"worth {value}"]
        case actions.ShowSum(total=total):
            return [_("Sum"), str(total)]
        case actions.CrossOut(seat, cards):
            return [f"player {names[seat]}", _("Notebook"), cards[0].suspect]
        case actions.UseReferee(on):
            return ["menu", _("Referee and notebooks"), "Referee: On" if on else "Referee: Off"]
        case actions.UseNotebook(seat, level):
            return ["menu", _("Referee and notebooks"), f"notebook {names[seat]}", f"help {level}"]
    raise LookupError(f"the simulated players do not know how to enter {event}")


def _open_clue(seat: int, game: CountedView) -> list[Text]:
    if isinstance(game.prompt, prompts.EnterEvidence | prompts.Investigate) and game.prompt.seat == seat:
        return []
    return [f"player {game.table.names[seat]}", _("Enter a clue")]


def _open_guess(name: str, paws: bool) -> list[Text]:
    return [_("Paws!"), name] if paws else [_("Guess")]
