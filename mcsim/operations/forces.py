"""What a force is and can do, summed from its ships."""

from mcsim.core.jit import inlined, rule
from mcsim.operations.ratings import Mission, Pose, ShipType
from mcsim.operations.state import NOBODY, Battle, Deck, Force, Makeup, Ship, Sky, Status


@rule
def is_base(force: Force) -> bool:
    return force.mission >= Mission.AIRFIELD


@rule
def is_surface(force: Force) -> bool:
    """Whether it is a task force on the map, real or dummy."""
    return force.status == Status.ON_MAP and force.mission != Mission.PATROL and not is_base(force)


@rule
def is_carrier(ship: Ship) -> bool:
    return ship.type <= ShipType.CVL


@inlined
def is_wrecked(battle: Battle, deck: Deck) -> bool:
    ship = battle.ships[deck.ship]
    return ship.sunk or ship.crippled or ship.fires > 0 or deck.damage >= ship.rating.deck


@inlined
def can_fly(battle: Battle, deck: Deck) -> bool:
    """Tenders fly only from the anchorage, or from the objective once their side holds it."""
    ship = battle.ships[deck.ship]
    force = battle.forces[ship.force]
    if force.status != Status.ON_MAP or force.sky == Sky.STORM or deck.closed or is_wrecked(battle, deck):
        return False
    if ship.type != ShipType.AV or force.place == battle.anchorage:
        return True
    return force.place == battle.objective and battle.sides[force.side].holds_objective


@rule
def _add_to_makeup(battle: Battle, makeup: Makeup, ship: Ship) -> None:
    disabled = ship.crippled or (is_carrier(ship) and is_wrecked(battle, battle.decks[ship.deck]))
    makeup.merchants += ship.rating.merchant
    makeup.transports += ship.cargo > 0
    if disabled:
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
        index = force.ships[i]
        ship = battle.ships[index]
        if ship.sunk or ship.force != force.index:
            continue
        force.ships[force.count] = index
        force.count += 1
        _add_to_makeup(battle, makeup, ship)
        force.knots = min(force.knots, ship.rating.knots)
        if ship.deck != NOBODY:
            force.decks[force.deck_count] = ship.deck
            force.deck_count += 1
        if ship.crippled:
            force.crippled += 1
            force.knots = min(force.knots, battle.rules.movement.crippled_knots)
        else:
            force.scouts += ship.rating.scouts
            force.scout_reach = max(force.scout_reach, ship.scout_reach)
            force.radar |= ship.rating.radar
            force.destroyers += ship.type == ShipType.DD
    if force.mission == Mission.DECOY:
        force.knots = battle.rules.movement.cruise_knots
        makeup.decks = 2 if force.briefing.poses_as == Pose.CARRIERS else 0
        makeup.guns = 6
    elif force.count == 0:
        force.status = Status.GONE
