import sys

import matplotlib
import pytest

import mcsim
from mcsim import library
from tests.toy import DATA

matplotlib.use("agg")


@pytest.fixture(autouse=True)
def _close_figures():
    yield
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close("all")


@pytest.fixture
def toy(monkeypatch):
    """Register the toy game, ship its scenarios in place of the real ones, and give the first."""
    monkeypatch.setitem(library.GAMES, "toy", "tests.toy")
    monkeypatch.setattr(library, "DATA", DATA)
    library._files.cache_clear()
    yield mcsim.load("toy/duel")
    library._files.cache_clear()


@pytest.fixture
def results(toy):
    return mcsim.run(toy, trials=400, seed=1, workers=1)
