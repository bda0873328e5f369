"""The words for each prompt: one big sentence, and a smaller one that explains."""

from collections.abc import Sequence

from companion.games.highly_suspect.rules import actions
from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.rules.state import State
from companion.games.highly_suspect.rules.words import counter_name
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.view import Prompt, RestoreReason
from companion.grid import side_name
from companion.language import Text, _, joined, listed, ngettext


def sentence(prompt: Prompt, state: State) -> Text:
    name = state.setup.players[prompt.by if isinstance(prompt, prompts.ForSeat) else state.active].name
    match prompt:
        case prompts.Placing(detective, _by, square) if square:
            return _("{name} says: put {counter} on {square}").format(
                name=name, counter=counter_name(detective), square=square
            )
        case prompts.PutOnEdge(detective):
            return _("{name}, put {counter} on an edge square").format(
                name=name, counter=counter_name(detective)
            )
        case prompts.Placing(detective):
            return _("{name}, put {counter} elsewhere").format(name=name, counter=counter_name(detective))
        case prompts.TiltBoard(side=side) if side:
            return _("{name} says: press the lit side").format(name=name)
        case prompts.TiltBoard() if state.has_tilted:
            text = ngettext("{name}, {count} tilt left", "{name}, {count} tilts left", state.pips)
            return text.format(name=name, count=state.pips)
        case prompts.TiltBoard() | prompts.ScoreTurn() if state.pips:
            text = ngettext("{name}, tilt the board once", "{name}, you have {count} tilts", state.pips)
            return text.format(name=name, count=state.pips)
        case prompts.RollDie() | prompts.ScoreTurn() | prompts.TiltBoard():
            return _("{name}, roll the die").format(name=name)
        case prompts.Thinking():
            return _("{name} is thinking").format(name=name)
        case prompts.ConfirmCatch(detectives):
            text = ngettext("Has {counters} caught him?", "Have {counters} caught him?", len(detectives))
            return text.format(counters=_counters(detectives))
        case prompts.CatchScored(detectives):
            return _caught(detectives, state)
        case prompts.WhoseTilt():
            return _("{name}, was that your tilt?").format(name=name)
        case prompts.Restore(RestoreReason.RESUMED):
            return _("Check that the counters stand like this")
        case prompts.Restore():
            return _("Put the counters back like this")
        case prompts.Paused():
            return _("Paused: tilts do not count")
        case prompts.Nudge(counter, square, lost, instead_of):
            if instead_of:
                text = _("Take {other} off {square} and put {counter} there")
                return text.format(
                    other=counter_name(instead_of), square=square, counter=counter_name(counter)
                )
            text = _("Put {counter} in the middle of {square}") if lost else _("Nudge {counter} to {square}")
            return text.format(counter=counter_name(counter), square=square)
        case prompts.ClearSquare(square):
            return _("Take whatever is on {square} off the board").format(square=square)
        case prompts.IllegalSquare(_detective, square):
            return _("Not on {square}: choose a lit square").format(square=square)
        case prompts.WhichDetective(square):
            return _("Which detective is on {square}?").format(square=square)
        case prompts.EnterCards() | prompts.TurnUpCards():
            return _("{name}, turn up your cards").format(name=name)
        case prompts.Result(winners) if len(winners) > 2:
            return _("{count} detectives share the win!").format(count=len(winners))
        case prompts.Result(winners):
            names = listed([state.setup.players[seat].name for seat in winners])
            return ngettext("{names} wins!", "{names} share the win!", len(winners)).format(names=names)
        case prompts.GivenUp():
            return _("This game was given up")


def detail(prompt: Prompt, state: State) -> Text:
    match prompt:
        case prompts.PutOnEdge(square=square) if square:
            return _("Put the crook where you see him, and the detective on the star.")
        case prompts.PutOnEdge():
            return _("Put the crook where you see him. Lit squares are allowed.")
        case prompts.PutElsewhere() if state.catchers:
            return joined([_caught(state.catchers, state), _draws(state.catchers, state)])
        case prompts.CatchScored(detectives):
            return joined([_draws(detectives, state), *_who_puts(detectives, state)])
        case prompts.ScoreTurn():
            return _("When somebody catches him, tap that detective.")
        case prompts.ConfirmCatch():
            return _("That would end the game.") if state.over else ""
        case prompts.WhoseTilt():
            return _("No tilts were left. If it was yours, tap your roll.")
        case prompts.Restore(RestoreReason.TILTED_TOO_SOON):
            return _("That tilt came before every detective was put down, so it does not count.")
        case prompts.Restore(RestoreReason.STRUCK):
            return _("That tilt does not count.")
        case prompts.Restore(RestoreReason.UNDONE):
            return _("The game has moved, but the real counters have not.")
        case prompts.Restore(RestoreReason.RESUMED):
            return _("The game goes on from here.")
        case prompts.Paused():
            return _("Practise, or move the board. The position is kept.")
        case prompts.Nudge(counter, lost=True):
            return _("No square senses {counter}: it is between squares, toppled or off the board.").format(
                counter=counter_name(counter)
            )
        case prompts.ClearSquare():
            return _("If the marked square is empty, tap “Something is wrong”.")
        case prompts.Nudge():
            return _("The marked squares are not as they should be.")
        case prompts.IllegalSquare() if state.setting_up:
            return _("Detectives start on the edge, but not in a corner.")
        case prompts.IllegalSquare():
            return _("A detective may not be put next to the crook.")
        case prompts.WhichDetective():
            return _("Look at the marked square, and tap the one that stands there.")
        case prompts.TiltBoard(side=side) if side:
            return _("Somebody press {side}, where the hand is.").format(side=side_name(side))
        case prompts.TiltBoard():
            return _("Catch the crook: stop right next to him.")
        case prompts.RollDie():
            return _("Tap what the die shows.")
    return ""


