"""A strike as the user describes it, checked against the scenario and packed for the kernel."""

import numpy as np
from numpy.typing import ArrayLike

from mcsim.core.errors import McsimError
from mcsim.core.sides import ALLIES, JAPAN, SIDES
from mcsim.engine.game import Packed
from mcsim.games.kido_butai import GAME
from mcsim.games.kido_butai.schema import cast_of
from mcsim.games.kido_butai.state import HOME, ISLAND, MAX_SQUADRONS, Day
from mcsim.odds.engagement import COUNT, Batch, Engagement
from mcsim.odds.grid import Array, Grid, Units, counts, flags, units
from mcsim.odds.kido_butai.kernel import CONDITIONS, OUTCOMES, Steps, play_strikes
from mcsim.scenario.model import Definition

US_FLEET = ISLAND + 1
_ROLES = {"bombers": "bomber", "escort": "fighter", "cap": "fighter"}
_COLUMNS = {Steps.STRIKE: OUTCOMES, Steps.INTERCEPTION: OUTCOMES[5:], Steps.ANTI_AIR: OUTCOMES[5:7]}


def _target(definition: Definition, name: str) -> tuple[int, int]:
    """The place of the target's fleet, and the target's index."""
    spelling, cast = definition.names().row("ship", str(name)), cast_of(definition)
    for place, ships in ((HOME, cast.japanese), (ISLAND, cast.island), (US_FLEET, cast.american)):
        for ship in ships:
            if ship.name == spelling:
                return place, cast.ships.index(ship)
    targets = ", ".join(ship.name for ship in cast.ships)
    raise McsimError(f"{spelling} cannot be attacked in {definition.name}. The targets are {targets}.")


def _flown_by(definition: Definition, kind: str) -> set[str]:
    return {group.side for group in definition.groups if group.type == kind} or set(SIDES)


def _check_flights(definition: Definition, flights: dict[str, dict[str, Array]], attacker: int) -> None:
    for part, flight in flights.items():
        side = SIDES[1 - attacker if part == "cap" else attacker]
        for kind in flight:
            if definition.value(f"aircraft.{kind}.role") != _ROLES[part]:
                raise McsimError(f"{part}: {kind} is not a {_ROLES[part]}.")
            if side not in _flown_by(definition, kind):
                raise McsimError(f"{part}: {kind} is the other side's. This strike's {part} fly for {side}.")
        if np.max(sum(flight.values())) > MAX_SQUADRONS:
            raise McsimError(f"{part}: too many squadrons. The most is {MAX_SQUADRONS}.")


def _raid(
    definition: Definition,
    steps: Steps,
    air: tuple[Units | None, ...],
    target: str | None,
    dive: ArrayLike = False,
    low_cap: ArrayLike = 0,
    reduced: ArrayLike = False,
    special: ArrayLike = False,
) -> Engagement:
    packed, types = Packed(GAME, definition), definition.rows("aircraft")
    flights = {
        part: units(part, given, types, most=MAX_SQUADRONS) for part, given in zip(_ROLES, air, strict=True)
    }
    if target is not None:
        place, index = _target(definition, target)
    else:
        american = any(_flown_by(definition, kind) == {"allies"} for kind in flights["bombers"])
        place, index = HOME if american else US_FLEET, 0
    conditions = {
        "dive": flags("dive", dive),
        "low_cap": counts("low_cap", low_cap, most=MAX_SQUADRONS),
        "reduced": flags("reduced", reduced),
        "special": flags("special", special),
    }
    grid = Grid({f"{part}_{kind}": n for part in flights for kind, n in flights[part].items()} | conditions)
    _check_flights(definition, flights, ALLIES if place == HOME else JAPAN)
    start: Day = packed.records()[0]
    if place != HOME and (conditions["dive"].any() or conditions["low_cap"].any()):
        raise McsimError(
            "dive and low_cap are for US raids. Japan's target sets its load, and US CAP is never low."
        )
    if np.any(conditions["low_cap"] > sum(flights["cap"].values())):
        raise McsimError("low_cap counts those of the cap that are low, so it cannot be the greater.")
    if place == ISLAND and conditions["special"].any():
        raise McsimError("only a fleet can suffer a special attack.")
    if conditions["reduced"].any() and start.ratings[index].hits < 2:
        raise McsimError(f"{target} is finished by one hit, so it cannot be reduced.")

    def play(batch: Batch) -> None:
        days = packed.records()
        days[0].fleets[US_FLEET] = days[0].unfound
        totals = [
            grid.table([f"{part}_{kind}" for kind in flights[part]], batch.cases).sum(1) for part in flights
        ]
        cases = np.column_stack([*totals, grid.table(CONDITIONS, batch.cases)])
        out = np.empty((len(OUTCOMES), *batch.out[0].shape), np.int16)
        play_strikes(days, int(steps), place, index, cases, batch.seed, batch.first_trial, out)
        for name, column in zip(_COLUMNS[steps], batch.out, strict=True):
            column[:] = out[OUTCOMES.index(name)]

    kinds = {name: np.bool_ if name in ("sunk", "special_attack") else COUNT for name in _COLUMNS[steps]}
    return Engagement(grid, kinds, play)


def strike(
    definition: Definition,
    *,
    bombers: Units,
    escort: Units | None = None,
    cap: Units | None = None,
    target: str,
    dive: ArrayLike = False,
    low_cap: ArrayLike = 0,
    reduced: ArrayLike = False,
) -> Engagement:
    return _raid(definition, Steps.STRIKE, (bombers, escort, cap), target, dive, low_cap, reduced)


def interception(
    definition: Definition,
    *,
    bombers: Units,
    escort: Units | None = None,
    cap: Units | None = None,
    target: str | None = None,
    dive: ArrayLike = False,
    low_cap: ArrayLike = 0,
) -> Engagement:
    return _raid(definition, Steps.INTERCEPTION, (bombers, escort, cap), target, dive, low_cap)


def anti_air(
    definition: Definition,
    *,
    bombers: Units,
    target: str,
    reduced: ArrayLike = False,
    special: ArrayLike = False,
) -> Engagement:
    return _raid(definition, Steps.ANTI_AIR, (bombers, None, None), target, reduced=reduced, special=special)
