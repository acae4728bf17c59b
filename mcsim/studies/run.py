"""`run`: many battles of one scenario."""

from mcsim.core.arguments import checked_workers
from mcsim.execution.cluster import Cluster, on_cluster
from mcsim.execution.runner import checked_trials, play, trials_for
from mcsim.library import ScenarioLike, load
from mcsim.results.model import Results
from mcsim.storage.folders import PathLike, as_path
from mcsim.storage.recipe import Recipe


def run(
    scenario: ScenarioLike,
    *,
    trials: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    workers: int | None = None,
    out: PathLike | None = None,
    cluster: Cluster | None = None,
) -> Results:
    """Play a scenario many times. The results depend on the seed, never on the number of workers.

    `trials` is 10,000 unless given, or set by `precision`: the 95% half-width wanted of any rate.
    `out` is a folder to stream them to. The same call resumes a run that was cut short.
    `cluster` is a Dask scheduler's address, or a client, to play them on.
    """
    recipe, folder = Recipe.of(load(scenario), seed), None if out is None else as_path(out)
    trials = checked_trials(trials_for(trials, precision), [recipe], streamed=folder is not None)
    workers = checked_workers(workers)
    with on_cluster(cluster):
        return play(recipe, trials, workers, folder)
