from random import Random

import pytest

from companion.games.purrrlock.rules.cards import DECK, Claim, Evidence
from companion.games.purrrlock.rules.help import Help, Notes
from companion.games.purrrlock.rules.notebook import Notebook, Sighting, Where


def notebook_of(seed):
    case, seen, *shown = Random(seed).sample(DECK, 6)
    evidence = tuple(Evidence(card, card.leads_to(case)) for card in shown)
    sightings = (Sighting(seen, Where.TABLE), *(Sighting(card, Where.EVIDENCE, 0) for card in shown))
    return Notebook(evidence, (Claim(hour=case.hour % 12 + 1),), sightings)


@pytest.mark.parametrize("seed", range(20))
def test_following_every_nudge_leaves_what_the_full_notebook_leaves(seed):
    notebook, crossed = notebook_of(seed), frozenset()
    while nudge := Notes(Help.NUDGE, notebook, crossed).nudge:
        crossed |= nudge.cards
        assert Notes(Help.NUDGE, notebook, crossed).mistakes == 0
    assert Notes(Help.NUDGE, notebook, crossed).struck == Notes(Help.FULL, notebook).struck


def test_below_the_last_level_only_the_players_own_crosses_and_clues_show():
    notebook = notebook_of(0)
    crossed = frozenset(notebook.candidates[:1])
    notes = [Notes(level, notebook, crossed) for level in (Help.NONE, Help.OWN, Help.CHECK, Help.NUDGE)]
    out = crossed | {shown.card for shown in notebook.evidence}
    assert [one.struck for one in notes] == [set(), out, out, out]
    assert [one.mistakes for one in notes] == [0, 0, 1, 1]
