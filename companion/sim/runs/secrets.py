"""Checks that the table's screen draws no card that its owner must not see."""

from collections.abc import Iterator, Sequence

from companion.games.purrrlock.rules.cards import Card, Claim
from companion.games.purrrlock.rules.dealt.state import DealtState
from companion.games.purrrlock.rules.state import State
from companion.games.purrrlock.screens.card_picture import card_face
from companion.games.purrrlock.session.news import Verdict
from companion.games.purrrlock.session.view import DealtView, PurrrlockView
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
        if is_seen and not _is_there_by_chance(card, game, pictures):
            yield f"the screen shows {name}'s case, {card}"


def _cases(state: State) -> Iterator[tuple[str, Card]]:
    """Those that the app knows, of people. A dealt game turns them all up at its end."""
    people: Sequence[int] = state.seats
    if isinstance(state, DealtState):
        people = () if state.over else state.people
    for seat in people:
        if (one := state.detectives[seat]).case and one.refereed:
            yield state.names[seat], one.case


def _is_there_by_chance(card: Card, game: PurrrlockView, pictures: set[str]) -> bool:
    """Another player has just guessed it, or a notebook lays out all the cards that are still possible."""
    if isinstance(game.scene, Verdict):
        return game.scene.claim == Claim(*card)
    notebooks = [notes.notebook for notes in game.notes if notes] if isinstance(game, DealtView) else []
    laid_out = (one for one in notebooks if all(card_face(*left) in pictures for left in one.candidates))
    return any(card in notebook.candidates for notebook in laid_out)
