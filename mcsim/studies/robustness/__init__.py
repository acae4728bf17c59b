"""`robustness`: whether a finding survives every plausible value of what was assumed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from mcsim.core.arguments import checked_workers, whole_number
from mcsim.display.progress import patiently, progress
from mcsim.library import ScenarioLike, load
from mcsim.results.differences import margin_warning
from mcsim.results.intervals import Sample, estimate, paired
from mcsim.results.memory import check_fits, trial_bytes
from mcsim.results.model import Results
from mcsim.results.samples import DEFAULT_METRIC, metric_named, sample_of
from mcsim.scenario.model import Definition
from mcsim.storage.recipe import Recipe
from mcsim.studies.robustness.assumptions import (
    Assumption,
    assumptions_of,
    can_matter,
    position,
    scenarios_at,
    values_in,
)
from mcsim.studies.robustness.findings import Robustness, Study
from mcsim.studies.robustness.screening import screen

DEFAULT_POINTS, DEFAULT_POINT_TRIALS = 200, 200
MAX_POINTS, MAX_POINT_TRIALS = 20_000, 1_000_000


def _play(recipe: Recipe, definition: Definition, trials: range) -> Results:
    table = replace(recipe, definition=definition).packed()
    return Results(replace(recipe, definition=definition), table.play(recipe.seed, trials))


def _measure(samples: Sequence[Sample]) -> dict[str, float]:
    """One point's estimate and its sampling variance, `noise`."""
    values = samples[0] if len(samples) == 1 else samples[1].astype(float) - samples[0]
    value, low, high = estimate(*samples) if len(samples) == 1 else paired(*samples)
    means = {"a": samples[0].mean(), "b": samples[-1].mean(), "difference": value}
    row = {"mean": value} if len(samples) == 1 else means
    return row | {"low": low, "high": high, "noise": values.var(ddof=1) / len(values)}


def _play_points(
    recipes: Sequence[Recipe],
    varied: Sequence[Assumption],
    metric: str,
    points: int,
    trials: int,
    workers: int,
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """What was measured at each point of a Latin hypercube, and the values played there."""
    from joblib import Parallel, delayed
    from scipy.stats.qmc import LatinHypercube

    design = LatinHypercube(len(varied), seed=recipes[0].seed).random(points)

    def play_point(number: int) -> tuple[dict[str, float], Any]:
        point = list(zip(varied, design[number].tolist(), strict=True))
        moved, refused = scenarios_at([recipe.definition for recipe in recipes], point)
        # Dice of its own keep each point's luck from being mistaken for an effect that all share.
        dice = range(number * trials, (number + 1) * trials)
        samples = [sample_of(_play(*pair, dice), metric) for pair in zip(recipes, moved, strict=True)]
        return _measure(samples) | {"refused": refused}, values_in(moved, varied)

    rows = []
    parallel = Parallel(workers, backend="threading", batch_size=1, return_as="generator")
    with progress("Points", points) as advance:
        for row in parallel(map(delayed(play_point), range(points))):
            rows.append(row)
            advance(1)
    measured, values = (pd.DataFrame(list(part)).rename_axis("point") for part in zip(*rows, strict=True))
    return measured, values


def _ranking(
    candidates: Sequence[Assumption], values: pd.DataFrame, outcome: Any, signal: float
) -> pd.DataFrame:
    inputs = np.array([[position(one.first, x) for x in values[one.name].tolist()] for one in candidates])
    ranking = screen(inputs.reshape(len(candidates), len(values)).T, outcome, signal)
    ranked = [candidates[column] for column in ranking.index]
    ranking.insert(0, "parameter", [one.name for one in ranked])
    for title, field in (("from", "low"), ("to", "high"), ("description", "description")):
        ranking[title] = pd.Series([getattr(one.first, field) for one in ranked], ranking.index, dtype=object)
    return ranking.reset_index(drop=True)


def robustness(
    a: ScenarioLike,
    b: ScenarioLike | None = None,
    *,
    metric: str = DEFAULT_METRIC,
    parameters: str | Iterable[str] | None = None,
    points: int = DEFAULT_POINTS,
    trials: int = DEFAULT_POINT_TRIALS,
    seed: int = 0,
    workers: int | None = None,
) -> Robustness:
    """Play `trials` battles of both scenarios at each of `points` plausible sets of assumptions.

    It reports how often b is above or below a, and what drives the difference; with one scenario, what
    drives the metric. `parameters` limits what is varied, by names or patterns such as "search.*".
    """
    recipes = [Recipe.of(load(scenario), seed) for scenario in ([a] if b is None else [a, b])]
    definitions = [recipe.definition for recipe in recipes]
    points, workers = whole_number("points", points, 3, MAX_POINTS), checked_workers(workers)
    trials = whole_number("trials", trials, 2, MAX_POINT_TRIALS)
    check_fits(
        trials * min(workers, points), max(map(trial_bytes, definitions)), "Ask for fewer at each point."
    )
    varied, held = assumptions_of(definitions, parameters)
    metric = metric_named(
        metric, firsts := patiently(lambda: [_play(r, r.definition, range(1)) for r in recipes])
    )
    measured, values = _play_points(recipes, varied, metric, points, trials, workers)
    warning = margin_warning(recipes) if metric == "margin" else ""
    study = Study(
        recipes=tuple(recipes),
        metric=metric,
        is_rate=sample_of(firsts[0], metric).dtype == bool,
        trials=trials,
        seed=recipes[0].seed,
        held=tuple(held),
        notes=tuple(filter(None, dict.fromkeys([warning, *(recipe.caveat for recipe in recipes)]))),
    )
    candidates = [one for one in varied if can_matter(one.name, definitions, metric)]
    return Robustness(study, measured, values, lambda *outcome: _ranking(candidates, values, *outcome))
