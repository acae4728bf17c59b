"""`compare`: several scenarios played on the same dice."""

from collections.abc import Sequence

import numpy as np

from mcsim.assumptions.drawing import Fitted
from mcsim.assumptions.ranges import assumptions_of
from mcsim.core.errors import McsimError
from mcsim.execution.cluster import Cluster
from mcsim.execution.experiment import Case, Experiment
from mcsim.execution.runner import checked_trials, execute, trials_for
from mcsim.library import Scenarios, labelled
from mcsim.scenario.saving import PathLike
from mcsim.storage.recipe import Recipe
from mcsim.studies.calibrate.fit import Assumed, fitted_from
from mcsim.studies.compare.comparison import Comparison


def compare(
    scenarios: Scenarios,
    *,
    trials: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    assumptions: bool | Assumed = True,
    workers: int | None = None,
    out: PathLike | None = None,
    cluster: Cluster | None = None,
) -> Comparison:
    """Play scenarios on the same dice, and return a `Comparison` of each with the first.

    `scenarios` is a list, a mapping from labels, or the name of a family such as "midway".
    `trials` is the number of battles of each: 10,000 unless given, or set by `precision`, which is the 95%
    half-width wanted of any rate. The same `seed` gives the same battles, wherever they are played.
    `assumptions` shows each main result's range across plausible rule sets, which are played when it is first
    printed or drawn. It may be False, or what `calibrate` returns, or its folder, to draw them from.
    `workers` is the number of threads, all cores by default. `cluster` is a Dask scheduler's address, or a
    client, to play on instead. `out` is a folder to stream the battles to, where the same call resumes.
    """
    trials = checked_trials(trials_for(trials, precision), streamed=out is not None)
    cases = [Case(label, Recipe.of(one, seed), trials) for label, one in labelled(scenarios).items()]
    if not cases:
        raise McsimError("there are no scenarios to compare.")
    assumed = checked_assumptions(assumptions, [case.recipe for case in cases])
    return Comparison(compared(cases, workers, cluster, out).results, assumptions=assumed, workers=workers)


def checked_assumptions(given: object, recipes: Sequence[Recipe]) -> bool | Fitted:
    if given is None or isinstance(given, bool | np.bool_):
        return bool(given)
    fitted = fitted_from(given)
    assert fitted
    fitted.check_bears_on(recipes, assumptions_of([one.playable()[1] for one in recipes], None).varied)
    return fitted


def compared(
    cases: list[Case], workers: int | None, cluster: Cluster | None, out: PathLike | None
) -> Comparison:
    played = execute(Experiment("compare", cases), workers=workers, cluster=cluster, out=out)
    return Comparison({case.label: results for case, results in zip(cases, played, strict=True)})
