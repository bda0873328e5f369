"""Moments that get the whole screen for a few seconds: what they hold, say and sound like."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from companion.cues import Cue
from companion.frozen import Frozen
from companion.games.purrrlock.rules.actions import Action, EndTurn, Guess
from companion.games.purrrlock.rules.cards import Claim, Unnamed
from companion.games.purrrlock.rules.state import State
from companion.language import Text, _, joined, ngettext

if TYPE_CHECKING:
    from companion.games.purrrlock.rules.dealt.state import DealtState


class Verdict(Frozen):
    seat: int
    claim: Claim | Unnamed
    right: bool
    paws: bool = False
    taken: range = range(0)  # The places of the Paw Prints that it wins.
    caught: bool = False  # It wins Furriarty too.
    forfeits_draw: bool = False


class FurriartyMoved(Frozen):
    seat: int  # Who begins the round.
    final_round: bool


class FurriartyEscaped(Frozen):
    pass


Scene = Verdict | FurriartyMoved | FurriartyEscaped


def scene_of(action: Action | None, before: State, after: State) -> Scene | None:
    match action:
        case Guess():
            return verdict_on(action, before, after)
        case EndTurn() if after.escaped:
            return FurriartyEscaped()
        case EndTurn() if before.ends_round:
            return FurriartyMoved(after.active, after.final_round)
    return None


def verdict_on(guess: Guess, before: "State | DealtState", after: "State | DealtState") -> Verdict:
    has_a_draw_left = not (after.final_round and guess.seat <= after.active)
    return Verdict(
        guess.seat,
        guess.claim,
        guess.right,
        guess.paws,
        taken=range(len(before.trail.holders), len(after.trail.holders)),
        caught=after.trail.catcher is not None,
        forfeits_draw=not guess.right and after.detectives[guess.seat].forfeits_draw and has_a_draw_left,
    )


def scene_seconds(scene: Scene) -> float:
    """Long enough to hear it out, and to take the tokens or move Furriarty meanwhile."""
    return 4.0 if isinstance(scene, Verdict) and not scene.right else 6.0


def scene_cues(scene: Scene) -> tuple[Cue, ...]:
    if not isinstance(scene, Verdict):
        return (Cue.FURRIARTY,)
    return (Cue.RIGHT, Cue.CATCH) if scene.caught else (Cue.RIGHT if scene.right else Cue.WRONG,)


def scene_headline(scene: Scene, names: Sequence[str], *, real_tokens: bool) -> Text:
    match scene:
        case FurriartyEscaped():
            return _("Furriarty escapes!")
        case FurriartyMoved(final_round=True):
            text = _("Final round! {name} begins")
        case FurriartyMoved():
            text = _("Furriarty moves! {name} is next")
        case Verdict(caught=True):
            text = _("{name} catches Furriarty!")
        case Verdict(right=False):
            text = _("Wrong guess, {name}")
        case Verdict(taken=taken):
            if real_tokens:
                text = ngettext(
                    "Right! {name}, take a token", "Right! {name}, take {count} tokens", len(taken)
                )
            else:
                text = ngettext("Right! A token for {name}", "Right! {count} tokens for {name}", len(taken))
            return text.format(name=names[scene.seat], count=len(taken))
    return text.format(name=names[scene.seat])


def scene_detail(scene: Scene, *, real_tokens: bool, real_cards: bool) -> Text:
    """What it costs, or what it asks of the real table."""
    match scene:
        case FurriartyMoved() if real_tokens:
            return _("Move Furriarty past the next token and turn it up.")
        case Verdict(caught=True, taken=taken) if real_tokens:
            return _("Take the last token, and Furriarty.") if taken else _("Take Furriarty.")
        case Verdict(right=True, caught=False) if real_cards:
            return _("Discard your evidence. Draw a new case and 2 clues.")
        case Verdict(right=False):
            costs = [_("Paws costs 1 point at the end.")] * scene.paws
            return joined(costs + [_("No new cards at the next clean-up.")] * scene.forfeits_draw)
    return ""
