"""`robustness`: whether a finding survives every plausible value of what was assumed."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

import numpy as np
import pandas as pd

from mcsim.assumptions.agreement import Outcomes, threshold_of
from mcsim.assumptions.drawing import MOST_POINT_TRIALS, MOST_POINTS, STRUCTURES, Sampling, draw
from mcsim.assumptions.families import CORRELATION
from mcsim.assumptions.ranges import assumptions_of
from mcsim.core.errors import McsimError, whole_number
from mcsim.execution.cluster import Cluster
from mcsim.execution.experiment import Case, Experiment
from mcsim.execution.runner import execute
from mcsim.library import ScenarioLike, load
from mcsim.results.calls import recorded
from mcsim.results.differences import margin_warning
from mcsim.results.forced import Arisings, labelled_notes
from mcsim.results.intervals import estimate, paired
from mcsim.results.memory import check_fits, trial_bytes
from mcsim.results.metrics import DEFAULT_METRIC, samples_of
from mcsim.results.model import metric_named
from mcsim.results.saved import recipes_in
from mcsim.scenario.arguments import number
from mcsim.scenario.saving import PathLike
from mcsim.storage.folders import as_path
from mcsim.storage.recipe import Recipe, caveats_of
from mcsim.studies.calibrate.fit import Assumed, fitted_from
from mcsim.studies.robustness.findings import Robustness, Study

DEFAULT_POINTS = 2_000
# Unless told, each scenario plays about so many battles, within these bounds for each rule set.
BATTLES, LEAST_TRIALS, MOST_TRIALS = 80_000, 40, 200
# Their studies had 200 rule sets of 200 trials unless told, and drew every value on its own.
INDEPENDENT_RELEASES, THEIR_DEFAULT = ("0.1.0", "0.2.0", "0.3.0"), 200
LARGEST_THRESHOLD = 1e9


def _measured(frames: Sequence[pd.DataFrame], metric: str, trials: int) -> pd.DataFrame:
    """From a frame of each scenario, a row per point: its estimate, and what `Outcomes` needs."""
    # A label that none of these points can reach is never seen.
    samples = [samples_of(one).get(metric, np.zeros(len(one), bool)).reshape(-1, trials) for one in frames]
    if len(samples) == 1:
        table = pd.DataFrame(map(estimate, values := samples[0]), columns=["mean", "low", "high"])
    else:
        values, means = samples[1].astype(float) - samples[0], [one.mean(axis=1) for one in samples]
        rows = (*means, *np.array(list(map(paired, *samples))).T)
        table = pd.DataFrame(np.array(rows).T, columns=["a", "b", "difference", "low", "high"])
    outcomes = Outcomes.of(values)
    return table.assign(noise=outcomes.noise, nonzero=outcomes.nonzero)


def _was_drawn_independently(out: PathLike | None) -> bool:
    """Such a folder opens only if its rule sets are drawn as they were then."""
    with suppress(McsimError):  # Whatever is wrong with the folder is said when it is claimed.
        return out is not None and any(x.played_by in INDEPENDENT_RELEASES for x in recipes_in(as_path(out)))
    return False


def _sampling(points: int | None, trials: int | None, correlation: float, out: PathLike | None) -> Sampling:
    is_old, correlation = _was_drawn_independently(out), number("correlation", correlation, 0, 1)
    usual = THEIR_DEFAULT if is_old else DEFAULT_POINTS
    points = whole_number("points", usual if points is None else points, 3, MOST_POINTS)
    usual = THEIR_DEFAULT if is_old else min(max(BATTLES // points, LEAST_TRIALS), MOST_TRIALS)
    trials = whole_number("trials", usual if trials is None else trials, 2, MOST_POINT_TRIALS)
    return Sampling(points, trials, 0 if is_old else correlation, points if is_old else STRUCTURES)


@recorded
def robustness(
    a: ScenarioLike,
    b: ScenarioLike | None = None,
    *,
    metric: str = DEFAULT_METRIC,
    threshold: float | None = None,
    parameters: str | Iterable[str] | None = None,
    assumptions: Assumed | None = None,
    correlation: float = CORRELATION,
    points: int | None = None,
    trials: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    cluster: Cluster | None = None,
    out: PathLike | None = None,
) -> Robustness:
    """Play scenarios `a` and `b` under many plausible rule sets, and return whether a finding survives.

    The finding is that b minus a, in a `metric`, lies on one side of a `threshold`, which is 0 unless given.
    With `a` alone it is about the metric itself, and a rate's threshold is 0.5. The answer ends in a verdict,
    and tells what drives the result and where it reverses.
    `parameters` limits what is varied, by names or patterns such as "search.*". `assumptions` is what
    `calibrate` returns, or its folder, to draw from. `correlation` is that within a family of ratings.
    `points` is the number of rule sets, 2,000 unless given, and `trials` the battles of each scenario under
    each: 40, or up to 200 for fewer sets. The same `seed` gives the same rule sets and battles.
    `workers` is the number of threads, all cores by default. `cluster` is a Dask scheduler's address, or a
    client, to play on instead. `out` is a folder to save the battles in, where the same call resumes.
    """
    recipes = [Recipe.of(load(scenario), seed) for scenario in ([a] if b is None else [a, b])]
    definitions = [recipe.definition for recipe in recipes]
    sampling = _sampling(points, trials, correlation, out)._replace(fitted=fitted_from(assumptions))
    if threshold is not None:
        threshold = number("threshold", threshold, -LARGEST_THRESHOLD, LARGEST_THRESHOLD)
    check_fits(sampling.trials, sum(map(trial_bytes, definitions)), "Ask for fewer at each point.")
    doubtful = assumptions_of(definitions, parameters).checked()
    firsts = execute(Experiment("compare", [Case(one.name, one, 1) for one in recipes]), workers=workers)
    metric = metric_named(metric, firsts)
    is_rate = firsts[0]._sample(metric).dtype == bool
    if threshold is None:
        threshold = threshold_of(metric, is_rate=is_rate) if b is None else 0.0
    elif is_rate and abs(threshold) > 1:
        raise McsimError(f"{metric} is a share of battles, so give a threshold of {threshold / 100:g}, say.")
    drawn = draw(recipes, doubtful.varied, sampling)
    blocks: list[pd.DataFrame] = []
    arisings = [Arisings(definition) for definition in definitions]

    def take(*frames: pd.DataFrame) -> None:
        blocks.append(_measured(frames, metric, sampling.trials))
        for counted, frame in zip(arisings, frames, strict=True):
            counted.add(frame)

    execute(Experiment("robustness", drawn.sets, take), workers=workers, cluster=cluster, out=out)
    measured = pd.concat(blocks, ignore_index=True).assign(refused=drawn.refused).rename_axis("point")
    warning = margin_warning(recipes) if metric == "margin" else ""
    forced = labelled_notes({one.name: counted.notes for one, counted in zip(recipes, arisings, strict=True)})
    notes = [warning, drawn.calibration, *doubtful.notes, *forced, *caveats_of(recipes)]
    study = Study(
        tuple(recipes), metric, is_rate, threshold, tuple(doubtful.held), tuple(filter(None, notes))
    )
    return Robustness(study, drawn, measured)
