"""A tour of the System screen."""

from collections.abc import Iterator

from companion.language import _, pgettext
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import Tour


def backups(user: TouchUser) -> Iterator[str]:
    user.tap(_("Settings"), _("System"))
    yield "system"
    user.tap(_("Back up to a USB stick"))
    yield "system-no-stick"
    stick = user.sim.computer.plug_in(user.sim.data_dir / "stick")
    user.tap(*[_("Back up to a USB stick")] * 4)
    yield "system-backed-up"
    (stick / "table-companion-backup-003.zip").write_bytes(b"scrambled")
    user.tap(_("Restore a backup"), _("Backup {number}").format(number=2))
    yield "system-restore"
    user.tap(_("Restore this one"), _("Look again"), _("More backups"))
    yield "system-restored"
    user.tap("notice", "back", _("Version and licences"))
    yield "system-about"
    user.tap("back", _("Shut down"))
    yield "system-shutting-down"


def clock(user: TouchUser) -> Iterator[str]:
    user.tap(_("Settings"), _("System"), _("Date and time"))
    yield "clock"
    user.sim.computer.refuses = True
    user.tap("year +1", "month -1", "minute +10", _("Set the clock"))
    yield "clock-refused"
    user.sim.computer.refuses = False
    user.tap(_("Set the clock"))
    yield "clock-set"


def update(user: TouchUser) -> Iterator[str]:
    user.tap(_("Settings"), _("System"), pgettext("new version", "Update"))
    yield "update-none"
    user.sim.computer.updater.offer(
        "1.2.0", "A new park.", *["Many more words than two lines hold. " * 9] * 4
    )
    user.tap(_("Look again"))
    yield "update-found"
    user.tap(_("Install"))
    user.unlock()
    yield "update-installed"
    user.tap("back", _("Set up the Pico"), "rows minus")
    yield "pico"


TOURS = [Tour(backups), Tour(clock), Tour(update)]
