"""Last Stick, a whole game for the app: take 1 to 3 sticks in turn, and whoever takes the last one wins.

docs/extending.md walks through this file. Nothing in `companion/` knows of it.
"""

from typing import Annotated, Literal

from companion.frozen import Frozen, replace
from companion.games.listed import GAMES
from companion.rules.common import IllegalAction, whole_number
from companion.rules.events import GameEvent, Vocabulary, like
from companion.rules.game import Game, GameName, Standing
from companion.rules.notation import Number
from companion.rules.settings import GameSetting
from companion.table.events import ChangeSettings, StartGame
from companion.table.history.view import Moment
from companion.table.readers import acts_for
from companion.table.session import Session
from companion.table.view import GameView, Offer
from companion.ui import frame, theme
from companion.ui.menu import MenuScreen
from companion.ui.new_game import NewGameScreen
from companion.ui.screen import Link, Screen
from companion.web.registration import Registration

LAST_STICK = GameName("last-stick")
HEAPS = (7, 11)
HEAP = GameSetting("heap_of_sticks", HEAPS[0], Literal[7, 11])

# The rules.


class Player(Frozen):
    name: str


class Setup(Frozen):
    players: tuple[Player, ...] = ()
    sticks: int = 0


class State(Frozen):
    left: int
    taken: tuple[int, ...]
    active: int = 0  # Once none are left: the winner.

    @property
    def may_take(self):
        return range(1, min(3, self.left) + 1)


class Take(GameEvent):
    written = like("take 2")
    count: Annotated[int, Number("the count", 1, 3)]


def take(state, action):
    count = action.count
    if count not in state.may_take:
        raise IllegalAction("Take one to three of the sticks that are left.")
    taken = tuple(had + count * (seat == state.active) for seat, had in enumerate(state.taken))
    following = (state.active + 1) % len(taken) if count < state.left else state.active
    return State(state.left - count, taken, following)


def standings(state):
    return (
        None if state.left else [Standing(n, won=seat == state.active) for seat, n in enumerate(state.taken)]
    )


class SetupLines:
    keywords = ("player", "sticks")
    setup = Setup()

    def take(self, words):
        match words:
            case ["player", name]:
                self.setup = replace(self.setup, players=(*self.setup.players, Player(name)))
            case ["sticks", count]:
                self.setup = replace(self.setup, sticks=whole_number(count, 1, 99, "the heap"))
            case _:
                return False
        return True

    def finish(self):
        return self.setup


RULES = Game(
    name=LAST_STICK,
    title="Last Stick",
    rules_version=1,
    start=lambda setup: State(setup.sticks, (0,) * len(setup.players)),
    apply=take,
    actions=Vocabulary([Take]),
    setup_reader=SetupLines,
    write_setup=lambda setup: [
        *(["player", one.name] for one in setup.players),
        ["sticks", str(setup.sticks)],
    ],
    result=lambda state: {"over": not state.left, "left": state.left},
    standings=standings,
)

# The session and the review.


class LastStickSession(Session):
    def act(self, event, now):
        if isinstance(event, Take):
            self.do("take", event)

    def describe(self, what, actions):
        return f"taking {actions[0].count}"

    def view(self, reader):
        state, name = self.state, self.journal.players[self.state.active]
        counts = state.may_take if acts_for(reader, state.active) else ()
        return GameView(
            **self.common_view(),
            sentence=f"{name}, take from {state.left} sticks" if state.left else f"{name} wins",
            offers=tuple(Offer(f"Take {count}", Take(count)) for count in counts),
            choices=self.common_choices(reader),
        )


def review(play, settings):
    return [Moment(sentence=f"{state.left} sticks are left") for state in play.states]


# The screens.


class PlayScreen(Screen):
    def draw(self, page):
        app, game = self.app, self.app.view.game
        footer, box = frame.banner(page, app, game).inset(12).cut_bottom(56)
        for offer, cell in zip(game.offers, box.columns(3), strict=False):
            page.button(cell, offer.label, app.sender(offer.event))
        frame.footer(page, app, footer, game, MenuScreen)


class PlayersScreen(NewGameScreen):
    game, title, most_players = LAST_STICK, RULES.title, 4

    def draw_footer(self, page, box):
        setup = Setup(tuple(map(Player, self.names)), HEAP.of(self.app.view.settings))
        page.button(box, "Start", self.app.sender(StartGame(LAST_STICK, setup)) if self.ready else None)


class HeapScreen(Screen):
    def draw(self, page):
        cells = frame.header(page, self.app, "The heap").columns(len(HEAPS))
        for cell, heap in zip(cells, HEAPS, strict=True):
            page.button(cell, f"{heap} sticks", self.app.sender(ChangeSettings({HEAP.key: heap})))


REGISTRATION = Registration(
    rules=RULES,
    settings=(HEAP,),
    session=LastStickSession,
    review=review,
    tagline="Take the last one",
    cover="stick",
    emblem="stick",
    colour=theme.WOOD,
    play_screen=PlayScreen,
    new_game_screen=PlayersScreen,
    settings_links=(Link("The heap", "stick", HeapScreen),),
)
THREE_GAMES = {**GAMES, LAST_STICK: REGISTRATION}
