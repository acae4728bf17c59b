"""Fit a victory-point table to a target share, and check it on other battles."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from mcsim.analysis.comparison import Comparison, Scenarios
from mcsim.analysis.victory.fit import Balance, Case
from mcsim.analysis.victory.levers import Bounds, levers_from, number
from mcsim.analysis.victory.scoresheet import Scoresheet
from mcsim.analysis.victory.search import Search
from mcsim.analysis.victory.table_file import check_table_file
from mcsim.errors import McsimError
from mcsim.library import load, load_all
from mcsim.results.folders import PathLike
from mcsim.results.model import Results, conditions_of, parts_of, recipe_of
from mcsim.results.recipe import MAX_SEED, Recipe
from mcsim.runner import DEFAULT_TRIALS, checked_trials, checked_workers, play

Subject = Results | Comparison | Iterable[Results] | Mapping[str, Results] | Scenarios
HANDICAP = "vp.handicap.japan"
TOLERANCE = 0.01
MOST_CHECKED = 100_000


def _labelled(subject: Any, seed: int) -> dict[str, Results | Recipe]:
    """Results as they are, and scenarios ready to play."""
    subject = subject.results if isinstance(subject, Comparison) else subject
    if isinstance(subject, Mapping):
        return {
            str(label): one if isinstance(one, Results) else Recipe.of(load(one), seed)
            for label, one in subject.items()
        }
    labelled: dict[str, Results | Recipe] = {}
    for given in subject if isinstance(subject, Iterable) and not isinstance(subject, str) else [subject]:
        members = [given] if isinstance(given, Results) else [Recipe.of(s, seed) for s in load_all(given)]
        for one in members:
            name = _recipe(one).name
            labelled[f"{name} ({len(labelled) + 1})" if name in labelled else name] = one
    return labelled


def _recipe(one: Results | Recipe) -> Recipe:
    return recipe_of(one) if isinstance(one, Results) else one


def _can_be_repeated(results: Results) -> bool:
    try:
        recipe_of(results).playable()
    except McsimError:
        return False
    return not conditions_of(results)


def _fit_and_check(label: str, results: Results, trials: int | None, workers: int) -> tuple[Results, Results]:
    """The battles to fit to, and others to check on: the next seed's or, failing that, every second one."""
    recipe, ledger, conditions = parts_of(results)
    if len(results) and _can_be_repeated(results):
        fresh = replace(recipe, seed=(recipe.seed + 1) % (MAX_SEED + 1))
        return results, play(fresh, trials or min(len(results), MOST_CHECKED), workers)
    if len(results) < 2:
        raise McsimError(f"{label} has too few trials ({len(results)}) to fit a table and check it.")
    fitted, held_back = (Results(recipe, ledger.take(slice(i, None, 2)), conditions) for i in (0, 1))
    return fitted, held_back


def balance(
    results: Subject,
    *,
    target: float = 0.5,
    adjust: str | Iterable[str] = (HANDICAP,),
    step: float | Mapping[str, float] = 1,
    bounds: Bounds | Mapping[str, Bounds] | None = None,
    tolerance: float = TOLERANCE,
    trials: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    out: PathLike | None = None,
) -> Balance:
    """The least change to the `adjust` lines that gives the Allies the `target` share: wins plus half draws.

    Give results or scenarios, one or several: several get one table. `step` and `bounds` are for every line,
    or by line. The fit aims within half the `tolerance`, and is then checked on battles that it has not seen.
    `trials` is the number to play, of a scenario or for the check. `out` is a values file to write.
    """
    target, tolerance = number("target", target, 0, 1), number("tolerance", tolerance, 0, 1)
    subjects = _labelled(results, seed)
    if not subjects:
        raise McsimError("there are no results to balance.")
    recipes = {label: _recipe(one) for label, one in subjects.items()}
    levers = levers_from(adjust, bounds, step, {label: one.definition for label, one in recipes.items()})
    count = checked_trials(DEFAULT_TRIALS if trials is None else trials, [*recipes.values()] * 2)
    workers = checked_workers(workers)
    if out is not None:
        check_table_file(out)
    cases = {}
    for label, one in subjects.items():
        played = one if isinstance(one, Results) else play(one, count, workers)
        fitted, unseen = _fit_and_check(label, played, None if trials is None else count, workers)
        recipe, ledger, _ = parts_of(fitted)
        cases[label] = Case(fitted, unseen, Scoresheet(recipe.definition, ledger, levers))
    search = Search([case.sheet for case in cases.values()], levers, target, tolerance / 2).run()
    fit = Balance(cases, dict(zip(levers, search.best, strict=True)), target, tolerance, search.proven)
    if out is not None:
        fit.save(out)
    return fit
