"""What a force is and can do, summed from its ships."""

from mcsim.core.jit import inlined, rule
from mcsim.operations.doctrine import ship_worth
from mcsim.operations.settings import Mission, Pose, ShipType
from mcsim.operations.state import NOBODY, Battle, Deck, Force, Makeup, Ship, Status, is_carrier


@inlined
def is_wrecked(battle: Battle, deck: Deck) -> bool:
    ship = battle.ships[deck.ship]
    return ship.sunk or ship.crippled or ship.fires > 0 or deck.damage >= battle.ratings[ship.index].deck


@inlined
def _is_disabled(battle: Battle, ship: Ship) -> bool:
    return ship.crippled or (is_carrier(ship) and is_wrecked(battle, battle.decks[ship.deck]))


@rule
def _add_to_makeup(battle: Battle, makeup: Makeup, ship: Ship) -> None:
    makeup.merchants += battle.ratings[ship.index].merchant
    makeup.transports += ship.cargo > 0
    if _is_disabled(battle, ship):
        makeup.cripples += 2 if is_carrier(ship) else 1 if ship.type <= ShipType.CA else 0
    elif is_carrier(ship):
        makeup.decks += 2 if ship.type == ShipType.CV else 1
    elif ship.type <= ShipType.DD:
        makeup.guns += 5 if ship.type == ShipType.BB else 2 if ship.type == ShipType.CA else 1


@rule
def muster(battle: Battle, force: Force) -> None:
    """Strike off the ships that have sunk or left, and sum up the rest."""
    makeup = force.makeup
    makeup.decks = makeup.guns = makeup.merchants = makeup.transports = makeup.cripples = 0
    listed = force.count
    force.count = force.deck_count = force.scouts = force.scout_reach = 0
    force.destroyers = force.crippled = 0
    force.radar = False
    force.knots = 99
    for i in range(listed):
        ship, rating = battle.ships[force.ships[i]], battle.ratings[force.ships[i]]
        if ship.sunk or ship.force != force.index:
            continue
        force.ships[force.count] = ship.index
        force.count += 1
        _add_to_makeup(battle, makeup, ship)
        force.knots = min(force.knots, rating.knots)
        if ship.deck != NOBODY:
            force.decks[force.deck_count] = ship.deck
            force.deck_count += 1
        if ship.crippled:
            force.crippled += 1
            force.knots = min(force.knots, battle.rules.movement.crippled_knots)
        else:
            force.scouts += rating.scouts
            force.scout_reach = max(force.scout_reach, rating.scout_reach)
            force.radar |= rating.radar
            force.destroyers += ship.type == ShipType.DD
    if force.mission == Mission.DECOY:
        force.knots = battle.rules.movement.cruise_knots
        makeup.decks = 2 if battle.briefings[force.index].poses_as == Pose.CARRIERS else 0
        makeup.guns = 6
    elif force.count == 0:
        force.status = Status.GONE


@rule
def choicest_ships(battle: Battle, force: Force) -> int:
    """List in `battle.chosen` the ships of a force that its attackers most want to hit, and count them."""
    priority, count, most = battle.rules.doctrine[1 - force.side].priority, 0, -1
    for i in range(force.count):
        ship = battle.ships[force.ships[i]]
        merit = ship_worth(ship.type, _is_disabled(battle, ship), ship.cargo > 0, priority)
        if merit > most:
            count, most = 0, merit
        if merit == most:
            battle.chosen[count] = ship.index
            count += 1
    return count
