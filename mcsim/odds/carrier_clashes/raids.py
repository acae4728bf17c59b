"""A raid as the user describes it, checked against the scenario and packed for the kernel."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from mcsim.core.dice import unit_id
from mcsim.core.errors import McsimError
from mcsim.core.records import blank, dtype_of, fields_of, fill
from mcsim.core.sides import SIDES
from mcsim.games.carrier_clashes.settings import Combat, PlaneCombat, ShipCombat
from mcsim.odds.carrier_clashes.kernels import Raids, Steps, play_raids
from mcsim.odds.carrier_clashes.state import MAX_UNITS, Conditions, Part, Target, Unit
from mcsim.odds.engagement import COUNT, Batch, Engagement, ship_named
from mcsim.odds.grid import Array, Grid, Units, counts, flags, units
from mcsim.operations.state import AIR_PER_DECK
from mcsim.scenario.model import Definition
from mcsim.scenario.roster import Counter
from mcsim.scenario.schema import BASE

# Bombers fly in the order in which a battle forms them up.
_ROLES = {Part.BOMBERS: ("torpedo", "level", "dive"), Part.ESCORT: ("fighter",), Part.CAP: ("fighter",)}
_STRIKE: dict[str, type] = {
    "hits": COUNT,
    "damage": COUNT,
    "sunk": np.bool_,
    "bombers_through": COUNT,
    "bombers_lost": COUNT,
    "escort_lost": COUNT,
    "cap_lost": COUNT,
}
_COLUMNS: dict[Steps, Mapping[str, type]] = {
    Steps.STRIKE: _STRIKE,
    Steps.INTERCEPTION: dict.fromkeys(("bombers_through", "bombers_lost", "escort_lost", "cap_lost"), COUNT),
    Steps.ANTI_AIR: dict.fromkeys(("bombers_through", "bombers_lost"), COUNT),
}
_CONDITIONS = [field.name for field in fields_of(Conditions)]


def _ship(definition: Definition, name: str | None) -> Counter | None:
    return None if name is None else ship_named(definition, name)


def _target(definition: Definition, ship: Counter | None) -> Array:
    targets = blank(Target)
    target: Target = targets[0]
    fill(target.rules, Combat, definition.value)
    if ship is None:
        return targets
    if ship.type == "SS":
        raise McsimError(f"{ship.name} is a submarine, which air strikes cannot attack.")
    rating = definition.row("class", ship.ship_class)
    fill(target.ship, ShipCombat, rating)
    target.side, target.hull = SIDES.index(ship.side), rating("hull")
    target.is_carrier, target.is_base = ship.type in ("CV", "CVL"), ship.type == BASE
    for consort in definition.roster:
        if consort.present and consort.force == ship.force:
            target.aa_points += definition.value(f"class.{consort.ship_class}.aa")
            target.radar |= definition.value(f"class.{consort.ship_class}.radar")
    return targets


def _flight(definition: Definition, part: Part, given: Units | None, types: list[str]) -> dict[str, Array]:
    name, roles = part.name.lower(), _ROLES[part]
    flight = units(name, given, types, most=MAX_UNITS)
    role_of = {kind: definition.value(f"aircraft.{kind}.role") for kind in flight}
    for kind, role in role_of.items():
        if role not in roles:
            raise McsimError(f"{name}: {kind} cannot fly there, since its role is {role}.")
    return dict(sorted(flight.items(), key=lambda item: roles.index(role_of[item[0]])))


def _pattern(definition: Definition, unit: Unit, part: Part, kind: str, crews: Counter | None) -> None:
    rating = definition.row("aircraft", kind)
    fill(unit.plane, PlaneCombat, rating)
    unit.id, unit.part = unit_id(f"{part.name} {kind}"), part
    unit.torpedo_plane = rating("role") == "torpedo"
    if crews:
        unit.attack_modifier = definition.value(f"ship.{crews.name}.attack_modifier")
        unit.air_modifier = unit.attack_modifier * definition.value(f"ship.{crews.name}.modifier_in_air")


def _raid(
    definition: Definition,
    steps: Steps,
    air: Mapping[Part, Units | None],
    target: str | None,
    origin: str | None = None,
    cloud: ArrayLike = False,
    drawn_low: ArrayLike = False,
    waves_met: ArrayLike = 0,
    aboard: ArrayLike = 0,
) -> Engagement:
    ship, home = _ship(definition, target), _ship(definition, origin)
    types = definition.rows("aircraft")
    flights = {part: _flight(definition, part, given, types) for part, given in air.items()}
    names = {(part, kind): f"{part.name.lower()}_{kind}" for part in flights for kind in flights[part]}
    grid = Grid(
        {name: flights[part][kind] for (part, kind), name in names.items()}
        | {
            "cloud": flags("cloud", cloud),
            "drawn_low": flags("drawn_low", drawn_low),
            "waves_met": counts("waves_met", waves_met, most=99),
            "aboard": counts("aboard", aboard, most=AIR_PER_DECK),
        }
    )
    sizes = {part: int(np.max(sum(flight.values()))) for part, flight in flights.items()}
    for part, size in sizes.items():
        if size > MAX_UNITS:
            raise McsimError(f"{part.name.lower()}: {size} units are too many. The most is {MAX_UNITS}.")
    targets, patterns, columns = _target(definition, ship), blank(Unit, len(names)), _COLUMNS[steps]
    for unit, (part, kind) in zip(patterns, names, strict=True):
        _pattern(definition, unit, part, kind, ship if part == Part.CAP else home)

    def play(batch: Batch) -> None:
        wanted, unused = dict(zip(columns, batch.out, strict=True)), (len(batch.out[0]), 0)
        out = tuple(
            wanted[name] if name in wanted else np.empty(unused, kind) for name, kind in _STRIKE.items()
        )
        conditions = grid.table(_CONDITIONS, batch.cases).view(dtype_of(Conditions)).ravel()
        raids = Raids(targets, patterns, grid.table(names.values(), batch.cases), conditions)
        play_raids(int(steps), raids, batch.seed, batch.first_trial, out)

    return Engagement(grid, columns, play, dice=sum(sizes.values()) * (15 + sizes[Part.BOMBERS]))


def strike(
    definition: Definition,
    *,
    bombers: Units,
    escort: Units | None = None,
    cap: Units | None = None,
    target: str,
    origin: str | None = None,
    cloud: ArrayLike = False,
    drawn_low: ArrayLike = False,
    waves_met: ArrayLike = 0,
    aboard: ArrayLike = 0,
) -> Engagement:
    air = {Part.BOMBERS: bombers, Part.ESCORT: escort, Part.CAP: cap}
    return _raid(definition, Steps.STRIKE, air, target, origin, cloud, drawn_low, waves_met, aboard)


def interception(
    definition: Definition,
    *,
    bombers: Units,
    escort: Units | None = None,
    cap: Units | None = None,
    target: str | None = None,
    origin: str | None = None,
    cloud: ArrayLike = False,
    drawn_low: ArrayLike = False,
    waves_met: ArrayLike = 0,
) -> Engagement:
    air = {Part.BOMBERS: bombers, Part.ESCORT: escort, Part.CAP: cap}
    return _raid(definition, Steps.INTERCEPTION, air, target, origin, cloud, drawn_low, waves_met)


def anti_air(definition: Definition, *, bombers: Units, target: str) -> Engagement:
    return _raid(definition, Steps.ANTI_AIR, {Part.BOMBERS: bombers}, target)
