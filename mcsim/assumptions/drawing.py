"""Plausible rule sets: drawn from the ranges, or from what a calibration left of them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from mcsim.assumptions.families import CORRELATION, Family, families_in, share_errors
from mcsim.assumptions.ranges import Assumption, Span, span_of, values_at
from mcsim.core.errors import McsimError
from mcsim.engine.patches import shapes_of
from mcsim.execution.experiment import RuleSets
from mcsim.results.calls import Recorded
from mcsim.scenario.value_tables import at_fault
from mcsim.storage.recipe import Recipe

MOST_POINTS, MOST_POINT_TRIALS = 20_000, 1_000_000
# Setting an order of battle up costs as much as hundreds of battles, so rule sets share a few.
STRUCTURES = 32
Columns = dict[str, NDArray[Any]]


class Fitted(NamedTuple):
    """What a calibration leaves. `sets` are equally likely, and indexed by which draw each is a copy of."""

    game: str
    sets: pd.DataFrame
    spans: Mapping[str, Span]
    effective: float
    record: str  # What it was fitted to, in words.
    call: Recorded

    def covers(self, recipe: Recipe, position: int, one: Assumption) -> bool:
        """A value was fitted under one range, and says nothing of a scenario that gives it another."""
        own = one.ranges[position]
        return (
            own is not None
            and recipe.definition.schema.game == self.game
            and self.spans.get(one.name) == span_of(own)
        )

    def check_bears_on(self, recipes: Sequence[Recipe], varied: Sequence[Assumption]) -> None:
        if not any(self.covers(recipe, i, one) for i, recipe in enumerate(recipes) for one in varied):
            raise McsimError(
                f"the calibration, of {self.game} to {self.record}, fitted none of the values that vary here."
            )


class Sampling(NamedTuple):
    points: int
    trials: int
    correlation: float = CORRELATION
    structures: int = STRUCTURES
    fitted: Fitted | None = None


class Drawn(NamedTuple):
    """Each scenario's rule sets. `refused` counts the values of each that were put back.

    Rule sets of one `origin` are copies of one calibrated set, and `calibrated` names what they took from it.
    """

    sampling: Sampling
    varied: Sequence[Assumption]
    families: Sequence[Family]
    sets: list[RuleSets]
    refused: NDArray[Any]
    origins: NDArray[Any]
    calibrated: frozenset[str]

    def values_of(self, one: Assumption) -> NDArray[Any]:
        return self.sets[one.ranges.index(one.first)].values[one.name]

    @property
    def independent(self) -> int:
        """How many independent rule sets these are worth."""
        fitted, points = self.sampling.fitted, self.sampling.points
        return max(1, min(points, round(fitted.effective))) if fitted else points

    @property
    def method(self) -> str:
        """How they were drawn, in sentences."""
        sampling = self.sampling
        said = (
            f"{sampling.points:,} rule sets were drawn by Latin hypercube from the stated ranges of "
            f"{len(self.varied):,} doubtful values, and each scenario was played {sampling.trials:,} times "
            "under each set."
        )
        if self.families and sampling.correlation:
            said += (
                f" Within each of {len(self.families)} families of ratings, errors were assumed to have a "
                f"correlation of {sampling.correlation:g}."
            )
        return f"{said} {self.calibration}".strip()

    @property
    def calibration(self) -> str:
        if not (fitted := self.sampling.fitted):
            return ""
        return (
            f"{len(self.calibrated):,} of the values came from a calibration to {fitted.record}, which is "
            f"worth {fitted.effective:,.0f} independent rule sets."
        )


def _columns(count: int, varied: Sequence[Assumption], quantiles: NDArray[Any]) -> list[Columns]:
    drawn = list(zip(varied, quantiles.T, strict=True))
    return [{x.name: values_at(span, at) for x, at in drawn if (span := x.ranges[i])} for i in range(count)]


def _crowding(recipes: Sequence[Recipe], columns: Sequence[Columns], sampling: Sampling) -> set[str]:
    """The parameters that shape the set-up, in any scenario where they would give too many."""
    names = set[str]()
    for recipe, own in zip(recipes, columns, strict=True) if sampling.points > sampling.structures else ():
        shapes = pd.DataFrame(shapes_of(recipe.packed(), own, np.arange(sampling.points)))
        if len(shapes.drop_duplicates()) > sampling.structures:
            names |= set(shapes)
    return names


def playable(
    recipes: Sequence[Recipe], columns: Sequence[Columns], points: int, trials: int
) -> tuple[list[RuleSets], NDArray[Any]]:
    """Where the game refuses a rule set in any scenario, all keep their usual values for those at fault."""
    both = list(zip(recipes, columns, strict=True))
    # Dice of its own keep each rule set's luck from being mistaken for an effect that all share.
    sets = [RuleSets(r.name, r, trials, values=own, count=points, shared_dice=False) for r, own in both]

    def build(point: int, names: list[str]) -> None:
        for one in sets:
            one.scenario_at(point, [name for name in names if name in one.values])

    refused = np.zeros(points, int)
    for point in {refusal.point for one in sets for refusal in one.refusals()}:
        faults = at_fault(partial(build, point), sorted(set().union(*columns)))
        refused[point] = len(faults)
        for recipe, own in both:
            for name in own.keys() & faults:
                own[name][point] = recipe.definition.value(name)
    return [replace(one) for one in sets] if refused.any() else sets, refused  # A copy packs afresh.


def draw(recipes: Sequence[Recipe], varied: Sequence[Assumption], sampling: Sampling) -> Drawn:
    """The first recipe's seed settles the rule sets."""
    from scipy.stats.qmc import LatinHypercube

    points, seed, fitted = sampling.points, recipes[0].seed, sampling.fitted
    families, rng = families_in(varied, [one.definition for one in recipes]), np.random.default_rng([seed, 1])
    quantiles = LatinHypercube(len(varied), seed=seed).random(points)
    share_errors(quantiles, families, sampling.correlation, rng)
    columns = _columns(len(recipes), varied, quantiles)
    if crowding := _crowding(recipes, columns, sampling):
        shaping = [i for i, one in enumerate(varied) if one.name in crowding]
        few = LatinHypercube(len(shaping), seed=rng).random(sampling.structures)
        quantiles[:, shaping] = few[np.arange(points) * len(few) // points]
        columns = _columns(len(recipes), varied, quantiles)
    origins, calibrated = np.arange(points), set[str]()
    if fitted:
        fitted.check_bears_on(recipes, varied)
        # In the order of their drawing, sets of one order of battle stay together.
        rows = ((np.arange(points) + rng.random()) * len(fitted.sets) / points).astype(int)
        chosen = fitted.sets.sort_index().iloc[rows]
        origins = chosen.index.to_numpy()
        for i, (recipe, own) in enumerate(zip(recipes, columns, strict=True)):
            covered = [one.name for one in varied if fitted.covers(recipe, i, one)]
            own |= {name: np.array(chosen[name].tolist(), own[name].dtype) for name in covered}
            calibrated.update(covered)
    sets, refused = playable(recipes, columns, points, sampling.trials)
    return Drawn(sampling, varied, families, sets, refused, origins, frozenset(calibrated))
