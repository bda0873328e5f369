"""Compares what the phones were told with the stored game: by the commands' ids, and by the record."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from benchmarks.phone_chaos.moves import DEALT, SUSPECT
from benchmarks.phone_chaos.phone import Message, Phone
from companion.games.highly_suspect.rules import actions as suspect
from companion.games.purrrlock.rules import actions as purrrlock
from companion.games.purrrlock.session.last_call import DECLINED
from companion.storage.journal import Journal
from companion.table.commands import SOMETHING_WENT_WRONG
from companion.web.arguments import BadArguments

_OUR_FAULTS = (str(SOMETHING_WENT_WRONG), str(BadArguments().reason))
_AT_ANY_MOMENT = ("clue", "token", "no-paws", "paws", "ask-paws")  # Others must have seen the move before.


def stored_ids(journal: Journal | None) -> Counter[str]:
    return Counter(one.split()[1] for step in (journal.steps if journal else ()) for one in step.commands)


def faults_of(kind: str, phones: Sequence[Phone], journal: Journal) -> Iterator[str]:
    stored = stored_ids(journal)
    for phone in phones:
        for command_id, command in phone.sent.items():
            answers = phone.answers[command_id]
            if {answer is None for answer in answers} != {stored[command_id] == 1} or stored[command_id] > 1:
                yield f"{command} was answered {answers} and stored {stored[command_id]} times"
            if any(answer in _OUR_FAULTS for answer in answers):
                yield f"{command} was refused with {answers}"
    accepted = [(phone.name, command) for phone in phones for command in phone.accepted]
    in_turn = Counter(one["revision"] for _name, one in accepted if one["name"] not in _AT_ANY_MOMENT)
    yield from (f"{count} moves were made from revision {one}" for one, count in in_turn.items() if count > 1)

    accepted.sort(key=lambda sent: sent[1]["revision"])
    meant = [move for name, command in accepted if (move := _meant(name, command))]
    recorded = [move for action in journal.play().actions if (move := _recorded(action, journal.players))]
    if kind == DEALT:  # The app gives the clues.
        recorded = [move for move in recorded if move[0] != "clue"]
    # The end of the set-up and the last call are steps that leave no line in the record.
    recorded += [("go-on",) for step in journal.steps if step.what in ("deal", "last-call")]
    meant += [("go-on",)] * table_ended_the_last_call(journal)
    if Counter(meant) != Counter(recorded):
        lost, added = Counter(meant) - Counter(recorded), Counter(recorded) - Counter(meant)
        yield f"the record lacks {dict(lost)}, and has {dict(added)} too many"
    elif kind == SUSPECT and meant != recorded:
        yield "the record has the moves in another order"


def table_ended_the_last_call(journal: Journal) -> bool:
    """It does so in a dealt game if the last who was waited for has just used up their Paws."""
    *before, last = journal.play().actions
    if not isinstance(last, purrrlock.Pass) or journal.steps[-1].commands:
        return False
    callers = {one.seat for one in before if isinstance(one, purrrlock.Guess) and one.paws}
    declined = {seat for step in journal.steps for seat in step.aside.get(DECLINED, ())}
    return len(callers | declined) == len(journal.players)


def _meant(sender: str, command: Message) -> tuple[object, ...] | None:
    name, given = command["name"], command["arguments"]
    match name:
        case "investigate":
            cards = given["cards"]
            return name, sender, *([cards] if isinstance(cards, str) else cards)
        case "guess" | "paws" | "ask-guess" | "ask-paws":
            return "guess", sender, given.get("suspect"), given.get("hour"), name.endswith("paws")
        case "clue":
            return name, sender, f"{given['suspect']} {given['hour']}", given["answer"] == "lead"
        case "cards":
            return name, sender, *given.values()
        case "no-paws":  # The last of them ends the turn, and each of the others is a step of the last call.
            return ("go-on",)
        case "go-on" | "token" | "roll" | "tilt":
            return name, *map(str, given.values())
        case "place":
            return name, given["detective"], given["square"]
    return None  # Starting, confirming and giving up pips may leave no line, so only their ids are checked.


def _recorded(action: Any, names: Sequence[str]) -> tuple[object, ...] | None:
    match action:
        case purrrlock.Investigate(seat, cards):
            return "investigate", names[seat], *map(str, cards)
        case purrrlock.Guess(seat, claim, paws=paws):
            return "guess", names[seat], claim.suspect, claim.hour and str(claim.hour), paws
        case purrrlock.Clue(seat, card, lead):
            return "clue", names[seat], str(card), lead
        case purrrlock.Pass() | purrrlock.EndTurn():
            return ("go-on",)
        case purrrlock.ShowToken(place, value):
            return "token", str(place + 1), str(value)
        case suspect.Roll(pips):
            return "roll", str(pips)
        case suspect.Tilt(side):
            return "tilt", str(side)
        case suspect.Place(detective, square):
            return "place", str(detective), str(square)
        case suspect.ShowCards(seat, values):
            return "cards", names[seat], *map(str, values)
    return None
