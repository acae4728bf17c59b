"""`compare`: several scenarios played on the same dice."""

from collections.abc import Iterable, Mapping

from mcsim.core.arguments import checked_workers
from mcsim.core.errors import McsimError
from mcsim.execution.cluster import Cluster, on_cluster
from mcsim.execution.runner import checked_trials, play, trials_for
from mcsim.library import ScenarioLike, load, load_all
from mcsim.results import saved
from mcsim.results.comparison import Comparison
from mcsim.scenario.model import Scenario
from mcsim.storage.folders import PathLike, as_path
from mcsim.storage.recipe import Recipe

Scenarios = ScenarioLike | Iterable[ScenarioLike] | Mapping[str, ScenarioLike]


def labelled(scenarios: Scenarios) -> dict[str, Scenario]:
    if isinstance(scenarios, Mapping):
        return {str(label): load(scenario) for label, scenario in scenarios.items()}
    several = scenarios if isinstance(scenarios, Iterable) and not isinstance(scenarios, str) else [scenarios]
    found: dict[str, Scenario] = {}
    for scenario in (member for given in several for member in load_all(given)):
        label, copies = scenario.name, 1
        while label in found:
            copies += 1
            label = f"{scenario.name} ({copies})"
        found[label] = scenario
    return found


def compare(
    scenarios: Scenarios,
    *,
    trials: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    workers: int | None = None,
    out: PathLike | None = None,
    cluster: Cluster | None = None,
) -> Comparison:
    """Play scenarios on the same dice. Give a list, a mapping from labels, or a family's name.

    The other arguments are those of `run`, and apply to each scenario.
    """
    recipes = {label: Recipe.of(scenario, seed) for label, scenario in labelled(scenarios).items()}
    if not recipes:
        raise McsimError("there are no scenarios to compare.")
    trials = checked_trials(trials_for(trials, precision), list(recipes.values()), streamed=out is not None)
    workers = checked_workers(workers)
    with on_cluster(cluster):
        return play_all({label: (recipe, trials) for label, recipe in recipes.items()}, workers, out)


def play_all(runs: Mapping[str, tuple[Recipe, int]], workers: int, out: PathLike | None) -> Comparison:
    """As `compare`, for recipes and their trials that are already checked."""
    if out is None:
        return Comparison({label: play(*run, workers) for label, run in runs.items()})
    with saved.claim(as_path(out), {label: (*run, ()) for label, run in runs.items()}) as folders:
        return Comparison({label: play(*run, workers, folders[label]) for label, run in runs.items()})
