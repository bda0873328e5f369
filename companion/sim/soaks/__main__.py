import sys

import click

from companion.language import LANGUAGES
from companion.sim.soaks import damage, planted_bugs
from companion.sim.soaks.phone_chaos import run as phone_chaos
from companion.sim.soaks.phone_fingers import command as phone_fingers
from companion.sim.soaks.real_process import command as real_process
from companion.ui.kivy_setup import prepare_kivy

main = click.Group(help="The long runs.")
for soak in (damage, phone_chaos, phone_fingers, planted_bugs, real_process):
    main.add_command(soak.command)


@main.command()
@click.argument("count", type=click.IntRange(2), default=4)
def hours(count: int) -> None:
    """Play both games in the real window for COUNT simulated hours, and fail if the app grows."""
    prepare_kivy((800, 480))
    from companion.sim.soaks.endurance import play_for

    sys.exit(not play_for(count))


@main.command()
@click.argument("touches", default=20_000)
@click.option("--language", type=click.Choice(list(LANGUAGES)), default="en", show_default=True)
@click.option("--seed", default=1, show_default=True)
def tapping(touches: int, language: str, seed: int) -> None:
    """Make TOUCHES random touches, starting from each stop of the tours."""
    prepare_kivy((800, 480))
    from companion.sim.soaks.endurance import tap_everywhere

    sys.exit(not tap_everywhere(touches, language, seed))


if __name__ == "__main__":
    main()
