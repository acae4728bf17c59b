"""Each fitted value's range before and after, and the equally likely rule sets that are left."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from mcsim.assumptions.agreement import MIDDLE
from mcsim.assumptions.drawing import Drawn
from mcsim.assumptions.groups import SET_UP, group_of
from mcsim.assumptions.ranges import Assumption
from mcsim.studies.calibrate.matching import Numbers, effective_size

MOST_SETS = 1_000
FALSE_ALARMS = 0.05
COLUMNS = ["usual", "before_low", "before_high", "after_low", "after_median", "after_high"]


def fitted_among(drawn: Drawn, *, are_named: bool) -> list[Assumption]:
    """Unless the user named them, only values that every battle has. The rest vary, but are not kept."""
    definitions, first = [one.recipe.definition for one in drawn.sets], dict[str, Assumption]()
    for one in drawn.varied:
        is_common = group_of(one.name) != SET_UP and all(one.name in x.values for x in definitions)
        if are_named or is_common or len(definitions) == 1:
            first.setdefault(one.name, one)
    return list(first.values())


def _quantiles(values: Numbers, positions: Numbers, weights: Numbers, shares: Sequence[float]) -> list[Any]:
    order = positions.argsort(kind="stable")
    return values[order[np.searchsorted(weights[order].cumsum(), shares)]].tolist()


def ranges_table(drawn: Drawn, fitted: Sequence[Assumption], weights: Numbers) -> pd.DataFrame:
    """Those that moved come first. Weights alone shift every value a little, so that is allowed for."""
    from scipy.special import ndtri

    even, rows = np.full(len(weights), 1 / len(weights)), []
    chance = ndtri(1 - FALSE_ALARMS / 4 / max(len(fitted), 1)) / np.sqrt(effective_size(weights))
    for one in fitted:
        values = drawn.values_of(one)
        positions = one.scale(values).positions
        centred = positions - positions.mean()
        moved = any(abs(weights @ x - x.mean()) > chance * x.std() + 1e-9 for x in (centred, centred**2))
        before = _quantiles(values, positions, even, MIDDLE)
        after = _quantiles(values, positions, weights, (MIDDLE[0], 0.5, MIDDLE[1]))
        rows.append(
            (
                one.first.value,
                *before,
                *after,
                weights @ centred,
                moved,
                group_of(one.name),
                one.first.description,
            )
        )
    index = pd.Index([one.name for one in fitted], name="parameter", dtype=object)
    table = pd.DataFrame(rows, index, [*COLUMNS, "shift", "moved", "group", "description"], object)
    table = table.astype({"shift": float, "moved": bool})
    return table.sort_values(["moved", "shift"], key=abs, ascending=False, kind="stable")


def likely_sets(drawn: Drawn, fitted: Sequence[Assumption], weights: Numbers, seed: int) -> pd.DataFrame:
    """By systematic resampling, shuffled, and indexed by which draw each is a copy of."""
    rng, count = np.random.default_rng([seed, 3]), min(len(weights), MOST_SETS)
    totals = weights.cumsum()
    rows = rng.permutation(np.searchsorted(totals, (np.arange(count) + rng.random()) / count * totals[-1]))
    return pd.DataFrame({one.name: drawn.values_of(one)[rows] for one in fitted}, pd.Index(rows, name="draw"))
