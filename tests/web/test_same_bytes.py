"""Two games that differ only in a secret send the same bytes to every phone that may not know it."""

import re
from itertools import count, groupby
from random import Random

import pytest
from msgspec.structs import asdict

from companion.games.highly_suspect.rules.actions import ShowCards as RewardCards
from companion.games.highly_suspect.session import chance as reward_cards
from companion.games.highly_suspect.session import events as park_events
from companion.games.purrrlock.rules import actions
from companion.games.purrrlock.rules.actions import AskGuess, AskLead, Investigate, LayTrail, Pass, Shuffle
from companion.games.purrrlock.rules.cards import DECK, Claim
from companion.games.purrrlock.rules.dealt import dealer
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.session.events import CloseScene, GoOn
from companion.sim.phones.served import Served
from companion.table.commands import SOMETHING_WENT_WRONG
from companion.table.events import StartGame
from companion.web.limits import Allowance
from tests.games.purrrlock.phone.players import HandClock
from tests.games.purrrlock.rules.dealt import twins
from tests.games.purrrlock.typed import card
from tests.web.highly_suspect_player import start as start_highly_suspect

NAMES = ("Ada", "Ben", "Noor")  # Noor has no phone.
PLAYERS = tuple(Player(name, Help.FULL) for name in NAMES)
PLACES = (
    *(
        "notebook",
        "notebook/seen 0",
        "notebook/seen 1",
        "notebook/answers",
        "notebook/levels",
        "notebook/crow 6",
    ),
    *(
        "guess/1",
        "guess/2",
        "secret/0",
        "secret/1",
        "paws",
        "player/0",
        "player/1",
        "tokens",
        "cards",
        "history",
        "phone",
        "start/purrrlock",
        "",
    ),
)
# Each is refused, and a refusal's words could tell a secret too: whether a card is in play, for instance.
REFUSED = (
    ("hide", {"seat": 7, "suspect": "crow", "hour": 6}),
    *(
        (keyword, {"seat": seat, "rest": rest})
        for seat in (0, 1)
        for keyword, rest in (
            ("investigate", "crow 6 crow 6"),
            ("amend", "crow 6 lead"),
            ("retract-clue", "crow 6"),
        )
    ),
    ("token", {"place": 99, "value": 3}),
    ("phone/download", {"file": "record", "game": 1}),
)
SCREEN, ONLOOKER = "the table's screen", "an onlooker"


class Watched:
    """One game, with all that each phone is sent and the table's screen is shown."""

    def __init__(self, folder, seed):
        self.clock, self.shown = HandClock(), []
        self.served = Served.in_folder(folder, seed=seed, clock=self.clock)
        self.phones = {name: self.served.phone(name) for name in NAMES[:2]} | {ONLOOKER: self.served.phone()}
        self.phones[ONLOOKER].act("phone/watch")
        self.first_revision = self.served.view.revision
        for phone in self.phones.values():
            phone.look()
            phone.received.clear()

    def tap(self, *events):
        for event in events:
            self.clock.tap(self.served, event)
            self.look()

    def look(self):
        self.shown.append(self.served.view.game)
        for phone in self.phones.values():
            phone.look()

    def transcripts(self):
        for phone in self.phones.values():
            for place in PLACES:
                phone.go(place)
            assert all(phone.act(action, **arguments) for action, arguments in REFUSED)
            phone.drop()
            phone.connect()
            assert not any(str(SOMETHING_WENT_WRONG) in text for text in phone.received)
        return {SCREEN: self.shown} | {name: self._bytes_of(phone) for name, phone in self.phones.items()}

    def _bytes_of(self, phone):
        """Less what follows from the clock or this test: revisions count from 0, and ids are left out."""

        def counted(found):
            return f'"revision":{int(found[1]) - self.first_revision}'

        sent = [
            re.sub(r'"id":"c\d+"', "", re.sub(r'"revision":(\d+)', counted, text)) for text in phone.received
        ]
        # A page that is pushed just before it is asked for comes twice, the second time without its pictures.
        return [next(same) for _page, same in groupby(sent, lambda text: text.partition(',"pictures":')[0])]


@pytest.fixture
def who_notices(tmp_path, monkeypatch):
    """Plays `game(watched, secret)` with two secrets and two seeds. Gives those who could tell them apart."""
    monkeypatch.setattr(Allowance, "take", lambda *_arguments: True)
    folders = (tmp_path / str(number) for number in count())

    def transcripts(game, secret, seed):
        (folder := next(folders)).mkdir()
        watched = Watched(folder, seed)
        try:
            game(watched, secret)
            return watched.transcripts()
        finally:
            watched.served.close()

    def compare(game, first, second):
        one, other = transcripts(game, first, seed=1), transcripts(game, second, seed=2)
        return {reader for reader in one if one[reader] != other[reader]}

    return compare


