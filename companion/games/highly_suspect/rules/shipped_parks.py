"""The parks that come with the app, from easy to tricky. docs/parks.md says how they were chosen."""

from companion.frozen import Frozen
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.park import Park
from companion.language import Text, _

TRICKIEST = 3


class NamedPark(Frozen):
    name: str  # In settings.json and on the command line.
    park: Park
    translated: Text = ""
    difficulty: int = 0  # 1 to `TRICKIEST`. A family's own park has none.

    @property
    def title(self) -> Text:
        return self.translated or self.name

    @property
    def is_own(self) -> bool:
        return not self.difficulty


GARDEN = NamedPark("garden", DEFAULT_PARK, _("Garden"), 2)
SHIPPED_PARKS = (GARDEN,)
