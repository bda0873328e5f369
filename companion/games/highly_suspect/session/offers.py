"""The buttons of a turn: one main button, the hint, and the repairs behind "Something is wrong"."""

from companion.games.highly_suspect.rules.actions import Place, Stop
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.situation import PLAYING, Situation
from companion.games.highly_suspect.session.view import Prompt
from companion.language import _
from companion.table.view import Offer


def main_offer(now: Situation, prompt: Prompt) -> Offer | None:
    """None whenever playing on says the same as a tap would."""
    draft, placing = now.draft, now.placing(prompt)
    if now.proposes(prompt):
        return Offer(_("Mend the park"), events.AnswerProposal(True))
    if placing and placing.square and not now.senses_squares:
        return Offer(_("It is there"), Place(placing.detective, placing.square))
    match prompt:
        case prompts.ConfirmCatch() if not placing:
            return Offer(_("Yes, caught!"), events.Confirm())
        case prompts.CatchScored():
            return Offer(_("Done"), events.Confirm())
        case prompts.TurnUpCards():
            return Offer(_("Turn them up"), events.Confirm())
        case prompts.Paused():
            return Offer(_("Play on"), events.Confirm())
        case prompts.Restore() if not now.senses_squares:
            return Offer(_("They are in place"), events.Confirm())
        case prompts.Nudge(instead_of=other) if other:
            return Offer(_("They are in place"), events.Confirm())
        case prompts.WhoseTilt():
            return Offer(_("One too many"), events.StrikeTilt())
        case prompts.TiltBoard() | prompts.ScoreTurn() if draft.can_stop():
            next_roll_ends_it = draft.state.pips and now.die_for(prompt) is not None
            return None if next_roll_ends_it else Offer(_("End turn"), Stop())
    return None


def other_offers(now: Situation, prompt: Prompt) -> list[Offer]:
    draft, sync, asking = now.draft, now.sync, now.proposes(prompt)
    after_a_tilt = isinstance(prompt, PLAYING | prompts.ConfirmCatch | prompts.PutElsewhere) and not asking
    counts = after_a_tilt or (isinstance(prompt, prompts.WhoseTilt) and not asking)
    sensed = (now.senses_tilts or now.senses_squares) and draft.latest_tilt() and not sync.restoring
    disputed = isinstance(
        prompt, prompts.Nudge | prompts.ClearSquare | prompts.IllegalSquare | prompts.Restore
    )
    stuck = isinstance(prompt, prompts.Nudge) and not asking
    candidates = [
        (asking, _("No"), events.AnswerProposal(False)),
        (now.advises(prompt) and now.adviser.has_more and not asking, _("Hint"), events.AskHint()),
        (disputed and now.senses_squares, _("Accept the board as it lies"), events.AcceptBoard()),
        (counts and sync.free_repeat, _("Count the same side twice"), events.CountRepeat()),
        (counts and draft.can_hand_over(), _("That was the next player's tilt"), events.HandOver()),
        (sensed and (after_a_tilt or stuck), _("That tilt was an accident"), events.StrikeTilt()),
    ]
    offers = [Offer(label, event) for offered, label, event in candidates if offered]
    if isinstance(prompt, prompts.Objection):  # Whatever a sensor says, people have the last word.
        is_there = isinstance(prompt, prompts.Nudge)
        label = _("It is there already") if is_there else _("Nothing is on that square")
        offers.append(Offer(label, events.OverruleSensor(prompt.square)))
    return offers
