"""Ratings that one hand supplied for a whole navy, and which may therefore all be wrong the same way."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mcsim.assumptions.ranges import Assumption
from mcsim.display.wording import ADJECTIVES
from mcsim.scenario.definition import Definition
from mcsim.scenario.names import split

# Assumed: of a rating's doubt, half is shared with its family. It might be none, or nearly all.
CORRELATION = 0.5
_OWNERS = {"class": "ships", "aircraft": "aircraft"}


class Family(NamedTuple):
    """One rating of all of a side's ships or aircraft. `members` are positions among the assumptions."""

    name: str
    members: list[int]


def families_in(varied: Sequence[Assumption], definitions: Sequence[Definition]) -> list[Family]:
    sides = defaultdict(set)
    for definition in definitions:
        for ship in (*definition.counters, *definition.bases):
            sides["class", ship.ship_class].add(ship.side)
        for group in definition.groups:
            sides["aircraft", group.type].add(group.side)
    members = defaultdict(list)
    for position, one in enumerate(varied):
        table, row, column = split(one.name)
        if one.is_number and len(sides[table, row]) == 1:
            (side,) = sides[table, row]
            members[f"{column} of all {ADJECTIVES[side]} {_OWNERS[table]}"].append(position)
    return [Family(name, own) for name, own in members.items() if len(own) > 1]


def share_errors(
    quantiles: NDArray[Any], families: Sequence[Family], correlation: float, rng: np.random.Generator
) -> None:
    """Correlate each family's columns by a Gaussian copula, which leaves each uniform over its range."""
    from scipy.special import ndtr, ndtri

    for _, members in families if correlation else ():
        common, own = rng.standard_normal((len(quantiles), 1)), ndtri(quantiles[:, members])
        quantiles[:, members] = ndtr(correlation**0.5 * common + (1 - correlation) ** 0.5 * own)
