"""The manual is true: its examples run, and what it points to exists.

`tests/manual/reader.py` says which examples are run and which are skipped.
"""

import re
import sys
from urllib.parse import unquote, urlsplit

import pytest

from mcsim import games, library
from mcsim.cli import COMMANDS
from mcsim.core.errors import whole_number
from mcsim.execution import runner
from mcsim.studies import best_response
from mcsim.studies import robustness as sensitivity
from mcsim.studies.best_play import searching
from mcsim.studies.calibrate import evidence
from tests.manual.pages import PAGES, ROOT, Page
from tests.manual.reader import Reader

MOST = {"trials": 40, "points": 40, "budget": searching.LEAST_BUDGET}
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.path.name)


@pytest.fixture
def _few_trials(monkeypatch):
    def capped(name, *arguments):
        number = whole_number(name, *arguments)
        return min(number, MOST.get(name, number))

    for module in (runner, sensitivity, evidence, searching, best_response):
        monkeypatch.setattr(module, "whole_number", capped)
    monkeypatch.setattr(searching, "MOST_USUAL", searching.LEAST_BUDGET)


@pytest.fixture
def _room_for_a_game(monkeypatch, tmp_path):
    """Let the architecture page add its game in the temporary folder, as if that were the checkout."""
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path / "mcsim/games")])
    monkeypatch.setattr(library, "DATA", tmp_path / "scenarios")
    monkeypatch.setattr(library, "GAMES", {"minefield": "mcsim.games.minefield"})
    (tmp_path / "mcsim/games").mkdir(parents=True)
    library._files.cache_clear()
    yield
    library._files.cache_clear()
    sys.modules.pop("mcsim.games.minefield", None)


@each_page
@pytest.mark.usefixtures("_few_trials")
def test_the_examples_run(page, request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if page.path.name == "architecture.md":
        request.getfixturevalue("_room_for_a_game")
    reader = Reader(page)
    for example in page.examples:
        try:
            reader.attempt(example)
        except Exception as error:
            error.add_note(f"In the example at {page.path.name}, line {example.line}.")
            raise


def resolves(page, link):
    path, anchor = unquote(urlsplit(link).path), urlsplit(link).fragment
    target = page.path.parent / path if path else page.path
    return target.exists() and (not anchor or anchor in Page(target).anchors)


@each_page
def test_links_and_anchors_resolve(page):
    assert not [link for link in page.links if not urlsplit(link).scheme and not resolves(page, link)]


@each_page
def test_the_tests_that_are_named_exist(page):
    """A game's page is held to that game's own tests."""
    own = ROOT / "tests" / page.path.stem.replace("-", "_")
    is_game = page.path.stem in library.GAMES
    files = [*own.rglob("*.py"), *ROOT.glob("tests/odds/*.py")] if is_game else ROOT.glob("tests/**/*.py")
    defined = {name for file in files for name in re.findall(r"def (test_\w+)", file.read_text("utf-8"))}
    named = {example.text for example in page.examples if re.fullmatch(r"test_\w+", example.text)}
    named |= {"test_" + name.removeprefix("test_") for name in page.column("Test")}
    assert named or not is_game
    assert not named - defined


@each_page
def test_the_files_that_are_named_exist(page):
    made = [example.file for example in page.examples if example.file]
    pattern = r"(?<![\w/.-])(?:\.ci|benchmarks|docs|mcsim|notebooks|scenarios|tests)/[\w./-]*"
    named = {path for example in page.examples for path in re.findall(pattern, example.text)}
    missing = {path for path in named if not (ROOT / path).exists()}
    assert not {path for path in missing if not any(file.startswith(path) for file in made)}


def test_the_readme_lists_every_page():
    readme, *manual = PAGES
    assert not {f"docs/{page.path.name}" for page in manual} - set(readme.links)


def test_every_command_has_its_row():
    table = (ROOT / "docs/command-line.md").read_text(encoding="utf-8")
    assert not [command for command in COMMANDS if f"| `{command}` |" not in table]
