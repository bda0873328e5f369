"""The words for each prompt: one big sentence, and a smaller one that explains."""

from collections.abc import Sequence

from companion.frozen import Frozen, replace
from companion.games.purrrlock.rules import actions
from companion.games.purrrlock.rules.cards import Claim
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import Setup, State
from companion.games.purrrlock.rules.words import card_name, claim_name
from companion.games.purrrlock.session import view as prompts
from companion.games.purrrlock.session.last_call import LastCall
from companion.games.purrrlock.session.observation import Observation
from companion.games.purrrlock.session.scenes import FurriartyEscaped, Scene, scene_detail, scene_headline
from companion.games.purrrlock.session.view import Prompt
from companion.language import Text, _, joined, listed, ngettext
from companion.table.readers import Reader


class Banner(Frozen):
    sentence: Text
    detail: Text = ""
    seat: int | None = None  # Whom it addresses.
    important: bool = False
    spoken: Text = ""


def scene_banner(scene: Scene, state: State) -> Banner:
    real_tokens = not state.setup.options.app_tokens
    return Banner(
        scene_headline(scene, state.setup.names, real_tokens=real_tokens),
        scene_detail(scene, real_tokens=real_tokens, real_cards=True),
        None if isinstance(scene, FurriartyEscaped) else scene.seat,
        important=True,
    )


def banner(prompt: Prompt, seen: Observation) -> Banner:
    state = seen.state
    match prompt:
        case prompts.Deal():
            return Banner(_("Lay the trail and deal the cards"))
        case prompts.GivenUp():
            return Banner(_("This game was given up"))
        case prompts.Result(titled):
            return result_banner(titled, state.setup.names, state.scores or (), escaped=state.escaped)
        case prompts.EnterToken(seat):
            sentence = _turn_up(seat, state)
            return Banner(sentence, _("Tap what each one is worth, or enter their sum."), seat, True)
    assert not isinstance(prompt, prompts.LastCall)
    sentence, detail = _turn(prompt, seen)
    warning, knocked = _warning(state), isinstance(seen.latest, actions.Knock)
    detail = warning or detail
    if isinstance(clue := seen.latest, actions.Clue) and clue.seat in seen.refereed:
        text = _("{card} is a Lead: to the left.") if clue.lead else _("{card} is a Dead End: to the right.")
        answer = text.format(card=card_name(clue.card, state.setup.options.dog_name))
        clean_up = [".", " ", detail] if isinstance(prompt, prompts.FinishTurn) else []
        return Banner(
            sentence, detail, prompt.seat, True, spoken=joined([answer, " ", sentence, *clean_up], "")
        )
    routine = isinstance(prompt, prompts.Investigate | prompts.EnterEvidence) and not knocked and not warning
    if isinstance(prompt, prompts.TellReferee) and prompt.helper is not None:
        return Banner(sentence, detail, prompt.helper, important=True, spoken="" if knocked else sentence)
    # A locked phone cannot call its owner, so the table does.
    important = isinstance(prompt, prompts.TellReferee) or prompt.seat in seen.phone_seats
    return Banner(sentence, detail, prompt.seat, important, spoken=sentence if routine else "")


def last_call_banner(call: LastCall, reader: Reader, reminder: Text = "") -> Banner:
    detail = reminder if reminder and not call.phone_seats else call.question(reader)
    return Banner(_("Last call for Paws!"), detail, important=True)


def corrections_banner(prompt: Prompt, seen: Observation) -> Banner:
    """Says which answers change now that the referee knows the true card, and nothing of that card."""
    count, dog = len(seen.corrections), seen.state.setup.options.dog_name
    headline = {1: _("One answer changes"), 2: _("Two answers change")}.get(
        count, _("{count} answers change")
    )
    name = seen.state.setup.names[seen.corrections[0].seat]
    amended = [one for one in seen.corrections if isinstance(one, actions.Amend)]
    changes = [
        text.format(name=name, cards=joined(cards, ", "))
        for lead, text in (
            (True, _("{name}, move to the Leads: {cards}.")),
            (False, _("{name}, move to the Dead Ends: {cards}.")),
        )
        if (cards := [card_name(one.card, dog) for one in amended if one.lead == lead])
    ]
    changes += [
        _("{name}, your guess {guess} was right: guess it again.").format(
            name=name, guess=claim_name(one.entry, dog)
        )
        for one in seen.corrections
        if isinstance(one, actions.RetractGuess) and isinstance(one.entry, Claim)
    ]
    if isinstance(prompt, prompts.TellReferee):  # Somebody must be told to look away.
        return replace(banner(prompt, seen), detail=joined(changes), spoken="")
    return Banner(headline.format(count=count), joined(changes), seen.corrections[0].seat, important=True)


