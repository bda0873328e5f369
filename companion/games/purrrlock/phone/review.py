"""A moment of a review on a phone."""

from collections.abc import Iterator

from companion.frozen import replace
from companion.games.purrrlock.coach.tips import BetterCard, Known
from companion.games.purrrlock.phone.blocks import Holding, Share, Splitting
from companion.games.purrrlock.phone.pictures import icon, sign
from companion.games.purrrlock.phone.tabletop import Pieces
from companion.games.purrrlock.rules.cards import UNSEEN, Card, Claim, Evidence, answer_name
from companion.games.purrrlock.rules.state import State
from companion.games.purrrlock.session import labels
from companion.games.purrrlock.session.review import TrailMoment
from companion.language import _
from companion.looks import Look
from companion.web.blocks import Block
from companion.web.play_blocks import Instruction, Part, Player, Players


class Reviewed(Pieces):
    moment: TrailMoment

    @property
    def table(self) -> State:
        return self.moment.table

    @property
    def looks(self) -> tuple[Look, ...]:
        return self.moment.looks

    def blocks(self) -> Iterator[Block]:
        match self.moment.tip:
            case Known() as tip:
                yield from self._known(tip)
            case BetterCard() as tip:
                yield from self._better_card(tip)
            case _:
                yield from self._cards()

    def _cards(self) -> Iterator[Block]:
        table = self.table
        seat = table.active if self.moment.seat is None else self.moment.seat
        yield self.chase()
        yield Players(
            [
                Player(
                    name,
                    self.face(other),
                    self.winnings(other),
                    labels.paw_prints(table, other),
                    other == seat,
                )
                for other, name in enumerate(table.names)
            ]
        )
        yield self.case(seat)
        if hand := [self.picture(card) for card in table.detectives[seat].hand if card != UNSEEN]:
            yield Holding(_("The hand of {name}").format(name=table.names[seat]), hand)

    def _known(self, tip: Known) -> Iterator[Block]:
        clues = [answer for answer in tip.answers if isinstance(answer, Evidence)]
        table = self.table.changing(tip.seat, evidence=tuple(clues), case=UNSEEN)
        case = Reviewed(replace(self.moment, table=table)).case(tip.seat)
        yield replace(case, card=self.picture(tip.claim)) if tip.right else case
        out: list[Card | Claim] = [answer for answer in tip.answers if isinstance(answer, Claim)]
        if out := [*out, *tip.elsewhere]:
            yield Holding(_("Also ruled out"), [self.picture(card) for card in out])
        if not tip.right:
            yield Instruction(
                [Part(self.face(tip.seat), 1), Part(self.picture(tip.claim)), Part(sign(False), 1)]
            )

    def _better_card(self, tip: BetterCard) -> Iterator[Block]:
        for split, art in ((tip.shown, "lens"), (tip.better, "tip")):
            yield Splitting(
                icon(art),
                self.picture(split.card),
                [
                    Share(replace(sign(lead), alt=answer_name(lead)), count)
                    for lead, count in ((True, split.if_lead), (False, split.if_dead_end))
                ],
                split is tip.better,
            )
