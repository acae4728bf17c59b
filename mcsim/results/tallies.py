"""Estimates from samples that arrive a block at a time. The intervals are those of `intervals`."""

from dataclasses import dataclass, field
from math import inf, sqrt

from mcsim.results import intervals
from mcsim.results.intervals import Estimate, Sample


@dataclass
class Tally:
    """`squares` and `cubes` sum the departures from the mean. Blocks are merged by Pébay's formulas."""

    kind: str = ""
    trials: int = 0
    total: float = 0.0
    squares: float = 0.0
    cubes: float = 0.0
    least: float = inf
    most: float = -inf

    def add(self, sample: Sample) -> None:
        values, count = sample.astype(float), len(sample)
        total = float(values.sum())
        departures = values - total / count
        squares = float((departures**2).sum())
        self.cubes += float((departures**2 * departures).sum())
        if before := self.trials:
            gap, both = total / count - self.mean, before + count
            self.cubes += gap**3 * before * count * (before - count) / both**2
            self.cubes += 3 * gap * (before * squares - count * self.squares) / both
            self.squares += gap**2 * before * count / both
        self.squares += squares
        self.kind, self.trials, self.total = sample.dtype.kind, self.trials + count, self.total + total
        self.least, self.most = min(self.least, float(values.min())), max(self.most, float(values.max()))

    @property
    def mean(self) -> float:
        return self.total / self.trials

    @property
    def sd(self) -> float:
        return sqrt(self.squares / max(self.trials - 1, 1))

    def mean_estimate(self, step: float = 1.0) -> Estimate:
        return intervals.skewed_mean(self.mean, self.sd, self.cubes / self.trials, self.trials, step)

    def estimate(self) -> Estimate:
        if self.kind == "b":
            return intervals.rate(int(self.total), self.trials)
        found = self.mean_estimate()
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
            return intervals.paired_rates(self.gained, self.lost, change.trials)
        step = intervals.unseen_step(self.gained + self.lost, self.before.most - self.before.least)
        return change.mean_estimate(step)
