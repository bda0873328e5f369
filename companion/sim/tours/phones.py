"""A tour of the Phones screen. No server runs: the tour tells the table what one would."""

from collections.abc import Iterator

from companion.games.purrrlock.rules.actions import AskLead, Hide, UseReferee
from companion.games.purrrlock.rules.cards import DECK
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.session.events import GoOn
from companion.games.purrrlock.session.view import PurrrlockView
from companion.language import _, pgettext
from companion.sim.tours.long_names import LONG_NAMES
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import Tour
from companion.table.events import StartGame
from companion.table.phone_events import NO_NETWORK, FileKind, SwitchPhones


def phones(user: TouchUser) -> Iterator[str]:
    joined = user.sim.station.table.phones

    def show() -> None:
        user.sim.station.send(lambda: None)
        user.wait()

    user.tap(_("Phones"))
    yield "phones-off"
    user.tap(_("Switch on"))
    joined.report(problem=NO_NETWORK)
    show()
    yield "phones-no-network"
    joined.report(problem="", addresses=("192.168.178.123:8642", "10.0.0.7:8642"))
    show()
    yield "phones-nobody"
    for number, name in enumerate(("Ada", LONG_NAMES[2], "", "Ben", "Noor", "Mia"), start=1):
        joined.add(f"digest {number}", "en")
        joined.change(number, name=name)
    joined.report(connected=frozenset({1, 3, 5}))
    show()
    yield "phones-joined"
    user.tap("move phone 2")
    yield "phones-question"
    user.tap(_("Show the code"))
    yield "phones-moving-a-seat"
    user.tap(_("Later"), "back")
    joined.ask_for(2, FileKind.BACKUP, 0)
    show()
    yield "phones-asking"
    user.wait(1)
    user.tap(_("Allow"), _("Phones"), _("More phones"), "remove phone 6", _("Remove"), _("Other network"))
    yield "phones-removed"


def purrrlock_with_phones(user: TouchUser) -> Iterator[str]:
    sim, joined = user.sim, user.sim.station.table.phones
    for number, name in enumerate(LONG_NAMES[:2], start=1):
        joined.add(f"digest {number}", "en")
        joined.change(number, name=name)
    sim.tap(SwitchPhones(True))
    players = tuple(Player(name, Help.FULL) for name in LONG_NAMES[:3])
    sim.tap(StartGame(PURRRLOCK, Setup(players, Options(referee=True))))
    user.wait()
    user.tap(pgettext("button: the cards are laid out", "Ready"))
    yield "phones-hidden-card"
    joined.add("digest 3", "en")
    joined.change(3, name=LONG_NAMES[2])
    sim.station.send(lambda: None)
    user.wait()
    yield "phones-asking-for-a-seat"
    user.tap(_("Do not allow"))
    for seat, case in enumerate(DECK[:3]):
        sim.tap(Hide(seat, case))
    for clue in (*DECK[3:12], *DECK[42:45]):
        sim.tap(AskLead(0, clue))
    sim.tap(Hide(0, DECK[47]))
    user.wait(2)
    yield "phones-answers-change"
    sim.tap(UseReferee(False))
    while not (isinstance(game := sim.view.game, PurrrlockView) and game.last_call):
        sim.tap(GoOn())
    sim.tap(GoOn())
    user.wait()
    yield "phones-last-call"
    sim.tap(StartGame(PURRRLOCK, Setup(players, Options(dealt=True))))
    user.wait()
    yield "phones-dealt"
    user.tap(_("Show the hand here"))
    yield "phones-dealt-played-here"


TOURS = [Tour(phones), Tour(purrrlock_with_phones)]
