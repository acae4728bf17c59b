"""What a table is fitted to and checked on: one run's battles, or those of every pair of doctrines."""

from dataclasses import replace
from typing import NamedTuple

from mcsim.core.arguments import MAX_SEED
from mcsim.core.errors import McsimError
from mcsim.execution.runner import held_trials, play
from mcsim.results.intervals import Estimate
from mcsim.results.model import Results, conditions_of, parts_of, recipe_of
from mcsim.results.shares import scores_of, share_of
from mcsim.studies.balance.levers import Lever
from mcsim.studies.balance.scoresheet import MatrixSheet, Scoresheet, Sheet
from mcsim.studies.best_play.solution import BestPlay

Played = Results | BestPlay
MOST_CHECKED = 100_000


class Case(NamedTuple):
    fitted: Played
    unseen: Played
    sheet: Sheet


def first_run(played: Played) -> Results:
    return played if isinstance(played, Results) else next(iter(played.results.values()))


def measured(played: Played) -> Estimate:
    """The Allies' share, under good play where there is a choice."""
    if isinstance(played, Results):
        return share_of(scores_of(played))
    return Estimate(played.value, played.low, played.high)


def _can_be_repeated(results: Results) -> bool:
    try:
        recipe_of(results).playable()
    except McsimError:
        return False
    return not conditions_of(results)


def _on_next_seed(results: Results, trials: int, workers: int) -> Results:
    return play(replace(recipe_of(results), seed=(results.seed + 1) % (MAX_SEED + 1)), trials, workers)


def _scoresheet(results: Results, levers: list[Lever]) -> Scoresheet:
    recipe, ledger, _ = parts_of(results)
    return Scoresheet(recipe.definition, ledger, levers)


def case_of(label: str, played: Played, levers: list[Lever], trials: int | None, workers: int) -> Case:
    """The check is on the next seed's battles or, if they cannot be played, on every second one of these."""
    trials = trials or min(len(first_run(played)), MOST_CHECKED)
    if isinstance(played, BestPlay):
        runs, matrix = played.results, played.matrix
        held_trials(trials, [recipe_of(one) for one in runs.values()])
        fresh = BestPlay(
            played.name, {pair: _on_next_seed(one, trials, workers) for pair, one in runs.items()}
        )
        grid = [[_scoresheet(runs[row, column], levers) for column in matrix.columns] for row in matrix.index]
        return Case(played, fresh, MatrixSheet(grid))
    if len(played) and _can_be_repeated(played):
        return Case(played, _on_next_seed(played, trials, workers), _scoresheet(played, levers))
    if len(played) < 2:
        raise McsimError(f"{label} has too few trials ({len(played)}) to fit a table and check it.")
    recipe, ledger, conditions = parts_of(played)
    fitted, held_back = (Results(recipe, ledger.take(slice(i, None, 2)), conditions) for i in (0, 1))
    return Case(fitted, held_back, _scoresheet(fitted, levers))
