"""The words for each prompt, for a catch and for the cards."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.games.highly_suspect.rules.counters import Counter, counter_name
from companion.games.highly_suspect.rules.state import State
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.view import Prompt, RestoreReason
from companion.language import Text, _, joined, listed, ngettext

PUT_IT_DOWN = _("Put it down")
TURN_THE_BOARD = _("Turn the drawn board")
WHO_CAUGHT_HIM = _("Who caught him?")
CHARACTERS = (_("A harmless citizen"), _("A lolly thief"), _("A burglar"), _("A dangerous criminal"))
WHY_RESTORE = {
    RestoreReason.TILTED_TOO_SOON: _(
        "That tilt came before every detective was put down, so it does not count."
    ),
    RestoreReason.STRUCK: _("That tilt does not count."),
    RestoreReason.UNDONE: _("The game has moved, but the real counters have not."),
    RestoreReason.PRACTICE: _("The game goes on from here."),
    RestoreReason.RESUMED: _("The game goes on from here."),
}


class Words(NamedTuple):
    sentence: Text
    detail: Text = ""
    spoken: Text = ""  # Said in place of the sentence. It points at the picture where that names a square.


def words(prompt: Prompt, state: State) -> Words:
    name = state.setup.players[prompt.by if isinstance(prompt, prompts.ForSeat) else state.active].name
    match prompt:
        case prompts.Placing():
            return _placing(prompt, state, name)
        case prompts.RollDie():
            return Words(tilts(state, name), _("Tap what the die shows."))
        case prompts.TiltBoard():
            return _tilting(prompt, state, name)
        case prompts.ScoreTurn():
            return Words(tilts(state, name), _("When somebody catches him, tap that detective."))
        case prompts.Thinking():
            return Words(_("{name} is thinking").format(name=name))
        case prompts.ConfirmCatch(detectives):
            # Translators: {counters} is a list of colours, and "him" is the crook.
            text = ngettext("Has {counters} caught him?", "Have {counters} caught him?", len(detectives))
            ends = _("That would end the game.") if state.over else ""
            return Words(text.format(counters=_counters(detectives)), ends)
        case prompts.CatchScored(detectives):
            return _all_spoken(caught(detectives), joined([_draws(detectives, state), *_who_puts(state)]))
        case prompts.WhoseTilt():
            question = _("{name}, was that your tilt?").format(name=name)
            return _all_spoken(question, _("No tilts were left. If it was yours, tap your roll."))
        case prompts.Restore(RestoreReason.RESUMED as because):
            return Words(_("Check that the counters stand like this"), WHY_RESTORE[because])
        case prompts.Restore(RestoreReason.PRACTICE as because):
            takes_cards = state.draws and not state.setup.options.deals_cards
            cards = _("Everybody takes as many reward cards as are shown above.")
            return Words(_("Put the counters like this"), cards if takes_cards else WHY_RESTORE[because])
        case prompts.Restore(because):
            return Words(_("Put the counters back like this"), WHY_RESTORE[because])
        case prompts.Paused():
            return Words(
                _("Paused: tilts do not count"), _("Practise, or move the board. The position is kept.")
            )
    return (
        _objecting(prompt, state) if isinstance(prompt, prompts.Objection) else _ending(prompt, state, name)
    )


def caught(detectives: Sequence[Counter]) -> Text:
    # Translators: {counters} is a list of colours.
    text = ngettext("{counters} caught him!", "{counters} caught him!", len(detectives))
    return text.format(counters=_counters(detectives)) if detectives else ""


def catch_headline(names: Sequence[str]) -> Text:
    if len(names) > 2:
        return ngettext("{count} detective caught him!", "{count} detectives caught him!", len(names)).format(
            count=len(names)
        )
    # Translators: One player or two. Their gender is unknown.
    return ngettext("{names} caught him!", "{names} caught him!", len(names)).format(names=listed(names))


def catch_reward(detectives: Sequence[Counter], state: State) -> Text:
    if len(detectives) > 1:
        return _("A card for each detective.")
    if state.setup.options.deals_cards:
        return _("That earns a card.")
    catcher = state.setup.players[state.setup.owner(detectives[0])]
    return _("Take a card for the robot.") if catcher.computer else _("Take a card.")


def card_question(number: int) -> Text:
    return _("What is card {number} worth?").format(number=number)


def points(count: int) -> Text:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def result(state: State) -> Text:
    names = [state.setup.players[seat].name for seat in state.winners]
    if len(names) > 2:
        return ngettext("{count} detective wins!", "{count} detectives share the win!", len(names)).format(
            count=len(names)
        )
    return ngettext("{names} wins!", "{names} share the win!", len(names)).format(names=listed(names))


def _all_spoken(sentence: Text, detail: Text) -> Words:
    return Words(sentence, detail, joined([sentence, detail]))


def _placing(prompt: prompts.Placing, state: State, name: str) -> Words:
    if isinstance(prompt, prompts.PutElsewhere):
        # Translators: {name} is the player who is spoken to, and {counter} a colour.
        sentence = _("{name}, put {counter} elsewhere")
        detail = joined([caught(state.catchers), _draws(state.catchers, state)]) if state.catchers else ""
    else:
        sentence = _("{name}, put {counter} on an edge square")
        detail = (
            _("Put the crook where you see him, and the detective on the star.")
            if prompt.square
            else _("Put the crook where you see him. Lit squares are allowed.")
        )
    spoken = _("{name}, put {counter} on a lit square.")
    if prompt.square:
        # Translators: {name} is a robot. With a full stop, the same sentence is spoken.
        sentence = _("{name} says: put {counter} on the star")
        spoken = _("{name} says: put {counter} on the star.")
    fields = {"name": name, "counter": counter_name(prompt.detective)}
    return Words(sentence.format(**fields), detail, spoken.format(**fields))


def _tilting(prompt: prompts.TiltBoard, state: State, name: str) -> Words:
    if prompt.side:
        spoken = ngettext(
            "{name} says: press the lit side. It is the last tilt.",
            "{name} says: press the lit side. {count} tilts are left.",
            state.pips,
        )
        return Words(
            _("{name} says: press the lit side").format(name=name),
            _("A robot has no hands. Somebody press where the hand is."),
            spoken.format(name=name, count=state.pips),
        )
    return Words(tilts(state, name), _("Catch the crook: stop right next to him."))


def tilts(state: State, name: str) -> Text:
    if not state.pips:
        return _("{name}, roll the die").format(name=name)
    if state.has_tilted and state.park:
        # Translators: This is spoken too, so write "one" as a word where it must agree.
        text = ngettext("{name}, {count} tilt left", "{name}, {count} tilts left", state.pips)
    else:
        text = ngettext("{name}, tilt the board once", "{name}, you have {count} tilts", state.pips)
    return text.format(name=name, count=state.pips)


def _objecting(prompt: prompts.Objection, state: State) -> Words:
    match prompt:
        case prompts.Nudge():
            return _nudging(prompt)
        case prompts.ClearSquare(square):
            return Words(
                _("Take whatever is on {square} off the board").format(square=square),
                _("If the marked square is empty, tap “Something is wrong”."),
                _("Take whatever is on the marked square off the board."),
            )
        case prompts.IllegalSquare(_detective, square):
            return Words(
                _("Not on {square}: choose a lit square").format(square=square),
                _("Detectives start on the edge, but not in a corner.")
                if state.setting_up
                else _("A detective may not be put next to the crook."),
                _("Not there. Choose a lit square."),
            )
        case prompts.WhichDetective(square):
            return Words(
                _("Which detective is on {square}?").format(square=square),
                _("Look at the marked square, and tap the one that stands there."),
                _("Which detective is on the marked square?"),
            )


def _nudging(prompt: prompts.Nudge) -> Words:
    counter = counter_name(prompt.counter)
    sentence, detail = _("Nudge {counter} to {square}"), _("The marked squares are not as they should be.")
    fields = {"counter": counter, "square": prompt.square}
    if prompt.instead_of:
        # Translators: {other} and {counter} are colours, or the crook.
        sentence = _("Take {other} off {square} and put {counter} there")
        fields["other"] = counter_name(prompt.instead_of)
    elif prompt.lost:
        sentence = _("Put {counter} in the middle of {square}")
        detail = _("No square senses {counter}: it is between squares, toppled or off the board.")
    spoken = _("Put {counter} on the star.").format(counter=counter)
    return Words(sentence.format(**fields), detail.format(counter=counter), spoken)


def _ending(prompt: prompts.Finale, state: State, name: str) -> Words:
    if isinstance(prompt, prompts.GivenUp):
        return Words(_("This game was given up"))
    if isinstance(prompt, prompts.Result):
        return Words(result(state))
    sentence = _("{name}, turn up your cards").format(name=name)
    if isinstance(prompt, prompts.TurnUpCards):
        return Words(sentence)
    if state.setup.players[prompt.by].computer:
        spoken = _("Turn up the cards for {name}, and tap their pictures.")
    else:
        spoken = _("{name}, turn up your cards, and tap their pictures.")
    return Words(sentence, spoken=spoken.format(name=name))


def _counters(detectives: Sequence[Counter]) -> Text:
    return listed([counter_name(detective) for detective in detectives])


def _draws(detectives: Sequence[Counter], state: State) -> Text:
    names = list(dict.fromkeys(state.setup.players[state.setup.owner(d)].name for d in detectives))
    if len(names) > 2:
        return _("Their players each draw a card.")
    if len(names) == 1:
        text = ngettext("{name} draws a card.", "{name} draws {count} cards.", len(detectives))
        return text.format(name=names[0], count=len(detectives))
    # Translators: Two players each draw a reward card.
    return _("{first} draws, then {second}.").format(first=names[0], second=names[1])


def _who_puts(state: State) -> list[Text]:
    if state.over:
        return [_("That ends the game.")]
    return [
        # Translators: A player, and a list of colours. The two must not run together.
        _("{name} puts {counters} elsewhere.").format(name=player.name, counters=_counters(theirs))
        for seat, player in enumerate(state.setup.players)
        if (theirs := [entry.detective for entry in state.placers if entry.by == seat])
    ]
