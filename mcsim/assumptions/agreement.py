"""What rule sets say of a result, once the luck of each one's few battles is taken out."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mcsim.results.intervals import ROUNDING, rate

Numbers = NDArray[Any]
MIDDLE = (0.05, 0.95)
# The least share of rule sets that must agree, at the low end of its 95% interval.
VERDICTS = {"robust": 0.9, "leaning": 2 / 3, "open": 0}
RESAMPLES = 200
HOW_JUDGED = (
    "A finding is robust if at least nine rule sets in ten agree with it, leaning if two in three do, and "
    "otherwise open. The share is taken at the low end of its 95% interval."
)
WITHOUT_NOISE = (
    "Each rule set's result was drawn towards the mean by as much as the dice account for, so that ranges "
    "and shares describe the rules and not the dice."
)


class Agreement(NamedTuple):
    share: float
    low: float
    high: float

    @property
    def verdict(self) -> str:
        return next(word for word, least in VERDICTS.items() if self.low >= least)


class Outcomes(NamedTuple):
    """Each rule set's mean of so many `trials`, its sampling variance, and its share that were not zero."""

    means: Numbers
    noise: Numbers
    nonzero: Numbers
    trials: int

    @classmethod
    def of(cls, battles: Numbers) -> "Outcomes":
        """From a row of battles for each rule set."""
        trials = battles.shape[1]
        return cls(
            battles.mean(axis=1), battles.var(axis=1, ddof=1) / trials, (battles != 0).mean(axis=1), trials
        )

    def take(self, rows: Numbers | slice) -> "Outcomes":
        return Outcomes(self.means[rows], self.noise[rows], self.nonzero[rows], self.trials)

    @property
    def settled(self) -> Numbers:
        """The means, shrunk until they spread as the true ones do. The error of their mean counts too."""
        means, noise = self.means, self.noise
        centre, seen = means.mean(axis=-1, keepdims=True), means.var(axis=-1, ddof=1, keepdims=True)
        true = np.maximum(seen - noise.mean(axis=-1, keepdims=True), 0) + seen / means.shape[-1]
        kept = np.sqrt((true + ROUNDING**2) / (true + noise + ROUNDING**2))
        return means + (1 - kept) * (centre - means)

    @property
    def middle(self) -> tuple[float, float]:
        """Where nine rule sets in ten lie."""
        low, high = np.quantile(self.settled, MIDDLE)
        return float(low), float(high)

    def agreeing(self, threshold: float, finding: float) -> Numbers:
        """Which lie on the side of the `threshold` that the `finding` does. A tie agrees with nothing."""
        return np.sign(finding - threshold) * (self.settled - threshold) > ROUNDING

    def telling(self, threshold: float) -> Numbers:
        """The share of rule sets that can agree or not.

        A change that alters few battles leaves many sets with no difference at all. As many of those as the
        dice alone would leave say nothing. Any more are sets in which it has no effect.
        """
        by_chance = (1 - self.nonzero.mean(axis=-1)) ** self.trials
        return 1 - np.minimum((self.nonzero == 0).mean(axis=-1), by_chance) * (threshold == 0)

    def share_agreeing(self, threshold: float, finding: float) -> Numbers:
        agreeing = self.agreeing(threshold, finding).mean(axis=-1)
        return np.minimum(agreeing / np.maximum(self.telling(threshold), ROUNDING), 1)

    def agreement(self, threshold: float, finding: float, independent: int) -> Agreement:
        """Its interval is Wilson's for so many `independent` sets, or the bootstrap's where that is wider."""
        share, count = float(self.share_agreeing(threshold, finding)), len(self.means)
        resampled = self.take(np.random.default_rng(0).integers(count, size=(RESAMPLES, count)))
        least, most = np.quantile(resampled.share_agreeing(threshold, finding), [0.025, 0.975]).tolist()
        sets = max(1, min(independent, round(count * float(self.telling(threshold)))))
        wilson = rate(round(share * sets), sets)
        return Agreement(share, min(least, wilson.low, share), max(most, wilson.high, share))


def threshold_of(metric: str, *, is_rate: bool) -> float | None:
    """What one scenario's own result is above or below: an even chance, or an even score."""
    return 0.5 if is_rate else 0.0 if metric == "margin" else None
