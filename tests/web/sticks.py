"""Last Stick on phones: all that a game must add, and a game that the server's tests can count on."""

from companion.frozen import replace
from companion.games.listed import GAMES
from companion.table.events import StartGame
from companion.web.blocks import Action, Banner, Button, Buttons, Form
from companion.web.game import PhoneGame
from tests.third_game.last_stick import LAST_STICK, REGISTRATION, Player, Setup, Take


def start(*names, sticks=21):
    return StartGame(LAST_STICK, Setup(tuple(map(Player, names)), sticks))


class SticksOnPhones(PhoneGame):
    can_be_set_up = True

    def blocks(self, seen):
        game = seen.view.game
        yield Banner(game.sentence)
        counts = [count for count in (1, 2, 3) if game.allows(Take(count))]
        yield Buttons([Button(f"Take {count}", Action("take", {"count": count})) for count in counts])

    def event(self, action, arguments, seen):
        return Take(arguments.number("count"))

    def setup_blocks(self, company, action):
        yield Form(Action(action), [], "Start")

    def start(self, arguments, company):
        return start(*company.with_phones)


WITH_STICKS = {**GAMES, LAST_STICK: replace(REGISTRATION, phone_game=SticksOnPhones)}
