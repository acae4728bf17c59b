"""The kernel: a block of trials at a time, each case's wave is mustered and played."""

from typing import Any

from mcsim.core.jit import entry
from mcsim.engine.odds.grid import Array, Outputs
from mcsim.engine.odds.lanes import LANES, Cup, deal_keys, lanewise, set_all
from mcsim.engine.odds.raids import Steps
from mcsim.games.carrier_clashes.odds import air_combat, damage
from mcsim.games.carrier_clashes.odds.air_combat import BOMBERS, CAP, ESCORT, LOST, PRESSING, tally
from mcsim.games.carrier_clashes.odds.state import CONDITIONS, Raid, Rows

Flights = tuple[Any, ...]
FIRST_COUNT = len(CONDITIONS)


@lanewise
def _muster(cup: Cup, rows: Rows, raid: Raid, flights: Flights, case: Array) -> None:
    """A case is the `CONDITIONS`, and then the units in each group."""
    raid.cloud, raid.drawn_low, raid.waves_met, raid.aboard = case[0], case[1], case[2], case[3]
    column = FIRST_COUNT
    for part in range(len(flights)):
        size = 0
        for group in flights[part]:
            group.first, group.count = size, case[column]
            size, column = size + group.count, column + 1
        raid.sizes[part] = size
        for unit in range(size):
            set_all(cup, rows.states[part, unit], PRESSING)


@lanewise
def _play_block(
    cups: Array, rows: Rows, raid: Raid, flights: Flights, steps: int, out: Outputs, case: int, start: int
) -> None:
    cup, (bombers, escort, cap) = cups[0], flights
    hits, boxes, sunk, through, bombers_lost, escort_lost, cap_lost = out
    if steps != Steps.ANTI_AIR:
        air_combat.scramble(cup, rows, raid, bombers, cap)
        air_combat.intercept(cup, rows, raid, bombers, escort, cap)
        tally(cup, rows, raid, ESCORT, LOST, escort_lost[case, start:])
        tally(cup, rows, raid, CAP, LOST, cap_lost[case, start:])
    if steps != Steps.INTERCEPTION:
        air_combat.fire_flak(cup, rows, raid, bombers)
    tally(cup, rows, raid, BOMBERS, PRESSING, through[case, start:])
    if steps == Steps.STRIKE:
        damage.attack(cup, rows, raid, bombers)
        air_combat.harry(cup, rows, raid, bombers, cap)
        damage.fight_fires(cup, cups[1], rows, raid)
        damage.assess(cup, rows, raid, hits[case, start:], boxes[case, start:], sunk[case, start:])
    tally(cup, rows, raid, BOMBERS, LOST, bombers_lost[case, start:])


@entry("engine/odds", "operations", "games/carrier_clashes", "games/carrier_clashes/odds")
def play_raids(
    records: Outputs, flights: Flights, steps: int, cases: Array, seed: int, first_trial: int, out: Outputs
) -> None:
    """The outputs that `steps` do not reach are left untouched."""
    cups, rows, raid, trials = records[0], records[1][0], records[2][0], out[3].shape[1]
    for start in range(0, trials, LANES):
        deal_keys(cups[0], seed, first_trial + start, min(LANES, trials - start))
        for case in range(len(cases)):
            _muster(cups[0], rows, raid, flights, cases[case])
            _play_block(cups, rows, raid, flights, steps, out, case, start)
