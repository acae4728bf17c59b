"""The kernel: for each case, the wave is mustered and its trials are played a block at a time."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from mcsim.core.jit import entry
from mcsim.odds.carrier_clashes.air_combat import (
    LOST,
    PRESSING,
    Fight,
    Flight,
    fire_flak,
    harry,
    intercept,
    scramble,
    tally,
)
from mcsim.odds.carrier_clashes.damage import Harm, assess, attack, fight_fires
from mcsim.odds.carrier_clashes.state import Conditions, Part, Target
from mcsim.odds.grid import Array
from mcsim.odds.lanes import LANES, deal_keys, lanewise, rows, set_all


class Steps(IntEnum):
    STRIKE = 0
    INTERCEPTION = 1
    ANTI_AIR = 2


class Raids(NamedTuple):
    """`counts` has the units of each pattern in each case, and `conditions` a record for each case."""

    targets: Array
    patterns: Array
    counts: Array
    conditions: Array


@lanewise
def _muster(patterns: Array, counts: Array, part: int, units: Array, size: int) -> int:
    """Add one part of the raid to the `size` units listed, and give the new size."""
    for kind in range(len(patterns)):
        for number in range(counts[kind] if patterns[kind].part == part else 0):
            units[size] = patterns[kind]
            units[size].id += number
            units[size].number = number
            size += 1
    return size


@lanewise
def _play_block(
    steps: int,
    target: Target,
    conditions: Conditions,
    flights: tuple[Flight, Flight, Flight],
    fight: Fight,
    harm: Harm,
    out: tuple[Array, ...],
) -> None:
    bombers, escort, cap = flights
    hits, damage, sunk, through, bombers_lost, escort_lost, cap_lost = out
    for flight in (bombers, escort):
        for u in range(len(flight.units)):
            set_all(flight.states[u], PRESSING)
    if steps != Steps.ANTI_AIR:
        scramble(fight, target, conditions, bombers, cap)
        intercept(fight, target, bombers, escort, cap)
        tally(fight, escort, LOST, escort_lost)
        tally(fight, cap, LOST, cap_lost)
    if steps != Steps.INTERCEPTION:
        fire_flak(fight, target, bombers)
    tally(fight, bombers, PRESSING, through)
    if steps == Steps.STRIKE:
        attack(harm, target, conditions, bombers)
        harry(fight, target, bombers, cap)
        fight_fires(harm, target)
        assess(harm, target, hits, damage, sunk)
    tally(fight, bombers, LOST, bombers_lost)


@lanewise
def _play_cases(
    steps: int, raids: Raids, seed: int, first_trial: int, room: tuple[Array, ...], out: tuple[Array, ...]
) -> None:
    """This is kept out of the entry, where every slice would cost an atomic reference count."""
    targets, patterns, counts, conditions = raids
    units, states, keys, dice, who, small, wide = room
    hits, damage, sunk, through, bombers_lost, escort_lost, cap_lost = out
    for start in range(0, through.shape[1], LANES):
        n = min(LANES, through.shape[1] - start)
        deal_keys(keys, seed, first_trial + start, n)
        cup, span = dice[0, :n], slice(start, start + n)
        fight = Fight(keys, cup, who[0, :n], who[1, :n], who[2, :n], small[0, :n], small[1], small[2])
        harm = Harm(keys, cup, wide[0, :n], wide[1, :n], wide[2, :n], wide[3, :n], wide[4, :n])
        for case in range(len(counts)):
            escort = _muster(patterns, counts[case], Part.BOMBERS, units, 0)
            cap = _muster(patterns, counts[case], Part.ESCORT, units, escort)
            end = _muster(patterns, counts[case], Part.CAP, units, cap)
            flights = (
                Flight(units[:escort], states[:escort]),
                Flight(units[escort:cap], states[escort:cap]),
                Flight(units[cap:end], states[cap:end]),
            )
            results = (
                hits[case, span],
                damage[case, span],
                sunk[case, span],
                through[case, span],
                bombers_lost[case, span],
                escort_lost[case, span],
                cap_lost[case, span],
            )
            _play_block(steps, targets[0], conditions[case], flights, fight, harm, results)


@entry("odds", "operations", "games/carrier_clashes")
def play_raids(steps: int, raids: Raids, seed: int, first_trial: int, out: tuple[Array, ...]) -> None:
    """The outputs that `steps` do not reach are left untouched."""
    size = 0
    for counts in raids.counts:
        size = max(size, counts.sum())
    room = (
        np.empty(size, raids.patterns.dtype),
        rows(size, np.int8),
        rows(2, np.uint32),
        rows(1, np.uint16),
        rows(3, np.uint8),
        rows(3, np.int8),
        rows(5, np.int16),
    )
    _play_cases(steps, raids, seed, first_trial, room, out)
