"""Set-ups and actions as lines of a record. docs/records-purrrlock.md lists them."""

from companion.frozen import replace
from companion.games.purrrlock.rules import rulebook
from companion.games.purrrlock.rules.actions import (
    Action,
    Amend,
    CardsLeft,
    Clue,
    CrossOut,
    EndTurn,
    Guess,
    Hide,
    Knock,
    Retract,
    See,
    ShowSum,
    ShowToken,
    ShowTokens,
    UseNotebook,
    UseReferee,
)
from companion.games.purrrlock.rules.cards import DECK, Card, Claim, Suspect, Unnamed
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import MOST_OF_A_VALUE, Options, Player, Setup
from companion.games.purrrlock.rules.trail import LAYOUTS, LONGEST_TRAIL, TOKEN_VALUES, Trail, possible_sums
from companion.rules.common import IllegalAction, choose, seat_of, stored_name, whole_number
from companion.rules.game import Words
from companion.rules.names import tidy_name
from companion.rules.seating import SEAT_LINES, ChangeSeat, read_change, write_change

# Each two-way option: its field, and its words for False and True.
_SWITCHES = {
    "paws-penalty": ("paws_penalty", ("off", "on")),
    "referee": ("referee", ("off", "on")),
    "tokens": ("app_tokens", ("real", "app")),
}
# Keyword: the fewest and most words that follow it, and an example.
_ACTION_LINES = {
    "clue": (4, 4, "clue Ada goose 4 dead-end"),
    "guess": (3, 4, "guess Ada crow 6 right"),
    "paws": (3, 4, "paws Ben rat wrong"),
    "knock": (1, max(LAYOUTS), "knock Ada Ben"),
    "end-turn": (0, 0, "end-turn"),
    "cards-left": (1, 2, "cards-left 3"),
    "token": (2, 2, "token 4 2"),
    "tokens": (1, 1 + LONGEST_TRAIL, "tokens Ada 1 3 2"),
    "token-sum": (2, 2, "token-sum Ada 6"),
    "referee": (1, 1, "referee on"),
    "notebook": (2, 2, "notebook Ada on"),
    "cross-out": (3, 1 + 2 * len(DECK), "cross-out Ada goose 4 rat 5"),
    "bring-back": (3, 1 + 2 * len(DECK), "bring-back Ada goose 4"),
    "hide": (3, 4, "hide Ada crow 6"),
    "unhide": (1, 1, "unhide Ada"),
    "amend": (4, 4, "amend Ada goose 4 lead"),
    "retract-clue": (3, 3, "retract-clue Ada goose 4"),
    "retract-guess": (2, 3, "retract-guess Ada crow"),
    "seen": (2, 2, "seen rat 5"),
    "unseen": (2, 2, "unseen rat 5"),
    "stand-in": (2, 2, SEAT_LINES["stand-in"]),
    "back": (1, 1, SEAT_LINES["back"]),
}


class SetupLines:
    def __init__(self) -> None:
        self._players: list[Player] = []
        self._options = Options()

    def take(self, words: Words) -> bool:
        match words[0].lower():
            case "player":
                self._add_player(words[1:])
            case "option":
                self._set_option(words[1:])
            case _:
                # An unknown word is refused here, where it cannot be mistaken for too few players.
                choose(words[0], ["player", "option", *_ACTION_LINES], "line")
                return False
        return True

    def finish(self) -> Setup:
        setup = Setup(tuple(self._players), self._options)
        rulebook.start(setup)
        return setup

    def _add_player(self, words: Words) -> None:
        if not words or len(words) > 3 or [word.lower() for word in words[1:2]] not in ([], ["notebook"]):
            raise IllegalAction("write this line like: player Ada, or: player 'Mary Ann' notebook")
        level = _level(words[2]) if words[2:] else Help.FULL if words[1:] else Help.NONE
        self._players.append(Player(stored_name(words[0]), level))
        if len(self._players) >= min(LAYOUTS):
            self.finish()

    def _set_option(self, words: Words) -> None:
        name = choose(words[0] if words else "", [*_SWITCHES, "token-mix", "dog-name"], "option")
        if name == "token-mix":
            mix = tuple(whole_number(word, 0, MOST_OF_A_VALUE, "a count of tokens") for word in words[1:])
            rulebook.check_token_mix(mix)
            self._options = replace(self._options, token_mix=mix)
        elif len(words) != 2:
            raise IllegalAction(f"option {name} takes one value")
        elif name == "dog-name":
            self._options = replace(self._options, dog_name=tidy_name(stored_name(words[1])))
        else:
            field, choices = _SWITCHES[name]
            chosen = choose(words[1], choices, f"value for {name}") == choices[True]
            self._options = replace(self._options, **{field: chosen})  # type: ignore[arg-type]


def write_setup(setup: Setup) -> list[Words]:
    options, usual = setup.options, Options()
    helps = {Help.NONE: [], Help.FULL: ["notebook"]}
    lines: list[Words] = [
        ["player", one.name, *helps.get(one.help, ["notebook", one.help.value])] for one in setup.players
    ]
    for name, (field, choices) in _SWITCHES.items():
        if getattr(options, field) != getattr(usual, field):
            lines.append(["option", name, choices[getattr(options, field)]])
    if options.app_tokens or options.token_mix != usual.token_mix:
        lines.append(["option", "token-mix", *map(str, options.token_mix)])
    if options.dog_name:
        lines.append(["option", "dog-name", options.dog_name])
    return lines


