"""From a phone's action to the event that it means."""

from companion.games.purrrlock.phone import controls
from companion.games.purrrlock.phone.controls import ANSWERS, CARDS, CLAIMS, named_card, named_claim
from companion.games.purrrlock.rules import actions
from companion.games.purrrlock.rules.cards import DECK, Unnamed
from companion.games.purrrlock.rules.help import Help, Notes
from companion.games.purrrlock.session.dealt.view import ShowCards
from companion.games.purrrlock.session.events import (
    AskGuess,
    AskLead,
    CrossPrivately,
    Enter,
    GoOn,
    NoPaws,
    NoteCard,
)
from companion.rules.events import GameEvent
from companion.web.arguments import Arguments, BadArguments


def event_for(action: str, arguments: Arguments, seat: int, notes: Notes | None) -> GameEvent:
    match action:
        case controls.SHOW:
            return ShowCards(seat, tuple(arguments.some_of("cards", CARDS)))
        case controls.ASK:
            return AskGuess(seat, named_claim(arguments), arguments.flag("paws"))
        case controls.GO_ON:
            return GoOn()
        case controls.NO_PAWS:
            return NoPaws(seat)
        case controls.CROSS_LINE if notes:
            cards = tuple(filter(arguments.one_of("line", CLAIMS).fits, DECK))
            return CrossPrivately(seat, cards, not notes.struck.issuperset(cards))
        case controls.CROSS:
            return CrossPrivately(seat, tuple(arguments.some_of("cards", CARDS)), arguments.flag("out"))
        case controls.NOTE:
            card = arguments.one_of("card", CARDS)
            return NoteCard(seat, card, arguments.number("owner"), arguments.flag("there"))
        case controls.CLUE if not arguments.texts("answer"):
            return AskLead(seat, named_card(arguments))
    return Enter(_stated(action, arguments, seat))


def _stated(action: str, arguments: Arguments, seat: int) -> actions.Action:
    match action:
        case controls.HELP:
            return actions.UseNotebook(
                seat, arguments.one_of("level", {level.value: level for level in Help})
            )
        case controls.HIDE:
            return actions.Hide(arguments.number("seat"), named_card(arguments))
        case controls.CLUE:
            return actions.Clue(seat, named_card(arguments), arguments.one_of("answer", ANSWERS))
        case controls.TELL_GUESS:
            unnamed = arguments.some_of("unnamed", {str(kind): kind for kind in Unnamed})
            claim = unnamed[0] if unnamed else named_claim(arguments)
            return actions.Guess(seat, claim, arguments.one_of("answer", ANSWERS), arguments.flag("paws"))
        case controls.AMEND:
            return actions.Amend(seat, arguments.one_of("card", CARDS), arguments.flag("lead"))
        case controls.RETRACT if arguments.texts("guess"):
            return actions.RetractGuess(seat, arguments.one_of("guess", CLAIMS))
        case controls.RETRACT:
            return actions.RetractClue(seat, arguments.one_of("card", CARDS))
        case controls.TOKEN:
            return actions.ShowToken(arguments.number("place"), arguments.number("value"))
    raise BadArguments
