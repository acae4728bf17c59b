"""Whether the real battle's result, and its commanders' conduct, would have won the game."""

from typing import Any, NamedTuple

import numpy as np

from mcsim.core.ledger import FATES, Fate, Ledger
from mcsim.core.sides import SIDES
from mcsim.outcomes.columns import losses_in
from mcsim.outcomes.frame import frame_of
from mcsim.outcomes.scoring import Points
from mcsim.results.model import Results
from mcsim.scenario.document import Actual
from mcsim.scenario.model import Scenario, tried_with
from mcsim.studies.best_play.doctrines import is_own, values_of
from mcsim.studies.history.record import actual_of

AS_FOUGHT, BOTH = "as-fought", "both"


class RealResult(NamedTuple):
    winner: str
    allies_vp: float
    japan_vp: float


def _counted_by(results: Results, actual: Actual) -> list[tuple[Points, Points, float]]:
    """For each recorded loss, the narrowest first: what each ship and air group adds to it, and its total."""
    definition, ledger = results._recipe.definition, results._ledger
    ships, groups = ledger.fates.shape[1], ledger.air_lost.shape[1]
    each: Any = np.eye(ships + groups, dtype=np.int8)
    fates = each[:, :ships] * np.int8(Fate.SUNK)
    weights = losses_in(definition, Ledger(np.arange(len(each)), fates, fates, each[:, ships:]))
    # Which ships a game's own fact counts can only be learnt from its battles.
    for name in (
        name for name in actual.outcome if name in ledger.facts and name.endswith(("_lost", "_sunk"))
    ):
        learnt = np.linalg.lstsq(1.0 * (ledger.fates == Fate.SUNK), ledger.facts[name], rcond=None)[0]
        weights[name] = np.pad(learnt.round().clip(0), (0, groups))
    names = sorted(
        (name for name in actual.outcome if name in weights), key=lambda x: np.count_nonzero(weights[x])
    )
    return [(weights[name][:ships], weights[name][ships:], float(actual.outcome[name])) for name in names]


def _as_recorded(results: Results, actual: Actual) -> Ledger:
    """A battle in which only what is recorded happened. Unnamed losses fall where they most often do."""
    played, names = results._ledger, [ship.name for ship in results._recipe.definition.counters]
    fates: Any = np.array([FATES.index(actual.fates.get(name, "unharmed")) for name in names], np.int8)
    ships_open, air_open = ~np.isin(names, list(actual.fates)), played.air_lost.mean(axis=0) + 1e-9
    air, likeliest = (
        np.zeros(len(air_open)),
        np.argsort(-(played.fates == Fate.SUNK).mean(axis=0), kind="stable"),
    )
    for by_ship, by_group, total in _counted_by(results, actual):
        for ship in likeliest:
            if ships_open[ship] and 0 < by_ship[ship] <= total - by_ship @ (fates == Fate.SUNK):
                fates[ship] = Fate.SUNK
        if usual := by_group @ air_open:
            air += (by_group > 0) * air_open * max(total - by_group @ air, 0) / usual
        ships_open, air_open = ships_open & (by_ship == 0), air_open * (by_group == 0)
    alike = played.fates == fates
    hits = ((played.hits * alike).sum(axis=0) / alike.sum(axis=0).clip(1)).round().astype(np.int8)
    units = np.diff(air.cumsum().round(), prepend=0).astype(np.int16)

    def fact(name: str) -> Any:
        value: Any = actual.outcome.get(name, 0)
        code = played.labels[name].index(value) if isinstance(value, str) else value
        return np.array([code], played.facts[name].dtype)

    facts = {name: fact(name) for name in played.facts}
    return Ledger(played.trial[:1], fates[None], hits[None], units[None], facts, played.labels)


def real_result(results: Results) -> RealResult | None:
    """The record, scored by the scenario's own table."""
    definition = results._recipe.definition
    if definition.history is None:
        return None
    frame = frame_of(definition, _as_recorded(results, actual_of(results, None)))
    return RealResult(*(frame[name].item() for name in RealResult._fields))


def real_conduct(scenario: Scenario) -> dict[str, Scenario]:
    """By side, the scenario with only that side's doctrine as fought. Under "both" is the whole option."""
    if AS_FOUGHT not in scenario.options or not (values := values_of(scenario, AS_FOUGHT)):
        return {}
    own = {side: {name: x for name, x in values.items() if is_own(scenario, side, name)} for side in SIDES}
    alone = {side: tried_with(scenario, plan) for side, plan in own.items() if plan}
    return {**alone, BOTH: scenario.with_options(AS_FOUGHT)}
