"""Arguments that name either saved results or a scenario to play."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

from typer import Argument, Option

from mcsim.cli.options import changed, chosen, settings
from mcsim.core.errors import McsimError
from mcsim.library import load
from mcsim.results.comparison import Comparison, read_results
from mcsim.results.model import Results, recipe_of
from mcsim.results.saved import is_saved
from mcsim.scenario.model import Scenario
from mcsim.studies.run import run

T = TypeVar("T")
Source = Annotated[str, Argument(metavar="SCENARIO", help="A scenario, or a folder of saved results.")]
Sources = Annotated[
    list[str], Argument(metavar="SOURCE...", help="A folder of saved results, or a scenario to play.")
]
SourceSeed = Annotated[int | None, Option("--seed", help="The seed for scenarios. 0 by default.")]


def rescored(results: Results, sets: Sequence[str] | None, files: Sequence[Path] | None) -> Results:
    """Apply each `--values`, then each `--set`."""
    for file in files or ():
        results = results.rescore(file)
    return results.rescore(settings(sets)) if sets else results


def saved_run(folder: str) -> Results:
    results = read_results(folder)
    if isinstance(results, Comparison):
        raise McsimError(f"{folder} holds a comparison. Name one of the folders inside it.")
    return results


def _saved(folder: str) -> dict[str, Results]:
    saved = read_results(folder)
    return saved.results if isinstance(saved, Comparison) else {recipe_of(saved).name: saved}


def opened(
    names: Sequence[str], sets: Sequence[str] | None, files: Sequence[Path] | None, **playing: int | None
) -> dict[str, Results | Scenario]:
    """Saved results, re-scored, and scenarios, changed, by label. `playing` options need a scenario."""
    found: dict[str, Results | Scenario] = {}
    for name in names:
        members: list[tuple[str, Results | Scenario]]
        if is_saved(Path(name)):
            members = [(label, rescored(one, sets, files)) for label, one in _saved(name).items()]
        else:
            members = [(scenario.name, scenario) for scenario in _scenarios(name, sets, files)]
        for label, one in members:
            found[f"{label} ({len(found) + 1})" if label in found else label] = one
    given = [f"--{option}" for option, value in playing.items() if value is not None]
    if given and all(isinstance(one, Results) for one in found.values()):
        raise McsimError(f"saved results have been played already: leave out {' and '.join(given)}.")
    return found


def _scenarios(name: str, sets: Sequence[str] | None, files: Sequence[Path] | None) -> list[Scenario]:
    try:
        return chosen([name], sets, files)
    except McsimError as error:
        if not str(error).startswith("unknown scenario"):
            raise
        raise McsimError(f"{error} Nor is it a folder of saved results.") from None


def played(source: Results | Scenario, trials: int | None, seed: int | None, workers: int | None) -> Results:
    return (
        source if isinstance(source, Results) else run(source, trials=trials, seed=seed or 0, workers=workers)
    )


def studied(
    study: Callable[[Results], T],
    source: str,
    trials: int | None,
    seed: int | None,
    sets: Sequence[str] | None,
    files: Sequence[Path] | None,
    workers: int | None,
) -> T:
    """A study of saved results, or of a new run of a scenario."""
    if not is_saved(Path(source)):
        scenario = changed(load(source), sets, files)
        study(run(scenario, trials=1, workers=1))  # So that a bad argument is refused before a long run.
        return study(run(scenario, trials=trials, seed=seed or 0, workers=workers))
    if trials is not None or seed is not None or sets or files:
        raise McsimError("saved results have been played: leave out --trials, --seed, --set and --values.")
    return study(saved_run(source))
