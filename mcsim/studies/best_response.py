"""`best_response`: the best that one side can do against an enemy who does not change his ways."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from mcsim.core.errors import McsimError, find, whole_number
from mcsim.core.ledger import Ledger
from mcsim.core.sides import SIDES, enemy_of
from mcsim.display.content import Content, Grid, verbatim
from mcsim.display.text import with_error
from mcsim.display.wording import SIDE_NAMES, capital, written
from mcsim.execution.cluster import Cluster
from mcsim.execution.rounds import Where
from mcsim.library import ScenarioLike, load
from mcsim.plots import Axes
from mcsim.results.calls import recorded
from mcsim.results.dossier import Dossier, Reportable, one_figure
from mcsim.results.intervals import Estimate, estimate, paired
from mcsim.results.metrics import samples_of
from mcsim.scenario.arguments import flag
from mcsim.scenario.model import Scenario
from mcsim.scenario.saving import PathLike
from mcsim.storage.recipe import Recipe
from mcsim.storage.values import write_values
from mcsim.studies.best_play.aims import Aim
from mcsim.studies.best_play.arena import Arena, Mix, playing
from mcsim.studies.best_play.choices import change_words
from mcsim.studies.best_play.credit import MOST_NAMED, Credit, by_worth, credit_for, pruned
from mcsim.studies.best_play.doctrines import (
    DEFAULT,
    Doctrine,
    check_searchable,
    doctrines_for,
    plans_of,
    refusals,
    values_of,
)
from mcsim.studies.best_play.matrix_game import share_of
from mcsim.studies.best_play.replies import reply_to
from mcsim.studies.best_play.searching import MOST_BUDGET
from mcsim.studies.best_play.solution import BestPlay
from mcsim.studies.run import run

USUAL_BUDGET, LEAST_BUDGET = 200_000, 2_000
# Shares of the budget.
SEARCH, ORDERING, PRUNING, CREDIT, TEST = 0.68, 0.06, 0.07, 0.08, 0.11
LOWER_BOUND = "A search finds good plans, not certainly the best: a player may gain more."


class Response(Reportable):
    """Get one from `mcsim.best_response`. `values` is the plan, for `with_values`: empty if none gains.

    `share` is the side's own wins plus half the draws with it. What was aimed at goes from `before` to
    `after`, which is a `gain` whose 95% interval runs from `low` to `high`. All are measured on fresh dice.
    `changes` lists the plan, the weightiest first, and `battles` counts those played.
    """

    def __init__(
        self, recipe: Recipe, arena: Arena, aim: Aim, enemy: str, credit: Credit, test: Sequence[Ledger]
    ) -> None:
        """`test` has the same battles without the plan and with it."""
        definition, self._recipe, self._aim, self._enemy = arena.definition, recipe, aim, enemy
        before, after = (aim.scores(definition, ledger) for ledger in test)
        gains = bool(credit.plan and after.mean() > before.mean())
        self.side, self.battles, self._choices = aim.side, arena.spent, len(arena.choices[aim.side])
        self._credit, self._trials = credit if gains else Credit({}, {}), len(before)
        self.values: dict[str, Any] = dict(self._credit.plan)
        self.gain, self.low, self.high = paired(before, after) if gains else Estimate(0.0, 0.0, 0.0)
        self.share = float(Aim(aim.side).scores(definition, test[gains]).mean())
        measure = estimate if aim.metric else share_of
        self._ends = [measure(aim.sign * scores) for scores in (before, after if gains else before)]
        self.before, self.after = (end.value for end in self._ends)
        rows = [
            (name, definition.value(name), value, self._credit.gains.get(count))
            for count, (name, value) in enumerate(self.values.items(), 1)
        ]
        columns = ["name", "before", "after", "gain_so_far"]
        self.changes = pd.DataFrame(rows, columns=columns, dtype=object).astype({"gain_so_far": float})

    def _figure(self, found: Estimate, *, signed: bool = False) -> str:
        return with_error(*found, signed=signed, rate=not self._aim.metric)

    @property
    def _verdict(self) -> str:
        side, (before, after) = SIDE_NAMES[self.side], map(self._figure, self._ends)
        what = self._aim.metric or f"the share for {side}"
        if not self._choices:
            return f"There is no choice to make for {side}, so {what} stays at {before}."
        if not self.values:
            return f"No plan was found that does better for {side}, so {what} stays at {before}."
        gain = self._figure(Estimate(self.gain, self.low, self.high), signed=True)
        doubt = "" if self.low > 0 else " That may be only the luck of the dice."
        return f"The best plan found takes {what} from {before} to {after}, a gain of {gain}.{doubt}"

    @property
    def _lesson(self) -> str:
        return self._credit.words(self._recipe.definition) if self.values else ""

    @property
    def notes(self) -> list[str]:
        """The gain, the few changes that earn most of it, and what the rules assume."""
        enemy = capital(f"the enemy keeps to {self._enemy}, and might find an answer.") if self.values else ""
        return list(filter(None, [self._verdict, self._lesson, enemy, LOWER_BOUND, self._recipe.caveat]))

    def save(self, path: PathLike, *, overwrite: bool = False) -> None:
        """Write the plan to `path`, for `--values` and `with_values` to read.

        It is a `.yaml`, `.csv` or `.xlsx` file. One that exists is refused unless `overwrite` is set.
        """
        write_values(
            self.values, f"A plan for {self.side}, by mcsim best-response", path, overwrite=overwrite
        )

    def plot(self, *, ax: "Axes | None" = None) -> Axes:
        """Draw the gain as the changes are made one by one, on `ax` if it is given, and return the axes."""
        from mcsim.plots.victory import gains_so_far

        words = [capital(change_words(self._recipe.definition, *change)) for change in self.values.items()]
        gains = {words[n - 1]: gain for n, gain in self._credit.gains.items() if 0 < n <= MOST_NAMED}
        if len(words) > MOST_NAMED:
            gains[f"All {len(words)} changes"] = self._credit.gains[len(words)]
        title = f"{self._recipe.name}: what each change adds for {SIDE_NAMES[self.side]}"
        return gains_so_far(
            gains, self.side, self._aim.metric, title, [self._verdict, self._recipe.caveat], ax
        )

    def _content(self) -> Content:
        form = "+z.3g" if self._aim.metric else "+z.1%"
        rows = [
            (verbatim(name), written(old), written(new), "" if pd.isna(gain) else format(gain, form))
            for name, old, new, gain in self.changes.itertuples(index=False)
        ]
        heading = (
            f"{self._recipe.name}: the best response for {SIDE_NAMES[self.side]}, seed {self._recipe.seed}"
        )
        legend = (
            f"{self.battles:,} battles searched {self._choices} choices. The gain was then measured on "
            f"{self._trials:,} new trials, and each gain so far, over the default doctrine, on fewer. "
            "A share is wins plus half the draws."
        )
        parts = [Grid(["change", "from", "to", "gain so far"], rows, (1, 2, 3))] if rows else []
        *findings, caveat = self.notes
        return Content(heading, parts=parts, legend=[legend], findings=findings, caveats=[caveat])

    def _dossier(self) -> Dossier:
        figures = [one_figure("gains", "What each change adds", self.plot)] * bool(self.values)
        methods = [
            f"A search of {self.battles:,} battles tried {self._choices} choices open to "
            f"{SIDE_NAMES[self.side]}, while the enemy kept to {self._enemy}. The gain was then measured on "
            f"{self._trials:,} new trials, played with the plan and without it."
        ]
        played = {self._recipe.name: self._recipe}
        return Dossier("a best response", played, figures, {"changes": self.changes}, {}, methods)


def _aim(scenario: Scenario, side: str, metric: str | None, minimise: bool) -> Aim:
    if metric is None:
        if minimise:
            raise McsimError("only a metric can be minimised: name one, such as allies_carriers_lost.")
        return Aim(side)
    known = samples_of(run(scenario, trials=1, workers=1).frame)
    return Aim(side, find("metric", str(metric), known), -1 if minimise else 1)


def _usual(scenario: Scenario, side: str, against: Doctrine | BestPlay) -> tuple[Mapping[str, Mix], str]:
    """How each side plays before the search, and the enemy's way in words."""
    if isinstance(against, BestPlay):
        if against._recipe.definition.roster != Recipe.of(scenario, 0).definition.roster:
            raise McsimError(f"against is the best play of {against.name}, which has other forces.")
        check_searchable(scenario, against.doctrines)
        mixes = {x: Mix.of(own.values(), against.mix[x].to_numpy()) for x, own in against.doctrines.items()}
        return mixes, "its best mix"
    enemy = enemy_of(side)
    plans = plans_of(scenario, {enemy: doctrines_for(scenario, enemy, [against])})
    check_searchable(scenario, plans)
    [(label, plan)] = plans[enemy].items()
    return {side: Mix.only({}), enemy: Mix.only(plan)}, "its usual doctrine" if label == DEFAULT else label


