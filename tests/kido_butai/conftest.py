import numpy as np
import pytest

from mcsim.games.kido_butai import umpire


@pytest.fixture(autouse=True)
def _wrapping_arithmetic():
    with np.errstate(over="ignore"):
        yield


@pytest.fixture
def dice(monkeypatch):
    """Loaded dice for a `Position`: by purpose, a roll or a list to draw from. Others roll 1.

    A draw of 1 is a squadron or the first carrier, and one of `DUMMY` is a dummy.
    """
    loaded = {}

    def die(_key, purpose, faces):
        roll = loaded.get(purpose, 1)
        return min(roll.pop(0) if isinstance(roll, list) else roll, faces)

    monkeypatch.setattr(umpire, "label", lambda purpose, *_: purpose)
    monkeypatch.setattr(umpire, "die", die)
    return loaded
