"""Where a finding fails: a box, as in PRIM, found on half the rule sets and tried on the rest."""

from collections.abc import Iterator, Sequence
from math import floor, log10, nan
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from mcsim.assumptions.agreement import Numbers
from mcsim.display.wording import listed, percent, written
from mcsim.studies.robustness.drivers import Inputs

MOST_CONDITIONS, LEAST_REVERSALS = 3, 10
SINGLES, FAMILIES = 10, 4
CUTS = np.linspace(0.05, 0.95, 19)
FALSE_ALARMS = 0.01


class Condition(NamedTuple):
    """`holds` says in which rule sets. A family's `value` is how far up their ranges its members are."""

    parameter: str
    relation: str
    value: Any
    holds: Numbers
    is_family: bool = False

    @property
    def words(self) -> str:
        if self.is_family:
            return f"the {self.parameter} is {self.relation} {self.value:.0%} of its range"
        verb = self.relation if self.relation.startswith("is") else f"is {self.relation}"
        return f"{self.parameter} {verb} {written(self.value)}"


class Reversal(NamedTuple):
    """`held_out` is measured on rule sets that had no part in finding the `conditions`."""

    words: str
    conditions: pd.DataFrame
    held_out: pd.Series


def _conditions(name: str, values: Numbers, *, is_family: bool = False) -> Iterator[Condition]:
    """Cuts are rounded first, so that what is said is what was tested."""
    if values.dtype.kind not in "iuf":
        levels = sorted(set(values.tolist()))
        yield from (Condition(name, "is", level, values == level) for level in levels)
        yield from (Condition(name, "is not", level, values != level) for level in levels if levels[2:])
    elif reach := np.ptp(values):
        cuts = np.quantile(values, CUTS, method="nearest")
        for cut in np.unique(
            cuts.round(1 - floor(log10(reach))) if values.dtype.kind == "f" else cuts
        ).tolist():
            yield Condition(name, "above", cut, values > cut, is_family)
            yield Condition(name, "below", cut, values < cut, is_family)


def _scores(boxes: Numbers, failing: Numbers) -> Numbers:
    """The harmonic mean of each box's density and coverage."""
    return 2 * (boxes & failing).sum(axis=-1) / (boxes.sum(axis=-1) + failing.sum())


def _box(
    real: Sequence[Condition], dummies: Sequence[Condition], failing: Numbers, rows: Any
) -> list[Condition]:
    """Add the best condition and move the earlier ones to suit, until one on a dummy input does as well."""
    if not real:
        return []
    holds, wanted = np.array([one.holds[rows] for one in real]), failing[rows]
    rivals = np.array([np.ones(len(wanted), bool), *(one.holds[rows] for one in dummies)])
    names, box = np.array([one.parameter for one in real]), list[int]()

    def best_with(others: list[int]) -> tuple[int, float]:
        scores = _scores(holds & holds[others].all(axis=0), wanted) * ~np.isin(names, names[others])
        return int(scores.argmax()), float(scores.max())

    while len(box) < MOST_CONDITIONS:
        added, score = best_with(box)
        if score <= _scores(rivals & holds[box].all(axis=0), wanted).max():
            break
        box.append(added)
        for place in range(len(box)):
            box[place] = best_with(box[:place] + box[place + 1 :])[0]
    return [real[one] for one in box]


def _candidates(inputs: Inputs, rows: Any, *, correlated: bool) -> list[Condition]:
    seen, positions = inputs.take(rows), inputs.family_positions()
    found: list[Condition] = []
    for i in seen.singles(correlated=correlated).index[:SINGLES]:
        found += _conditions(inputs.varied[i].name, inputs.values[i])
    for i in seen.by_family().index[:FAMILIES]:
        found += _conditions(inputs.families[i].name, positions[:, i], is_family=True)
    return found


def _inside(box: Sequence[Condition], count: int) -> Numbers:
    return np.all([np.ones(count, bool), *(one.holds for one in box)], axis=0)


def _share(part: Numbers) -> float:
    return float(part.mean()) if len(part) else nan


def _reversal(words: str, box: Sequence[Condition] = (), **held_out: float) -> Reversal:
    conditions = pd.DataFrame([one[:3] for one in box], columns=Condition._fields[:3], dtype=object)
    measures = ["sets", "reversed", "density", "coverage", "dummy_density"]
    return Reversal(words, conditions, pd.Series(held_out, measures, float))


UNTESTED = _reversal("")


def where_it_fails(inputs: Inputs, failing: Numbers, seed: int, *, correlated: bool) -> Reversal:
    """`failing` marks the rule sets in which the finding is reversed."""
    from scipy.stats import fisher_exact

    count, finding, testing = len(failing), slice(0, None, 2), slice(1, None, 2)
    if not failing.any():
        return _reversal("It reverses in none of the rule sets.")
    if min(failing[finding].sum(), failing[testing].sum()) < LEAST_REVERSALS:
        return _reversal(f"It reverses in {failing.sum():,} of {count:,} rule sets, too few to say where.")
    noise = np.random.default_rng([seed, 2]).random((SINGLES + FAMILIES, count))
    dummies = [one for i, values in enumerate(noise) for one in _conditions(f"dummy {i}", values)]
    box = _box(_candidates(inputs, finding, correlated=correlated), dummies, failing, finding)
    inside, by_chance = (_inside(x, count)[testing] for x in (box, _box(dummies, [], failing, finding)))
    failed = failing[testing]
    table = [[(failed & part).sum(), (~failed & part).sum()] for part in (inside, ~inside)]
    measures = {"sets": len(failed), "reversed": _share(failed), "dummy_density": _share(failed[by_chance])}
    if fisher_exact(table, alternative="greater").pvalue > FALSE_ALARMS:
        return _reversal("No simple conditions were found that say where it reverses.", (), **measures)
    density, coverage = _share(failed[inside]), _share(inside[failed])
    words = (
        f"It reverses {'mostly' if coverage > 0.5 else 'more often'} when {listed([x.words for x in box])}. "
        f"On {len(failed):,} rule sets held out of that search, these conditions cover {percent(coverage)} "
        f"of the reversals. It reverses in {percent(density)} of the sets that meet them, against "
        f"{percent(_share(failed[~inside]))} of the rest."
    )
    return _reversal(words, box, density=density, coverage=coverage, **measures)
