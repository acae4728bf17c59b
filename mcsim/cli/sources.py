"""Arguments that name either saved results or a scenario to play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, TypeVar

from typer import Argument, Option

from mcsim.cli.options import Count, Edits, Workers
from mcsim.core.errors import McsimError
from mcsim.results.model import Results
from mcsim.results.replay import Replay
from mcsim.results.saved import is_saved
from mcsim.scenario.model import Scenario
from mcsim.storage.recipe import Recipe
from mcsim.studies.compare.comparison import Comparison
from mcsim.studies.read_results import read_runs
from mcsim.studies.run import run

T = TypeVar("T")
Source = Annotated[str, Argument(metavar="SCENARIO", help="A scenario, or a folder of saved results.")]
Sources = Annotated[
    list[str], Argument(metavar="SOURCE...", help="A folder of saved results, or a scenario to play.")
]
SourceSeed = Annotated[int | None, Option("--seed", help="The seed for scenarios. 0 by default.")]
Trial = Annotated[int | None, Argument(metavar="[TRIAL]", help="The trial's number. 0 by default.")]
TrialOption = Annotated[int | None, Option("--trial", help="The same as TRIAL.")]
RunSeed = Annotated[int | None, Option("--seed", help="The seed of the run that it was in. 0 by default.")]


def saved_run(folder: str) -> Results:
    results = read_runs(folder)
    if isinstance(results, Comparison):
        raise McsimError(f"{folder} holds a comparison. Name one of the folders inside it.")
    return results


def _saved(folder: str) -> dict[str, Results]:
    saved = read_runs(folder)
    return saved.results if isinstance(saved, Comparison) else {saved._recipe.name: saved}


@dataclass(frozen=True)
class Fresh:
    """How to play a source that is a scenario."""

    trials: Count = None
    seed: SourceSeed = None
    workers: Workers = None

    def played(self, source: Results | Scenario) -> Results:
        if isinstance(source, Results):
            return source
        return run(source, trials=self.trials, seed=self.seed or 0, workers=self.workers)


@dataclass(frozen=True)
class Which:
    """Which one battle of a source is meant."""

    trial: TrialOption = None
    seed: RunSeed = None

    def replay(self, source: str, number: int | None, edits: Edits) -> Replay:
        if None not in (number, self.trial) and number != self.trial:
            raise McsimError(f"name one trial, not both {number} and {self.trial}.")
        if not is_saved(source):
            return Replay(Recipe.of(edits.made_to(source), self.seed or 0), number or self.trial or 0)
        if self.seed is not None or edits:
            raise McsimError(
                "saved results have their own seed and values: leave out --seed, --set and --values."
            )
        return saved_run(source).replay(number or self.trial or 0)


def opened(names: Sequence[str], edits: Edits, **playing: int | None) -> dict[str, Results | Scenario]:
    """Saved results, re-scored, and scenarios, changed, by label. `playing` options need a scenario."""
    found: dict[str, Results | Scenario] = {}
    for name in names:
        members: list[tuple[str, Results | Scenario]]
        if is_saved(name):
            members = [(label, edits.rescored(one)) for label, one in _saved(name).items()]
        else:
            members = [(scenario.name, scenario) for scenario in _scenarios(name, edits)]
        for label, one in members:
            found[f"{label} ({len(found) + 1})" if label in found else label] = one
    given = [f"--{option}" for option, value in playing.items() if value is not None]
    if given and all(isinstance(one, Results) for one in found.values()):
        raise McsimError(f"saved results have been played already: leave out {' and '.join(given)}.")
    return found


def _scenarios(name: str, edits: Edits) -> list[Scenario]:
    try:
        return edits.chosen(name)
    except McsimError as error:
        if not str(error).startswith("unknown scenario"):
            raise
        raise McsimError(f"{error} Nor is it a folder of saved results.") from None


def studied(study: Callable[[Results], T], source: str, fresh: Fresh, edits: Edits, least: int = 1) -> T:
    """A study of saved results, or of a new run of a scenario. It needs at `least` so many trials."""
    if not is_saved(source):
        scenario = edits.made_to(source)
        study(run(scenario, trials=least, workers=1))  # A bad argument is refused before a long run.
        return study(fresh.played(scenario))
    if fresh.trials is not None or fresh.seed is not None or edits:
        raise McsimError("saved results have been played: leave out --trials, --seed, --set and --values.")
    return study(saved_run(source))
