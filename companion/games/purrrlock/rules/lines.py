"""A set-up as lines of a record. docs/records.md lists them."""

from collections.abc import Collection
from typing import ClassVar, get_args

from companion.frozen import replace
from companion.games.purrrlock.rules import rulebook
from companion.games.purrrlock.rules.actions import CountedAction, DealtAction
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.notation import HELP
from companion.games.purrrlock.rules.state import Options, Player, Setup
from companion.rules.common import IllegalAction, choose, seat_of, stored_name
from companion.rules.events import Vocabulary
from companion.rules.notation import Unread, Words
from companion.rules.strength import computer_lines, read_level


class SetupLines:
    """The lines may come in any order."""

    keywords: ClassVar[Collection[str]] = ("player", "option", "computer")

    def __init__(self) -> None:
        self._setup = Setup(())
        self._levels: dict[str, tuple[str, int | None]] = {}

    def take(self, words: Words) -> bool:
        match words[0].lower(), *words[1:]:
            case "player", *rest:
                self._setup = replace(self._setup, players=(*self._setup.players, _read_player(rest)))
                if len(self._setup.players) > 1:
                    rulebook.check_names(self._setup.names)
            case "option", *rest:
                self._setup = replace(self._setup, options=(options := self._setup.options.with_line(rest)))
                rulebook.check_token_mix(options.token_mix)
                if options.dealt:
                    rulebook.check_options(options)
            case "computer", name, *rest if rest:
                self._levels[name] = read_level(rest)
            case "computer", *_:
                raise IllegalAction("write this line like: computer Ada easy")
            case _:
                # An unknown word is refused here, where it cannot be mistaken for too few players.
                choose(words[0], [*self.keywords, *action_keywords(self._setup.options)], "line")
                return False
        return True

    def finish(self) -> Setup:
        setup = self._setup
        players = list(setup.players)
        for name, (level, strength) in self._levels.items():
            seat = seat_of(name, setup.names)
            players[seat] = replace(players[seat], computer=level, strength=strength)
        rulebook.check_setup(setup := replace(setup, players=tuple(players)))
        return setup


def action_keywords(options: Options) -> list[str]:
    """Those of the model of the cards that is in play."""
    return list(Vocabulary(get_args(DealtAction if options.dealt else CountedAction)).lines)


def _read_player(words: Words) -> Player:
    match [word.lower() for word in words]:
        case [_]:
            return Player(stored_name(words[0]))
        case [_, "notebook"]:
            return Player(stored_name(words[0]), Help.FULL)
        case [_, "notebook", _]:
            return Player(stored_name(words[0]), HELP.read(Unread(words[2:]), ()))
    raise IllegalAction("write this line like: player Ada, or: player 'Mary Ann' notebook")


def write_setup(setup: Setup) -> list[Words]:
    """Imported games are recognised by these lines, so their order must stay."""
    helps = {Help.NONE: [], Help.FULL: ["notebook"]}
    return [
        *Options(dealt=setup.options.dealt).lines(),
        *(["player", one.name, *helps.get(one.help, ["notebook", one.help.value])] for one in setup.players),
        *replace(setup.options, dealt=False).lines(),
        *computer_lines(setup.players),
    ]
