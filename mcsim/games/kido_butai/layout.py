"""Check a scenario's counters, and lay them out in the game's record."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mcsim.core.dice import unit_id
from mcsim.core.records import fill
from mcsim.games.kido_butai.settings import Rules, ShipRating
from mcsim.games.kido_butai.state import HOME, ISLAND, MAX_CARRIERS, MAX_SQUADRONS, Day, Fleet, Load
from mcsim.scenario.model import Definition
from mcsim.scenario.roster import AirGroup, Counter


@dataclass(frozen=True)
class Cast:
    """`ships` and `squadrons` are in the record's order. A squadron is its name and its air group."""

    japanese: list[Counter]
    american: list[Counter]
    island: list[Counter]
    squadrons: list[tuple[str, AirGroup]]
    pools: dict[str, AirGroup]

    @property
    def ships(self) -> list[Counter]:
        return [*self.japanese, *self.american, *self.island]


def rating_of(definition: Definition, ship: Counter) -> Callable[[str], Any]:
    return definition.row("class", ship.ship_class)


def role_of(definition: Definition, group: AirGroup) -> str:
    return definition.value(f"aircraft.{group.type}.role")


def _carriers(definition: Definition, side: str) -> list[Counter]:
    carriers = [ship for ship in definition.counters if ship.side == side]
    if len(carriers) > MAX_CARRIERS:
        problem = f"a side may have at most {MAX_CARRIERS} carriers, and {side} has {len(carriers)}."
        raise definition.error(f"force.{carriers[-1].force}.side", problem)
    for ship in carriers:
        if not rating_of(definition, ship)("hits"):
            raise definition.error(f"class.{ship.ship_class}.hits", "a carrier takes at least one hit.")
    return carriers


def _island(definition: Definition) -> list[Counter]:
    for base in definition.bases:
        if base.side == "japan":
            raise definition.error(f"ship.{base.name}.class", "Japan flies from carriers alone in this game.")
    targets = [base for base in definition.bases if rating_of(definition, base)("hits")]
    if len(targets) > 1:
        problem = f"only one base can be attacked, and that is {targets[0].name}."
        raise definition.error(f"ship.{targets[1].name}.class", problem)
    return targets


def _squadrons(definition: Definition, carriers: list[Counter]) -> list[tuple[str, AirGroup]]:
    squadrons: list[tuple[str, AirGroup]] = []
    for ship in carriers:
        aboard, capacity = 0, rating_of(definition, ship)("capacity")
        for group in (group for group in definition.groups if group.base == ship.name):
            name, aboard = f"air.{ship.name}.{group.type}", aboard + group.count
            if aboard > capacity:
                advice = f"Raise class.{ship.ship_class}.capacity for more."
                raise definition.error(name, f"{ship.name} holds {capacity} squadrons in all. {advice}")
            squadrons += [(f"{ship.name} {group.type} {n + 1}", group) for n in range(group.count)]
            if len(squadrons) > MAX_SQUADRONS:
                raise definition.error(name, f"Japan may have at most {MAX_SQUADRONS} squadrons.")
    return squadrons


def _pools(definition: Definition) -> dict[str, AirGroup]:
    pools: dict[str, AirGroup] = {}
    for group in (group for group in definition.groups if group.side == "allies"):
        name, role = f"air.{group.base}.{group.type}", role_of(definition, group)
        if role in pools:
            largest = sorted([pools[role], group], key=lambda one: -one.count)
            first, second = (f"air.{one.base}.{one.type}" for one in largest)
            raise definition.error(second, f"all US {role}s are in one blind pool. Change {first} instead.")
        if group.count > MAX_SQUADRONS:
            raise definition.error(name, f"a pool holds at most {MAX_SQUADRONS} squadrons.")
        pools[role] = group
    return pools


def check(definition: Definition) -> Cast:
    japanese, american = _carriers(definition, "japan"), _carriers(definition, "allies")
    island = _island(definition)
    return Cast(japanese, american, island, _squadrons(definition, japanese), _pools(definition))


def _form(fleet: Fleet, ships: list[Counter], cast: Cast) -> None:
    fleet.count = len(ships)
    for place, ship in enumerate(ships):
        fleet.ships[place] = cast.ships.index(ship)


def lay_out(day: Day, definition: Definition, cast: Cast) -> None:
    fill(day.rules, Rules, definition.value)
    for index, ship in enumerate(cast.ships):
        day.ships[index].id = unit_id(ship.name)
        fill(day.ships[index].rating, ShipRating, rating_of(definition, ship))
    for column, ship in enumerate(definition.counters):
        day.columns[column] = cast.ships.index(ship)
    day.island, day.fleet_count = len(definition.counters), ISLAND + 1
    _form(day.fleets[HOME], cast.japanese, cast)
    _form(day.fleets[ISLAND], cast.island, cast)
    _form(day.unfound, cast.american, cast)

    bridge, decks = day.bridge, [ship.name for ship in cast.japanese]
    bridge.deck_count, bridge.squadron_count = len(decks), len(cast.squadrons)
    for index in range(len(decks)):
        bridge.decks[index].capacity = day.ships[index].rating.capacity
    for squadron, (name, group) in zip(bridge.squadrons, cast.squadrons, strict=False):
        squadron.id, squadron.group = unit_id(name), definition.groups.index(group)
        squadron.load = Load.GUNS if role_of(definition, group) == "fighter" else Load.BOMBS
        squadron.deck = decks.index(group.base)
        bridge.decks[squadron.deck].aboard += 1

    for role, pool in (("fighter", day.fighters), ("bomber", day.bombers)):
        pool.id, pool.cup.dummies = unit_id(f"{role} pool"), definition.value(f"pools.{role}_dummies")
        if role in cast.pools:
            pool.group, pool.cup.squadrons = definition.groups.index(cast.pools[role]), cast.pools[role].count
            pool.in_play = pool.cup.squadrons
