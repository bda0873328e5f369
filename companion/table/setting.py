"""One player sets a puzzle for another. It waits in the other's profile, as one number."""

from abc import abstractmethod
from typing import Any

from companion.cues import Cue
from companion.language import Text, _, pgettext
from companion.looks import look_of
from companion.rules.common import IllegalAction, clean_name
from companion.rules.events import Event, GameEvent
from companion.rules.names import find_name
from companion.table.activity import Surroundings
from companion.table.choices import Choice
from companion.table.commands import NOT_YOURS
from companion.table.events import StartPuzzle
from companion.table.paths import PathActivity, PathView, waiting_key
from companion.table.readers import TABLE_SCREEN, Reader

GIVE, FOR_WHOM = pgettext("button: hand the puzzle over", "Give it"), _("Who is it for?")


class GiveTo(GameEvent):
    name: str


class SettingView(PathView, kw_only=True):
    """By itself, the scene once it is given. Each game has a subclass for the work."""

    given_to: str = ""


class SettingActivity(PathActivity):
    def __init__(self, wanted: StartPuzzle, surroundings: Surroundings) -> None:
        super().__init__(wanted, surroundings)
        self._given_to = ""

    @property
    @abstractmethod
    def code(self) -> int | None:
        """The puzzle as a number above 0, or None while the app cannot solve it."""

    @abstractmethod
    def change(self, event: Event) -> None:
        """Only for what the view allows."""

    @abstractmethod
    def work_view(self, common: dict[str, Any], giving: tuple[Choice, ...]) -> SettingView:
        """Its choices include `giving`."""

    def handle(self, event: Event, now: float) -> None:
        if not self.view(TABLE_SCREEN).allows(event):
            if isinstance(event, GiveTo):
                raise IllegalAction(NOT_YOURS)
        elif isinstance(event, GiveTo):
            self._give(event.name)
        else:
            self.change(event)

    def view(self, reader: Reader) -> SettingView:
        """It holds no secret, and no seat can send anything."""
        if not self._given_to:
            return self.work_view(self.common_view(()), (Choice(GiveTo),) if self.code else ())
        sentence: Text = _("It is waiting for {name}!").format(name=self._given_to)
        looks = (self.surroundings.profiles.roster.look(self._given_to),)
        return SettingView(**self.common_view(()), sentence=sentence, looks=looks, given_to=self._given_to)

    def _give(self, name: str) -> None:
        profiles, code = self.surroundings.profiles, self.code
        name = find_name(name, list(profiles.roster.profiles)) or clean_name(name)
        if code is None or find_name(name, [self.player]):
            raise IllegalAction(NOT_YOURS)
        profiles.set_number(
            name, waiting_key(self.game, look_of(self.player, profiles.roster.wishes).face), code
        )
        self._given_to, self.solved = name, True
        self.sound(Cue.STAR)
