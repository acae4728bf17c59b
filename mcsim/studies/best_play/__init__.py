"""`best_play`: each side's doctrines against each other's, on the same dice."""

from mcsim.core.arguments import checked_workers
from mcsim.execution.runner import DEFAULT_TRIALS, held_trials, play
from mcsim.library import ScenarioLike, load
from mcsim.storage.recipe import Recipe
from mcsim.studies.best_play.doctrines import Doctrines, doctrines_for, following
from mcsim.studies.best_play.solution import BestPlay


def best_play(
    scenario: ScenarioLike,
    *,
    allies: Doctrines = None,
    japan: Doctrines = None,
    trials: int = DEFAULT_TRIALS,
    seed: int = 0,
    workers: int | None = None,
) -> BestPlay:
    """Play `trials` battles of every pair of doctrines, and find how each side should choose among them.

    A side has its default and its presets, unless given a list or a mapping from labels. Each entry is
    "default", a preset's name, or `doctrine.<side>.*` values in a mapping or a file.
    """
    scenario = load(scenario)
    rows, columns = doctrines_for(scenario, "allies", allies), doctrines_for(scenario, "japan", japan)
    recipes = {
        (row, column): Recipe.of(following(scenario, rows[row], columns[column]), seed)
        for row in rows
        for column in columns
    }
    trials, workers = held_trials(trials, list(recipes.values())), checked_workers(workers)
    return BestPlay(scenario.name, {pair: play(recipe, trials, workers) for pair, recipe in recipes.items()})
