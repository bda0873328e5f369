"""A seat's notebook, filled in from an observation."""

from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.rules.dealt.card_sets import UNSEEN, cards_in
from companion.games.purrrlock.rules.dealt.observation import Observation
from companion.games.purrrlock.rules.help import Notes
from companion.games.purrrlock.rules.notebook import Notebook, Sighting, Where


def notes_of(seen: Observation, seat: int) -> Notes:
    me = seen.detectives[seat]
    places: dict[Card, tuple[Where, int | None]] = dict.fromkeys(
        cards_in(me.seen_by_all), (Where.ELSEWHERE, None)
    )
    places |= dict.fromkeys(cards_in(me.seen_in_hand), (Where.HAND, None))
    places |= {card: (Where.DISCARDS, None) for card in seen.discards if card in places}
    for other, one in enumerate(seen.detectives):
        places |= {shown.card: (Where.EVIDENCE, other) for shown in one.evidence}
        places |= dict.fromkeys(one.solved, (Where.SOLVED, other))
        if other != seat and one.case and one.case != UNSEEN:
            places[one.case] = (Where.STAND, other)
    sightings = tuple(Sighting(card, *place) for card, place in places.items())
    return Notes(me.help, Notebook(me.evidence, me.wrong_guesses, sightings), frozenset(cards_in(me.crossed)))
