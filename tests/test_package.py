"""pyproject.toml against the imports. `.ci/package` checks real builds and installs."""

import ast
import re
import sys
import tomllib
from functools import cache
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]


def normal(requirement):
    return re.sub(r"[-_.]+", "-", re.match(r"[\w.-]+", requirement)[0]).lower()


@cache
def imported_by(*folders):
    """The distributions that the folders' code imports, at any depth."""
    modules = set()
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module)
    own = {"mcsim", "tests", "benchmarks", "notebooks"}
    own |= {path.stem for path in (ROOT / "benchmarks").iterdir()}
    providers = packages_distributions()
    outside = {module.split(".")[0] for module in modules} - own - sys.stdlib_module_names
    return {normal(providers.get(module, [module])[0]) for module in outside}


def listed(*extras):
    requirements = PROJECT["dependencies"] + [one for extra in extras for one in EXTRAS[extra]]
    return set(map(normal, requirements))


def test_the_package_imports_only_what_users_install():
    assert not imported_by("mcsim") - listed("cluster", "notebooks")


def test_every_dependency_is_imported():
    assert not listed() - imported_by("mcsim")


def test_tests_and_benchmarks_import_only_what_is_listed():
    assert not imported_by("tests", "benchmarks") - listed(*EXTRAS)
