"""What weighted rule sets predict of one battle's recorded facts, and how far that is from the record."""

import numpy as np
import pandas as pd

from mcsim.assumptions.agreement import MIDDLE
from mcsim.studies.calibrate.matching import ROUNDING_VARIANCE, Match, Numbers

COLUMNS = ["metric", "actual", "mean", "low", "high", "share", "error", "sd"]


def predicted(match: Match, weights: Numbers) -> pd.DataFrame:
    """`low` to `high` holds nine battles in ten, and `share` are at the real figure or beyond it.

    `error` is the continuous ranked probability score, in units of the uncalibrated battles' `sd`.
    """
    from scipy.stats import energy_distance

    rows, each = [], weights.repeat(match.battles.shape[1]) / match.battles.shape[1]
    for metric, actual, played in zip(
        match.metrics, match.actual, match.battles.T.swapaxes(1, 2), strict=True
    ):
        values, codes = np.unique(played.ravel(), return_inverse=True)
        chances, sd = np.bincount(codes, each), np.sqrt(played.var(dtype=float) + ROUNDING_VARIANCE)
        low, high = values[np.searchsorted(chances.cumsum(), MIDDLE)].tolist()
        share = min(
            chances[values <= np.float32(actual)].sum(), chances[values >= np.float32(actual)].sum(), 1
        )
        error = energy_distance(values, [actual], chances) ** 2 / 2 / sd
        rows.append((metric, actual, chances @ values, low, high, share, error, sd))
    return pd.DataFrame(rows, columns=COLUMNS)
