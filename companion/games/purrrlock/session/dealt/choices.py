"""What each reader may do now: the legal moves of the people that it acts for."""

from collections.abc import Iterator
from itertools import permutations

from companion.games.purrrlock.rules.actions import CrossOut, UseNotebook
from companion.games.purrrlock.rules.dealt.actions import Ask, Investigate, Pass
from companion.games.purrrlock.rules.dealt.card_sets import FITS, UNSEEN
from companion.games.purrrlock.rules.dealt.observation import legal_moves
from companion.games.purrrlock.rules.dealt.state import DealtState
from companion.games.purrrlock.session.dealt.view import PlayHere, ShowCards
from companion.games.purrrlock.session.events import AskGuess, CrossPrivately, Enter, GoOn
from companion.games.purrrlock.session.last_call import LastCall
from companion.table.choices import Choice
from companion.table.readers import TABLE_SCREEN, Reader, acts_for


def open_choices(seen: DealtState, reader: Reader, *, last_call: LastCall | None) -> Iterator[Choice]:
    if seen.over or seen.incomplete:
        return
    if last_call:
        yield from last_call.choices(reader)
    for seat, one in enumerate(seen.detectives):
        if one.computer or not acts_for(reader, seat):
            continue
        moves = legal_moves(seen, seat)
        for paws in (True,) if last_call else (False, True):
            if any(isinstance(move, Ask) and move.paws == paws for move in moves):
                yield Choice.of(AskGuess, seat=[seat], claim=FITS, paws=[paws])
        pairs = [move.cards for move in moves if isinstance(move, Investigate) and UNSEEN not in move.cards]
        if pairs:
            yield Choice.of(
                ShowCards, seat=[seat], cards=[way for pair in pairs for way in permutations(pair)]
            )
        if not last_call and any(isinstance(move, Pass) for move in moves):
            yield Choice(GoOn)
        if reader != TABLE_SCREEN:
            yield Choice.of(Enter, action=Choice.of(UseNotebook, seat=[seat]))
            yield Choice.of(CrossPrivately, seat=[seat])
        elif seat not in seen.own_screens:
            for kind in (UseNotebook, CrossOut):
                yield Choice.of(Enter, action=Choice.of(kind, seat=[seat]))
        elif seat == seen.active and seen.cards_to_choose and not pairs:
            yield Choice(PlayHere)
