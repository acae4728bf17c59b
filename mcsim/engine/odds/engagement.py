"""What a game supplies for a question of `mcsim.odds`, and what its questions about air raids share.

The game's module `odds` has `QUESTIONS`: a `Question` under the name of each public function that it answers.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from math import prod
from typing import Any, NamedTuple

import numpy as np

from mcsim.core.errors import McsimError, find, fold
from mcsim.core.records import label_of
from mcsim.engine.odds.grid import COUNT, Array, Grid, Outputs, Units, counts, named
from mcsim.scenario.model import Definition
from mcsim.scenario.roster import Counter

Names = tuple[str, ...]


@dataclass(frozen=True)
class Batch:
    """Trials from `first_trial` on, of some cases. `out` has an array of cases by trials per column."""

    seed: int
    cases: slice
    first_trial: int
    out: Outputs


@dataclass(frozen=True)
class Engagement:
    """`play` fills every cell of a batch's `out`, and threads call it at once.

    Its dice depend on the seed and the trial, never the case, so cases differ by their inputs alone.
    `dice` is roughly how many the largest case rolls in a trial.
    """

    grid: Grid
    columns: Mapping[str, type]
    play: Callable[[Batch], None]
    dice: int = 100


class Question(NamedTuple):
    """`engage` takes the `Definition` and the inputs by keyword, and checks them as `grid` does."""

    engage: Callable[..., Engagement]
    needed: Names
    optional: Names = ()


def aligned(shape: tuple[int, ...], kind: np.dtype[Any], boundary: int) -> Array:
    """An empty array that starts at a multiple of `boundary` bytes, with as many to spare at its end."""
    spare = np.empty(prod(shape) * kind.itemsize + 2 * boundary, np.uint8)
    return np.ndarray(shape, kind, spare, -spare.ctypes.data % boundary)


def ship_named(definition: Definition, name: str) -> Counter:
    """A ship or base that takes part, by any spelling that the scenario knows."""
    spellings = {fold(variant): spelling for variant, spelling in definition.spellings.items()}
    ships = {ship.name: ship for ship in definition.roster}
    ship = ships[find("ship", spellings.get(fold(str(name)), str(name)), ships)]
    if not ship.present:
        raise McsimError(f"{ship.name} takes no part in {definition.name}. An option may bring her in.")
    return ship


class Steps(IntEnum):
    """Which steps of an air raid are played."""

    STRIKE = 0
    INTERCEPTION = 1
    ANTI_AIR = 2


class Part(IntEnum):
    BOMBERS = 0
    ESCORT = 1
    CAP = 2


def air_questions(
    raid: Callable[..., Engagement], strike: Names, interception: Names, anti_air: Names = ()
) -> dict[str, Question]:
    """The three questions about a raid, given the game's conditions for each. `raid` also takes `steps`."""
    aimed, fighters = ("bombers", "target"), ("escort", "cap")
    whole, way_in, flak = (partial(raid, steps=steps) for steps in Steps)
    return {
        "strike": Question(whole, aimed, (*fighters, *strike)),
        "interception": Question(way_in, ("bombers",), (*fighters, "target", *interception)),
        "anti_air": Question(flak, aimed, anti_air),
    }


def raid_columns(steps: Steps, strike: Names) -> dict[str, type]:
    """The frame's outcomes and their types, given the game's own for a whole strike."""
    way_in = ("bombers_through", "bombers_lost", "escort_lost", "cap_lost")
    names = {Steps.STRIKE: strike, Steps.INTERCEPTION: way_in, Steps.ANTI_AIR: way_in[:2]}[steps]
    return {name: np.bool_ if name in ("sunk", "special_attack") else COUNT for name in names}


def flights_of(
    definition: Definition, given: Mapping[str, Units], bomber_roles: Names, most: int
) -> dict[Part, dict[str, Array]]:
    """The bombers, escort and CAP, each as checked counts by aircraft type."""
    flights, types = {part: dict[str, Array]() for part in Part}, definition.rows("aircraft")
    for part in Part:
        name, roles = label_of(part), bomber_roles if part == Part.BOMBERS else ("fighter",)
        for kind, count in named(name, given.get(name), "aircraft type", types).items():
            flights[part][kind] = counts(f"{name}[{kind!r}]", count, most=most)
            if (role := definition.value(f"aircraft.{kind}.role")) not in roles:
                raise McsimError(f"{name}: {kind} cannot fly there, since its role is {role}.")
    return flights


def by_column(flights: Mapping[Part, Mapping[str, Array]]) -> dict[str, Array]:
    """The same counts under their names in a grid, such as `cap_A6M2`."""
    return {f"{label_of(part)}_{kind}": count for part in flights for kind, count in flights[part].items()}
