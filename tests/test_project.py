"""The project as a whole: its layers, its docs, and its installation."""

import ast
import doctest
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from typer.main import get_command

import lexweave
from lexweave.bundled import SAMPLE
from lexweave.cli import app
from lexweave.store.generations import current
from tests.support import noun, run_lexweave, write_dump

ROOT = Path(__file__).resolve().parents[1]
DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LAYERS = [
    "cli web addon",
    "evaluation",
    "exports",
    "pipeline",
    "lookup feedback",
    "store",
    "synonyms senses synsets",
    "graph",
    "wiktionary wiktextract ontolex",
    "rdf",
    "languages",
]


def test_imports_run_down_the_layers():
    depth = {package: place for place, layer in enumerate(LAYERS) for package in layer.split()}
    for module in (ROOT / "src/lexweave").glob("*/**/*.py"):
        package = module.relative_to(ROOT / "src/lexweave").parts[0]
        nodes = [node for node in ast.walk(ast.parse(module.read_bytes())) if isinstance(node, ast.ImportFrom)]
        names = [f"{node.module}.{alias.name}".split(".") for node in nodes for alias in node.names]
        imported = {name[1] for name in names if name[0] == "lexweave"}
        assert all(depth.get(other, len(LAYERS)) >= depth[package] for other in imported), module
        assert package not in ("synonyms", "senses", "graph") or "wiktionary" not in imported, module


def commands(group, *path):
    for name, command in group.commands.items():
        yield from commands(command, *path, name) if hasattr(command, "commands") else [((*path, name), command)]


def test_every_command_and_option_is_documented():
    text = "".join(doc.read_text(encoding="utf-8") for doc in DOCS)
    for path, command in commands(get_command(app)):
        assert f"lexweave {' '.join(path)}" in text
        options = [parameter.opts for parameter in command.params if parameter.opts[0].startswith("-")]
        assert [names for names in options if not any(name in text for name in names)] == []


@pytest.mark.parametrize("doc", DOCS, ids=lambda doc: doc.name)
def test_links_in_the_docs_lead_somewhere(doc):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", doc.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (doc.parent / target).exists()] == []
    assert doc.name == "README.md" or f"docs/{doc.name}" in DOCS[0].read_text(encoding="utf-8")


def test_the_python_guide_runs_and_names_the_whole_api(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    guide = ROOT / "docs/python.md"
    assert doctest.testfile(str(guide), module_relative=False, encoding="utf-8").failed == 0
    for name in set(lexweave.__all__) - {"__version__"}:
        assert callable(getattr(lexweave, name))
        assert f"`{name}" in guide.read_text(encoding="utf-8")


def test_help_imports_no_heavy_library():
    code = "import sys, lexweave.cli.program; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numpy", "polars", "pyoxigraph", "starlette", "httpx", "rich"} & set(loaded)


def test_the_demo_never_replaces_a_real_build(tmp_path):
    real = lexweave.build(write_dump(tmp_path / "d.xml", {"hut": noun("# A shed.")}), tmp_path / "build")
    result = run_lexweave("demo", cwd=tmp_path)
    assert "serve --data build/demo" in result.stdout
    assert current(tmp_path / "build").path == real.path
    assert current(tmp_path / "build/demo").report["inputs"][0]["name"] == SAMPLE.name


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_package_runs_in_any_folder(tmp_path, source):
    def run(*command, cwd=tmp_path):
        result = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True, check=False)
        assert result.returncode == 0, result.stderr
        return result.stdout

    checkout = tmp_path / "checkout"
    for name in ("src", "ontologies", "queries"):
        shutil.copytree(ROOT / name, checkout / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, checkout)
    if source == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", checkout)
        (requirement,) = (checkout / "dist").glob("*-py3-none-any.whl")
    else:
        author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
        for step in (["init"], ["add", "."], [*author, "commit", "--message", "Test"]):
            run("git", *step, cwd=checkout)
        requirement = f"git+{checkout.as_uri()}"

    # The new environment borrows this one's libraries, so that nothing is fetched.
    venv.create(tmp_path / "env", with_pip=True)
    (site,) = (tmp_path / "env").glob("lib/*/site-packages")
    (site / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    run(tmp_path / "env/bin/pip", "install", "--no-deps", "--no-build-isolation", "--ignore-installed", requirement)
    shutil.rmtree(checkout)
    assert str(site) in run(tmp_path / "env/bin/python", "-c", "import lexweave; print(lexweave.__file__)")
    assert "suggested synonyms" in run(tmp_path / "env/bin/lexweave", "demo")
    assert "settee" in run(tmp_path / "env/bin/lexweave", "query", "candidates", "--word", "sofa")
    assert run(tmp_path / "env/bin/lexweave", "addon")
