"""A solo case. The hidden card is used only to answer clues and guesses, so no view can hold it."""

from collections.abc import Iterator
from itertools import compress
from random import Random

from companion.cues import Cue
from companion.frozen import replace
from companion.games.purrrlock.rules.actions import AskGuess, AskLead, CrossOut, UseNotebook
from companion.games.purrrlock.rules.cards import DECK, Card, Claim, Evidence, card_name
from companion.games.purrrlock.rules.help import Help, Notes, Nudge
from companion.games.purrrlock.rules.notebook import Notebook, Sighting, Where
from companion.games.purrrlock.rules.settings import DOG_NAME
from companion.games.purrrlock.session.events import CloseScene
from companion.games.purrrlock.session.sentences import IT_IS_NOT, WRONG_GUESS
from companion.games.purrrlock.session.solo.view import (
    WHICH_CARD,
    AskHint,
    SoloView,
    coloured,
    meaning,
)
from companion.games.purrrlock.solo.best_play import BestPlay
from companion.games.purrrlock.solo.case_codes import case_from
from companion.games.purrrlock.solo.cases import CASES, Case
from companion.games.purrrlock.solo.endless import LEVELS as CASE_LEVELS
from companion.games.purrrlock.solo.endless import next_case
from companion.language import Text, _, ngettext
from companion.rules.common import IllegalAction
from companion.rules.events import Event
from companion.table.activity import Surroundings
from companion.table.choices import Choice
from companion.table.commands import NOT_YOURS
from companion.table.endless import Ladder
from companion.table.events import StartPuzzle
from companion.table.paths import (
    FOR_YOU,
    OF_THE_DAY,
    OVERVIEW,
    STOPS,
    PathActivity,
    PathView,
    Slip,
    stars_on_path,
)
from companion.table.readers import TABLE_SCREEN, Reader

KINDS = tuple(case.idea for case in CASES)
LEVELS = tuple(Help)
HELP_KEY = "solo help"  # In the profile: an index into LEVELS.
_UNAIDED = (Help.NONE, Help.OWN)
_EVENTS = (AskLead, AskGuess, CrossOut, UseNotebook, AskHint, CloseScene)
RIGHT_SECONDS, WRONG_SECONDS = 1.4, 3.0