def if_caught(placing: prompts.Placing, state: State) -> Text:
    text = (
        _("Then put {counter} on the star.") if placing.square else _("Then {name} puts {counter} elsewhere.")
    )
    return text.format(name=state.setup.players[placing.by].name, counter=counter_name(placing.detective))


def spoken(prompt: Prompt, state: State) -> Text:
    """For the voice: short, and pointing at the picture where the sentence names a square."""
    name = state.setup.players[prompt.by if isinstance(prompt, prompts.ForSeat) else state.active].name
    match prompt:
        case prompts.Placing(detective, _by, square):
            text = (
                _("{name} says: put {counter} on the star.")
                if square
                else _("{name}, put {counter} on a lit square.")
            )
            return text.format(name=name, counter=counter_name(detective))
        case prompts.TiltBoard(side=side) if side:
            text = ngettext(
                "{name} says: press the lit side. It is the last tilt.",
                "{name} says: press the lit side. {count} tilts are left.",
                state.pips,
            )
            return text.format(name=name, count=state.pips)
        case prompts.Nudge(counter):
            return _("Put {counter} on the star.").format(counter=counter_name(counter))
        case prompts.ClearSquare():
            return _("Take whatever is on the marked square off the board.")
        case prompts.IllegalSquare():
            return _("Not there. Choose a lit square.")
        case prompts.WhichDetective():
            return _("Which detective is on the marked square?")
        case prompts.EnterCards() if state.setup.players[prompt.by].computer:
            return _("Turn up the cards for {name}, and tap their pictures.").format(name=name)
        case prompts.EnterCards():
            return _("{name}, turn up your cards, and tap their pictures.").format(name=name)
        case prompts.WhoseTilt() | prompts.CatchScored():
            return joined([sentence(prompt, state), detail(prompt, state)])
    return sentence(prompt, state)


def ignored_move(name: str, move: actions.Tilt | actions.Place) -> Text:
    if isinstance(move, actions.Tilt):
        return _("{name} wanted another side. Undo, or play on.").format(name=name)
    return _("{name} wanted another square. Undo, or play on.").format(name=name)


def proposal(mend: actions.MendPark) -> Text:
    if mend.raised:
        return _("Counters keep stopping before the marked square. Is it raised on your board?")
    return _("The park has the marked square as raised. Is it flat on your board?")


def step_label(what: str, added: Sequence[actions.Action]) -> Text:
    match what, next(iter(added), None):
        case "roll", actions.Roll(pips):
            return _("roll {pips}").format(pips=pips)
        case "place", actions.Place(detective):
            return _("putting {counter} down").format(counter=counter_name(detective))
    return {
        "roll": _("the roll"),
        "tilt": _("the tilt"),
        "stop": _("end of turn"),
        "hand-over": _("handing over"),
        "strike": _("striking a tilt"),
        "score-only": _("score only"),
        "catch": _("the catch"),
        "cards": _("card values"),
        "square": _("park change"),
    }.get(what, _("the correction"))


def _counters(detectives: Sequence[Counter]) -> Text:
    return listed([counter_name(detective) for detective in detectives])


def _caught(detectives: Sequence[Counter], state: State) -> Text:
    return ngettext("{counters} caught him!", "{counters} caught him!", len(detectives)).format(
        counters=_counters(detectives)
    )


def _draws(detectives: Sequence[Counter], state: State) -> Text:
    names = list(dict.fromkeys(state.setup.players[state.setup.owner(d)].name for d in detectives))
    if len(names) > 2:
        return _("Their players each draw a card.")
    if len(names) == 1:
        text = ngettext("{name} draws a card.", "{name} draws {count} cards.", len(detectives))
        return text.format(name=names[0], count=len(detectives))
    return _("{first} draws, then {second}.").format(first=names[0], second=names[1])


def _who_puts(detectives: Sequence[Counter], state: State) -> list[Text]:
    if state.over:
        return [_("That ends the game.")]
    return [
        _("{name} puts {counters} elsewhere.").format(
            name=state.setup.players[seat].name, counters=_counters(theirs)
        )
        for seat in range(len(state.setup.players))
        if (theirs := [entry.detective for entry in state.placers if entry.by == seat])
    ]
