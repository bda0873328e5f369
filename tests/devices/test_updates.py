"""Updates from a stick, with the real pip and the real kiosk.sh, on a tiny stand-in for the app."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pip
import pytest

from companion import __version__
from companion.devices.updates import Updates
from companion.language import Refusal

DEPLOY = Path(__file__).parents[2] / "deploy"
SITE = f"venv/lib/python3.{sys.version_info.minor}/site-packages"


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


class Pi:
    def __init__(self, root):
        self.root, self.release, self.stick = root, root / "release", root / "stick"
        self.data, self.folder = root / "data", root / "data/updates/release"
        for folder in (self.release / SITE, self.stick, self.folder):
            folder.mkdir(parents=True)
        for name in ("kiosk.sh", "take-back-games.sh"):
            shutil.copy(DEPLOY / name, self.release)
        script(self.release / "venv/bin/companion", "echo installed")
        script(root / "bin/cage", 'shift 2; exec "$@"')
        script(root / "bin/dpkg-query", "echo installed cage; echo installed libxt64; echo config-files gone")
        for name in ("udevadm", "sync"):
            script(root / "bin" / name, "")
        self.closed = []
        self.updates = Updates(self.release, self.folder, lambda: self.closed.append(True))

    def write(self, version="90.0", members=(), name=None, **changes):
        kiosk = hashlib.sha256((DEPLOY / "kiosk.sh").read_bytes()).hexdigest()
        manifest = {"format": 1, "version": version, "changes": ["More."], "packages": ["cage", "libx"]}
        path = self.stick / (name or f"table-companion-{version}.update")
        with ZipFile(path, "w") as archive:
            archive.writestr("release.json", json.dumps(manifest | {"system": {"kiosk.sh": kiosk}} | changes))
            for member in (("constraints.txt", "# pins\n"), *members):
                archive.writestr(*member)
        return path

    def wheel(self, name, version, code, needs=""):
        path, info = self.root / f"{name}-{version}-py3-none-any.whl", f"{name}-{version}.dist-info"
        with ZipFile(path, "w") as archive:
            archive.writestr(f"{name}.py", code)
            archive.writestr(
                f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{needs}"
            )
            archive.writestr(
                f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
            )
            archive.writestr(f"{info}/RECORD", "")
            if needs:
                archive.writestr(f"{info}/entry_points.txt", f"[console_scripts]\ncompanion = {name}:main\n")
        return path

    def find(self):
        return self.updates.find([self.stick], lambda _share: None)

    def start(self):
        named = {"COMPANION_DATA_DIR": str(self.data), "XDG_RUNTIME_DIR": str(self.root)}
        return subprocess.check_output([self.release / "kiosk.sh"], env=os.environ | named, text=True).strip()


@pytest.fixture
def pi(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=":")
    monkeypatch.setattr(os, "sync", lambda: None)  # It would wait for this whole computer's disks.
    return Pi(tmp_path)


def test_an_update_lies_over_the_installed_packages_and_runs_at_the_next_start(pi):
    (pi.release / "venv/bin/python").symlink_to(Path(sys.executable).resolve())
    (pi.release / SITE / "pip").symlink_to(Path(pip.__file__).parent)
    kept = pi.wheel("kept", "1", "v = 'kept'")
    for wheel in (kept, pi.wheel("raised", "1", "v = 1")):
        shutil.unpack_archive(wheel, pi.release / SITE, "zip")
    before = {path: path.read_bytes() for path in (pi.release / SITE).glob("*.py")}
    code = "import kept, raised\ndef main(): print(kept.v, raised.v)"
    ours = pi.wheel("table_companion", "90.0", code, "Requires-Dist: kept\nRequires-Dist: raised>1\n")
    pi.write(members=[(one.name, one.read_bytes()) for one in (ours, kept, pi.wheel("raised", "2", "v = 2"))])
    shares = []
    pi.updates.install(pi.find(), shares.append)
    assert (pi.closed, shares[-1], shares) == ([True], 1, sorted(shares))
    assert pi.start() == "kept 2"
    assert not (pi.folder / "90.0" / SITE / "kept.py").exists()
    assert {path: path.read_bytes() for path in before} == before


def test_an_update_gets_one_start_and_the_games_go_back_with_it(pi):
    def start_first_time(version):
        script(pi.folder / version / "venv/bin/companion", f"echo {version}")
        (pi.folder / "next").symlink_to(version)
        return pi.start()

    def change_the_format(games):
        (pi.data / "before-upgrade").mkdir()
        (pi.data / "games.sqlite").rename(pi.data / "before-upgrade/games.sqlite")
        (pi.data / "games.sqlite").write_text(games)

    (pi.data / "games.sqlite").write_text("first")
    assert (pi.start(), pi.updates.confirm()) == ("installed", False)
    assert start_first_time("90.0") == "90.0"
    change_the_format("second")
    assert (pi.updates.confirm(), pi.start(), pi.updates.take_failure()) == (True, "90.0", None)
    assert (start_first_time("91.0"), pi.start()) == ("91.0", "90.0")
    assert (pi.data / "games.sqlite").read_text() == "second"
    assert start_first_time("92.0") == "92.0"
    change_the_format("third")
    assert (pi.start(), (pi.data / "games.sqlite").read_text()) == ("90.0", "second")
    assert [pi.updates.take_failure(), pi.updates.take_failure()] == ["92.0", None]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ({"name": "._table-companion-90.0.update"}, "No update was found"),
        ({"version": "0.1.9"}, "0.1.9, which is older"),
        ({"version": __version__}, "installed already"),
        ({"packages": ["cage", "gone", "new"]}, "system packages: gone, new."),
        ({"system": {"kiosk.sh": "0"}}, "changes the Pi’s system"),
        ({"format": 2, "changes": 7}, "changes the Pi’s system"),
        ({"version": "../90", "name": "a.update"}, "damaged"),
        ({"members": [("../a.whl", "")]}, "damaged"),
        ({"members": [("a.whl", "0" * 999, ZIP_DEFLATED)]}, "damaged"),
    ],
)
def test_a_refusal_names_its_cause(pi, file, cause):
    pi.write(**file)
    with pytest.raises(Refusal) as refusal:
        pi.find()
    assert cause in str(refusal.value.reason)


@pytest.mark.parametrize("harm", [lambda b: b[:-40], lambda b: b"", lambda b: b.replace(b"pins", b"pint")])
def test_a_damaged_file_is_reported_also_beside_an_older_one(pi, harm):
    pi.write("0.1")
    path = pi.write()
    path.write_bytes(harm(path.read_bytes()))
    with pytest.raises(Refusal) as refusal:
        pi.find()
    assert "damaged" in str(refusal.value.reason)


def test_the_newest_is_chosen_whatever_its_name(pi):
    pi.write("9.0")
    pi.write("10.0", name="Copy (1).UPDATE")
    assert (pi.find().version, pi.find().changes) == ("10.0", ("More.",))


@pytest.mark.parametrize(
    ("trouble", "cause"), [("pulled", "cannot be read"), ("full", "full"), ("pip", "lacks")]
)
def test_a_failed_installation_leaves_only_what_was_running(pi, monkeypatch, trouble, cause):
    script(pi.folder / "1.0/venv/bin/companion", "echo 1.0")
    (pi.folder / "current").symlink_to("1.0")
    script(pi.release / "venv/bin/python", "exit 1")
    path, release = pi.write(), pi.find()
    if trouble == "pulled":
        path.unlink()
    elif trouble == "full":
        monkeypatch.setattr(
            shutil, "disk_usage", lambda _path, usage=shutil.disk_usage: usage("/")._replace(free=9)
        )
    with pytest.raises(Refusal) as refusal:
        pi.updates.install(release, lambda _share: None)
    assert cause in str(refusal.value.reason)
    assert (sorted(path.name for path in pi.folder.iterdir()), pi.closed) == (["1.0", "current"], [])
