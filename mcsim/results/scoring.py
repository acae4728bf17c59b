"""Victory points: a scenario's scoring lines and `vp.*` values, applied to a ledger.

Ships worth the same are counted in integers before anything is multiplied. That is fast, and a trial's
score does not depend on which other trials are scored with it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mcsim.core.ledger import FATES, Ledger
from mcsim.core.sides import SIDES, enemy_of
from mcsim.errors import fold
from mcsim.scenario.applying import apply
from mcsim.scenario.document import Line
from mcsim.scenario.model import Definition, Values, entries_from

Points = NDArray[np.float64]
# Enough for any table, and few enough that 0.1 + 0.2 against 0.3 is a draw.
DECIMALS = 6


def by_column(ledger: Ledger) -> Ledger:
    """The same ledger with each ship's column contiguous, which is how everything here reads it."""
    fates, hits, air_lost = map(np.asfortranarray, (ledger.fates, ledger.hits, ledger.air_lost))
    return replace(ledger, fates=fates, hits=hits, air_lost=air_lost)


def worth(definition: Definition, line: str, *narrowings: str) -> float:
    """The value of `vp.<line>` under the first narrowing that is set, else bare, else 0."""
    for name in (*(f"vp.{line}.{narrowing}" for narrowing in narrowings), f"vp.{line}"):
        if name in definition.values:
            return float(definition.values[name].value)
    return 0.0


def count_ships(ledger: Ledger, ships: Iterable[int], states: Iterable[str], per: str = "ship") -> Any:
    """How many of these ships ended in one of these states, or how many hits those that did had taken."""
    total: Any = np.zeros(len(ledger), np.int32 if per == "hit" else np.int16)
    codes = {FATES.index(state) for state in states}
    for ship in ships:
        for code in codes:
            matches = ledger.fates[:, ship] == code
            total += matches * ledger.hits[:, ship] if per == "hit" else matches
    return total


def _earner(line: Line, owner: str) -> str:
    return {"enemy": enemy_of(owner), "owner": owner}.get(line.to, line.to)


def _counts(definition: Definition, ledger: Ledger, name: str, side: str) -> Iterator[tuple[float, Any]]:
    """What one line counts for one side, as pairs of a value and a count for each trial."""
    line = definition.scoring[name]
    if line.fact:
        if line.to == side and worth(definition, name):
            yield worth(definition, name), ledger.facts[line.fact]
        return
    units = [(ship.name, ship.type, ship.side) for ship in definition.counters]
    if line.air:
        units = [(group.base, group.type, group.side) for group in definition.groups]
    alike = defaultdict(list)
    for column, (unit, kind, owner) in enumerate(units):
        value = worth(definition, name, unit, f"{kind}.{owner}", kind, owner)
        if value and _earner(line, owner) == side:
            alike[value].append(column)
    for value, columns in sorted(alike.items()):
        if line.air:
            yield value, ledger.air_lost[:, columns].sum(axis=1, dtype=np.int32)
        else:
            yield value, count_ships(ledger, columns, line.ships, line.per)


def line_points(definition: Definition, ledger: Ledger, name: str, side: str) -> Points:
    """What one line earns one side in each trial. A `rounded` line goes to the nearest point, halves up."""
    points = np.zeros(len(ledger))
    for value, count in _counts(definition, ledger, name, side):
        points += value * count
    return np.floor(points.round(DECIMALS) + 0.5) if definition.scoring[name].rounded else points


def victory_points(definition: Definition, ledger: Ledger) -> dict[str, Points]:
    """Each side's total, handicap included."""
    totals = {side: np.full(len(ledger), worth(definition, f"handicap.{side}")) for side in SIDES}
    for side in SIDES:
        for name in definition.scoring:
            totals[side] += line_points(definition, ledger, name, side)
    return {side: total.round(DECIMALS) for side, total in totals.items()}


def with_points(definition: Definition, values: Values) -> Definition:
    """The scenario under another VP table. It asks nothing of the game, so old results re-score too."""
    entries = entries_from(values)
    for entry in entries:
        if fold(entry.name.partition(".")[0]) != "vp":
            problem = "only vp.* values can be re-scored. To change a rule, use with_values and run again."
            raise entry.origin.error(entry.name, problem)
    edits = (*definition.edits, *(f"{entry.name}={entry.cell.value}" for entry in entries))
    return replace(definition, values=apply(definition.values, entries, definition.names()), edits=edits)
