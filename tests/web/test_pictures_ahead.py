import json

from companion.games.purrrlock.rules.cards import DECK
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.screens.card_picture import card_face
from companion.table.events import StartGame


def test_all_cards_come_in_one_file_and_never_with_a_page(served):
    phone, cards = served.phone("Ada"), {card_face(card.suspect, card.hour) for card in DECK}
    stock = json.loads(phone.get("/stock.js").data.removeprefix(b"export default ").removesuffix(b";"))
    assert cards <= set(stock.values())
    players = (Player("Ada", Help.FULL), Player("Ben", Help.FULL))
    served.tap(StartGame(PURRRLOCK, Setup(players, Options(dealt=True))))
    page = phone.receive()
    assert any(key in json.dumps(page["blocks"]) for key in stock)
    assert not cards & set(page["pictures"].values())
    assert not phone.look()["pictures"]
