"""The disk cache across processes: it must never run stale rules, or another kernel's."""

import shutil
import subprocess
import sys

import pytest

from mcsim.core.jit import PACKAGE

RULES = """
from mcsim.core.jit import rule

@rule
def score(x):
    return x + {bonus}
"""
KERNEL = """
from mcsim.core.jit import entry
from mcsim.{game}.rules import score

@entry("{game}")
def play(x):
    return score(x)
"""


@pytest.fixture
def checkout(tmp_path):
    """A copy of the core with two games whose functions have the same names."""
    shutil.copytree(PACKAGE / "core", tmp_path / "mcsim/core", ignore=shutil.ignore_patterns("__pycache__"))
    for game, bonus in (("red", 1), ("blue", 20)):
        (tmp_path / "mcsim" / game).mkdir()
        (tmp_path / "mcsim" / game / "rules.py").write_text(RULES.format(bonus=bonus))
        (tmp_path / "mcsim" / game / "kernel.py").write_text(KERNEL.format(game=game))
    (tmp_path / "mcsim/__init__.py").touch()
    return tmp_path


def play(folder, *games):
    """Each game's result in a new process, and whether its kernel came from the cache."""
    lines = [
        f"from mcsim.{game}.kernel import play; print(play(0), len(play.stats.cache_hits))" for game in games
    ]
    command = [sys.executable, "-B", "-c", "\n".join(lines)]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout.splitlines()


def test_kernels_compiled_apart_load_together_and_notice_an_edited_rule(checkout):
    assert play(checkout, "red") + play(checkout, "blue") == ["1 0", "20 0"]
    assert play(checkout, "red", "blue") == ["1 1", "20 1"]
    (checkout / "mcsim/red/rules.py").write_text(RULES.format(bonus=3))
    assert play(checkout, "red", "blue") == ["3 0", "20 1"]
