"""Purrrlock Holmes as one game, played with real cards or dealt by the app. The set-up says which."""

from collections.abc import Collection
from typing import Any, ClassVar, get_args

from companion.games.purrrlock.rules import lines
from companion.games.purrrlock.rules.actions import Action
from companion.games.purrrlock.rules.dealt.actions import Action as DealtAction
from companion.games.purrrlock.rules.dealt.game import GAME as DEALT
from companion.games.purrrlock.rules.game import GAME as REAL_CARDS
from companion.games.purrrlock.rules.state import Setup
from companion.rules.common import choose
from companion.rules.events import GameEvent, Vocabulary
from companion.rules.game import Game, SetupReader
from companion.rules.notation import Words

_AnyWay = Game[Any, Any, Any]


def is_dealt(setup: object) -> bool:
    return type(setup) is not Setup


def _dealt(rules_version: int) -> _AnyWay:
    # A version that changed only the rules for real cards needs no `earlier` among the dealt ones.
    return next((game for version, game in DEALT.versions.items() if version >= rules_version), DEALT)


def _is_only_for_dealt(words: list[str]) -> bool:
    return words[0] == "computer" or words[:2] in (["option", name] for name in ("cards", "trail"))


class SetupLines:
    """Reads for real cards until a line belongs to a dealt game alone, and then starts again."""

    keywords: ClassVar[Collection[str]] = DEALT.setup_reader.keywords

    def __init__(self) -> None:
        self._reader: SetupReader[Setup] = lines.SetupLines()
        self._lines: list[Words] | None = []

    def take(self, words: Words) -> bool:
        if self._lines is not None and _is_only_for_dealt([word.lower() for word in words]):
            self._reader = DEALT.setup_reader()
            for earlier in self._lines:
                self._reader.take(earlier)
            self._lines = None
        if self._lines is not None:
            self._lines.append(words)
        return self._reader.take(words)

    def finish(self) -> Setup:
        return self._reader.finish()


def either_way(real_cards: _AnyWay) -> Game[Setup, Any, Any]:
    """These rules for real cards together with the dealt ones, and likewise for each earlier version."""

    def way(setup: Setup) -> _AnyWay:
        return _dealt(real_cards.rules_version) if is_dealt(setup) else real_cards

    def apply(state: Any, action: GameEvent) -> Any:
        game = way(state.setup)
        choose(action.line.keyword, list(game.actions.lines), "line")
        return game.apply(state, action)

    return Game(
        name=real_cards.name,
        title=real_cards.title,
        rules_version=real_cards.rules_version,
        start=lambda setup: way(setup).start(setup),
        apply=apply,
        actions=Vocabulary(get_args(Action | DealtAction)),
        setup_reader=SetupLines,
        write_setup=lambda setup: way(setup).write_setup(setup),
        public_actions=lambda state, actions: way(state.setup).public_actions(state, actions),
        result=lambda state: way(state.setup).result(state),
        standings=lambda state: way(state.setup).standings(state),
        computers=lambda setup: way(setup).computers(setup),
        most_actions=real_cards.most_actions,
        earlier=either_way(real_cards.earlier) if real_cards.earlier else None,
    )


GAME = either_way(REAL_CARDS)