@pytest.fixture
def dealt_game(monkeypatch):
    def replay(watched, play):
        chance = (
            one.values if isinstance(one, LayTrail) else one.cards
            for one in play.actions
            if isinstance(one, LayTrail | Shuffle)
        )
        monkeypatch.setattr(dealer, "shuffled", lambda *_arguments: next(chance))
        watched.tap(StartGame(PURRRLOCK, play.setup))
        for action in play.actions:
            match action:
                case Investigate(seat, cards):
                    watched.tap(Investigate(seat, cards))
                case actions.Guess(seat, claim, paws=paws):
                    watched.tap(AskGuess(seat, claim, paws))
                case Pass():
                    watched.tap(GoOn())
            while watched.served.view.game.news:
                watched.tap(CloseScene())

    return replay


@pytest.mark.parametrize(("observer", "may_notice"), [(0, {"Ben"}), (twins.SCREEN, {"Ada", "Ben"})])
def test_cards_and_tokens_that_the_app_dealt(who_notices, dealt_game, observer, may_notice):
    twin = play = twins.stopped_somewhere(Setup(PLAYERS, Options(dealt=True)), seed=8)
    assert play.state.turn > 3
    assert play.state.trail.holders
    for swap in range(12):
        twin = twins.with_other_secrets(twin, observer, Random(swap), phones=(0, 1))

    assert who_notices(dealt_game, play, twin) == may_notice


def test_crosses_on_a_phone_in_a_dealt_game(who_notices, monkeypatch):
    monkeypatch.setattr(dealer, "shuffled", lambda items, _chance: tuple(items))

    def game(watched, crossed):
        players = tuple(Player(name, Help.OWN) for name in NAMES)
        watched.tap(StartGame(PURRRLOCK, Setup(players, Options(dealt=True))))
        for one in crossed:
            assert watched.phones["Ada"].act("cross", seat=0, cards=str(one)) is None
        watched.look()

    assert who_notices(game, (), DECK[:3]) == {"Ada"}


def test_a_real_card_that_the_referee_was_told(who_notices):
    def game(watched, case):
        watched.tap(StartGame(PURRRLOCK, Setup(PLAYERS, Options(referee=True))), GoOn())
        assert watched.phones["Ben"].act("hide", seat=0, suspect=case.suspect, hour=case.hour) is None
        watched.look()
        # If the referee judged these, a refusal would answer the question for nothing.
        watched.phones["Ada"].act("paws", seat=0, hour=4, answer="wrong")
        watched.phones["Ada"].act("clue", seat=0, suspect="dog", hour=7, answer="dead-end")
        watched.tap(
            AskLead(0, card("crow 1")), AskLead(0, card("rat 11")), AskGuess(0, Claim(hour=9)), GoOn()
        )

    assert who_notices(game, card("crow 6"), card("crow 4")) == {"Ben"}


def test_real_cards_that_a_player_noted(who_notices):
    def game(watched, noted):
        watched.tap(StartGame(PURRRLOCK, Setup(PLAYERS)), GoOn())
        for owner, one in enumerate(noted):
            assert watched.phones["Ada"].act("note", seat=0, card=str(one), owner=owner) is None
        watched.tap(actions.Clue(1, DECK[0], True), GoOn())

    assert who_notices(game, (), DECK[:3]) == {"Ada"}


def test_a_face_down_token_in_a_game_with_real_cards(who_notices, monkeypatch):
    def game(watched, first_token):
        monkeypatch.setattr(
            dealer,
            "shuffled_tokens",
            lambda state, _chance: [first_token, *[2] * (len(state.trail.values) - 1)],
        )
        watched.tap(StartGame(PURRRLOCK, Setup(PLAYERS, Options(app_tokens=True))), GoOn())
        watched.tap(actions.Guess(0, Claim(hour=3), True), CloseScene(), GoOn())

    assert who_notices(game, 1, 3) == {"Ada"}


@pytest.mark.parametrize("to_the_finale", [False, True])
def test_a_reward_card_in_highly_suspect(who_notices, monkeypatch, to_the_finale):
    """In the finale the game is stored with its scores, while Ada's cards are the last to be turned up."""
    dealt = reward_cards.dealt_hands

    def game(watched, value):
        def hands(seed, state):
            return [
                RewardCards(seat, (1 if seat else value,) * len(cards))
                for seat, cards in (asdict(one).values() for one in dealt(seed, state))
            ]

        monkeypatch.setattr(reward_cards, "dealt_hands", hands)
        start_highly_suspect(watched.served, NAMES, board=False, app_cards=True)
        watched.look()  # Or a busy phone may skip this page.
        for player in watched.served.view.game.setup.players:
            watched.tap(park_events.Caught(player.detectives[0]))
            watched.tap(watched.served.view.game.main.event)
        while to_the_finale and not watched.served.view.result:
            watched.tap(park_events.Caught(watched.served.view.game.setup.detectives[0]))
            watched.tap(watched.served.view.game.main.event)

    assert who_notices(game, 0, 3) == {"Ada"}
