"""Fit a victory-point table to a target share, and check it on other battles."""

from collections.abc import Iterable, Mapping
from typing import Any

import pandas as pd

from mcsim.core.arguments import checked_workers
from mcsim.core.errors import McsimError
from mcsim.execution.runner import DEFAULT_TRIALS, held_trials
from mcsim.library import load, load_all
from mcsim.results.comparison import Comparison
from mcsim.results.model import Results, conditions_of, recipe_of
from mcsim.scenario.model import Scenario
from mcsim.storage.folders import PathLike
from mcsim.storage.recipe import Recipe
from mcsim.studies.balance.cases import Played, case_of, first_run
from mcsim.studies.balance.fit import Balance
from mcsim.studies.balance.levers import Bounds, levers_from, number
from mcsim.studies.balance.search import Search
from mcsim.studies.balance.table_file import check_table_file
from mcsim.studies.best_play import best_play
from mcsim.studies.compare import Scenarios
from mcsim.studies.run import run

Subject = Played | Comparison | Iterable[Played] | Mapping[str, Played | Scenario] | Scenarios
HANDICAP = "vp.handicap.japan"
TOLERANCE = 0.01


def _labelled(subject: Any) -> dict[str, Played | Scenario]:
    subject = subject.results if isinstance(subject, Comparison) else subject
    if isinstance(subject, pd.DataFrame):
        raise McsimError("balance takes the results themselves, not their frame.")
    if isinstance(subject, Mapping):
        return {str(label): one if isinstance(one, Played) else load(one) for label, one in subject.items()}
    labelled: dict[str, Played | Scenario] = {}
    for given in subject if isinstance(subject, Iterable) and not isinstance(subject, str) else [subject]:
        for one in [given] if isinstance(given, Played) else load_all(given):
            name = recipe_of(one).name if isinstance(one, Results) else one.name
            labelled[f"{name} ({len(labelled) + 1})" if name in labelled else name] = one
    return labelled


def _played(one: Played | Scenario, good_play: bool, trials: int, seed: int, workers: int) -> Played:
    if good_play and isinstance(one, Results):
        if conditions_of(one):
            raise McsimError("good play needs new battles, so it cannot keep to trials picked by given().")
        one = one.scenario
    if isinstance(one, Scenario):
        return (best_play if good_play else run)(one, trials=trials, seed=seed, workers=workers)
    return one


def balance(
    results: Subject,
    *,
    target: float = 0.5,
    adjust: str | Iterable[str] = (HANDICAP,),
    step: float | Mapping[str, float] = 1,
    bounds: Bounds | Mapping[str, Bounds] | None = None,
    tolerance: float = TOLERANCE,
    good_play: bool = False,
    trials: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    out: PathLike | None = None,
) -> Balance:
    """The least change to the `adjust` lines that gives the Allies the `target` share: wins plus half draws.

    Give results or scenarios, one or several: several get one table. `step` and `bounds` are for every line,
    or by line. The fit aims within half the `tolerance`, and is then checked on battles that it has not seen.
    With `good_play`, or given what `best_play` returns, the share is that when both sides play their best.
    `trials` is the number to play, of a scenario or for the check. `out` is a values file to write.
    """
    target, tolerance = number("target", target, 0, 1), number("tolerance", tolerance, 0, 1)
    subjects = _labelled(results)
    if not subjects:
        raise McsimError("there are no results to balance.")
    recipes = {
        label: Recipe.of(one, seed) if isinstance(one, Scenario) else recipe_of(first_run(one))
        for label, one in subjects.items()
    }
    levers = levers_from(adjust, bounds, step, {label: one.definition for label, one in recipes.items()})
    count = held_trials(DEFAULT_TRIALS if trials is None else trials, [*recipes.values()] * 2)
    workers = checked_workers(workers)
    if out is not None:
        check_table_file(out)
    cases = {}
    for label, one in subjects.items():
        played = _played(one, good_play, count, seed, workers)
        cases[label] = case_of(label, played, levers, None if trials is None else count, workers)
    search = Search([case.sheet for case in cases.values()], levers, target, tolerance / 2).run()
    fit = Balance(cases, dict(zip(levers, search.best, strict=True)), target, tolerance, search.proven)
    if out is not None:
        fit.save(out)
    return fit
