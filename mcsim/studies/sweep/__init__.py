"""`sweep`: every combination of some factors' levels, on the same dice."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from mcsim.display.wording import written
from mcsim.execution.cluster import Cluster
from mcsim.execution.experiment import Case, Experiment
from mcsim.execution.runner import DEFAULT_TRIALS, checked_trials, execute
from mcsim.library import Scenarios, load
from mcsim.results.calls import recorded
from mcsim.results.model import metric_named
from mcsim.scenario.saving import PathLike
from mcsim.storage.recipe import Recipe
from mcsim.studies.batch import Prepare
from mcsim.studies.compare import compared
from mcsim.studies.sweep.cells import cells_of
from mcsim.studies.sweep.factors import Factors, factors_of
from mcsim.studies.sweep.grid import Sweep


def play_sweep(
    scenario: Scenarios | None,
    given: Factors,
    prepare: Prepare,
    *,
    trials: int,
    seed: int,
    workers: int | None,
    out: PathLike | None,
    cluster: Cluster | None,
    metric: str | None = None,
    check: Callable[[Mapping[str, Sequence[Any]]], object] = lambda _: None,
) -> Sweep:
    """As `sweep`. Before any play, a `metric` to be asked for is checked, and `check` sees the levels."""
    trials = checked_trials(trials, streamed=True)
    bases, factors = factors_of(scenario, given)
    levels = {factor.name: list(factor.levels) for factor in factors}
    check(levels)
    cases, set_by = [], dict[str, str]()
    for labels, cell in cells_of(bases, factors, prepare).items():
        label = ", ".join(f"{one.name}={written(level)}" for one, level in zip(factors, labels, strict=True))
        cases.append(Case(label, Recipe.of(cell.scenario, seed), trials))
        set_by |= cell.set_by
    if metric:
        metric_named(metric, execute(Experiment("run", [replace(cases[0], trials=1)])))
    title = " x ".join(factor.name for factor in factors)
    title += "" if bases in factors else f" in {next(iter(bases.levels.values())).name}"
    return Sweep(levels, compared(cases, workers, cluster, out), title, set_by)


@recorded
def sweep(
    scenario: Scenarios | Factors | None = None,
    factors: Factors | None = None,
    *,
    trials: int = DEFAULT_TRIALS,
    seed: int = 0,
    workers: int | None = None,
    out: PathLike | None = None,
    cluster: Cluster | None = None,
) -> Sweep:
    """Play every combination of some factors' levels on the same dice, and return the grid and its effects.

    `scenario` is where each cell starts. Several are one more factor; if a factor has them, leave it out.
    `factors` gives the levels by name: `{"invasion.defense": [12, 16, 20], "zuikaku": [False, True]}`.
    One named for a parameter takes its values, and one named for an option False and True. Any other takes
    options, dicts of values or None.
    `trials` is the number of battles in each cell. The same `seed` gives the same battles.
    `workers` is the number of threads, all cores by default. `cluster` is a Dask scheduler's address, or a
    client, to play on instead. `out` is a folder to stream the battles to, where the same call resumes.
    """
    if factors is None and isinstance(scenario, Mapping):
        scenario, factors = None, scenario
    given = {} if factors is None else factors
    return play_sweep(
        scenario, given, load, trials=trials, seed=seed, workers=workers, out=out, cluster=cluster
    )
