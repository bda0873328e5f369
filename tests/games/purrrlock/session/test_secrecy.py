"""Change a hidden card to another with the same answers: nothing that the table shares may change."""

from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st

from companion.games.purrrlock.rules.actions import AskGuess, AskLead, Hide
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.screens.guess import GuessScreen
from companion.games.purrrlock.screens.notebook import NotebookScreen
from companion.games.purrrlock.screens.player import PlayerScreen
from companion.sim.app import SimulatedApp
from companion.sim.purrrlock.game import NAMES, PurrrlockGame
from companion.sim.user import User
from companion.storage.records import write_record
from companion.table.events import Redo, StartGame, Undo
from companion.ui.page import Page


def shared(sim, seat):
    """The view, the export, and what the screens about that player draw."""
    app, page = User(sim).navigator, Page()
    for screen in (app.screen, PlayerScreen(app, seat), NotebookScreen(app, seat), GuessScreen(app, seat)):
        screen.draw(page)
    record = write_record(sim.station.table.activity.play)
    return sim.view, record, page.marks, [target.name for target in page.targets]


def watch(setup, events, seat, first):
    with TemporaryDirectory() as folder:
        sim = SimulatedApp(Path(folder))
        sim.tap(StartGame(PURRRLOCK, setup))
        seen = []
        for index, event in enumerate(events):
            sim.tap(event)
            if index >= first:
                seen.append(shared(sim, seat))
        sim.close()
    return seen


def whole_game(players):
    """Each event, with the view before it."""
    with TemporaryDirectory() as folder:
        sim = SimulatedApp(Path(folder))
        sim.tap(StartGame(PURRRLOCK, players.setup))
        steps = []
        while event := players.next_event(sim.view.game):
            steps.append((event, sim.view.game))
            sim.tap(event)
        sim.close()
    return [*steps, (None, sim.view.game)]


def answers(case, seat, events):
    return [
        event.card.leads_to(case) if isinstance(event, AskLead) else event.claim.fits(case)
        for event in events
        if isinstance(event, AskLead | AskGuess) and event.seat == seat
    ]


@settings(max_examples=4, phases=[Phase.generate])  # Shrinking whole games would take minutes.
@given(st.integers(0, 10_000), st.integers(2, 5), st.data())
def test_the_shared_view_does_not_depend_on_a_hidden_card(seed, count, data):
    setup = Setup(tuple(Player(name, Help.FULL) for name in NAMES[:count]), Options(referee=True))
    events, views = zip(*whole_game(PurrrlockGame(setup, seed)), strict=True)
    hidings = [i for i, event in enumerate(events) if isinstance(event, Hide)]
    first = data.draw(st.sampled_from(hidings))
    seat, card = events[first].seat, events[first].card
    ending = next(
        i
        for i in range(first + 1, len(events))
        if views[i + 1].table.over or not views[i + 1].table.detectives[seat].refereed
    )
    while_it_stands = [Undo(), Redo(), *events[first + 1 : ending]]
    twins = [
        twin
        for twin in views[first].notes[seat].notebook.candidates
        if twin != card and answers(twin, seat, while_it_stands) == answers(card, seat, while_it_stands)
    ]
    assume(twins)
    twin = data.draw(st.sampled_from(twins))
    real, changed = (
        watch(setup, [*events[:first], Hide(seat, hidden), *while_it_stands], seat, first)
        for hidden in (card, twin)
    )
    assert real == changed
