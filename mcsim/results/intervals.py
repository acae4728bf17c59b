"""Estimates with 95% intervals. docs/results.md gives the methods and their reasons."""

from math import inf, sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Z = 1.959963984540054
Sample = NDArray[Any]
# The mean at which this many events or more have a 5% chance (Brown, Cai and DasGupta).
_POISSON_LEAST = {1: 0.0513, 2: 0.3554, 3: 0.8177}
# Cochran's rule, made stricter: with this many trials for each unit of 1 + skewness squared, t will do.
ENOUGH_FOR_T = 100
FEW_DIFFERENCES = 10


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def _unseen(trials: int) -> float:
    """The highest plausible rate of something that never happened: Wilson's bound at 0%."""
    return Z * Z / (trials + Z * Z)


def rate(successes: int, trials: int) -> Estimate:
    """Wilson's score interval. For one to three events it is too short, and takes the Poisson bound."""
    centre = (successes + Z * Z / 2) / (trials + Z * Z)
    half = Z * sqrt(successes * (trials - successes) / trials + Z * Z / 4) / (trials + Z * Z)
    low, high = centre - half if successes else 0.0, centre + half if successes < trials else 1.0
    low = min(low, _POISSON_LEAST.get(successes, inf) / trials)
    high = max(high, 1 - _POISSON_LEAST.get(trials - successes, inf) / trials)
    return Estimate(successes / trials, low, high)


def mean(value: float, sd: float, trials: int, step: float = 1.0) -> Estimate:
    """Student's t, but wide enough for a rare departure of one `step` that the sample happened to miss."""
    from scipy.special import stdtrit

    if trials < 2:
        return Estimate(value, -inf, inf)
    half = max(float(stdtrit(trials - 1, 0.975)) * sd / sqrt(trials), step * _unseen(trials))
    return Estimate(value, value - half, value + half)


def spread(sample: Sample) -> float:
    return float(sample.std(ddof=1)) if len(sample) > 1 else 0.0


def skewed_mean(value: float, sd: float, cubes: float, trials: int, step: float) -> Estimate:
    """As `mean`, reaching further towards a long tail, where a higher mean would bring a higher variance.

    It is the score interval for a variance that is linear in the mean, as Wilson's is for a rate.
    `cubes` is the mean cube of the departures from `value`.
    """
    found = mean(value, sd, trials, step)
    skewness = cubes / sd**3 if sd > 1e-9 else 0.0
    if not skewness or trials > ENOUGH_FOR_T * (1 + skewness**2):
        return found
    half = mean(value, sd, trials, 0).high - value
    shift = skewness * half**2 / (2 * sd)
    reach = sqrt(half**2 + shift**2)
    return Estimate(value, min(found.low, value + shift - reach), max(found.high, value + shift + reach))


def _skewed_mean(sample: Sample, step: float) -> Estimate:
    value = float(sample.mean())
    departures = sample - value
    return skewed_mean(value, spread(sample), float(np.mean(departures**2 * departures)), len(sample), step)


def estimate(sample: Sample) -> Estimate:
    """A rate for booleans, otherwise a mean. A count's interval stops at zero."""
    if sample.dtype == bool:
        return rate(int(sample.sum()), len(sample))
    found = _skewed_mean(sample, 1.0)
    is_count = sample.dtype.kind in "iu" and sample.min() >= 0
    return found._replace(low=max(found.low, 0.0)) if is_count else found


def paired_rates(gained: int, lost: int, pairs: int) -> Estimate:
    """Bonett and Price's interval: one more pair is supposed to differ each way."""
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    half = Z * sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    return Estimate((gained - lost) / pairs, max(up - down - half, -1.0), min(up - down + half, 1.0))


def paired(before: Sample, after: Sample) -> Estimate:
    """The mean of `after - before`, trial by trial."""
    if before.dtype == bool and after.dtype == bool:
        return paired_rates(int((after & ~before).sum()), int((before & ~after).sum()), len(before))
    return change(after.astype(float) - before, float(np.ptp(before.astype(float))))


def change(differences: Sample, reach: float) -> Estimate:
    """The mean of trial-by-trial differences in a metric whose range is `reach`."""
    return _skewed_mean(differences, unseen_step(int(np.count_nonzero(differences)), reach))


def unseen_step(differing: int, reach: float) -> float:
    """With few differing pairs to go by, one not yet seen could be as large as the metric's whole range."""
    return max(1.0, reach) if differing < FEW_DIFFERENCES else 1.0


def unpaired(before: Sample, after: Sample) -> Estimate:
    """The difference of two means with no trial in common. For rates, this is Newcombe's interval."""
    nothing = np.zeros(0, int)
    return overlapping(before, after, nothing, nothing)


def overlapping(before: Sample, after: Sample, shared_before: Sample, shared_after: Sample) -> Estimate:
    """The difference of two means whose samples share only the trials at the given positions.

    Each mean's own interval is combined with the other's (Zou and Donner's MOVER), allowing for the
    correlation that the shared trials bring.
    """
    old, new = estimate(before), estimate(after)
    from_old, from_new = before - old.value, after - new.value
    scale = sqrt(float(from_old @ from_old) * float(from_new @ from_new))
    correlation = float(from_old[shared_before] @ from_new[shared_after]) / scale if scale else 0.0

    def reach(a: float, b: float) -> float:
        return inf if inf in (a, b) else sqrt(max(a * a + b * b - 2 * correlation * a * b, 0.0))

    change = new.value - old.value
    below = reach(new.value - new.low, old.high - old.value)
    return Estimate(change, change - below, change + reach(new.high - new.value, old.value - old.low))
