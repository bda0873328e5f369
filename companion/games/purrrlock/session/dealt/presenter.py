"""What each reader is told, and may do, in a game that the app deals."""

from collections.abc import Iterator
from itertools import permutations

from companion.games.purrrlock.rules.actions import Clue, Investigate
from companion.games.purrrlock.rules.cards import UNSEEN, Claim, answer_name, card_name, claim_name
from companion.games.purrrlock.rules.dealt.state import DealtState
from companion.games.purrrlock.session import view as prompts
from companion.games.purrrlock.session.events import CloseScene, PlayHere
from companion.games.purrrlock.session.labels import GO_ON, PAWS
from companion.games.purrrlock.session.news import ComputerBegins, NewCase, Passed, Scene, Verdict
from companion.games.purrrlock.session.presenter import Presenter
from companion.games.purrrlock.session.sentences import IS_NEXT, IT_IS_NOT, Banner
from companion.language import Text, _, joined, labelled, ngettext
from companion.table.choices import Choice
from companion.table.events import LeaveGame
from companion.table.session import CommonView
from companion.table.view import Offer


class DealtPresenter(Presenter, kw_only=True):
    table: DealtState
    plays_here: bool = False  # The table's screen stands in for the active seat's phone.

    def view(self, common: CommonView, common_choices: tuple[Choice, ...]) -> prompts.DealtView:
        about = self.news.seat if self.news else None
        return prompts.DealtView(
            **self.shared_fields(common, common_choices),
            prompt=self.prompt,
            answer=self.news if isinstance(self.news, Clue) else None,
            focus=self.table.active if about is None else about,
            holder=self._holder(),
        )

    def has_notes(self, seat: int) -> bool:
        """Of a seat with a phone, the table's screen has only what everybody knows."""
        return seat in self.table.people if self.at_the_table else super().has_notes(seat)

    def _holder(self) -> int | None:
        table = self.table
        if not self.at_the_table:
            return self.seat
        if table.active in table.people:
            return table.active
        here = [seat for seat in table.people if seat not in table.own_screens]
        return here[0] if len(here) == 1 else None

    def next_step(self) -> prompts.Prompt:
        table, seat = self.table, self.table.active
        if table.incomplete:
            return prompts.Unplayable()
        if table.players[seat].computer or table.chosen:
            return prompts.Watch(seat)
        return prompts.Investigate(seat, table.to_show) if table.to_show else prompts.FinishTurn(seat)

    def banner(self) -> Banner:
        names = self.table.names
        match self.news or self.prompt:
            case Clue(seat, card, lead):
                name = card_name(card, self.table.options.dog_name)
                text = _("{card} is a Lead!") if lead else _("{card} is a Dead End")
                is_robot = self.table.players[seat].computer  # Its turn leaves no time for more than a word.
                briefly = answer_name(lead) if is_robot else labelled(name, answer_name(lead))
                return Banner(text.format(card=name), seat=seat, important=True, spoken=briefly)
            case Passed(seat, count):
                text = ngettext("{name} is passed a card", "{name} is passed {count} cards", count)
                sentence = (text if count else IS_NEXT).format(name=names[seat], count=count)
                return Banner(sentence, seat=seat, important=True, spoken=IS_NEXT.format(name=names[seat]))
            case NewCase(seat):
                return Banner(_("A new case for {name}").format(name=names[seat]), seat=seat, important=True)
            case ComputerBegins(seat) | prompts.Watch(seat):
                return Banner(_("{name} is playing").format(name=names[seat]), seat=seat, important=True)
            case prompts.Investigate(seat) | prompts.FinishTurn(seat):
                return self._turn_banner(seat)
            case prompts.Unplayable():
                return Banner(
                    _("This game cannot be played on"), _("It was exported without its hidden cards.")
                )
        return super().banner()

    def _turn_banner(self, seat: int) -> Banner:
        table, count = self.table, self.table.to_show
        if count:
            text = ngettext("{name}, pick a card to show", "{name}, pick {count} cards to show", count)
        else:
            text = (
                _("{name}, guess or end your turn") if table.may_guess(seat) else _("{name}, end your turn")
            )
        detail: Text = ""
        if table.last_turn:
            detail = _("Furriarty escapes after this turn.")
        elif not (count or table.has_investigated):
            detail = _("The cards have run out, so there is nothing to show.")
        return Banner(text.format(name=table.names[seat], count=count), detail, seat, important=True)

    def scene_detail(self, scene: Scene) -> Text:
        if not (isinstance(scene, Verdict) and isinstance(scene.claim, Claim)):
            return ""
        if scene.solved:
            fact = _("It was {card}.").format(card=card_name(scene.solved, self.table.options.dog_name))
        else:
            fact = IT_IS_NOT.format(guess=claim_name(scene.claim, self.table.options.dog_name))
        loses_draw = scene.forfeits_draw and not self.table.players[scene.seat].computer
        cost = _("You draw no new cards this time.") if loses_draw else ""
        return joined([PAWS if scene.paws else "", fact, cost])

    @property
    def own(self) -> list[int]:
        return [] if self.table.incomplete else super().own

    def with_notebooks(self) -> list[int]:
        """The table's screen leaves a notebook to its owner's phone, unless it stands in for that."""
        on_phones = (
            self.table.own_screens - {self.table.active} if self.plays_here else self.table.own_screens
        )
        return [seat for seat in self.own if not (self.at_the_table and seat in on_phones)]

    def own_choices(self) -> Iterator[Choice]:
        yield from super().own_choices()
        if self._must_pick and not self._hand_is_hidden:
            pairs = permutations(self.table.detectives[self.table.active].hand, self.table.to_show)
            yield Choice.of(Investigate, seat=[self.table.active], cards=list(pairs))

    def other_offers(self) -> Iterator[Offer]:
        yield from super().other_offers()
        if self.at_the_table and self._must_pick and self._hand_is_hidden:
            yield Offer(_("Show the hand here"), PlayHere(), "eye")

    @property
    def _must_pick(self) -> bool:
        return isinstance(self.prompt, prompts.Investigate) and self.prompt.seat in self.own

    @property
    def _hand_is_hidden(self) -> bool:
        return UNSEEN in self.table.detectives[self.table.active].hand

    def may_end_turn(self) -> bool:
        return isinstance(self.prompt, prompts.FinishTurn)

    def main_offer(self) -> Offer | None:
        if self.at_the_table and self.table.incomplete:
            # Translators: A small button: go to the first screen.
            return Offer(_("Home"), LeaveGame(), "home", is_main=True)
        offer, computer = super().main_offer(), self.table.players[self.table.active].computer
        if not offer and self.at_the_table and self.news and computer:
            return Offer(GO_ON, CloseScene(), "arrow")
        return offer