class SoloActivity(PathActivity):
    ladder = Ladder(top=len(CASE_LEVELS), after_path=8, of_the_day=6)

    def __init__(self, wanted: StartPuzzle, surroundings: Surroundings, seed: int) -> None:
        super().__init__(wanted, surroundings)
        self._case = case = self._chosen_case()
        self._hidden = Random(self.day.toordinal() if self.stop == OF_THE_DAY else seed).choice(case.cards)
        self._best = surroundings.think(BestPlay, case)
        self._out_of_play = frozenset(DECK).difference(case.cards)
        self._notebook = Notebook(sightings=tuple(Sighting(card, Where.TABLE) for card in self._out_of_play))
        self._crossed = self._out_of_play
        self._latest: Evidence | None = None  # The answer that the banner explains.
        self._hint: Card | Nudge | None = None
        self._guess: Card | None = None  # While its verdict is shown.

    def handle(self, event: Event, now: float) -> None:
        if self.solved or self.stop == OVERVIEW or not isinstance(event, _EVENTS):
            return
        if not any(event in choice for choice in self._choices()):
            raise IllegalAction(NOT_YOURS)
        hint = self._next_hint() if isinstance(event, AskHint) else None
        self._guess = None
        match event:
            case AskLead(_seat, card):
                self._show(card)
            case AskGuess(_seat, claim) if claim.card:
                self._judge(claim.card, now)
            case CrossOut(_seat, cards, out):
                crossed = self._crossed.union(cards) if out else self._crossed.difference(cards)
                self._crossed = crossed | self._out_of_play
            case UseNotebook(_seat, level):
                self.surroundings.profiles.set_number(self.player, HELP_KEY, LEVELS.index(level))
            case AskHint():
                self._hint = hint
                self.slip(Slip.HINT)
        self._keep_up()

    def tick(self, now: float) -> None:
        super().tick(now)
        if not self.solved:
            self._guess = None

    def view(self, reader: Reader) -> PathView:
        if self.stop == OVERVIEW:
            return self.overview(KINDS)
        sentence, detail = self._words()
        look = coloured(self.look)
        return SoloView(
            **self.common_view(KINDS),
            sentence=sentence,
            detail=detail,
            colour=look.colour,
            looks=(look,),
            choices=tuple(self._choices()) if reader == TABLE_SCREEN else (),
            case=self._case,
            idea_is_new=self._idea_is_new,
            par=self._best.par,
            notes=self._notes,
            sure=self._says_sure,
            best_clue=self._hint if isinstance(self._hint, Card) else None,
            nudge=self._hint if isinstance(self._hint, Nudge) else None,
            wrong_guess=None if self.solved else self._guess,
            found=self._guess if self.solved else None,
        )

    def winnings(self) -> dict[str, int]:
        return super().winnings() | ({} if self.stop in STOPS else {self._idea_key: 1})

    def _chosen_case(self) -> Case:
        if self.stop in (OVERVIEW, *STOPS):
            return CASES[max(self.stop, 1) - 1]
        if self.stop == FOR_YOU:
            return self.set_by_another(case_from)
        return self.made_on_the_spot(lambda *wanted: self.surroundings.think(next_case, *wanted))

    @property
    def _idea_key(self) -> str:
        """In the profile of whoever has used the idea beside the path."""
        return f"solo idea {self._case.idea.value}"

    @property
    def _idea_is_new(self) -> bool:
        roster = self.surroundings.profiles.roster
        on_path = compress(KINDS, stars_on_path(roster, self.game, self.player))
        return self._case.idea not in on_path and not roster.number(self.player, self._idea_key)

    @property
    def _notes(self) -> Notes:
        usual = LEVELS.index(Help.NUDGE)
        index = self.surroundings.profiles.roster.number(self.player, HELP_KEY, usual)
        return Notes(LEVELS[index if index in range(len(LEVELS)) else usual], self._notebook, self._crossed)

    @property
    def _says_sure(self) -> bool:
        return len(self._notebook.candidates) == 1 and self._notes.level not in _UNAIDED

    def _choices(self) -> Iterator[Choice]:
        if self.solved:
            return
        notes = self._notes
        yield from (Choice(UseNotebook), Choice(CloseScene))
        if not self._says_sure:
            yield Choice.of(AskLead, card=[card for card in self._case.hand if card not in notes.shown])
        if notes.shown:
            claims = (Claim(*card) for card in self._case.cards)
            unnamed = [claim for claim in claims if claim not in notes.notebook.wrong_guesses]
            yield Choice.of(AskGuess, claim=unnamed, paws=[False])
        if notes.level not in (Help.NONE, Help.FULL):
            yield Choice(CrossOut)
        if self._hint is None and (self._nudge or len(self._notebook.candidates) > 1):
            yield Choice(AskHint)

    @property
    def _nudge(self) -> Nudge | None:
        notes = self._notes
        return notes.nudge if notes.level is Help.NUDGE else None

    def _next_hint(self) -> Card | Nudge | None:
        return self._nudge or self.surroundings.think(self._best.best_clue, self._notebook.candidates)

    def _show(self, card: Card) -> None:
        self._latest, self._hint = Evidence(card, card.leads_to(self._hidden)), None
        self._notebook = replace(self._notebook, evidence=(*self._notebook.evidence, self._latest))
        self.sound(Cue.LEAD if self._latest.lead else Cue.DEAD_END)
        if len(self._notebook.evidence) > self._best.par:
            self.slip(Slip.OVER_PAR)

    def _judge(self, card: Card, now: float) -> None:
        self._guess, self._hint, self._latest = card, None, None
        if card == self._hidden:
            if len(self._notebook.candidates) > 1:
                self.slip(Slip.LUCK)
            self.sound(Cue.RIGHT)
            self.win(scene_at=now + RIGHT_SECONDS)
        else:
            self._notebook = replace(
                self._notebook, wrong_guesses=(*self._notebook.wrong_guesses, Claim(*card))
            )
            self._crossed |= {card}
            self.slip(Slip.WRONG_GUESS)
            self.sound(Cue.WRONG)
            self.wake_at = now + WRONG_SECONDS

    def _keep_up(self) -> None:
        """A nudge stands until it has been followed, and the app's own crossing out costs one star."""
        notes = self._notes
        if isinstance(hint := self._hint, Nudge):
            left = hint.cards - self._crossed if notes.level is Help.NUDGE else frozenset()
            self._hint = replace(hint, cards=left) if left else None
        helped = notes.level is Help.FULL and self._notebook.evidence
        if helped and not self.solved and Slip.NOTEBOOK not in self.slips:
            self.slip(Slip.NOTEBOOK)

    def _words(self) -> tuple[Text, Text]:
        dog_name = DOG_NAME.of(self.surroundings.preferences.settings)
        if self._guess and self.solved:
            return _("Case solved, {name}!").format(name=self.player), self._review()
        if self._guess:
            wrong = WRONG_GUESS.format(name=self.player)
            return wrong, IT_IS_NOT.format(guess=card_name(self._guess, dog_name))
        if isinstance(self._hint, Card):
            return _("Tap the marked clue"), _("It is the best one now.")
        shown = self._hint.reason if self._hint else self._latest
        known = meaning(shown, self._case, dog_name) if isinstance(shown, Evidence) else None
        return known or WHICH_CARD, self._next_step()

    def _next_step(self) -> Text:
        notes = self._notes
        if self._hint:
            return _("Cross out the marked cards.")
        if notes.mistakes:
            return _("Careful! You crossed out a card that still fits.")
        if self._says_sure:
            return _("Now you can tell which card it is.")
        if notes.level in (Help.CHECK, Help.NUDGE) and notes.nudge:
            return _("Cross out what it cannot be.")
        return _("Tap a clue, or guess.") if notes.level in _UNAIDED and self._latest else _("Tap a clue.")

    def _review(self) -> Text:
        if Slip.LUCK in self.slips:
            return _("That was lucky: another card still fitted.")
        used = len(self._notebook.evidence)
        if used > self._best.par:
            text = ngettext(
                "You used {count} clue. It can be done with {fewest}.",
                "You used {count} clues. It can be done with {fewest}.",
                used,
            )
            return text.format(count=used, fewest=self._best.par)
        return ngettext("With just one clue!", "{count} clues, and not one too many!", used).format(
            count=used
        )
