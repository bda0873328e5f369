"""Compares what the phones were told with the stored game: by the commands' ids, and by the record."""

from collections import Counter
from collections.abc import Iterator, Sequence

from companion.sim.phones.moves import words_of
from companion.sim.phones.phone import Message
from companion.sim.soaks.phone_chaos.unreliable import UnreliablePhone
from companion.storage.journal import Journal, Step
from companion.table.commands import SOMETHING_WENT_WRONG
from companion.web.arguments import BadArguments

_OUR_FAULTS = (str(SOMETHING_WENT_WRONG), str(BadArguments().reason))
# Every other move must have seen the one before it.
_AT_ANY_MOMENT = ("clue", "token", "paws", "ask-paws", "no-paws", "confirm")
# Starting, confirming and giving up pips may leave no line, so only their ids are checked.
_RECORDED = ("place", "roll", "tilt", "cards", "investigate", "clue", "guess", "paws", "token")
_GO_ON = ["go-on"]


def ids_in(steps: Sequence[Step]) -> list[str]:
    return [stored.split()[1] for step in steps for stored in step.commands]


def faults_of(phones: Sequence[UnreliablePhone], journal: Journal) -> Iterator[str]:
    stored = Counter(ids_in(journal.steps))
    for phone in phones:
        for command_id, command in phone.sent.items():
            answers, times = phone.answers[command_id], stored[command_id]
            if {answer is None for answer in answers} != {times == 1} or times > 1:
                yield f"{command} was answered {answers} and stored {times} times"
            if any(answer in _OUR_FAULTS for answer in answers):
                yield f"{command} was refused with {answers}"
    accepted = {command["id"]: command for phone in phones for command in phone.accepted}
    yield from _out_of_turn([accepted[one] for one in stored if one in accepted])
    yield from _unlike_the_record(accepted, journal)


def _out_of_turn(commands: Sequence[Message]) -> Iterator[str]:
    """They come in the order of the steps."""
    in_turn = [command for command in commands if command["name"] not in _AT_ANY_MOMENT]
    for revision, count in Counter(command["revision"] for command in in_turn).items():
        if count > 1:
            yield f"{count} moves were made from revision {revision}"
    if in_turn != sorted(in_turn, key=lambda command: int(command["id"][1:])):
        yield "the record has the moves in another order"


def _unlike_the_record(accepted: dict[str, Message], journal: Journal) -> Iterator[str]:
    answered = [one for one in accepted.values() if one["name"] in ("ask-paws", "no-paws")]
    all_have_answered = len({one["arguments"]["seat"] for one in answered}) == len(journal.players)
    for step in journal.steps:
        meant = [words for one in ids_in([step]) if one in accepted and (words := _meant(accepted[one]))]
        if step is journal.steps[-1] and not meant and all_have_answered:
            meant = [_GO_ON]  # The table ends the last call if the last who is waited for uses up their Paws.
        if meant != (recorded := _recorded(step, journal)):
            yield f"a step has {recorded} where {meant} was meant"


def _meant(command: Message) -> list[str] | None:
    name = command["name"].removeprefix("ask-")
    if name in ("go-on", "no-paws"):
        return _GO_ON
    return words_of(name, command["arguments"]) if name in _RECORDED else None


def _recorded(step: Step, journal: Journal) -> list[list[str]]:
    """What people decided in it, in a phone's words. The app gives a dealt game's clues and verdicts."""
    if not step.lines:  # It ends the set-up, or belongs to the last call.
        return [_GO_ON]
    is_dealt, moves = ("option", "cards", "app") in journal.setup, []
    for keyword, *rest in step.lines:
        words = [str(journal.players.index(word)) if word in journal.players else word for word in rest]
        if keyword in ("pass", "end-turn"):
            moves.append(_GO_ON)
        elif is_dealt and keyword in ("guess", "paws"):
            moves.append([keyword, *words[:-1]])
        elif keyword in _RECORDED and not (is_dealt and keyword == "clue"):
            moves.append([keyword, *words])
    return moves
