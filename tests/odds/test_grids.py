import pkgutil
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from mcsim import McsimError, odds
from mcsim.odds import frames


def test_a_row_per_case_and_trial_with_the_varied_inputs():
    bombing, cargo = np.ix_([0, 50], [10, 20, 30])
    frame = odds.invasion(bombing=bombing, shelling=40, cargo=cargo, trials=4)
    assert list(frame) == ["bombing", "cargo", "trial", "success", "cargo_lost"]
    rows = [(b, c, t) for b in (0, 50) for c in (10, 20, 30) for t in range(4)]
    assert list(zip(frame.bombing, frame.cargo, frame.trial, strict=True)) == rows


def test_a_case_is_the_same_alone_and_in_a_grid():
    grid = odds.invasion(shelling=pd.Series([40, 120]), cargo=20, trials=300, seed=5)
    alone = odds.invasion(shelling=120, cargo=20, trials=100, seed=5)
    assert grid[grid.shelling == 120].success[:100].tolist() == alone.success.tolist()
    assert not alone.equals(odds.invasion(shelling=120, cargo=20, trials=100, seed=6))


@pytest.mark.parametrize("rows", [7, 250])
def test_results_do_not_depend_on_workers_or_batches(monkeypatch, rows):
    inputs = {"shelling": [40, 80, 120], "cargo": 20, "trials": 100}
    whole = odds.invasion(**inputs, workers=1)
    monkeypatch.setattr(frames, "BATCH_ROWS", rows)
    assert odds.invasion(**inputs, workers=3).equals(whole)


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"cargo": [4, -1]}, "cargo cannot be negative"),
        ({"cargo": float("nan")}, "cargo must be a number"),
        ({"cargo": "40"}, "cargo must be a number"),
        ({"cargo": None}, "cargo must be a number"),
        ({"cargo": 10**30}, "cargo must be a number"),
        ({"cargo": []}, "cargo is empty"),
        ({"cargo": [[1], [2, 3]]}, "rectangular"),
        ({"defense": 0}, "defense must be a whole number from 1"),
        ({"defense": 2.5}, "defense must be a whole number"),
        ({"stormy": "no"}, "True or False"),
        ({"cargo": [1, 2], "bombing": [1, 2, 3]}, r"bombing \(3,\), cargo \(2,\)"),
        ({"cargo": range(10**12)}, "memory"),
        ({"cargo": np.ones((10**5, 1)), "bombing": np.ones(10**5)}, "memory"),
        ({"cargo": np.ones(10**4), "trials": 10**9}, "GB of memory"),
        ({"trials": 0}, "trials"),
        ({"seed": -1}, "seed"),
        ({"workers": 0}, "workers"),
    ],
)
def test_bad_inputs_are_refused(inputs, message):
    with pytest.raises(McsimError, match=message):
        odds.invasion(**inputs)


def test_a_game_without_strikes_says_so(toy):
    with pytest.raises(McsimError, match="toy, which has no strike odds"):
        odds.strike(toy, bombers={}, target="Osprey")


def test_no_submodule_hides_a_function():
    assert not {module.name for module in pkgutil.iter_modules(odds.__path__)} & set(odds.__all__)


def test_importing_mcsim_gives_the_odds_without_their_kernels():
    script = "import sys, mcsim; mcsim.odds.strike; assert 'mcsim.engine.odds.lanes' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True)
