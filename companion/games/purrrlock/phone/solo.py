"""Lays a solo case out on a phone, to solve it or to set it."""

from collections.abc import Iterator

from companion.frozen import replace
from companion.games.purrrlock.phone.blocks import CardRow, Cell, Column, Sheet
from companion.games.purrrlock.phone.pictures import card_picture, icon, suspect_picture
from companion.games.purrrlock.rules.actions import AskGuess, AskLead, CrossOut
from companion.games.purrrlock.rules.cards import (
    DECK,
    HOURS,
    Card,
    Claim,
    Suspect,
    answer_name,
    card_name,
    suspect_name,
)
from companion.games.purrrlock.rules.settings import DOG_NAME
from companion.games.purrrlock.screens.solo.ideas import LESSONS
from companion.games.purrrlock.session import labels
from companion.games.purrrlock.session.solo.setting import CaseSettingView, FillRow, PickCard
from companion.games.purrrlock.session.solo.view import THAT_IS_THE_ONE, WHICH_CARD, AskHint, SoloView
from companion.games.purrrlock.solo.case_codes import MOST_CARDS
from companion.language import Text, _, joined, pgettext
from companion.ui import theme
from companion.ui.artwork import artwork, document, placed
from companion.web import puzzle_blocks
from companion.web.blocks import Action, Banner, Block, Button, Buttons, Paragraph, Picture, Style
from companion.web.game import Seen
from companion.web.moves import action_for
from companion.web.play_blocks import Part, Scene
from companion.web.puzzle_blocks import PLAYING

_GUESSING = f"{PLAYING}/guess"
_POSSIBLE = _("It is one of these")


def solving_blocks(case: SoloView, seen: Seen) -> Iterator[Block]:
    dog_name = DOG_NAME.of(seen.view.settings)
    if case.found:
        yield Scene(case.sentence, case.detail, [card_picture(case.found, dog_name)], case.colour)
        yield puzzle_blocks.score(case)
        yield puzzle_blocks.controls(case)
    elif seen.place == _GUESSING and case.may(AskGuess):
        yield Banner(WHICH_CARD, _("Tap it."), icon("finger"), case.colour)
        cells = [
            replace(_possible(case, card, dog_name), action=_guess(case, card), nudged=False)
            for card in case.case.cards
        ]
        yield CardRow(_POSSIBLE, cells)
        yield puzzle_blocks.controls(case, [Button(_("Back"), place=PLAYING, picture=icon("undo"))])
    else:
        yield puzzle_blocks.banner(case)
        yield CardRow(_POSSIBLE, [_possible(case, card, dog_name) for card in case.case.cards])
        yield CardRow(labels.CLUES, [_clue(case, card, dog_name) for card in case.case.hand], is_hand=True)
        yield puzzle_blocks.score(case, _lenses(case))
        if case.idea_is_new:
            yield Paragraph(LESSONS[case.case.idea].text, quiet=True)
        hint = Button(labels.HINT, action_for(case, AskHint()), picture=icon("bulb"))
        yield puzzle_blocks.controls(case, [hint, _guess_button(case, dog_name)])


def _possible(case: SoloView, card: Card, dog_name: str) -> Cell:
    """A tap crosses it out, or brings it back."""
    out = card in case.notes.struck or Claim(*card) in case.notes.notebook.wrong_guesses
    cross = action_for(case, CrossOut(0, (card,), not out)) if case.notes.shown else None
    return Cell(
        "",
        joined([card_name(card, dog_name), pgettext("state of a card", "crossed out") if out else ""], ", "),
        out,
        nudged=bool(case.nudge and card in case.nudge.cards),
        picture=card_picture(card, dog_name),
        action=cross and replace(cross, queues=True),
    )


def _clue(case: SoloView, card: Card, dog_name: str) -> Cell:
    """Once it is shown, it carries the sign of its answer."""
    name, picture = card_name(card, dog_name), card_picture(card, dog_name)
    for shown in case.notes.notebook.evidence:
        if shown.card == card:
            style, sign = (theme.YES, "sign-lead") if shown.lead else (theme.NO, "sign-dead-end")
            frame = f'<rect width="70" height="100" rx="8" fill="{style.face}"/>'
            marked = frame + placed(picture.svg, 5, 9, 86) + placed(artwork(sign), 36, 0, 34)
            return Cell(
                "", joined([name, answer_name(shown.lead)], ", "), picture=Picture(document(marked, 70))
            )
    return Cell(
        "", name, nudged=card == case.best_clue, picture=picture, action=action_for(case, AskLead(0, card))
    )


def _guess(case: SoloView, card: Card) -> Action | None:
    return action_for(case, AskGuess(0, Claim(*card)), then=PLAYING)


def _guess_button(case: SoloView, dog_name: str) -> Button:
    """If the player has crossed out all but one, it names that one."""
    left = [card for card in case.case.cards if card not in case.notes.struck]
    if len(left) == 1 and (guess := _guess(case, left[0])):
        return Button(THAT_IS_THE_ONE, guess, picture=card_picture(left[0], dog_name), style="primary")
    place = _GUESSING if case.may(AskGuess) else None
    return Button(
        labels.GUESS, place=place, picture=icon("finger"), style="primary" if case.sure else "plain"
    )


def _lenses(case: SoloView) -> list[Part]:
    unused = case.par - len(case.notes.notebook.evidence)
    inks = (theme.TEAL if index < unused else theme.SHADE for index in range(case.par))
    return [Part(Picture(artwork("lens", ink)), 0.45) for ink in inks]


def setting_blocks(work: CaseSettingView, seen: Seen) -> Iterator[Block]:
    dog_name = DOG_NAME.of(seen.view.settings)

    def cell(card: Card) -> Cell:
        action = action_for(work, PickCard(card))
        return Cell(str(card.hour), card_name(card, dog_name), action=action and replace(action, queues=True))

    def picked(card: Card) -> Cell:
        return replace(cell(card), text="", nudged=card in work.alike, picture=card_picture(card, dog_name))

    def column(suspect: Suspect) -> Column:
        heading = Cell("", suspect_name(suspect, dog_name), picture=suspect_picture(suspect))
        cards = (card for card in DECK if card.suspect is suspect)
        return Column(
            suspect, heading, [replace(cell(one), out=one in work.cards + work.hand) for one in cards]
        )

    def row(label: Text, art: str, *, clues: bool) -> Button:
        style: Style = "chosen" if clues == work.fills_clues else "plain"
        return Button(label, action_for(work, FillRow(clues)), picture=icon(art), style=style)

    yield puzzle_blocks.banner(work)
    yield Buttons(
        [row(_("Cards"), "question", clues=False), row(labels.CLUES, "lens", clues=True)], columns=2
    )
    yield CardRow(_POSSIBLE, list(map(picked, work.cards)), places=MOST_CARDS)
    yield CardRow(labels.CLUES, list(map(picked, work.hand)), is_hand=True, places=MOST_CARDS)
    hint = Button(labels.HINT, action_for(work, AskHint()), picture=icon("bulb"))
    yield Buttons([hint, puzzle_blocks.give_button(work)], columns=2)
    yield Sheet([Cell(str(hour), str(hour)) for hour in HOURS], list(map(column, Suspect)))
