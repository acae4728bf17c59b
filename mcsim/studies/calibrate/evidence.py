"""Playing several real battles under the same rule sets, and matching each to its record."""

from collections.abc import Callable, Iterable, Mapping
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from mcsim.assumptions.drawing import MOST_POINT_TRIALS, MOST_POINTS, Drawn, Sampling, draw
from mcsim.assumptions.ranges import assumptions_across, can_matter
from mcsim.core.errors import McsimError, fold, unknown, whole_number
from mcsim.display.wording import listed
from mcsim.execution.experiment import Case, Experiment
from mcsim.execution.rounds import Where
from mcsim.execution.runner import execute
from mcsim.library import Scenarios, labelled, with_history
from mcsim.results.calls import Call, by_label, kept
from mcsim.results.memory import check_fits
from mcsim.results.metrics import names_in
from mcsim.results.model import Results
from mcsim.results.records import Games, Records, as_numbers, games_in
from mcsim.scenario.arguments import number, several
from mcsim.scenario.model import Scenario
from mcsim.storage.recipe import Recipe, caveats_of
from mcsim.studies.calibrate.matching import CUTOFF, Allowance, Match
from mcsim.studies.history.record import actual_of

DEFAULT_POINTS, LEAST_POINTS = 4_000, 10
LEAST_TRIALS, MOST_TRIALS = 20, 100
# Both are assumed. Counts of aircraft lost differ by a tenth or more from source to source. A table game is
# the very thing that is modelled, and differs only in its play.
FOR_HISTORY, FOR_GAMES = Allowance(source=0.1, model=0.3), Allowance(source=0, model=0.1)
LARGEST_ALLOWANCE = 10
BYTES_A_FACT = 32
Patterns = str | Iterable[str] | None


class Design(NamedTuple):
    """The arguments that `calibrate` and `validate` share."""

    parameters: Patterns
    facts: Patterns
    source_error: float | None
    model_error: float | None
    correlation: float
    points: int
    trials: int | None
    seed: int

    @classmethod
    def of(cls, parameters: Patterns, facts: Patterns, *rest: Any) -> "Design":
        """Patterns are read more than once, so they are listed."""
        return cls(*(x if x is None else names_in(x) for x in (parameters, facts)), *rest)  # type: ignore[arg-type]


class Evidence(NamedTuple):
    """`matches` are in the order of the `recipes`. `record` says in words what they are matched to."""

    recipes: dict[str, Recipe]
    drawn: Drawn
    matches: list[Match]
    allowance: Allowance
    record: str
    notes: list[str]
    call: Call

    @property
    def method(self) -> str:
        return (
            f"{self.drawn.method} A rule set was ruled out if its mean missed any recorded fact by more than "
            f"{CUTOFF} standard deviations, and the rest were weighted by a Gaussian likelihood. The "
            f"standard deviations cover the dice, with an assumed allowance of {self.allowance.words}. A "
            "fact that hardly any set came near had no say."
        )


def real_battles(scenarios: Scenarios) -> dict[str, Scenario]:
    """The name of a game or a family stands for those of its scenarios that have a history."""
    if isinstance(scenarios, Mapping):
        return labelled(scenarios)
    return labelled(
        [x for one in several(scenarios) for x in (with_history(one) if isinstance(one, str) else [one])]
    )


def _recipes(scenarios: Mapping[str, Scenario], seed: int) -> dict[str, Recipe]:
    if not scenarios:
        raise McsimError("there are no scenarios to calibrate.")
    if len(games := sorted({one.game for one in scenarios.values()})) > 1:
        raise McsimError(f"{listed(games)} have different rules, so calibrate one game at a time.")
    return {label: Recipe.of(one, seed) for label, one in scenarios.items()}


def _histories(runs: Mapping[str, Results]) -> dict[str, pd.DataFrame]:
    """By scenario, its record as one game."""
    battles: dict[str, str] = {}
    for label, results in runs.items():
        if not (history := results._recipe.definition.history):
            raise McsimError(f"{label} has no history to fit. Name a real battle, or give your own records.")
        if (first := battles.setdefault(history.battle, label)) != label:
            raise McsimError(f"{first} and {label} are the same real battle, whose record would count twice.")
    return {label: pd.DataFrame([actual_of(results, None).outcome]) for label, results in runs.items()}


