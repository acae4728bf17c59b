"""Write a checked scenario into a `Battle` record, and keep the names that its indices stand for."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mcsim.core.dice import unit_id
from mcsim.core.records import Record, fill
from mcsim.core.sides import SIDES
from mcsim.operations.deployment import Deployment, Posting
from mcsim.operations.forces import muster
from mcsim.operations.ratings import Briefing, PlaneRating, ShipRating, ShipRules, ShipType
from mcsim.operations.settings import Rules
from mcsim.operations.state import NEVER, NOBODY, Battle
from mcsim.scenario.model import Definition
from mcsim.scenario.roster import AirGroup, Counter


@dataclass(frozen=True)
class Cast:
    """Who is who in a battle record. Ships are in the ledger's order, with the bases after them."""

    ships: tuple[Counter, ...]
    air: tuple[tuple[str, AirGroup], ...]
    forces: tuple[str, ...]


def fill_rows(
    records: Any, cls: type[Record], definition: Definition, table: str, rows: Sequence[str]
) -> None:
    """Fill each of an array's first records from its row of a table. A row is read only once."""
    first: dict[str, int] = {}
    for index, row in enumerate(rows):
        if first.setdefault(row, index) == index:
            fill(records[index], cls, definition.row(table, row))
    records[: len(rows)] = records[[first[row] for row in rows]]


def _hexes(battle: Battle, miles: int) -> int:
    return int(miles / battle.rules.map.hex_nm + 0.5)


def _pack_ships(
    battle: Battle, definition: Definition, cast: Cast, decked: frozenset[str], crippled_at: float
) -> None:
    battle.ship_count = len(cast.ships)
    ships: Any = battle.ships
    fill_rows(ships["rating"], ShipRating, definition, "class", [ship.ship_class for ship in cast.ships])
    for index, counter in enumerate(cast.ships):
        ship = battle.ships[index]
        fill(ship.rules, ShipRules, definition.row("ship", counter.name))
        ship.id, ship.type, ship.deck = unit_id(counter.name), ShipType[counter.type], NOBODY
        ship.cripple_at = max(math.ceil(round(crippled_at * ship.rating.hull, 9)), 1)
        ship.cargo, ship.scout_reach = ship.rating.cargo, _hexes(battle, ship.rating.scout_nm)
        if counter.name in decked:
            ship.deck = battle.deck_count
            battle.deck_count += 1
            battle.decks[ship.deck].ship, battle.decks[ship.deck].launched_at = index, NEVER


def _pack_air(battle: Battle, definition: Definition, cast: Cast) -> None:
    battle.air_count = len(cast.air)
    air: Any = battle.air
    fill_rows(air["plane"], PlaneRating, definition, "aircraft", [group.type for _, group in cast.air])
    air["id"][: len(cast.air)] = [unit_id(name) for name, _ in cast.air]
    ships, first = [ship.name for ship in cast.ships], 0
    for number, group in enumerate(definition.groups):
        units, plane = air[first : first + group.count], battle.air[first].plane
        units["group"], units["origin"] = number, ships.index(group.base)
        units["reach"] = _hexes(battle, plane.radius_nm)
        units["deck"] = battle.ships[ships.index(group.base)].deck
        deck = battle.decks[battle.air[first].deck]
        deck.units[deck.count : deck.count + group.count] = range(first, first + group.count)
        deck.count = deck.complement = deck.count + group.count
        deck.establishment[plane.role] += group.count
        first += group.count


def _pack_force(
    battle: Battle, definition: Definition, cast: Cast, posting: Posting, first_start: int
) -> None:
    force, own = battle.forces[battle.force_count], battle.sides[SIDES.index(posting.side)]
    force.index = force.tag = own.forces[own.count] = battle.force_count
    own.count += 1
    battle.force_count += 1
    fill(force.briefing, Briefing, definition.row("force", posting.name))
    force.id, force.side = unit_id(f"force {posting.name}"), SIDES.index(posting.side)
    force.mission, force.station = force.briefing.mission, posting.station
    force.first_start, force.starts = first_start, len(posting.starts)
    battle.starts[first_start : first_start + force.starts] = posting.starts
    members = [cast.ships.index(ship) for ship in posting.ships]
    force.count = len(members)
    force.ships[: force.count] = members
    for index in members:
        battle.ships[index].force = force.index
    endurance = min((battle.ships[index].rating.endurance for index in members), default=9999)
    force.tanks = endurance * battle.rules.turn_hours
    force.fuel = force.tanks - force.briefing.endurance_used * battle.rules.turn_hours
    muster(battle, force)
    own.first_decks += force.makeup.decks if members else 0


def pack(battle: Battle, definition: Definition, deployment: Deployment, *, crippled_at: float) -> Cast:
    """Fill a blank record. A ship is crippled when it has lost the share `crippled_at` of its boxes."""
    cast = Cast(
        (*definition.counters, *definition.bases),
        tuple((f"{g.base} {g.type} #{n + 1}", g) for g in definition.groups for n in range(g.count)),
        tuple(posting.name for posting in deployment.forces),
    )
    fill(battle.rules, Rules, definition.value)
    battle.objective, battle.anchorage = deployment.objective, deployment.anchorage
    _pack_ships(battle, definition, cast, deployment.decked, crippled_at)
    _pack_air(battle, definition, cast)
    first_start = 0
    for posting in deployment.forces:
        _pack_force(battle, definition, cast, posting, first_start)
        first_start += len(posting.starts)
    for own, side in zip(battle.sides, SIDES, strict=True):
        own.first_sighting = own.carriers_seen_at = own.last_report = NEVER
        own.barred_from, own.rendezvous_count = deployment.barred_from[side], len(deployment.rendezvous[side])
        own.rendezvous[: own.rendezvous_count] = deployment.rendezvous[side]
        called_out = [f for f in deployment.forces if definition.value(f"force.{f.name}.after") == "alarm"]
        own.alarm_turn = 0 if any(force.side == side for force in called_out) else NEVER
        for contact in own.contacts:
            contact.latest.hour = contact.delayed.hour = contact.looked_at = NEVER
    return cast
