"""The words that do not depend on the model of the cards: scenes, the result, and what undo takes back."""

from collections.abc import Sequence

from companion.frozen import Frozen
from companion.games.purrrlock.rules import actions
from companion.games.purrrlock.rules.cards import card_name
from companion.games.purrrlock.rules.state import Setup, State
from companion.games.purrrlock.session.news import FurriartyEscaped, FurriartyMoved, Scene, Verdict
from companion.language import Text, _, joined, ngettext, pgettext

IS_NEXT = _("{name} is next")
MOVES_AND_IS_NEXT = _("Furriarty moves! {name} is next")
ESCAPES = _("Furriarty escapes!")
WRONG_GUESS = _("Wrong guess, {name}")
# Translators: {guess} is a Suspect, an Hour or a card.
IT_IS_NOT = _("It is not {guess}.")


class Banner(Frozen):
    """One big sentence, and a smaller one that explains."""

    sentence: Text
    detail: Text = ""
    seat: int | None = None  # Whom it addresses.
    important: bool = False
    spoken: Text = ""


def headline(scene: Scene, table: State) -> Text:
    match scene:
        case FurriartyEscaped():
            return ESCAPES
        case FurriartyMoved(final_round=final_round):
            text = _("Final round! {name} begins") if final_round else MOVES_AND_IS_NEXT
        case Verdict(caught=True):
            text = _("{name} catches Furriarty!")
        case Verdict(right=False):
            text = WRONG_GUESS
        case Verdict(taken=taken):
            take = ngettext("Right! {name}, take a token", "Right! {name}, take {count} tokens", len(taken))
            given = ngettext("Right! A token for {name}", "Right! {count} tokens for {name}", len(taken))
            text = take if table.options.real_tokens else given
            return text.format(name=table.names[scene.seat], count=len(taken))
    return text.format(name=table.names[scene.seat])


def result_banner(table: State) -> Banner:
    titled, scores = table.titled, table.scores or ()
    if table.escaped:
        one, several = (
            _("He has escaped! Bad luck, {name}"),
            # Translators: {count} players, always several, came last.
            ngettext(
                "He has escaped! {count} has the litter box",
                "He has escaped! {count} share the litter box",
                len(titled),
            ),
        )
        title, tie_break = _("Litter Box Inspector"), _("Level on points: most cases decides.")
    else:
        one, several = (
            _("Caught! {name} wins"),
            # Translators: {count} players, always several.
            ngettext("Caught! {count} wins", "Caught! {count} share the win", len(titled)),
        )
        # Translators: The winner's title: a pun on Scotland Yard and a pound for stray animals.
        title, tie_break = _("Scotland Pound Chief Inspector"), _("Level on points: fewest cases decides.")
    is_alone, was_tied = len(titled) == 1, scores.count(scores[titled[0]]) > len(titled)
    sentence = (one if is_alone else several).format(name=table.names[titled[0]], count=len(titled))
    # Translators: {title} is one of the two Inspectors.
    detail = joined([_("Title: {title}.").format(title=title), tie_break if was_tied else ""])
    return Banner(sentence, detail, titled[0] if is_alone else None, important=True)


def step_label(added: Sequence[actions.Action], setup: Setup) -> Text:
    """It follows "Undo", and never names a hidden card."""
    match next(iter(added), None):
        case actions.Clue(card=card):
            return pgettext("step to undo", "clue {card}").format(
                card=card_name(card, setup.options.dog_name)
            )
        case actions.Guess(seat=seat, paws=paws):
            return (
                pgettext("step to undo", "Paws by {name}")
                if paws
                else pgettext("step to undo", "guess by {name}")
            ).format(name=setup.names[seat])
        case actions.EndTurn():
            return pgettext("step to undo", "end of turn")
        case actions.Knock():
            return pgettext("step to undo", "knocking over")
        case actions.Hide():
            return pgettext("step to undo", "telling the referee")
        case actions.UseReferee(on):
            return pgettext("step to undo", "referee on") if on else pgettext("step to undo", "referee off")
        case actions.UseNotebook():
            return pgettext("step to undo", "level of help")
        case actions.CrossOut(out=out):
            return (
                pgettext("step to undo", "crossing out") if out else pgettext("step to undo", "bringing back")
            )
        case actions.ShowToken() | actions.ShowTokens() | actions.ShowSum():
            return pgettext("step to undo", "token value")
        case actions.CardsLeft():
            return pgettext("step to undo", "counting the cards")
    return pgettext("step to undo", "the correction")
