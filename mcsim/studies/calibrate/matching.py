"""History matching: how far each rule set is from one battle's record, and how much weight that leaves it."""

from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from mcsim.core.errors import McsimError
from mcsim.display.wording import listed

Numbers = NDArray[Any]
# A rule set is ruled out if it misses any fact by more than so many standard deviations.
CUTOFF = 3
# A smaller share of rule sets could come within the cutoff by the luck of their few battles.
REACHED_BY = 0.005
CLOSEST, RARE_IN_ALL, RARE_IN_CLOSEST = 0.05, 0.025, 0.1
# The variance of rounding to a whole number. It keeps a fact that never varies from being infinitely strict.
ROUNDING_VARIANCE = 1 / 12
FACTS = ["battle", "metric", "actual", "before", "after", "sd", "near", "reached"]


class Allowance(NamedTuple):
    """Standard deviations: `source` as a share of a count of aircraft, and `model` of an outcome's own sd."""

    source: float
    model: float

    @property
    def words(self) -> str:
        source = f"{100 * self.source:g}% of each count of aircraft for error in the sources, and " * bool(
            self.source
        )
        return f"{source}{100 * self.model:g}% of each outcome's standard deviation for error in the model"


def _is_a_freak(battles: Numbers, actual: float, allowed: float) -> bool:
    """Whether one real figure is rare under all the rule sets, even the closest. `allowed` is a variance.

    A skewed outcome can be so within three standard deviations. The closest sets are chosen by half their
    battles, and judged by the rest.
    """
    from scipy.special import ndtr

    beyond = np.sign(actual - battles.mean()) * (battles - actual)
    chances, half = ndtr((beyond + 0.5) / max(allowed**0.5, 1e-9)), battles.shape[1] // 2
    closest = np.argsort(-beyond[:, :half].mean(axis=1), kind="stable")[: ceil(CLOSEST * len(battles))]
    return bool(chances.mean() < RARE_IN_ALL and chances[closest, half:].mean() < RARE_IN_CLOSEST)


class Match:
    """`games` has a row for each real one. `battles` are the model's, by rule set, trial and fact."""

    def __init__(self, battle: str, games: pd.DataFrame, battles: Numbers, allowance: Allowance) -> None:
        self.battle, self.metrics, self.battles = battle, list(games), battles
        self.actual, self.means = games.mean().to_numpy(), battles.mean(axis=1, dtype=float)
        known = games.notna().to_numpy(float)
        counts, every = known.sum(axis=0), battles.reshape(-1, len(self.metrics))
        self._luck = known.T @ known / np.outer(counts, counts) + 1 / battles.shape[1]
        sources = allowance.source * self.actual * games.columns.str.contains("aircraft_lost")
        doubts = sources**2 + allowance.model**2 * every.var(axis=0, dtype=float)
        self._allowed = doubts + ROUNDING_VARIANCE / counts
        overall = self._covariance(np.full(len(battles), 1 / len(battles)))
        self.reached = self._within(np.diag(overall)).mean(axis=0) >= REACHED_BY
        for fact in np.flatnonzero(counts == 1):
            self.reached[fact] &= not _is_a_freak(battles[..., fact], self.actual[fact], doubts[fact])
        # The dice may spread otherwise under the rule sets that fit than under the rest.
        local = self._covariance(_normalised(self._log_likelihood(overall)))
        self.variances = np.maximum(np.diag(overall), np.diag(local))
        self.near = self._within(self.variances)
        self.plausible = self.near[:, self.reached].all(axis=1)
        self.log_weights = np.where(self.plausible, self._log_likelihood(local), -np.inf)

    def _covariance(self, weights: Numbers) -> Numbers:
        """Of the gap between the record and a rule set's mean: the luck of both, and the allowance."""
        _, trials, facts = self.battles.shape
        luck = ((self.battles - self.means[:, None]) * np.sqrt(weights)[:, None, None]).reshape(-1, facts)
        return luck.T @ luck / (trials - 1) * self._luck + np.diag(self._allowed)

    def _within(self, variances: Numbers) -> Numbers:
        return np.abs(self.means - self.actual) <= CUTOFF * np.sqrt(variances)

    def _log_likelihood(self, covariance: Numbers) -> Numbers:
        """A fact that is out of reach has no say, or other values would be bent to hide a missing rule."""
        gaps = (self.means - self.actual)[:, self.reached]
        return -0.5 * (gaps * np.linalg.solve(covariance[self.reached][:, self.reached], gaps.T).T).sum(
            axis=1
        )

    def facts(self, weights: Numbers) -> pd.DataFrame:
        means = self.means.mean(axis=0), weights @ self.means
        columns = (
            self.battle,
            self.metrics,
            self.actual,
            *means,
            np.sqrt(self.variances),
            self.near.mean(axis=0),
        )
        return pd.DataFrame(dict(zip(FACTS, (*columns, self.reached), strict=True)))


def _normalised(log_weights: Numbers) -> Numbers:
    weights = np.exp(log_weights - log_weights.max())
    return weights / weights.sum()


def weights_from(matches: Sequence[Match]) -> Numbers:
    """Each rule set's share of belief, given all these records."""
    log_weights = np.sum([one.log_weights for one in matches], axis=0)
    if np.isinf(log_weights).all():
        facts = pd.concat(one.facts(np.zeros(len(log_weights))) for one in matches).query("reached")
        hardest = [f"{one.metric} of {one.battle}" for one in facts.nsmallest(3, "near").itertuples()]
        raise McsimError(
            f"none of {len(log_weights):,} rule sets comes near all the facts at once. The hardest to meet "
            f"are {listed(hardest)}. Try more points, fewer facts or a larger model_error."
        )
    return _normalised(log_weights)


def effective_size(weights: Numbers) -> float:
    """Kish's: the number of equally weighted rule sets that would be as informative."""
    return float(1 / (weights**2).sum())
