from companion.games.purrrlock.rules.cards import DECK
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.screens.card_picture import card_face
from companion.table.events import StartGame


def test_every_card_comes_once_with_a_games_first_page(served):
    phone, cards = served.phone("Ada"), {card_face(card.suspect, card.hour) for card in DECK}
    players = (Player("Ada", Help.FULL), Player("Ben", Help.FULL))
    served.tap(StartGame(PURRRLOCK, Setup(players, Options(dealt=True))))
    assert cards <= set(phone.receive()["pictures"].values())
    assert not phone.look()["pictures"]
