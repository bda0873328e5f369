"""How cards, guesses and tokens are written."""

from typing import Annotated

from companion.games.purrrlock.rules.cards import UNSEEN, Card, Claim, Suspect, Unnamed
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.trail import TOKEN_VALUES, Trail
from companion.rules.common import whole_number
from companion.rules.notation import Many, Names, Notation, Number, OneOf, Pair, Unread, Words

SUSPECT, HOUR = OneOf.named("suspect", Suspect), Number("an hour", 1, 12)
CARD = Pair(SUSPECT, HOUR, Card)
TOKEN_VALUE = Number("a Paw Print's value", min(TOKEN_VALUES), max(TOKEN_VALUES))
HELP = OneOf("level of help", {level.value: level for level in Help})
VERDICT = OneOf.switch("answer", "wrong", "right")
ANSWER = OneOf.switch("answer", "dead-end", "lead")

_UNNAMED = {str(kind): kind for kind in Unnamed}


class ClaimWords(Notation):
    """A Suspect, an Hour or both. A guess that names neither is left for the rules to refuse."""

    may_be_unnamed: bool = False

    def read(self, words: Unread, names: Names) -> Claim | Unnamed:
        if not words or words[0] in VERDICT.meanings:
            return Claim()
        if self.may_be_unnamed and words[0].lower() in _UNNAMED:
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


class OrSecret(Notation):
    """A dash stands for what an export keeps secret."""

    inner: Notation
    secret: object

    def read(self, words: Unread, names: Names) -> object:
        if words and words[0] == "-":
            words.take()
            return self.secret
        return self.inner.read(words, names)

    def write(self, value: object, names: Names) -> Words:
        return ["-"] if value == self.secret else self.inner.write(value, names)


def _is_number_next(words: Unread) -> bool:
    return bool(words) and words[0][:1].isdigit()


DEALT_CARD = OrSecret(CARD, UNSEEN)

AnyCard = Annotated[Card, CARD]
Cards = Annotated[tuple[Card, ...], Many(CARD)]
Named = Annotated[Claim, ClaimWords()]
Lead = Annotated[bool, ANSWER]
DealtCards = Annotated[tuple[Card, ...], Many(DEALT_CARD, may_be_empty=True)]
