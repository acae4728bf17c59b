"""Setting the victory levels, so that each takes the share of battles that a designer wants."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import pandas as pd

from mcsim.core.errors import McsimError, find, fold
from mcsim.core.sides import Who
from mcsim.outcomes.frame import sudden_victors
from mcsim.outcomes.lines import with_points
from mcsim.outcomes.scoring import Points, worth
from mcsim.scenario.arguments import number
from mcsim.scenario.definition import Definition
from mcsim.studies.balance.subjects import Played, weighted

DRAW, BAND, PREFIX = "draw", "vp.draw_band", "vp.level."
# Shares that add up to within this of 1 are all the battles.
ROUNDING = 0.011


def _levels_of(definition: Definition) -> dict[str, float]:
    """The lowest first."""
    names = sorted((name for name in definition.values if name.startswith(PREFIX)), key=definition.value)
    return {name.removeprefix(PREFIX): definition.value(name) for name in names}


def spread_of(games: Iterable[Played]) -> pd.Series:
    """The share of battles at each level, whichever side won."""
    parts = []
    for results, weight in weighted(games):
        frame = results.frame
        labels = frame["victory_level" if "victory_level" in frame else "winner"].astype(str)
        levels = labels.str.replace(r"^(allies|japan) ?", "", regex=True).replace("", "win")
        parts.append(levels.value_counts() * weight)
    return pd.concat(parts).groupby(level=0).sum()


class Levels:
    """What is `wanted`, by level. A scenario that has no levels gets those named, the lowest first."""

    def __init__(self, given: Any, definitions: Mapping[str, Definition]) -> None:
        if not isinstance(given, Mapping) or not given:
            raise McsimError("levels maps each victory level to its share of battles: {'decisive': 0.2}.")
        first = next(iter(definitions.values()))
        self._own, self._band = _levels_of(first), worth(first, "draw_band")
        if any(list(_levels_of(one)) != list(self._own) for one in definitions.values()):
            raise McsimError("these scenarios have different victory levels, so no one table suits them.")
        self.wanted: dict[str, float] = {}
        for key, share in given.items():
            name = fold(str(key)).removeprefix(PREFIX)
            name = find("victory level", name, [DRAW, *self._own]) if self._own else name
            self.wanted[name] = number(f"the share of {name}", share, 0, 1)
        if (total := sum(self.wanted.values())) > 1 + ROUNDING:
            raise McsimError(f"the shares of the levels add up to {total:g}, which is more than 1.")
        self.names = list(self._own or [name for name in self.wanted if name != DRAW])
        with_points(first, {PREFIX + name: 1 for name in self.names}, warn=False)

    def _margins(self, games: Iterable[Played]) -> tuple[Points, Points]:
        """Each margin's size, and its weight. A sudden victory is decisive, or else left out."""
        sizes, weights = [], []
        for results, weight in weighted(games):
            sudden, beyond = sudden_victors(results._ledger), np.inf if "decisive" in self.names else np.nan
            size = np.where(sudden == Who.NEITHER, results.frame["margin"].abs(), beyond)
            sizes.append(np.where(sudden == Who.BOTH, 0, size))
            weights.append(np.full(len(results), weight))
        return np.concatenate(sizes), np.concatenate(weights)

    def _thresholds(self, sizes: Points, weights: Points) -> tuple[float, dict[str, float]]:
        """The band from the bottom, and the levels from the top down, each the nearest in whole points."""
        whole = np.floor(sizes[np.isfinite(sizes)])
        points = np.unique([0, 1, *whole, *(whole + 1)])
        at_least = np.array([weights[sizes >= one].sum() for one in points])
        band, floor = self._band, 0
        if DRAW in self.wanted:
            at_most = np.array([weights[sizes <= one].sum() for one in points])
            band = points[abs(at_most - self.wanted[DRAW]).argmin()]
            floor = band + 1
        found, above, ceiling = {}, 0.0, np.inf
        for name in reversed(self.names):
            least = self._own.get(name, 0)
            if name in self.wanted:
                least = points[abs(at_least - above - self.wanted[name]).argmin()]
            found[name] = ceiling = min(max(least, floor), ceiling)
            above = weights[sizes >= ceiling].sum()
        return band, found

    def _gap(self) -> float | None:
        """How far above the band the lowest level stays, if every win is to have a level."""
        if not self._own:
            return 1 if self.names and sum(self.wanted.values()) > 1 - ROUNDING else None
        gap = max(self._own[self.names[0]] - self._band, 0)
        return gap if gap <= 1 else None

    def table(self, games: Iterable[Played]) -> dict[str, float]:
        (band, found), gap = self._thresholds(*self._margins(games)), self._gap()
        if self._own and gap is not None and self.names[0] in self.wanted and DRAW not in self.wanted:
            band = max(found[self.names[0]] - 1, 0)
        table = {BAND: band} | {PREFIX + name: max(found[name], band + 1) for name in self.names}
        if gap is not None:
            table[PREFIX + self.names[0]] = band + gap
        return {name: int(value) if value == int(value) else float(value) for name, value in table.items()}
