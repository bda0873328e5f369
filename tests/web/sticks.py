"""Last Stick on phones: the plain page and a form that starts it, for the server's tests."""

from companion.frozen import replace
from companion.games.listed import GAMES
from companion.table.events import StartGame
from companion.web.blocks import Action, Form
from companion.web.game import PhoneGame
from tests.third_game.last_stick import LAST_STICK, REGISTRATION, Player, Setup


def start(*names, sticks=21):
    return StartGame(LAST_STICK, Setup(tuple(map(Player, names)), sticks))


class SticksOnPhones(PhoneGame):
    can_be_set_up = True

    def setup_blocks(self, company, action):
        yield Form(Action(action), [], "Start")

    def start(self, arguments, company):
        return start(*company.with_phones)


WITH_STICKS = {**GAMES, LAST_STICK: replace(REGISTRATION, phones=SticksOnPhones)}
