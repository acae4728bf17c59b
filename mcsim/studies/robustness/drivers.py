"""What a result depends on: groups of assumptions, families of ratings, and single values."""

from collections import defaultdict
from math import nan, sqrt
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from mcsim.assumptions.agreement import Outcomes
from mcsim.assumptions.drawing import Drawn
from mcsim.assumptions.families import Family
from mcsim.assumptions.groups import group_of
from mcsim.assumptions.ranges import Assumption, can_matter
from mcsim.results.intervals import ROUNDING, Z
from mcsim.studies.robustness.screening import Numbers, screen

# A group's share is not estimated unless so many rule sets are left over from fitting its values.
SPARE_SETS = 10


class Inputs(NamedTuple):
    """The assumptions that can matter, and each rule set's `values` of them and its outcome."""

    varied: list[Assumption]
    families: list[Family]
    values: list[Any]
    outcomes: Outcomes

    @classmethod
    def of(cls, drawn: Drawn, outcomes: Outcomes, metric: str) -> "Inputs":
        definitions = [one.recipe.definition for one in drawn.sets]
        kept = [i for i, one in enumerate(drawn.varied) if can_matter(one.name, definitions, metric)]
        varied = [drawn.varied[i] for i in kept]
        families = [Family(name, list(map(kept.index, members))) for name, members in drawn.families]
        return cls(varied, families, list(map(drawn.values_of, varied)), outcomes)

    def take(self, rows: Any) -> "Inputs":
        return self._replace(
            values=[column[rows] for column in self.values], outcomes=self.outcomes.take(rows)
        )

    @property
    def signal(self) -> float:
        """The variance that the rules account for, and not the dice."""
        means, noise, *_ = self.outcomes
        variance = float(means.var(ddof=1) - noise.mean()) if len(means) > 1 else 0
        return variance if variance > ROUNDING**2 else 0

    def _matrix(self, columns: list[Numbers]) -> Numbers:
        return np.array(columns, float).reshape(len(columns), len(self.outcomes.means)).T

    def family_positions(self) -> Numbers:
        """For each family, how far up their ranges its members are on average."""
        return self._matrix(
            [
                np.mean([self.varied[i].scale(self.values[i]).positions for i in members], axis=0)
                for _, members in self.families
            ]
        )

    def singles(self, *, correlated: bool) -> pd.DataFrame:
        """Indexed by position among the assumptions, strongest first."""
        outcome = self.outcomes.means
        scales = [one.scale(values, outcome) for one, values in zip(self.varied, self.values, strict=True)]
        positions = self._matrix([scale.positions for scale in scales])
        kin = np.zeros_like(positions)
        for _, members in self.families if correlated else ():
            kin[:, members] = positions[:, members].sum(axis=1, keepdims=True) - positions[:, members]
        # The best of three orders has three chances to stand out.
        tests = sum(3 if one.is_unordered else 1 for one in self.varied)
        ranking = screen(positions, outcome, self.signal, tests, kin)
        ranking.insert(0, "parameter", [self.varied[column].name for column in ranking.index])
        ranking["from"] = pd.Series([scale.low for scale in scales], dtype=object)
        ranking["to"] = pd.Series([scale.high for scale in scales], dtype=object)
        ranking["description"] = pd.Series([one.first.description for one in self.varied], dtype=object)
        return ranking.assign(group=ranking["parameter"].map(group_of))

    def by_family(self) -> pd.DataFrame:
        """Indexed by position among the families, strongest first."""
        ranking = screen(self.family_positions(), self.outcomes.means, self.signal)
        families = [self.families[column] for column in ranking.index]
        ranking.insert(0, "family", [one.name for one in families])
        return ranking.assign(ratings=[len(one.members) for one in families])

    def _explained(self, columns: list[Numbers]) -> tuple[float, float, float]:
        """The adjusted R squared of a straight-line fit, as a share of the signal, with a 95% interval."""
        outcome, signal = self.outcomes.means - self.outcomes.means.mean(), self.signal
        if not signal:
            return 0, 0, 0
        inputs = self._matrix(columns)
        inputs -= inputs.mean(axis=0)
        slopes, _, rank, _ = np.linalg.lstsq(inputs, outcome, rcond=None)
        count, variance = len(outcome), outcome.var(ddof=1)
        if (freedom := count - 1 - rank) < SPARE_SETS:
            return nan, nan, nan
        left = ((outcome - inputs @ slopes) ** 2).sum() / freedom / variance
        half = Z * left * sqrt(4 * max(1 - left, 0) / count + 2 * rank / count / freedom)
        share, low, high = np.clip((1 - left + np.array([0, -half, half])) * variance / signal, 0, 1)
        return share, low, high

    def by_group(self) -> pd.DataFrame:
        columns, counts = defaultdict[str, list[Numbers]](list), defaultdict[str, int](int)
        for one, values in zip(self.varied, self.values, strict=True):
            levels = [values == choice for choice in one.first.choices[1:]] if one.is_unordered else []
            columns[group_of(one.name)] += levels or [one.scale(values).positions]
            counts[group_of(one.name)] += 1
        rows = [(group, counts[group], *self._explained(own)) for group, own in columns.items()]
        table = pd.DataFrame(rows, columns=["group", "values", "share", "low", "high"])
        return table.sort_values("share", ascending=False, kind="stable", ignore_index=True)
