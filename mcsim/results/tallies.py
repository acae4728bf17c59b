"""Estimates from samples that arrive a block at a time. The intervals are those of `intervals`."""

from dataclasses import dataclass, field
from math import inf, sqrt

from mcsim.results import intervals
from mcsim.results.intervals import Estimate, Sample


@dataclass
class Tally:
    """Blocks are merged by Chan's formula, which loses no precision to a large mean."""

    kind: str = ""
    trials: int = 0
    total: float = 0.0
    squares: float = 0.0
    least: float = inf
    most: float = -inf

    def add(self, sample: Sample) -> None:
        values, count = sample.astype(float), len(sample)
        total = float(values.sum())
        self.squares += float(((values - total / count) ** 2).sum())
        if self.trials:
            self.squares += (total / count - self.mean) ** 2 * self.trials * count / (self.trials + count)
        self.kind, self.trials, self.total = sample.dtype.kind, self.trials + count, self.total + total
        self.least, self.most = min(self.least, float(values.min())), max(self.most, float(values.max()))

    @property
    def mean(self) -> float:
        return self.total / self.trials

    @property
    def sd(self) -> float:
        return sqrt(self.squares / max(self.trials - 1, 1))

    def estimate(self) -> Estimate:
        if self.kind == "b":
            return intervals.rate(int(self.total), self.trials)
        found = intervals.mean(self.mean, self.sd, self.trials)
        return found._replace(low=max(found.low, 0.0)) if self.kind in "iu" and self.least >= 0 else found


@dataclass
class PairedTally:
    before: Tally = field(default_factory=Tally)
    change: Tally = field(default_factory=Tally)
    gained: int = 0
    lost: int = 0

    def add(self, before: Sample, after: Sample) -> None:
        change = after.astype(float) - before
        self.before.add(before)
        self.change.add(change)
        self.gained += int((change > 0).sum())
        self.lost += int((change < 0).sum())

    def estimate(self) -> Estimate:
        change = self.change
        if self.before.kind == "b":
            return intervals._paired_rates(self.gained, self.lost, change.trials)
        step = intervals.unseen_step(self.gained + self.lost, self.before.most - self.before.least)
        return intervals.mean(change.mean, change.sd, change.trials, step)
