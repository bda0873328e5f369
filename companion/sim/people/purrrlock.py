"""People play Purrrlock Holmes, and tell the app what happens."""

from companion.frozen import replace
from companion.games.purrrlock.rules import actions
from companion.games.purrrlock.rules.actions import AskGuess, AskLead
from companion.games.purrrlock.rules.cards import DECK, Card, Claim
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.session import view as prompts
from companion.games.purrrlock.session.events import GoOn
from companion.games.purrrlock.session.view import CountedView
from companion.rules.events import Event
from companion.sim.people.entry_log import EntryLog
from companion.sim.people.person import Lost, Person, Steps
from companion.sim.people.seats import PEOPLE_ONLY, SeatChanges
from companion.sim.purrrlock.cards import Disagreement
from companion.sim.purrrlock.game import PurrrlockGame
from companion.sim.purrrlock.players import KEEN, RECKLESS, TIMID

MOST_MOVES = 2000
CHANGES_SEATS = 0.08  # Odds in a turn.


class CardGame:
    def __init__(self, person: Person) -> None:
        self.person = person

    @property
    def game(self) -> CountedView:
        game = self.person.view.game
        assert isinstance(game, CountedView)
        return game

    def play(self) -> Steps:
        return self._with_real_cards() if self.game.prompt == prompts.Deal() else self._from_the_screen()

    def _with_real_cards(self) -> Steps:
        person, entries, turn = self.person, EntryLog(self.person), 0
        temper = replace(person.chance.choice((KEEN, KEEN, RECKLESS, TIMID)), last_call=0.5)
        cards = PurrrlockGame(
            self.game.table.setup, person.chance.getrandbits(32), temper, changes_help=person.likely(0.3)
        )
        seats = SeatChanges(person, PEOPLE_ONLY, CHANGES_SEATS)
        try:
            while event := cards.next_event(self.game):
                if self.game.table.turn > turn:
                    turn = self.game.table.turn
                    person.observer.closed_turn(seats.differences(self.game.table.names))
                    if not self.game.table.over:
                        yield from seats.perhaps_enter(entries)
                yield person.pace
                yield from entries.enter(event)
        except Disagreement as difference:
            person.observer.closed_turn([str(difference)])
        else:
            person.observer.finished([])

    def _from_the_screen(self) -> Steps:
        """The cards of a game that others began are unknown, so they make up some that fit the notebooks."""
        for _move in range(MOST_MOVES):
            if isinstance(self.game.prompt, prompts.Result):
                self.person.observer.finished([])
                return
            yield from self.person.tap(self._made_up_move())
            yield self.person.pace
        raise Lost("the game does not end")

    def _made_up_move(self) -> Event:
        game, chance = self.game, self.person.chance
        prompt = game.prompt
        seat = (
            prompt.seat
            if isinstance(prompt, prompts.TellReferee | prompts.EnterEvidence)
            else game.table.active
        )
        player = game.table.detectives[seat]
        unseen = [card for card in DECK if card not in game.face_up]
        case: Card = chance.choice(player.notebook.candidates or unseen)
        card = chance.choice([card for card in unseen if card != case] or unseen)
        match prompt:
            case prompts.EnterToken(place=place):
                return actions.ShowToken(place, chance.randint(1, 3))
            case prompts.TellReferee():
                return actions.Hide(seat, case)
            case prompts.EnterEvidence() | prompts.Investigate() if player.refereed:
                return AskLead(seat, card)
            case prompts.EnterEvidence() | prompts.Investigate() if (
                game.table.players[seat].help is not Help.NONE
            ):
                return actions.Clue(seat, card, card.leads_to(case))
            case prompts.Investigate() | prompts.FinishTurn() if game.may_guess(seat) and self.person.likely(
                0.6
            ):
                claim = Claim(chance.choice(player.notebook.candidates or unseen).suspect)
                if player.refereed:
                    return AskGuess(seat, claim)
                return actions.Guess(seat, claim, claim.fits(case))
        return GoOn()
