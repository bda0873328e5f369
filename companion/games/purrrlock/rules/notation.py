"""How cards, guesses and tokens are written."""

from typing import Annotated

from companion.games.purrrlock.rules.cards import Card, Claim, Suspect, Unnamed
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.trail import TOKEN_VALUES, Trail
from companion.rules.common import whole_number
from companion.rules.notation import Many, Names, Notation, Number, OneOf, Pair, Unread, Words

SUSPECT, HOUR = OneOf.named("suspect", Suspect), Number("an hour", 1, 12)
CARD = Pair(SUSPECT, HOUR, Card)
TOKEN_VALUE = Number("a Paw Print's value", min(TOKEN_VALUES), max(TOKEN_VALUES))
HELP = OneOf("level of help", {level.value: level for level in Help})

_UNNAMED = {str(kind): kind for kind in Unnamed}


class ClaimWords(Notation):
    """A Suspect, an Hour or both."""

    may_be_unnamed: bool = False

    def read(self, words: Unread, names: Names) -> Claim | Unnamed:
        if self.may_be_unnamed and words and words[0].lower() in _UNNAMED:
            return _UNNAMED[words.take().lower()]
        suspect = None if _is_number_next(words) else SUSPECT.read(words, names)
        return Claim(suspect, HOUR.read(words, names) if _is_number_next(words) else None)

    def write(self, value: Claim | Unnamed, names: Names) -> Words:
        return str(value).split()


class TrailPlace(Notation):
    """Records count from 1."""

    def read(self, words: Unread, names: Names) -> int:
        places = len(Trail.laid_for(len(names)).values)
        return whole_number(words.take(), 1, places, "a place on the trail") - 1

    def write(self, value: int, names: Names) -> Words:
        return [str(value + 1)]


def _is_number_next(words: Unread) -> bool:
    return bool(words) and words[0][:1].isdigit()


AnyCard = Annotated[Card, CARD]
Cards = Annotated[tuple[Card, ...], Many(CARD)]
Named = Annotated[Claim, ClaimWords()]
Lead = Annotated[bool, OneOf.switch("answer", "dead-end", "lead")]
