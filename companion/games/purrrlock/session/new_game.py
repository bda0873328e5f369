"""The set-up of the next game, as the table's screen and phones both build it."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

from companion.frozen import Frozen, replace
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.settings import DOG_NAME, PAW_PRINTS
from companion.games.purrrlock.rules.state import DEFAULT_TOKEN_MIX, PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.session.view import PurrrlockView
from companion.questions import questions_of
from companion.rules.seating import Occupant
from companion.storage.settings import Settings
from companion.table.view import View


def last_setup(view: View) -> Setup:
    """A game that is still on the table gives the levels of help that it ended with."""
    if isinstance(view.game, PurrrlockView):
        return view.game.table.setup
    return view.last_setup(PURRRLOCK) or Setup(())


class Plan(Frozen):
    """All that is chosen besides the players."""

    options: Options
    helps: Mapping[str, Help]  # By name.

    @classmethod
    def after(cls, last: Setup) -> Self:
        """With real cards everybody starts without a notebook, so that says nothing about a player."""
        chosen = (one for one in last.players if last.options.dealt or one.help is not Help.NONE)
        return cls(last.options, {one.name: one.help for one in chosen})

    @property
    def questions(self) -> list[str]:
        """The options to ask for with this model of the cards."""
        return [field for field in questions_of(Options) if field not in self.options.lacking]

    def help_for(self, name: str) -> Help:
        return self.helps.get(name, Help.FULL if self.options.dealt else Help.NONE)

    def with_option(self, field: str, value: Any) -> Self:
        return replace(self, options=replace(self.options, **{field: value}))

    def setup(self, seats: Iterable[Occupant], settings: Settings) -> Setup:
        """The rules refuse too few players or too many."""
        options = replace(self.options, **self.options.lacking)
        mix = DEFAULT_TOKEN_MIX if options.real_tokens else PAW_PRINTS.of(settings)
        players = (Player(name, Help.NONE if level else self.help_for(name), level) for name, level in seats)
        return Setup(tuple(players), replace(options, token_mix=mix, dog_name=DOG_NAME.of(settings)))
