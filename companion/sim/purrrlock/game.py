"""Simulated players with real cards, who tell the app what happens and check what it says."""

from collections.abc import Iterator, Sequence
from random import Random

from companion.games.purrrlock.rules import actions
from companion.games.purrrlock.rules.actions import AskGuess, AskLead
from companion.games.purrrlock.rules.cards import DECK, Card, Claim, Suspect, Unnamed
from companion.games.purrrlock.rules.counted.state import CountedState
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import Options, Player, Setup
from companion.games.purrrlock.session.events import GoOn
from companion.games.purrrlock.session.view import CountedView, Deal, EnterToken, Result
from companion.rules.events import Event
from companion.sim.purrrlock.cards import CardTable, Disagreement, RealCard, agree, is_lead
from companion.sim.purrrlock.players import (
    KEEN,
    RECKLESS,
    TIMID,
    CaseDrawn,
    CleanedUp,
    Guessed,
    Happening,
    KnockedOver,
    LastCall,
    Players,
    Shown,
    Temper,
)
from companion.table.view import GameView

NAMES = ("Ada", "Ben", "Noor", "Zoë", "Łukasz")


def _card(card: RealCard) -> Card:
    return Card(Suspect(card[0]), card[1])


class PurrrlockGame:
    """Start a game with `setup`, then send each `next_event` until there is none."""

    def __init__(self, setup: Setup, seed: int, temper: Temper = KEEN, *, changes_help: bool = False) -> None:
        self.setup, self._changes_help = setup, changes_help
        cards, self._whims = Random(f"{seed} cards"), Random(f"{seed} whims")
        options = setup.options
        self.table = CardTable(
            len(setup.players), cards, paws_penalty=options.paws_penalty, mix=options.token_mix
        )
        self._script = self._play(Players(self.table, cards, temper))

    @classmethod
    def any(cls, seed: int, names: Sequence[str] = NAMES) -> "PurrrlockGame":
        """With players, options, levels of help and temper chosen by the seed."""
        chance = Random(f"{seed} set-up")
        share = chance.choice((0, 0, 0.5, 1))
        players = tuple(
            Player(name, Help.FULL if chance.random() < share else Help.NONE)
            for name in names[: chance.randint(2, 5)]
        )
        options = Options(
            paws_penalty=chance.random() < 0.8,
            referee=chance.random() < 0.3,
            app_tokens=chance.random() < 0.3,
        )
        temper = chance.choice((KEEN, KEEN, RECKLESS, TIMID))
        return cls(Setup(players, options), seed, temper, changes_help=chance.random() < 0.3)

    def next_event(self, view: GameView | None) -> Event | None:
        """`view` must show the effect of the event before. Raises `Disagreement`."""
        if not isinstance(view, CountedView):
            raise Disagreement("the game is not on the table")
        self._view = view
        return next(self._script, None)

    @property
    def _seen(self) -> CountedState:
        return self._view.table

    def _play(self, players: Players) -> Iterator[Event]:
        agree("first prompt", self._view.prompt, Deal())
        yield GoOn()
        last_call = False
        for happening in players.play():
            yield from self._tell(happening)
            last_call |= isinstance(happening, LastCall)
            if not self.table.over:
                agree("the last call", self._view.last_call, last_call)
            self._check_cases_and_trail()
            if isinstance(happening, Shown) and not self.table.over:
                self._check_hand()
            if isinstance(happening, CleanedUp) and not self.table.over:
                self._check_turn()
                yield from self._between_turns()
        yield from self._finale()

    def _enters_clues(self, seat: int) -> bool:
        return self._seen.options.referee or self._seen.players[seat].help is not Help.NONE

    def _tell(self, happening: Happening) -> Iterator[Event]:
        match happening:
            case CaseDrawn(seat, card) if self._seen.options.referee:
                yield actions.Hide(seat, _card(card))
            case Shown(seat, card, lead) if self._enters_clues(seat):
                yield from self._tell_clue(seat, card, lead)
            case Guessed(seat, suspect, hour, right, paws):
                claim = Claim(Suspect(suspect) if suspect else None, hour)
                if self._seen.detectives[seat].refereed:
                    yield AskGuess(seat, claim, paws)
                else:
                    said = Unnamed(claim.details) if self._seen.players[seat].help is Help.NONE else claim
                    yield actions.Guess(seat, said, right, paws)
            case LastCall():
                yield GoOn()
            case KnockedOver(seats):
                yield actions.Knock(seats)
            case CleanedUp():
                yield from self._tell_clean_up(happening)

    def _tell_clue(self, seat: int, card: RealCard, lead: bool) -> Iterator[Event]:
        refereed = self._seen.detectives[seat].refereed
        yield AskLead(seat, _card(card)) if refereed else actions.Clue(seat, _card(card), lead)
        answers = {evidence.card: evidence.lead for evidence in self._seen.detectives[seat].evidence}
        agree(f"whether {card} is a lead", answers.get(_card(card)), lead)
        if self._seen.players[seat].help in (Help.OWN, Help.CHECK, Help.NUDGE) and not lead:
            yield actions.CrossOut(seat, tuple(filter(Claim(Suspect(card[0])).fits, DECK)))
            notes = self._view.notes[seat]
            agree("cards crossed out wrongly", notes and notes.mistakes, 0)

    def _tell_clean_up(self, done: CleanedUp) -> Iterator[Event]:
        if self._view.may(actions.CardsLeft):
            yield actions.CardsLeft(min(done.cards_left_before, 4), done.cards_left_before >= 4)
        if not self.table.escaped:
            told = self._seen.clean_ups[0]
            agree(
                "clean-up",
                (told.passed, told.neighbour_draws, told.draws),
                (done.passed, done.next_drew, done.drew),
            )
        yield GoOn()
        if self._view.last_call and not self._seen.over:
            yield GoOn()

    def _between_turns(self) -> Iterator[Event]:
        whims, seats = self._whims, self.table.seats
        for place, token in enumerate(self.table.paw_prints):
            if (
                token.face_up
                and token in self.table.trail
                and not self._seen.trail.values[place]
                and whims.random() < 0.1
            ):
                yield actions.ShowToken(place, token.points)
        if not self._changes_help or whims.random() > 0.2:
            return
        if (seat := whims.randrange(len(seats) + 1)) < len(seats):
            yield actions.UseNotebook(
                seat,
                whims.choice([level for level in Help if level is not self._seen.players[seat].help]),
            )
        else:
            yield actions.UseReferee(not self._seen.options.referee)
        for seat in self.table.clockwise_from_active():
            player, real = self._seen.detectives[seat], seats[seat]
            if self._seen.options.referee and not player.refereed:
                yield actions.Hide(seat, _card(real.case))
            entered = {evidence.card for evidence in player.evidence}
            for card in real.evidence:
                if self._enters_clues(seat) and _card(card) not in entered:
                    yield from self._tell_clue(seat, card, is_lead(card, real.case))

    def _finale(self) -> Iterator[Event]:
        table = self.table
        while isinstance(prompt := self._view.prompt, EnterToken):
            if self._whims.random() < 0.3:
                tokens = table.seats[prompt.seat].tokens
                yield actions.ShowSum(prompt.seat, sum(one.points for one in tokens if not one.furriarty))
                continue
            yield actions.ShowToken(prompt.place, table.paw_prints[prompt.place].points)
            agree("a token", self._seen.trail.values[prompt.place], table.paw_prints[prompt.place].points)
        if self.setup.options.app_tokens:
            for token, value in zip(table.paw_prints, self._seen.trail.values, strict=True):
                token.points = value or 0
        agree("scores", self._seen.scores, tuple(seat.score for seat in table.seats))
        agree("title", self._view.prompt, Result(tuple(table.titled())))

    def _check_cases_and_trail(self) -> None:
        view, table = self._seen, self.table
        agree("over", (view.over, view.trail.catcher is not None), (table.over, table.caught))
        agree("round", view.round, table.round)
        for seat, (player, real) in enumerate(zip(view.detectives, table.seats, strict=True)):
            held = [table.paw_prints.index(token) for token in real.tokens if not token.furriarty]
            agree(f"tokens of {view.names[seat]}", list(view.trail.places_of(seat)), held)
            agree(f"cases of {view.names[seat]}", player.cases, len(real.solved))
            agree(f"Paws of {view.names[seat]}", player.called_paws, real.called_paws)
            if not table.over:
                agree(
                    f"why the case of {view.names[seat]} is out",
                    player.notebook.why_out(_card(real.case)),
                    None,
                )
        facing = [view.trail.face_up(place) for place in range(len(view.trail.values))]
        agree("tokens face up", facing, [token.face_up for token in table.paw_prints])
        if not table.caught:
            agree("tokens behind him", view.trail.behind, table.trail.index(table.furriarty))

    def _check_hand(self) -> None:
        """The app knows it in the middle of a turn only if it has been told every card from the start."""
        seat = self.table.active
        if self._enters_clues(seat) and not self._changes_help:
            agree("the cards left in the hand", self._seen.hand_size(seat), len(self.table.seats[seat].hand))

    def _check_turn(self) -> None:
        agree("turn", self._seen.active, self.table.active)
        agree(
            "hands",
            [self._seen.hand_size(seat) for seat in self._seen.seats],
            [len(seat.hand) for seat in self.table.seats],
        )