def _turn(prompt: prompts.Turn, seen: Observation) -> tuple[Text, Text]:
    state, reminder = seen.state, reminder_of(seen)
    names = state.setup.names
    name, neighbour = names[prompt.seat], names[(prompt.seat + 1) % len(names)]
    match prompt:
        case prompts.TellReferee(helper=int(helper)):
            sentence = _("{other}, tap the case of {name} on your phone")
            detail = _("Or tap it here while {name} looks away.").format(name=name)
            knocked = isinstance(seen.latest, actions.Knock)
            return sentence.format(name=name, other=names[helper]), reminder if knocked else detail
        case prompts.TellReferee():
            detail = _("{other}, tap the card on that stand.").format(other=neighbour)
            knocked = isinstance(seen.latest, actions.Knock)
            return _("{name}, look away").format(name=name), reminder if knocked else detail
        case prompts.EnterEvidence(count=count):
            sentence = ngettext("{name}, tap one more clue", "{name}, tap your {count} clues", count)
            detail = _("These were turned up for your case.")
            return sentence.format(name=name, count=count), reminder or detail
        case prompts.Investigate(count=count):
            sentence = ngettext("{name}, show one card", "{name}, show {count} cards", count)
            return sentence.format(name=name, count=count), joined(
                [reminder, _how_to_show(state, bool(reminder))]
            )
    sentence = _("{name}, clean up") if state.has_guessed else _("{name}, guess or clean up")
    return sentence.format(name=name), clean_up_words(state)


def _turn_up(seat: int, state: State) -> Text:
    names, catcher = state.setup.names, state.trail.catcher
    if catcher is None:
        return _("He has escaped! {name}, turn up your tokens").format(name=names[seat])
    if catcher == seat:
        return _("{name} caught him! Turn up your tokens").format(name=names[seat])
    return _("{other} caught him! {name}, turn up your tokens").format(other=names[catcher], name=names[seat])


def _how_to_show(state: State, briefly: bool) -> Text:
    if state.has_guessed and not state.enters_clues(state.active):
        return _("Show them if you have not yet.")
    if briefly:
        return ""
    if state.enters_clues(state.active):
        return _("Tap each card as you show it.")
    return _("You may guess once, before or after.")


def reminder_of(seen: Observation) -> Text:
    """A few words on the latest move, for those who missed its scene."""
    match seen.latest:
        case actions.Guess(right=right):
            return _("The guess was right.") if right else _("The guess was wrong.")
        case actions.Knock(seats) if len(seats) > 1:
            return _("Both discard their case and its clues, and draw anew.")
        case actions.Knock():
            return _("Discard the case and its clues, and draw anew.")
        case actions.EndTurn() if seen.before.ends_round:
            return _("This is the final round.") if seen.state.final_round else _("Furriarty has moved on.")
    return ""


def _warning(state: State) -> Text:
    detective = state.detectives[state.active]
    if detective.help is not Help.NONE and not detective.notebook.candidates:
        return _("No card fits, so one answer was wrong.")
    return ""


def result_banner(
    titled: Sequence[int], players: Sequence[str], scores: Sequence[int], *, escaped: bool
) -> Banner:
    names, seat = [players[seat] for seat in titled], titled[0] if len(titled) == 1 else None
    if seat is None:
        text = (
            _("He has escaped! {count} share the litter box")
            if escaped
            else _("Caught! {count} share the win")
        )
    else:
        text = _("He has escaped! Bad luck, {names}") if escaped else _("Caught! {names} wins")
    title = _("Litter Box Inspector") if escaped else _("Scotland Pound Chief Inspector")
    detail = _("Title: {title}.").format(title=title)
    tie: Text = ""
    if scores.count(scores[titled[0]]) > len(titled):
        tie = (
            _("Level on points: most cases decides.")
            if escaped
            else _("Level on points: fewest cases decides.")
        )
    return Banner(
        text.format(names=listed(names), count=len(names)), joined([detail, tie]), seat, important=True
    )


def clean_up_words(state: State) -> Text:
    if state.last_turn:
        return _("Then a last call for Paws")
    clean_up, neighbour = state.clean_ups[0], state.setup.names[(state.active + 1) % len(state.seats)]
    if len(state.clean_ups) > 1:
        text = _("Pass what is left, draw what there is")
    elif clean_up.passed:
        text = _("Pass {passed} to {name}, draw {draws}")
    elif clean_up.neighbour_draws:
        text = _("{name} draws {other}, you draw {draws}")
    else:
        text = _("Nothing to pass or draw")
    draws = clean_up.draws or _("none")
    return text.format(name=neighbour, passed=clean_up.passed, other=clean_up.neighbour_draws, draws=draws)


def step_label(what: str, added: Sequence[actions.Action], setup: Setup) -> Text:
    """No label names a hidden card."""
    if what in ("deal", "last-call"):
        return _("the set-up") if what == "deal" else _("the last call")
    match next(iter(added), None):
        case actions.Clue(card=card):
            return _("clue {card}").format(card=card_name(card, setup.options.dog_name))
        case actions.Guess(seat=seat, paws=paws):
            return (_("Paws by {name}") if paws else _("guess by {name}")).format(name=setup.names[seat])
        case actions.EndTurn():
            return _("end of turn")
        case actions.Knock():
            return _("knocking over")
        case actions.Hide():
            return _("telling the referee")
        case actions.UseReferee(on):
            return _("referee on") if on else _("referee off")
        case actions.UseNotebook():
            return _("level of help")
        case actions.CrossOut(out=out):
            return _("crossing out") if out else _("bringing back")
        case actions.ShowToken() | actions.ShowTokens() | actions.ShowSum():
            return _("token value")
        case actions.CardsLeft():
            return _("counting the cards")
    return _("the correction")
