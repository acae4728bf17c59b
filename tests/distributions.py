"""Samples against exact distributions and against each other, with tolerances from the trial count."""

from math import sqrt

import numpy as np


def assert_follows(sample, die):
    """Each value is as frequent as the icepool die says, and no other occurs."""
    sample = np.asarray(sample)
    assert len(sample) and set(np.unique(sample).tolist()) <= set(die.outcomes())
    for outcome in die.outcomes():
        chance = float(die.probability(outcome))
        expected = chance * len(sample)
        error = sqrt(expected * (1 - chance))
        allowed = min(4 * error + 1, 4.5 * error)
        assert abs((sample == outcome).sum() - expected) <= allowed, outcome


def assert_alike(first, second, what=""):
    """Two samples of one size could have come from one distribution."""
    first, second = np.asarray(first), np.asarray(second)
    for value in np.union1d(first, second):
        one, other = int((first <= value).sum()), int((second <= value).sum())
        share = (one + other) / (2 * len(first))
        assert abs(one - other) <= 5 * sqrt(2 * len(first) * share * (1 - share)), (what, value)
