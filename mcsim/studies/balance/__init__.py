"""Fit a victory-point table, or rules, to a target share, and check the fit on other battles."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import pandas as pd

from mcsim.core.errors import McsimError
from mcsim.execution.cluster import Cluster
from mcsim.execution.experiment import Experiment
from mcsim.execution.rounds import Where
from mcsim.execution.runner import DEFAULT_TRIALS, check_room, checked_trials, execute
from mcsim.library import Scenarios, is_family, load, load_all
from mcsim.outcomes.lines import check_rescorable
from mcsim.results.calls import recorded
from mcsim.results.model import Results
from mcsim.results.saved import INDEX
from mcsim.scenario.arguments import flag, number, several
from mcsim.scenario.model import Scenario
from mcsim.scenario.saving import PathLike
from mcsim.storage.folders import as_path, check_free
from mcsim.storage.values import check_values_file
from mcsim.studies.balance.fit import Balance
from mcsim.studies.balance.fitting import Fitting
from mcsim.studies.balance.levels import BAND, Levels
from mcsim.studies.balance.levers import Bounds, Lever, levers_from
from mcsim.studies.balance.rules import RuleSearch
from mcsim.studies.balance.searched import tested, with_searched_play
from mcsim.studies.balance.subjects import Played, Subject
from mcsim.studies.balance.tables import HANDICAP, Goal
from mcsim.studies.best_play.searching import checked_budget
from mcsim.studies.best_play.solution import BestPlay
from mcsim.studies.compare.comparison import Comparison

Given = Played | Comparison | Iterable[Played] | Mapping[str, Played | Scenario] | Scenarios
STUDY = "balance"
TOLERANCE = 0.01


def _labelled(subject: Any) -> dict[str, Played | Scenario]:
    subject = subject.results if isinstance(subject, Comparison) else subject
    if isinstance(subject, pd.DataFrame):
        raise McsimError("balance takes the results themselves, not their frame.")
    if isinstance(subject, Mapping):
        return {str(label): one if isinstance(one, Played) else load(one) for label, one in subject.items()}
    labelled: dict[str, Played | Scenario] = {}
    for given in several(subject):
        for one in [given] if isinstance(given, Played) else load_all(given):
            name = one._recipe.name if isinstance(one, Results) else one.name
            labelled[f"{name} ({len(labelled) + 1})" if name in labelled else name] = one
    return labelled


def _under_good_play(subject: Subject, trials: int, seed: int) -> Subject:
    """Results of one run bring only their scenario."""
    return subject if subject.lineup else subject.between(subject.doctrines(), trials, seed)


def _settled(
    subjects: Sequence[Subject],
    rules: Sequence[Lever],
    goal: Goal,
    search: bool,
    budget: int | None,
    where: Where,
) -> tuple[Sequence[Subject], RuleSearch | None]:
    """The doctrines and the rules to fit the points to. New rules reward new conduct, so both come twice."""
    found, setting = None, dict[str, float]()
    for _ in range(2 if search and rules else 1):
        if search:
            subjects = with_searched_play(subjects, setting, goal, budget, where)
        if rules:
            found = RuleSearch(subjects, rules, goal, where).run()
            setting = found.best
    return [one.under(setting) for one in subjects], found


@recorded
def balance(
    results: Given,
    *,
    target: float = 0.5,
    adjust: str | Iterable[str] = (HANDICAP,),
    step: float | Mapping[str, float] = 1,
    bounds: Bounds | Mapping[str, Bounds] | None = None,
    tolerance: float = TOLERANCE,
    levels: Mapping[str, float] | None = None,
    handicaps: bool | None = None,
    good_play: bool = False,
    search: bool = False,
    budget: int | None = None,
    trials: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    out: PathLike | None = None,
    cluster: Cluster | None = None,
    battles: PathLike | None = None,
) -> Balance:
    """Find the least change to the points or rules that gives the Allies a share, and return that table.

    `results` are results or scenarios, one or several: several get one table. With `handicaps`, which is
    usual for a family's name, each also gets a handicap of its own.
    `target` is the Allies' share, wins plus half the draws. The fit aims within half the `tolerance`, and is
    then checked on battles that it has not seen. `levels` is the share of battles wanted at victory levels.
    With `good_play`, or given what `best_play` returns, the share is that when both sides play their best.
    With `search`, their doctrines are searched for as the table changes, within each scenario's `budget`.
    `adjust` names the numbers or on/off values that may change. `step` and `bounds` are for all, or by name.
    `trials` is the number of battles to play, of a scenario or for the check, and `seed` is for scenarios.
    `workers` is the number of threads, all cores by default. `cluster` is a Dask scheduler's address, or a
    client, to play on instead. `battles` is a folder to save the final battles in, and resume from.
    `out` is a values file to write the table to.
    """
    target, tolerance = number("target", target, 0, 1), number("tolerance", tolerance, 0, 1)
    given, where = _labelled(results), Where(workers=workers, cluster=cluster)
    if not given:
        raise McsimError("there are no results to balance.")
    earlier = [one._outcome.budget for one in given.values() if isinstance(one, BestPlay) and one._outcome]
    search = flag("search", search) or bool(earlier)
    budget = checked_budget(budget, search) or max(earlier, default=None)
    handicaps = is_family(results) if handicaps is None else flag("handicaps", handicaps)
    trials = None if trials is None else checked_trials(trials)
    subjects = [Subject.of(label, one, trials, seed) for label, one in given.items()]
    if flag("good_play", good_play) or search:
        subjects = [_under_good_play(one, trials or DEFAULT_TRIALS, seed) for one in subjects]
    definitions = {one.label: one.first.definition for one in subjects}
    for definition in definitions.values():
        check_rescorable(definition)
    levers = levers_from(adjust, bounds, step, definitions, handicaps)
    rules, lines = [one for one in levers if one.is_rule], [one for one in levers if not one.is_rule]
    for subject in subjects if rules else ():
        subject.scenario("changing a rule")
    spread = None if levels is None else Levels(levels, definitions)
    if spread and any(one.name == BAND for one in lines):
        raise McsimError(f"levels sets {BAND}, so leave it out of the lines to adjust.")
    own = [one for one in lines if one.name == HANDICAP] or levers_from(HANDICAP, None, 1, definitions)
    goal = Goal(target, tolerance, lines, own[0] if handicaps else None)
    if out is not None:
        check_values_file(out)
    if battles is not None:
        check_free(as_path(battles) / INDEX, {"study": STUDY})
    if not search:
        check_room([run for one in subjects for run in (*one.to_fit, *one.to_check)], "Play fewer.")
    settled, rule_search = _settled(subjects, rules, goal, search, budget, where)
    needed = [run for one in settled for run in (*one.to_fit, *one.to_check)]
    runs = iter(execute(Experiment(STUDY, needed), **where, out=battles))
    fitting = Fitting({one.label: one.case(runs) for one in settled}, goal, rule_search, spread)
    if search:
        fitting.test(lambda game: tested(game, budget, where))
    fit = Balance(fitting, levers)
    if out is not None and fit.values:
        fit.save(out)
    return fit
