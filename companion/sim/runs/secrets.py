"""Checks that the table's screen draws no card that its owner must not see."""

from collections.abc import Iterator

from companion.games.purrrlock.rules.cards import Card, Claim
from companion.games.purrrlock.rules.dealt.state import DealtState
from companion.games.purrrlock.rules.state import State
from companion.games.purrrlock.screens.card_picture import card_face
from companion.games.purrrlock.session.dealt.view import DealtView
from companion.games.purrrlock.session.scenes import Verdict
from companion.games.purrrlock.session.view import PurrrlockView
from companion.station.station import Station
from companion.table.session import Session
from companion.ui.page import Page, Picture, Text


def secrets_on(page: Page, station: Station) -> Iterator[str]:
    session, game = station.table.activity, station.view().game
    if not (isinstance(session, Session) and isinstance(game, PurrrlockView | DealtView)):
        return
    pictures = {mark.svg for mark in page.marks if isinstance(mark, Picture)}
    texts = {mark.text for mark in page.marks if isinstance(mark, Text)}
    for name, card in _cases(session.state):
        is_seen = card_face(*card) in pictures and f"{name}, look away" not in texts
        if is_seen and not _is_there_by_chance(card, game, pictures):
            yield f"the screen shows {name}'s case, {card}"


def _cases(state: State | DealtState) -> Iterator[tuple[str, Card]]:
    if isinstance(state, State):
        for name, detective in zip(state.setup.names, state.detectives, strict=True):
            if detective.hidden:
                yield name, detective.hidden
    elif not state.over:
        for name, seat in zip(state.names, state.detectives, strict=True):
            if seat.case and seat.personal:
                yield name, seat.case


def _is_there_by_chance(card: Card, game: PurrrlockView | DealtView, pictures: set[str]) -> bool:
    """Another player has just guessed it, or a notebook lays out all the cards that are still possible."""
    scene = game.news if isinstance(game, DealtView) else game.scene
    if isinstance(scene, Verdict):
        return scene.claim == Claim(*card)
    notebooks = [notes.notebook for notes in game.notes if notes] if isinstance(game, DealtView) else []
    laid_out = (one for one in notebooks if all(card_face(*left) in pictures for left in one.candidates))
    return any(card in notebook.candidates for notebook in laid_out)