def read_action(setup: Setup, words: Words) -> Action:
    if words[0].lower() in ("player", "option"):
        raise IllegalAction("players and options must come before the first action")
    keyword, rest = choose(words[0], list(_ACTION_LINES), "line"), words[1:]
    fewest, most, example = _ACTION_LINES[keyword]
    if not fewest <= len(rest) <= most:
        raise IllegalAction(f"write this line like: {example}")
    match keyword:
        case "end-turn":
            return EndTurn()
        case "cards-left":
            or_more = any(choose(word, ["or-more"], "word") for word in rest[1:])
            return CardsLeft(whole_number(rest[0], 0, len(DECK), "the count of cards"), or_more)
        case "token":
            places = len(Trail.laid_for(len(setup.players)).values)
            return ShowToken(whole_number(rest[0], 1, places, "a place on the trail") - 1, _value(rest[1]))
        case "referee":
            return UseReferee(choose(rest[0], ["on", "off"], "setting") == "on")
        case "seen" | "unseen":
            return See(_card(rest), face_up=keyword == "seen")
        case "stand-in" | "back":
            return read_change(setup.names, words)
        case "knock":
            return Knock(tuple(seat_of(name, setup.names) for name in rest))
    return _players_action(keyword, seat_of(rest[0], setup.names), rest[1:])


def _players_action(keyword: str, seat: int, words: Words) -> Action:
    match keyword:
        case "clue" | "amend":
            card, lead = _card(words), choose(words[2], ["lead", "dead-end"], "answer") == "lead"
            return Clue(seat, card, lead) if keyword == "clue" else Amend(seat, card, lead)
        case "guess" | "paws":
            right = choose(words[-1], ["right", "wrong"], "answer") == "right"
            unnamed = {str(kind): kind for kind in Unnamed}.get(" ".join(words[:-1]).lower())
            return Guess(seat, unnamed or _claim(words[:-1]), right, paws=keyword == "paws")
        case "tokens":
            return ShowTokens(seat, tuple(map(_value, words)))
        case "notebook":
            return UseNotebook(seat, _level(words[0]))
        case "token-sum":
            return ShowSum(
                seat, whole_number(words[0], 0, possible_sums(LONGEST_TRAIL)[-1], "a sum of Paw Prints")
            )
        case "cross-out" | "bring-back":
            if len(words) % 2:
                raise IllegalAction(f"write this line like: {_ACTION_LINES[keyword][2]}")
            cards = tuple(_card(words[index:]) for index in range(0, len(words), 2))
            return CrossOut(seat, cards, out=keyword == "cross-out")
        case "hide" | "unhide":
            sure = any(choose(word, ["sure"], "word") for word in words[2:])
            return Hide(seat, _card(words) if words else None, sure)
    return Retract(seat, _card(words) if keyword == "retract-clue" else _claim(words))


def write_action(setup: Setup, action: Action) -> Words:
    names = setup.names
    match action:
        case Clue(seat, card, lead) | Amend(seat, card, lead):
            keyword = "clue" if isinstance(action, Clue) else "amend"
            return [keyword, names[seat], *_words(card), "lead" if lead else "dead-end"]
        case Guess(seat, claim, right, paws):
            return ["paws" if paws else "guess", names[seat], *_words(claim), "right" if right else "wrong"]
        case Knock(seats):
            return ["knock", *(names[seat] for seat in seats)]
        case ChangeSeat():
            return write_change(names, action)
        case EndTurn():
            return ["end-turn"]
        case CardsLeft(count, or_more):
            return ["cards-left", str(count), *["or-more"] * or_more]
        case ShowToken(place, value):
            return ["token", str(place + 1), str(value)]
        case ShowTokens(seat, values):
            return ["tokens", names[seat], *map(str, values)]
        case UseReferee(on):
            return ["referee", "on" if on else "off"]
        case ShowSum(seat, total):
            return ["token-sum", names[seat], str(total)]
        case UseNotebook(seat, level):
            return ["notebook", names[seat], level.value]
        case CrossOut(seat, cards, out):
            return [
                "cross-out" if out else "bring-back",
                names[seat],
                *(word for card in cards for word in _words(card)),
            ]
        case Hide(seat, Card() as hidden, sure):
            return ["hide", names[seat], *_words(hidden), *(["sure"] if sure else [])]
        case Hide(seat):
            return ["unhide", names[seat]]
        case Retract(seat, entry):
            keyword = "retract-guess" if isinstance(entry, Claim) else "retract-clue"
            return [keyword, names[seat], *_words(entry)]
        case See(card, face_up):
            return ["seen" if face_up else "unseen", *_words(card)]


def _words(named: Card | Claim | Unnamed) -> list[str]:
    return str(named).split()


def _card(words: Words) -> Card:
    return Card(_suspect(words[0]), _hour(words[1]))


def _claim(words: Words) -> Claim:
    if len(words) == 2:
        return Claim(*_card(words))
    return Claim(hour=_hour(words[0])) if words[0][:1].isdigit() else Claim(suspect=_suspect(words[0]))


def _suspect(word: str) -> Suspect:
    return Suspect(choose(word, [suspect.value for suspect in Suspect], "suspect"))


def _hour(word: str) -> int:
    return whole_number(word, 1, 12, "an hour")


def _value(word: str) -> int:
    return whole_number(word, min(TOKEN_VALUES), max(TOKEN_VALUES), "a Paw Print's value")


def _level(word: str) -> Help:
    return Help(choose(word, [level.value for level in Help], "level of help"))