def _narrowed(games: Mapping[str, pd.DataFrame], patterns: Patterns) -> dict[str, pd.DataFrame]:
    known, wanted = list(dict.fromkeys(name for one in games.values() for name in one)), set[str]()
    for pattern in names_in("*" if patterns is None else patterns):
        if not (found := [name for name in known if fnmatchcase(name, fold(pattern))]):
            raise McsimError(unknown("recorded fact", pattern, known))
        wanted.update(found)
    narrowed = {label: one[[name for name in one if name in wanted]] for label, one in games.items()}
    if empty := [label for label, one in narrowed.items() if one.empty]:
        raise McsimError(f"{listed(empty)} would have no recorded fact left. Widen facts, or leave it out.")
    return narrowed


def _allowance(design: Design, usual: Allowance) -> Allowance:
    given = {"source_error": design.source_error, "model_error": design.model_error}
    pairs = zip(given.items(), usual, strict=True)
    return Allowance(
        *(one if x is None else number(name, x, 0, LARGEST_ALLOWANCE) for (name, x), one in pairs)
    )


def _call(function: str, recipes: Mapping[str, Recipe], games: Games | None, design: Design) -> Call:
    given = {name: kept(value) for name, value in design._asdict().items() if value is not None}
    records = {"records": games.plain} if games else {}
    return Call(
        {"calibrate": "calibration"}.get(function, "study"), function, (by_label(recipes),), records | given
    )


def gather(
    function: str,
    scenarios: Mapping[str, Scenario],
    records: Records | None,
    design: Design,
    where: Where,
    check: Callable[[Call], object] = lambda _: None,
) -> Evidence:
    """For the public `function` of that name. `check` may refuse its call before the battles are played."""
    recipes = _recipes(scenarios, design.seed)
    allowance = _allowance(design, FOR_HISTORY if records is None else FOR_GAMES)
    points = whole_number("points", design.points, LEAST_POINTS, MOST_POINTS)
    correlation = number("correlation", design.correlation, 0, 1)
    firsts = execute(
        Experiment("compare", [Case(x, one, 1) for x, one in recipes.items()]), workers=where["workers"]
    )
    runs = dict(zip(recipes, firsts, strict=True))
    read = None if records is None else games_in(records, runs)
    games = _narrowed(read.by_label if read else _histories(runs), design.facts)
    check(call := _call(function, recipes, read, design))
    likes = {label: runs[label]._empty_frame[list(one)] for label, one in games.items()}
    real = {label: as_numbers(one, likes[label]) for label, one in games.items()}
    usual = min(max(2 * max(map(len, games.values())), LEAST_TRIALS), MOST_TRIALS)
    trials = whole_number("trials", usual if design.trials is None else design.trials, 2, MOST_POINT_TRIALS)
    facts = [metric for one in real.values() for metric in one]
    check_fits(points * trials, BYTES_A_FACT * len(facts), "Ask for fewer points or trials.")

    definitions = [one.definition for one in recipes.values()]
    doubtful = assumptions_across(definitions, design.parameters)
    varied = [
        x
        for x in doubtful.varied
        if design.parameters or any(can_matter(x.name, definitions, y) for y in facts)
    ]
    drawn = draw(
        list(recipes.values()),
        doubtful._replace(varied=varied).checked().varied,
        Sampling(points, trials, correlation),
    )
    blocks: dict[str, list[Any]] = {label: [] for label in recipes}

    def take(*frames: pd.DataFrame) -> None:
        for (label, like), frame in zip(likes.items(), frames, strict=True):
            # A rule set may lack a column, as when it has no carriers.
            blocks[label].append(
                as_numbers(frame.reindex(columns=like.columns), like).fillna(0).to_numpy(np.float32)
            )

    execute(Experiment("calibrate", drawn.sets, take), **where)
    matches = [
        Match(label, real[label], np.concatenate(own).reshape(points, trials, -1), allowance)
        for label, own in blocks.items()
    ]
    count = sum(map(len, games.values()))
    record = (
        f"{count:,} recorded game{'s' * (count > 1)} of {listed(list(recipes))}"
        if read
        else f"the record of {listed(list(recipes))}"
    )
    notes = [*(read.notes if read else ()), *doubtful.notes, *caveats_of(recipes.values())]
    return Evidence(recipes, drawn, matches, allowance, record, notes, call)
