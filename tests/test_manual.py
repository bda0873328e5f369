"""The manual's links lead somewhere, the code names pages that exist, and the examples run."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.sim.faults import FAULTS

ROOT = Path(__file__).parents[1]
PAGES = sorted(
    page for folder in ("", "docs", "deploy", "hardware", "wiring") for page in (ROOT / folder).glob("*.md")
)


def blocks(text, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", text)


def links(page):
    return re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text())


def headings(page):
    titles = re.findall(r"(?m)^#+ (.*)", re.sub(r"(?s)```.*?```", "", page.read_text()))
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def leads_somewhere(page, link):
    path, _, heading = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not heading or heading in headings(target))


def test_every_link_leads_somewhere():
    assert [
        (page.name, link) for page in PAGES for link in links(page) if not leads_somewhere(page, link)
    ] == []


def test_a_missing_page_or_heading_is_noticed():
    readme = ROOT / "README.md"
    found = [leads_somewhere(readme, link) for link in ("#limits", "#nowhere", "docs/nothing.md")]
    assert found == [True, False, False]


def test_every_page_and_picture_is_linked():
    linked = {(page.parent / link.partition("#")[0]).resolve() for page in PAGES for link in links(page)}
    assert {*PAGES, *ROOT.glob("docs/pictures/*")} - linked == set()


def test_the_code_names_only_pages_that_exist():
    sources = (path for folder in ROOT.glob("[a-z]*/__init__.py") for path in folder.parent.rglob("*.py"))
    named = {
        page
        for source in sources
        if source != Path(__file__)
        for page in re.findall(r"\b(?:docs|deploy|hardware|wiring)/[\w-]+\.md", source.read_text())
    }
    assert named
    assert [page for page in named if not (ROOT / page).exists()] == []


def test_every_make_target_exists():
    makefiles = [ROOT / "Makefile", *ROOT.glob("*/targets.mk"), *ROOT.glob("hardware/*/targets.mk")]
    targets = {name for file in makefiles for name in re.findall(r"(?m)^([\w.-]+):", file.read_text())}
    named = {name for page in PAGES for name in re.findall(r"(?m)(?:`|^)make ([\w.-]+)", page.read_text())}
    assert named - targets == set()


def test_every_fault_is_listed():
    assert [name for name in FAULTS if f"`{name}`" not in (ROOT / "docs/scenarios.md").read_text()] == []


def examples():
    """Each page's commands in turn, and `replay` or `scenario` for each file that it shows."""
    for page in PAGES:
        text = page.read_text()
        files = [one for one in blocks(text, "text") if re.search(r"(?m)^(game|scenario) ", one)]
        commands = re.findall(r"(?m)^companion (.*)", "".join(blocks(text, "sh")))
        if files or commands:
            yield pytest.param(files, commands, id=page.stem)


@pytest.mark.parametrize(("files", "commands"), list(examples()))
def test_the_examples_run(files, commands, tmp_path, monkeypatch):
    def run(line):
        result = CliRunner().invoke(main, ["--data-dir", "data", *shlex.split(line)], catch_exceptions=False)
        assert result.exit_code == 0, f"{line}: {result.output}"

    monkeypatch.chdir(tmp_path)
    for text in reversed(files):  # The commands are about the page's first.
        Path("game.txt").write_text(text)
        run("scenario game.txt" if "scenario 1" in text else "replay game.txt")
    for command in commands:
        run(command)


def test_the_python_examples_pass_outside_the_project(tmp_path):
    found = [code for page in PAGES for code in blocks(page.read_text(), "python")]
    for number, code in enumerate(found):
        (tmp_path / f"test_example_{number}.py").write_text(code)
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-p", "no:hypothesispytest"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout
