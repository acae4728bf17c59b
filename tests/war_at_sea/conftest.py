import pytest

from mcsim.games.war_at_sea import state
from tests.war_at_sea.positions import played


@pytest.fixture
def dice(monkeypatch):
    """Rolls by purpose, for rules run as Python. Once a purpose's list is used up, it rolls 2s."""
    played(trials=1)  # The kernel must not be compiled with these dice in it.
    rolls = {}
    monkeypatch.setattr(state, "label", lambda purpose, *_: purpose)
    monkeypatch.setattr(state, "die", lambda _, purpose, faces: (rolls.get(purpose) or [2]).pop(0))
    return rolls
