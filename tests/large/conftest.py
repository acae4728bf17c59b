from dataclasses import replace

import pytest

import tests.toy
from mcsim.engine.game import Packed
from mcsim.storage import runs as storage
from tests.large.processes import PART_TRIALS


@pytest.fixture(autouse=True)
def small_parts(monkeypatch):
    """A few hundred trials make a large run. Chunks do not divide parts evenly."""
    monkeypatch.setattr(storage, "PART_TRIALS", PART_TRIALS)
    monkeypatch.setattr(tests.toy, "GAME", replace(tests.toy.GAME, chunk=70))


@pytest.fixture
def played(monkeypatch):
    """The trials that this process plays from now on."""
    trials, play = set(), Packed.play

    def recording(table, seed, span, **how):
        trials.update(span)
        return play(table, seed, span, **how)

    monkeypatch.setattr(Packed, "play", recording)
    return trials
