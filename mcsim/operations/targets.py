"""Doctrine: which enemy matters most. Forces are chosen by report, and ships only once they are in sight."""

from mcsim.core.hexes import distance
from mcsim.core.jit import inlined, rule
from mcsim.operations.forces import is_carrier, is_wrecked
from mcsim.operations.ratings import ShipType
from mcsim.operations.settings import Priority
from mcsim.operations.state import NEVER, NOBODY, Battle, Force, Makeup, Report, Ship


@inlined
def makeup_worth(seen: Makeup, priority: Priority) -> int:
    """Priority in hundreds, with the force's size to settle ties. A light carrier counts for half."""
    carriers = priority.carriers * min(seen.decks, 2) // 2
    cripples = priority.cripples if seen.cripples else 0
    transports = priority.transports if seen.transports else 0
    rank = max(carriers, cripples, transports, priority.warships)
    return 100 * rank + min(8 * seen.decks + 4 * seen.cripples + seen.transports, 99) if rank else 0


@inlined
def worth(report: Report, priority: Priority) -> int:
    return 100 * priority.airfield if report.airfield else makeup_worth(report.seen, priority)


@rule
def best_target(battle: Battle, side: int, centre: int, radius: int, age: int, airfields: bool) -> int:
    """The force most worth attacking within `radius` of `centre`, on a report no older than `age` hours."""
    own, enemy = battle.sides[side], battle.sides[1 - side]
    best, most = NOBODY, 0
    for i in range(enemy.count):
        report = own.contacts[enemy.forces[i]].latest
        usable = airfields and report.hour != NEVER if report.airfield else battle.now - report.hour <= age
        if usable and distance(centre, report.place) <= radius:
            merit = 2 * worth(report, battle.rules.doctrine[side].priority) - distance(centre, report.place)
            if merit > most:
                best, most = enemy.forces[i], merit
    return best


@rule
def _ship_worth(battle: Battle, ship: Ship, priority: Priority) -> int:
    """Priority in hundreds, with the ship's size to settle ties."""
    disabled = ship.crippled or (is_carrier(ship) and is_wrecked(battle, battle.decks[ship.deck]))
    rank = priority.transports if ship.cargo else priority.warships
    if disabled and ship.type <= ShipType.CA:
        rank = priority.cripples
    elif is_carrier(ship):
        rank = priority.carriers
    return 100 * rank + ShipType.BASE - ship.type


@rule
def choicest_ships(battle: Battle, force: Force) -> int:
    """List in `battle.chosen` the ships of a force that its attackers most want to hit, and count them."""
    count, most = 0, -1
    for i in range(force.count):
        merit = _ship_worth(
            battle, battle.ships[force.ships[i]], battle.rules.doctrine[1 - force.side].priority
        )
        if merit > most:
            count, most = 0, merit
        if merit == most:
            battle.chosen[count] = force.ships[i]
            count += 1
    return count
