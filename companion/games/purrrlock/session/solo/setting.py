"""Setting a case for somebody else: the cards that it may be, and the clues. The app hides one later."""

from typing import Any

from companion.games.purrrlock.rules.cards import DECK, Card, card_name
from companion.games.purrrlock.rules.dealt.card_sets import cards_in
from companion.games.purrrlock.rules.notation import AnyCard
from companion.games.purrrlock.rules.settings import DOG_NAME
from companion.games.purrrlock.session.solo.view import AskHint, coloured
from companion.games.purrrlock.solo.best_play import BestPlay
from companion.games.purrrlock.solo.case_codes import MOST_CARDS, MOST_CLUES, checked_case, code_of
from companion.games.purrrlock.solo.endless import look_alikes, most_useful
from companion.language import Text, _, ngettext
from companion.rules.events import Event, GameEvent, like
from companion.table.activity import Surroundings
from companion.table.choices import Choice
from companion.table.events import StartPuzzle
from companion.table.setting import SettingActivity, SettingView


class FillRow(GameEvent):
    written = like("fill-cards", clues=False) + like("fill-clues", clues=True)
    clues: bool


class PickCard(GameEvent):
    """It adds the card to the row that is being filled, or takes it out of either."""

    written = like("pick goose 4")
    card: AnyCard


class CaseSettingView(SettingView, kw_only=True):
    cards: tuple[Card, ...]
    hand: tuple[Card, ...]
    fills_clues: bool
    alike: tuple[Card, ...]  # Two cards that the hand cannot tell apart.


class CaseSetting(SettingActivity):
    def __init__(self, wanted: StartPuzzle, surroundings: Surroundings) -> None:
        super().__init__(wanted, surroundings)
        self._cards: list[Card] = []
        self._hand: list[Card] = []
        self._fills_clues = False

    @property
    def code(self) -> int | None:
        case = checked_case(self._cards, self._hand)
        return code_of(case) if case else None

    def change(self, event: Event) -> None:
        match event:
            case FillRow(clues):
                self._fills_clues = clues
            case PickCard(card) if card in self._picked:
                self._fills_clues = card in self._hand
                self._row.remove(card)
            case PickCard(card):
                self._row.append(card)
                self._fills_clues |= len(self._cards) == MOST_CARDS
            case AskHint() if clue := self._useful_clue():
                self._hand.append(clue)
                self._fills_clues = True

    def work_view(self, common: dict[str, Any], giving: tuple[Choice, ...]) -> CaseSettingView:
        has_room = len(self._row) < (MOST_CLUES if self._fills_clues else MOST_CARDS)
        picking = Choice(FillRow), Choice.of(PickCard, card=DECK if has_room else self._picked)
        groups, look = look_alikes(self._cards, self._hand), coloured(self.look)
        alike = cards_in(groups[0])[:2] if groups and self._fills_clues else ()
        return CaseSettingView(
            **common,
            sentence=_("Pick the clues") if self._fills_clues else _("Pick the cards that it may be"),
            detail=self._verdict(alike),
            colour=look.colour,
            looks=(look,),
            choices=(*picking, *giving, *([Choice(AskHint)] if self._useful_clue() else [])),
            cards=tuple(self._cards),
            hand=tuple(self._hand),
            fills_clues=self._fills_clues,
            alike=alike,
        )

    @property
    def _row(self) -> list[Card]:
        return self._hand if self._fills_clues else self._cards

    @property
    def _picked(self) -> tuple[Card, ...]:
        return (*self._cards, *self._hand)

    def _useful_clue(self) -> Card | None:
        free = [card for card in DECK if card not in self._picked]
        return most_useful(free, self._cards, self._hand) if len(self._hand) < MOST_CLUES else None

    def _verdict(self, alike: tuple[Card, ...]) -> Text:
        if case := checked_case(self._cards, self._hand):
            par = BestPlay(case).par
            verdict = ngettext("It works! It takes one clue.", "It works! It takes {count} clues.", par)
            return verdict.format(count=par)
        if alike:
            one, other = (
                card_name(card, DOG_NAME.of(self.surroundings.preferences.settings)) for card in alike
            )
            # Translators: Both are cards.
            return _("No clue tells {one} from {other}.").format(one=one, other=other)
        return _("Pick two to six cards, and then the clues.")
