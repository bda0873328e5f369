"""Tours of the parks: choosing one, the family's own, and the editor."""

from collections.abc import Iterator

from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.settings import shelf_changes
from companion.games.highly_suspect.rules.shelf import MOST_PARKS, Shelf
from companion.games.highly_suspect.rules.shipped_parks import GARDEN, SHIPPED_PARKS, NamedPark
from companion.games.highly_suspect.screens.parks import ChooseParkScreen
from companion.grid import SIDES, Side
from companion.language import _, pgettext
from companion.sim.tours.highly_suspect import tap_square
from companion.sim.tours.long_names import LONG_NAMES
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import Tour
from companion.table.events import ChangeSettings


def editor(user: TouchUser) -> Iterator[str]:
    user.navigator.open(ChooseParkScreen(user.navigator, GARDEN.park, lambda _park: None))
    user.draw()
    yield "parks-choose"
    user.tap(_("New park"))
    yield "park-editor-empty"
    user.tap(_("Size"), _("Start from…"))
    yield "park-editor-start-from"
    user.tap(GARDEN.title, pgettext("what stands in a park", "Things"), "snowman")
    yield "park-editor"
    for side in SIDES:
        tap_square(user, GARDEN.park.start.towards(side), GARDEN.park)
    yield "park-editor-walled-in"
    user.tap(_("Undo"), pgettext("what a park stands on", "Ground"), "snow")
    yield "park-editor-ground"
    user.tap(_("Try it"), Side.NORTH)
    yield "park-trial"
    user.tap(_("Build on"), _("Size"), "columns plus", "columns plus", "rows plus", "rows plus")
    yield "park-editor-largest"
    user.tap(_("Save"), _("Settings"), _("Your parks"), "Park 1", pgettext("button: copy a park", "Copy"))
    yield "parks-family"
    user.tap(_("Delete"))
    yield "parks-deleted"


def full_shelf(user: TouchUser) -> Iterator[str]:
    names = [*LONG_NAMES, *(f"Park {number}" for number in range(MOST_PARKS - len(LONG_NAMES)))]
    parks: list[Park] = [one.park for one in SHIPPED_PARKS] * MOST_PARKS
    own = tuple(NamedPark(name, park) for name, park in zip(names, parks, strict=False))
    user.sim.tap(ChangeSettings(shelf_changes(Shelf(own, own[1]))))
    user.tap(_("Settings"), _("Your parks"), pgettext("button: copy a park", "Copy"))
    yield "parks-full"
    user.tap(_("New park"))
    yield "park-editor-full"


TOURS = [Tour(editor), Tour(full_shelf)]
