"""Checks that the table's screen draws no card that its owner must not see."""

from collections.abc import Iterator, Sequence

from companion.games.purrrlock.rules.cards import Card, Claim
from companion.games.purrrlock.rules.dealt.state import DealtState
from companion.games.purrrlock.rules.state import State
from companion.games.purrrlock.screens.card_picture import card_face
from companion.games.purrrlock.session.news import Verdict
from companion.games.purrrlock.session.view import PurrrlockView
from companion.station.station import Station
from companion.table.session import Session
from companion.ui.page import Page, Picture, Text


def secrets_on(page: Page, station: Station) -> Iterator[str]:
    session, game = station.table.activity, station.view().game
    if not (isinstance(session, Session) and isinstance(game, PurrrlockView)):
        return
    pictures = {mark.svg for mark in page.marks if isinstance(mark, Picture)}
    texts = {mark.text for mark in page.marks if isinstance(mark, Text)}
    for name, card in _cases(session.state):
        is_seen = card_face(*card) in pictures and f"{name}, look away" not in texts
        if is_seen and not _was_just_guessed(card, game):
            yield f"the screen shows {name}'s case, {card}"


def _cases(state: State) -> Iterator[tuple[str, Card]]:
    """Those that the app knows, of people. A dealt game turns them all up at its end."""
    people: Sequence[int] = state.seats
    if isinstance(state, DealtState):
        people = () if state.over else state.people
    for seat in people:
        if (one := state.detectives[seat]).case and one.refereed:
            yield state.names[seat], one.case


def _was_just_guessed(card: Card, game: PurrrlockView) -> bool:
    """Another player may name it by chance."""
    return isinstance(game.scene, Verdict) and game.scene.claim == Claim(*card)
