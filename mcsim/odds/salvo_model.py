"""The stochastic salvo model (Hughes 1995; Armstrong 2005 and 2014)."""

import math
from collections.abc import Mapping
from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike

from mcsim.core.dice import bits, label
from mcsim.core.errors import McsimError, find
from mcsim.core.jit import entry
from mcsim.engine.odds.engagement import Batch, Engagement
from mcsim.engine.odds.grid import Array, Grid, Outputs, amounts, counts, named
from mcsim.engine.odds.lanes import LANES, Cup, deal_keys, key_of, lanewise, working

SIDES = ("blue", "red")
FIELDS = ("ships", "shots", "p_shot", "interceptors", "p_intercept", "damage", "damage_sd")
SHIPS, SHOTS, P_SHOT, INTERCEPTORS, P_INTERCEPT, DAMAGE, DAMAGE_SD = range(len(FIELDS))
SIMULTANEOUS = 2
MOST = 1_000
_SPAN = 2.0**32


class For(IntEnum):
    SHOT = 1
    INTERCEPTION = 2
    DAMAGE = 3


@lanewise
def _attempt(cup: Cup, purpose: int, side: int, afloat: Array, each: int, chance: float, good: Array) -> None:
    """Count the successes of `each` attempts a ship. Part of a ship has that part of the chance."""
    most = 0
    for lane in range(len(good)):
        good[lane], most = 0, max(most, math.ceil(afloat[lane]))
    for ship in range(most):
        for attempt in range(each):
            roll = label(purpose, side, ship, attempt)
            for lane in range(len(good)):
                good[lane] += bits(key_of(cup, lane), roll) < _SPAN * chance * min(afloat[lane] - ship, 1.0)


@lanewise
def _normal(key: np.uint64, side: int) -> float:
    """A standard normal draw, by Box and Muller's method."""
    radius = (bits(key, label(For.DAMAGE, side, 0, 0)) + 0.5) / _SPAN
    turn = bits(key, label(For.DAMAGE, side, 0, 1)) / _SPAN
    return math.sqrt(-2 * math.log(radius)) * math.cos(2 * math.pi * turn)


@lanewise
def _fire(cup: Cup, forces: Array, side: int, afloat: Array, tallies: Array, lost: Array) -> None:
    """One side's salvo. `lost` takes the other side's loss."""
    own, enemy, other = forces[side], forces[1 - side], 1 - side
    good, stopped = tallies[0, : len(lost)], tallies[1, : len(lost)]
    _attempt(cup, For.SHOT, side, afloat[side], int(own[SHOTS]), own[P_SHOT], good)
    interceptors = int(enemy[INTERCEPTORS])
    _attempt(cup, For.INTERCEPTION, other, afloat[other], interceptors, enemy[P_INTERCEPT], stopped)
    for lane in range(len(lost)):
        hits = max(good[lane] - stopped[lane], 0)
        loss = hits * own[DAMAGE]
        if hits and own[DAMAGE_SD]:
            loss += math.sqrt(hits) * own[DAMAGE_SD] * _normal(key_of(cup, lane), side)
        lost[lane] = min(max(loss, 0.0), enemy[SHIPS])


@entry("engine/odds")
def play_salvos(cases: Array, first: int, cups: Array, seed: int, first_trial: int, out: Outputs) -> None:
    (blue, red), cup, afloat, tallies = out, cups[0], np.empty((2, LANES)), np.empty((2, LANES), np.int32)
    for case in range(len(cases)):
        forces = cases[case]
        for start in range(0, blue.shape[1], LANES):
            lost = (blue[case, start : start + LANES], red[case, start : start + LANES])
            lanes = len(lost[0])
            deal_keys(cup, seed, first_trial + start, lanes)
            for side in range(2):
                afloat[side, :lanes] = forces[side, SHIPS]
            for side in (1, 0) if first == 1 else (0, 1):
                _fire(cup, forces, side, afloat, tallies, lost[1 - side])
                if side == first:
                    for lane in range(lanes):
                        afloat[1 - side, lane] -= lost[1 - side][lane]


def _force(side: str, given: Mapping[str, ArrayLike]) -> dict[str, Array]:
    fields = {"damage_sd": 0, **named(side, given, "field", FIELDS)}
    if missing := [field for field in FIELDS if field not in fields]:
        raise McsimError(f"{side} needs {', '.join(missing)}.")
    checked = {}
    for field in FIELDS:
        check = counts if field in ("ships", "shots", "interceptors") else amounts
        most = 1 if field.startswith("p_") else MOST
        checked[f"{side}_{field}"] = check(f"{side}[{field!r}]", fields[field], most=most)
    return checked


def exchange(*, blue: Mapping[str, ArrayLike], red: Mapping[str, ArrayLike], first: str | None) -> Engagement:
    opener = SIMULTANEOUS if first is None else SIDES.index(find("side to fire first", str(first), SIDES))
    grid = Grid(_force("blue", blue) | _force("red", red))
    largest = {name: int(values.max()) for name, values in grid.inputs.items()}
    dice = sum(largest[f"{s}_ships"] * (largest[f"{s}_shots"] + largest[f"{s}_interceptors"]) for s in SIDES)

    def play(batch: Batch) -> None:
        cases = grid.table(grid.inputs, batch.cases, float).reshape(-1, len(SIDES), len(FIELDS))
        play_salvos(cases, opener, working(Cup), batch.seed, batch.first_trial, batch.out)

    return Engagement(grid, {"blue_lost": np.float64, "red_lost": np.float64}, play, dice)
