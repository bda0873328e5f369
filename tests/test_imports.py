"""What import-linter's contracts in pyproject.toml cannot say."""

import ast
import re
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter

import grimp
import pytest

from tests.catalogues import PACKAGE


def import_order(package):
    """Imports inside functions and for type checking count too."""
    graph = grimp.build_graph(package, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    return list(TopologicalSorter(imports).static_order())


def test_no_import_cycle():
    assert "companion.ui.screen" in import_order("companion")


def test_a_cycle_hidden_in_a_function_is_found(tmp_path, monkeypatch):
    (package := tmp_path / "planted").mkdir()
    (package / "__init__.py").touch()
    (package / "hen.py").write_text("import planted.egg")
    (package / "egg.py").write_text("def hatch():\n    import planted.hen")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(CycleError):
        import_order("planted")


def test_only_the_list_of_games_imports_by_a_name_in_a_string():
    """Neither mypy nor import-linter can follow it."""
    hidden = re.compile(r"\b(import_module|__import__)\(")
    found = {path for path in PACKAGE.rglob("*.py") if hidden.search(path.read_text("utf-8"))}
    assert found == {PACKAGE / "games/catalogue.py", PACKAGE / "games/listed.py"}


def test_the_commands_import_nothing_that_windows_lacks(tmp_path):
    script = """
import sys
sys.modules.update(dict.fromkeys(["fcntl", "grp", "pty", "pwd", "resource", "termios", "tty"]))
from companion.cli.main import SUBCOMMANDS, main
for name in SUBCOMMANDS:
    main([name, "--help"], standalone_mode=False)
main(["template", "default", "--pitch", "30", "-o", sys.argv[1]])
"""
    subprocess.run([sys.executable, "-c", script, tmp_path / "board.pdf"], check=True, capture_output=True)
    assert (tmp_path / "board.pdf").read_bytes().startswith(b"%PDF")


def imports_in(folder):
    """Each file with each module that it imports, or may."""
    for path in (PACKAGE.parent / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((path.name, package + alias.name) for alias in node.names)


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("tests", r"benchmarks\b"),
        ("tests", r"tests\..*\btest_"),
        ("benchmarks", r"tests\b"),
        ("fuzz", r"tests\b"),
    ],
)
def test_tests_import_no_benchmark_and_no_other_test_and_nothing_imports_them(folder, forbidden):
    imports = list(imports_in(folder))
    assert any(module.startswith("companion.") for _file, module in imports)
    assert [(file, module) for file, module in imports if re.match(forbidden, module)] == []


def test_the_harness_needs_playwright_only_for_a_browser():
    script = "import sys; sys.modules['playwright'] = None; import companion.sim.soaks.__main__"
    subprocess.run([sys.executable, "-c", script], check=True)
