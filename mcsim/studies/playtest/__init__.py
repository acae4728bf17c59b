"""`playtest`: what a designer would learn from a great many evenings of play."""

from mcsim.core.sides import SIDES
from mcsim.execution.cluster import Cluster
from mcsim.execution.experiment import Case, Experiment
from mcsim.execution.rounds import Where
from mcsim.execution.runner import DEFAULT_TRIALS, checked_trials, execute
from mcsim.library import ScenarioLike, load
from mcsim.results.calls import recorded
from mcsim.scenario.model import definition_of
from mcsim.storage.recipe import Recipe
from mcsim.studies.balance.subjects import seed_after
from mcsim.studies.best_play import best_play
from mcsim.studies.best_play.choices import choices_for
from mcsim.studies.best_play.searching import budget_for, checked_budget
from mcsim.studies.best_response import LEAST_BUDGET, best_response
from mcsim.studies.playtest.drama import ROLLOUTS, Drama
from mcsim.studies.playtest.measures import Evidence
from mcsim.studies.playtest.real_battle import real_conduct, real_result
from mcsim.studies.playtest.verdict import Playtest

# Each side's own search has this share of the budget, and a battle is traced for each so many of it.
RESPONSE_SHARE, BUDGET_A_TRACE = 1 / 6, 15_000
LEAST_TRACED, MOST_TRACED = 10, 60


@recorded
def playtest(
    scenario: ScenarioLike,
    *,
    trials: int = DEFAULT_TRIALS,
    budget: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    cluster: Cluster | None = None,
) -> Playtest:
    """Playtest a `scenario`, and return a designer's verdict, which prints, plots and makes a report.

    It covers balance under default and searched play, exploits, how close the battles are and when they are
    decided, lead changes, skill against luck, and whether the real result and conduct would have won.
    `trials` is the number of battles of default play. `budget` is as in `best_play`, and the whole plays
    about half as many again. The same `seed` gives the same verdict. `workers` is the number of threads, all
    cores by default. `cluster` is a Dask scheduler's address, or a client, to play on instead.
    """
    scenario, trials, where = load(scenario), checked_trials(trials), Where(workers=workers, cluster=cluster)
    choices = {side: choices_for(definition_of(scenario), side) for side in SIDES}
    budget, conduct = checked_budget(budget) or budget_for(choices), real_conduct(scenario)
    cases = [Case(one.name, Recipe.of(one, seed), trials) for one in (scenario, *conduct.values())]
    usual, *as_fought = execute(Experiment("playtest", cases), **where)
    game = best_play(scenario, search=True, budget=budget, trials=trials, seed=seed, **where)
    each = max(int(budget * RESPONSE_SHARE), LEAST_BUDGET)
    responses = {
        side: best_response(scenario, side=side, budget=each, seed=seed, **where)
        for side in SIDES
        if choices[side]
    }
    traced = range(min(max(budget // BUDGET_A_TRACE, LEAST_TRACED), MOST_TRACED, trials))
    chances = [
        usual.replay(i).chances(trials=ROLLOUTS, seed=seed_after(seed, i + 1), workers=workers)
        for i in traced
    ]
    played = dict(zip(conduct, as_fought, strict=True))
    return Playtest(Evidence(usual, game, responses, Drama.of(chances), real_result(usual), played))
