"""Finding the few inputs that matter among more inputs than there are points.

Forward selection takes the strongest input, removes what it explains, and looks again. An input is taken
only if it would stand out from all the others by chance in under 5% of studies (Bonferroni).
"""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from mcsim.results.intervals import ROUNDING

Numbers = NDArray[np.float64]
FALSE_ALARMS = 0.05
POINTS_PER_DRIVER = 4
RESAMPLES = 1_000
_TINY = 1e-9


def _without(values: Numbers, known: Numbers) -> Numbers:
    """What a constant and the `known` columns leave unexplained."""
    basis = np.linalg.qr(np.column_stack([np.ones(len(values)), known]))[0]
    return values - basis @ (basis.T @ values)


def _slopes(
    inputs: Numbers, kin: Numbers, outcome: Numbers, known: Numbers, tests: int
) -> tuple[Numbers, Numbers]:
    """Each input's slope, were it and its kin added to those known, and the half-width for all at once."""
    from scipy.special import stdtrit

    inputs, kin, outcome = (_without(one, known) for one in (inputs, kin, outcome))
    lengths = np.linalg.norm(kin, axis=0)
    kin = kin / np.where(lengths > _TINY**0.5, lengths, np.inf)
    inputs, left = inputs - kin * (inputs * kin).sum(axis=0), outcome @ outcome - (outcome @ kin) ** 2
    sizes, freedom = (inputs**2).sum(axis=0), len(outcome) - known.shape[1] - 2 - kin.any(axis=0)
    moves = (sizes > _TINY) & (freedom > 0)
    sizes, freedom = np.where(moves, sizes, 1), np.maximum(freedom, 1)
    slopes = np.where(moves, outcome @ inputs / sizes, 0)
    errors = np.sqrt(np.maximum(left - slopes**2 * sizes, _TINY**2) / freedom / sizes)
    return slopes, np.where(moves, errors * stdtrit(freedom, 1 - FALSE_ALARMS / 2 / tests), np.inf)


def screen(
    inputs: Numbers, outcome: Numbers, signal: float, tests: int = 0, kin: Numbers | None = None
) -> pd.DataFrame:
    """A row per column of `inputs`, strongest first: effect, low, high, share (of `signal`), clear.

    `tests` is the number of inputs that were looked at, if these were picked from more. `kin` has, for each
    input, the sum of those that it is correlated with, so that their effect is not taken for its own.
    """
    count, kin = inputs.shape[1], np.zeros_like(inputs) if kin is None else kin
    tests = max(tests, count, 1)
    taken: list[int] = []
    slopes, halves = _slopes(inputs, kin, outcome, inputs[:, taken], tests)
    while (np.abs(slopes) > halves).any() and len(taken) < len(outcome) // POINTS_PER_DRIVER:
        taken.append(int(np.argmax(np.abs(slopes) / halves)))
        slopes, halves = _slopes(inputs, kin, outcome, inputs[:, taken], tests)
    for column in taken:
        others = inputs[:, [other for other in taken if other != column]]
        slopes[[column]], halves[[column]] = _slopes(
            inputs[:, [column]], kin[:, [column]], outcome, others, tests
        )
    explained = slopes**2 * inputs.var(axis=0, ddof=int(len(outcome) > 1))
    share = np.minimum(explained / signal, 1) if signal else np.zeros(count)
    columns = {"effect": slopes, "low": slopes - halves, "high": slopes + halves, "share": share}
    table = pd.DataFrame(columns | {"clear": np.abs(slopes) > halves, "explained": explained})
    return table.sort_values(["clear", "explained"], ascending=False, kind="stable").drop(columns="explained")


def true_spread(estimates: Numbers, noise: Numbers, seed: int) -> tuple[float, float, float]:
    """The sd of the true values, given each estimate's sampling variance, with a bootstrap interval."""
    from scipy.stats import bootstrap

    def spread(estimates: Numbers, noise: Numbers, axis: int = -1) -> Any:
        variance = estimates.var(axis=axis, ddof=1) - noise.mean(axis=axis)
        return np.sqrt(np.where(variance > ROUNDING**2, variance, 0))

    how = {"paired": True, "method": "percentile", "random_state": np.random.default_rng(seed)}
    found = bootstrap((estimates, noise), spread, n_resamples=RESAMPLES, batch=100, **how).confidence_interval
    return float(spread(estimates, noise)), float(found.low), float(found.high)
