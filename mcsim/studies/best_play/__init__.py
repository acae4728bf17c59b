"""`best_play`: each side's doctrines against each other's, on the same dice."""

from mcsim.execution.cluster import Cluster
from mcsim.execution.experiment import Case, Experiment
from mcsim.execution.rounds import Where
from mcsim.execution.runner import DEFAULT_TRIALS, check_room, checked_trials, execute
from mcsim.library import ScenarioLike, load
from mcsim.results.calls import recorded
from mcsim.results.model import Results
from mcsim.results.saved import INDEX
from mcsim.scenario.arguments import flag
from mcsim.scenario.model import Scenario
from mcsim.scenario.saving import PathLike
from mcsim.storage.folders import as_path, check_free
from mcsim.storage.recipe import Recipe
from mcsim.studies.best_play.arena import playing
from mcsim.studies.best_play.doctrines import (
    BySide,
    Doctrines,
    Lineup,
    Pair,
    doctrines_for,
    pairings,
    with_refusals,
)
from mcsim.studies.best_play.searching import CONTEST, ENDING, Searcher, checked_budget
from mcsim.studies.best_play.solution import BestPlay

STUDY = "best_play"


def _cases(scenario: Scenario, doctrines: BySide, trials: int, seed: int) -> dict[Pair, Case]:
    pairs = pairings(scenario, doctrines).items()
    cases = {pair: Case(" against ".join(pair), Recipe.of(one, seed), trials) for pair, one in pairs}
    check_room(list(cases.values()), "Play fewer.")
    return cases


def _played(cases: dict[Pair, Case], where: Where, out: PathLike | None) -> dict[Pair, Results]:
    played = execute(Experiment(STUDY, list(cases.values())), **where, out=out) if cases else []
    return dict(zip(cases, played, strict=True))


def _listed(
    scenario: Scenario, doctrines: BySide, trials: int, seed: int, where: Where, out: PathLike | None
) -> BestPlay:
    """If the lists leave out refusing battle, it is tried beside the matrix."""
    wider = with_refusals(scenario, doctrines)
    cases = _cases(scenario, wider, trials, seed)
    asked = {
        (a, j): one for (a, j), one in cases.items() if a in doctrines["allies"] and j in doctrines["japan"]
    }
    results = _played(asked, where, out)
    others = _played({pair: one for pair, one in cases.items() if pair not in asked}, where, None)
    return BestPlay(Lineup.of(scenario, wider), results, others)


def _searched(
    scenario: Scenario, searcher: Searcher, trials: int, seed: int, where: Where, out: PathLike | None
) -> BestPlay:
    if out is not None:
        check_free(as_path(out) / INDEX, {"study": STUDY})
    with playing([searcher.arena], "Searching", searcher.part(CONTEST), where):
        contest = searcher.contest()
        while contest.take_turn():
            pass
    doctrines = searcher.grown(contest, searcher.given)
    results = _played(_cases(scenario, doctrines, searcher.trials_for(doctrines, trials), seed), where, out)
    game = BestPlay(Lineup.of(scenario, doctrines), results, hedge=True)
    with playing([searcher.arena], "Testing the mix", searcher.part(ENDING), where):
        return game._after(searcher.outcome(game.doctrines, game.mix, game.battles))


@recorded
def best_play(
    scenario: ScenarioLike,
    *,
    allies: Doctrines = None,
    japan: Doctrines = None,
    search: bool = False,
    budget: int | None = None,
    trials: int = DEFAULT_TRIALS,
    seed: int = 0,
    workers: int | None = None,
    cluster: Cluster | None = None,
    out: PathLike | None = None,
) -> BestPlay:
    """Play every pair of doctrines in a `scenario`, and return the matrix and how each side should choose.

    `allies` and `japan` are a side's doctrines, as a list or a mapping from labels: by default, its own and
    its presets. Each is "default", a preset's name, or the side's own values in a mapping or a file.
    With `search`, both lists grow until neither side finds a clear gain, or the `budget` of battles is spent.
    `trials` is the number of battles of each pair, or fewer if a budget is short. The same `seed` gives the
    same battles. `workers` is the number of threads, all cores by default. `cluster` is a Dask scheduler's
    address, or a client, to play on instead. `out` is a folder to save the matrix's battles in, where the
    same call resumes.
    """
    scenario, trials, search = load(scenario), checked_trials(trials), flag("search", search)
    budget, where = checked_budget(budget, search), Where(workers=workers, cluster=cluster)
    doctrines = {
        side: doctrines_for(scenario, side, x) for side, x in {"allies": allies, "japan": japan}.items()
    }
    if search:
        return _searched(scenario, Searcher(scenario, doctrines, budget, seed), trials, seed, where, out)
    return _listed(scenario, doctrines, trials, seed, where, out)