@recorded
def best_response(
    scenario: ScenarioLike,
    *,
    side: str,
    metric: str | None = None,
    minimise: bool = False,
    against: Doctrine | BestPlay = DEFAULT,
    budget: int = USUAL_BUDGET,
    seed: int = 0,
    workers: int | None = None,
    cluster: Cluster | None = None,
) -> Response:
    """Search all that one `side` may choose in a `scenario`, and return the best plan found and its gain.

    It seeks the side's share, or else the most of a `metric` of the summary, or the least with `minimise`.
    `against` is the enemy's doctrine, as `best_play` takes them. It may be what `best_play` returns: the
    enemy then plays its best mix, and the gain is over the side's own.
    `budget` is the most battles to play. The same `seed` gives the same plan. `workers` is the number of
    threads, all cores by default. `cluster` is a Dask scheduler's address, or a client, to play on instead.
    """
    scenario, side = load(scenario), find("side", str(side), SIDES)
    budget = whole_number("budget", budget, LEAST_BUDGET, MOST_BUDGET)
    aim, recipe = _aim(scenario, side, metric, flag("minimise", minimise)), Recipe.of(scenario, seed)
    mixes, words = _usual(scenario, side, against)
    own, enemy = mixes[side], mixes[enemy_of(side)]
    known = [*own.plans, *(values_of(scenario, name) for name in refusals(scenario, side))]
    arena = Arena(scenario, [*known, *enemy.plans], seed)
    with playing([arena], "Searching", budget, Where(workers=workers, cluster=cluster)):
        credit = Credit({}, {})
        if arena.choices[side]:
            found = reply_to(arena, aim, enemy, known, int(budget * SEARCH))
            found = by_worth(arena, aim, enemy, found, int(budget * ORDERING))
            found = pruned(arena, aim, enemy, found, int(budget * PRUNING))
            credit = credit_for(arena, aim, enemy, found, int(budget * CREDIT))
        test = arena.race([own, Mix.only(credit.plan)], int(budget * TEST) // 2, enemy)
    return Response(recipe, arena, aim, words, credit, test)
