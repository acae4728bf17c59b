"""`rulebook`: the values that an owner of the game's rulebook could settle, the most influential first."""

import glob
from typing import Any

import pandas as pd

from mcsim.assumptions.ranges import can_matter
from mcsim.execution.cluster import Cluster
from mcsim.library import ScenarioLike, load, rules_of
from mcsim.scenario.definition import Definition
from mcsim.scenario.model import definition_of
from mcsim.scenario.names import split
from mcsim.studies.robustness import robustness
from mcsim.studies.run_many import DEFAULT_SET_TRIALS

DEFAULT_RULE_SETS = 4_000
RULEBOOK_METRIC = "margin"
_EFFECTS = {"effect": "effect", "low": "effect_low", "high": "effect_high", "clear": "clear"}


def _unsettled(definition: Definition) -> list[str]:
    """Base rules and the ratings in play that are assumed or deduced. Doctrine and set-up are not rules."""
    base = {entry.name for entry in rules_of(definition.schema.game).entries}
    return [
        name
        for name, one in definition.values.items()
        if one.basis in ("assumed", "inferred")
        and (name in base or split(name)[0] in ("class", "aircraft"))
        and not name.startswith(("doctrine.", "vp.handicap."))
        and can_matter(name, [definition], RULEBOOK_METRIC)
    ]


def rulebook(
    scenario: ScenarioLike,
    *,
    metric: str = RULEBOOK_METRIC,
    points: int = DEFAULT_RULE_SETS,
    trials: int = DEFAULT_SET_TRIALS,
    seed: int = 0,
    workers: int | None = None,
    cluster: Cluster | None = None,
) -> pd.DataFrame:
    """Return a sheet of each value in a `scenario` that mcsim had to supply for want of the game's rulebook.

    It is indexed by name, with the columns of `Scenario.parameters`, so once exported and corrected it can be
    given to `with_values`. `effect` is how far the `metric` moves from one end of the value's range to the
    other, between `effect_low` and `effect_high`, and `clear` says whether that is more than chance. The
    largest come first, and values with no range last.
    `points` is the number of rule sets played to find that out, and `trials` the battles of each. The same
    `seed` gives the same sheet. `workers` is the number of threads, all cores by default. `cluster` is a Dask
    scheduler's address, or a client, to play on instead.
    """
    scenario = load(scenario)
    values, given = scenario.parameters, definition_of(scenario).values
    values = values[values.index.isin(_unsettled(definition_of(scenario)))]
    ranking = pd.DataFrame(columns=["parameter", *_EFFECTS])
    if ranged := [glob.escape(name) for name in values.index if given[name].low != given[name].high]:
        how: dict[str, Any] = {"points": points, "trials": trials, "seed": seed, "correlation": 0}
        ranking = robustness(
            scenario, metric=metric, parameters=ranged, workers=workers, cluster=cluster, **how
        ).ranking
    effects = ranking.set_index("parameter")[list(_EFFECTS)].rename(columns=_EFFECTS)
    sheet = values.join(effects).astype(dict.fromkeys(effects.columns[:-1], float))
    sheet["clear"] = sheet["clear"].eq(True)
    return sheet.sort_values(["clear", "effect"], key=abs, ascending=False, kind="stable")
