"""One strike after another, each fought by the rule functions that games use."""

from enum import IntEnum

from mcsim.core.dice import trial_key, unit_id
from mcsim.core.jit import entry, rule
from mcsim.core.sides import ALLIES, JAPAN
from mcsim.games.kido_butai.air_combat import fight_escorts, intercept
from mcsim.games.kido_butai.attacks import fight, regular_attack, special_attack
from mcsim.games.kido_butai.formations import begin_strike, enlist
from mcsim.games.kido_butai.state import HOME, Day, Flight, Result
from mcsim.odds.grid import Array


class Steps(IntEnum):
    STRIKE = 0
    INTERCEPTION = 1
    ANTI_AIR = 2


_BOMBERS, _ESCORT, _CAP = map(unit_id, ("bombers", "escort", "cap"))
# In the order that the kernel reads and writes them.
CONDITIONS = ("dive", "low_cap", "reduced", "special")
OUTCOMES = (
    *("hits", "damage", "sunk", "ships_sunk", "special_attack"),
    *("bombers_through", "bombers_lost", "escort_lost", "cap_lost"),
)


@rule
def _form_up(flight: Flight, first_id: int, squadrons: int, low: int) -> None:
    for n in range(squadrons):
        enlist(flight, first_id + n, n, n >= squadrons - low)


@rule
def _count(flight: Flight, result: Result) -> int:
    total = 0
    for n in range(flight.count):
        total += flight.flyers[n].result == result
    return total


@rule
def _play_steps(day: Day, steps: int, special: bool) -> bool:
    if steps == Steps.STRIKE:
        return fight(day)
    if steps == Steps.INTERCEPTION:
        fight_escorts(day)
        intercept(day)
    elif special:
        special_attack(day)
    else:
        regular_attack(day)
    return special


@entry("odds", "games/kido_butai")
def play_strikes(
    days: Array, steps: int, place: int, target: int, cases: Array, seed: int, first_trial: int, out: Array
) -> None:
    """`out` is outcomes by cases by trials."""
    day: Day = days[0]
    strike, fleet, ship = day.strike, day.fleets[place], day.ships[target]
    for case in range(len(cases)):
        bombers, escort, cap, dive, low_cap, reduced, special = cases[case]
        strike.diving, ship.hits = dive, reduced
        for trial in range(out.shape[2]):
            day.key = trial_key(seed, first_trial + trial)
            begin_strike(strike, ALLIES if place == HOME else JAPAN, place)
            _form_up(strike.bombers, _BOMBERS, bombers, 0)
            _form_up(strike.escorts, _ESCORT, escort, 0)
            _form_up(strike.cap, _CAP, cap, low_cap)
            was_special = int(_play_steps(day, steps, special > 0))
            left, ships_sunk = day.ratings[target].hits - ship.hits, 0
            damage = min(ship.incoming, left)
            for n in range(fleet.count):
                consort = day.ships[fleet.ships[n]]
                ships_sunk += consort.hits + consort.incoming >= day.ratings[fleet.ships[n]].hits
                consort.incoming = 0
            outcome = (
                strike.hits,
                damage,
                1 if damage == left else 0,
                ships_sunk,
                was_special,
                _count(strike.bombers, Result.FLYING),
                _count(strike.bombers, Result.SHOT_DOWN),
                _count(strike.escorts, Result.SHOT_DOWN),
                _count(strike.cap, Result.SHOT_DOWN),
            )
            for column in range(len(outcome)):
                out[column, case, trial] = outcome[column]
