"""What damage comes to: crippling, sinking, aircraft lost aboard, and cripples sent home."""

from mcsim.core.jit import rule
from mcsim.core.ledger import Fate
from mcsim.engine.loop import AirLost, Fates, Hits
from mcsim.operations.contacts import learn_of
from mcsim.operations.decks import is_aboard, lose
from mcsim.operations.forces import muster
from mcsim.operations.settings import Mission, ShipType
from mcsim.operations.state import NOBODY, Battle, Deck, Duty, Force, Status, is_base, is_surface
from mcsim.operations.umpire import Log, note

# A detached force is named, in the log, by its first ship's index plus this.
DETACHED_TAG = 1000


@rule
def destroy_aboard(battle: Battle, deck: Deck, most: int, warned: bool) -> None:
    """With warning, the units that are ready take off in time."""
    force = battle.forces[battle.ships[deck.ship].force]
    for i in range(deck.count - 1, -1, -1):
        unit = battle.air[deck.units[i]]
        if most and is_aboard(unit) and not (warned and unit.duty == Duty.READY):
            note(battle, Log.LOST_ABOARD, force.side, force.place, deck.units[i], deck.ship)
            lose(battle, deck.units[i])
            most -= 1


@rule
def assess_damage(battle: Battle, force: Force) -> None:
    """Hits take effect here, after a whole attack, so that an attack can waste some on a sinking ship."""
    if is_base(force):
        return
    for i in range(force.count):
        ship = battle.ships[force.ships[i]]
        if ship.hits >= battle.ratings[ship.index].hull:
            ship.hits, ship.sunk, ship.fires = battle.ratings[ship.index].hull, True, 0
            note(battle, Log.SUNK, force.side, force.place, force.ships[i])
            if ship.deck != NOBODY:
                destroy_aboard(battle, battle.decks[ship.deck], battle.decks[ship.deck].count, False)
        elif ship.hits >= battle.ratings[ship.index].cripple_at and not ship.crippled:
            ship.crippled = True
            note(battle, Log.CRIPPLED, force.side, force.place, force.ships[i])
    muster(battle, force)


@rule
def _has_spare_block(battle: Battle, side: int) -> bool:
    own, blocks = battle.sides[side], 0
    for i in range(own.count):
        force = battle.forces[own.forces[i]]
        blocks += is_surface(force) or (force.status == Status.DUE and force.mission < Mission.PATROL)
    return own.count < len(own.forces) and blocks < battle.rules.side[side].blocks


@rule
def _split(battle: Battle, force: Force) -> None:
    own, first_cripple = battle.sides[force.side], NOBODY
    for i in range(force.count):
        if battle.ships[force.ships[i]].crippled:
            first_cripple = min(first_cripple, force.ships[i])
    battle.forces[battle.force_count] = battle.blank_force
    part = battle.forces[battle.force_count]
    part.index, part.tag = battle.force_count, DETACHED_TAG + first_cripple
    part.id = battle.ships[first_cripple].id >> 1
    part.side, part.status, part.mission = force.side, force.status, Mission.RETIRE
    part.place, part.sky, part.fuel, part.tanks = force.place, force.sky, force.fuel, force.tanks
    own.forces[own.count] = part.index
    own.count += 1
    battle.force_count += 1
    escorts = 1 if force.destroyers >= 3 else 0
    for i in range(force.count):
        ship = battle.ships[force.ships[i]]
        escort = escorts > 0 and ship.type == ShipType.DD and not ship.crippled
        if ship.crippled or escort:
            escorts -= escort
            ship.force = part.index
            part.ships[part.count] = force.ships[i]
            part.count += 1
    note(battle, Log.DETACHED, force.side, force.place, part.tag, force.tag)
    muster(battle, force)
    muster(battle, part)
    if battle.sides[1 - force.side].contacts[force.index].latest.hour == battle.now:
        learn_of(battle, force, battle.now)
        learn_of(battle, part, battle.now)


@rule
def detach_cripples(battle: Battle) -> None:
    """Cripples leave with a destroyer, if there is one to spare and a block to put them in."""
    for f in range(battle.force_count):
        force = battle.forces[f]
        if force.crippled == 0 or force.mission == Mission.RETIRE or force.status != Status.ON_MAP:
            continue
        if force.crippled == force.count:
            force.mission = Mission.RETIRE if is_surface(force) else force.mission
        elif is_surface(force) and _has_spare_block(battle, force.side):
            _split(battle, force)


@rule
def record_losses(battle: Battle, fates: Fates, hits: Hits, air_lost: AirLost) -> None:
    """Fill one row of the ledger. A ship that never came onto the map is absent."""
    for i in range(len(fates)):
        ship = battle.ships[i]
        fate = Fate.DAMAGED if ship.hits else Fate.UNHARMED
        if battle.forces[ship.force].status == Status.DUE:
            fate = Fate.ABSENT
        fates[i] = Fate.SUNK if ship.sunk else Fate.CRIPPLED if ship.crippled else fate
        hits[i] = ship.hits
    for u in range(battle.air_count):
        air_lost[battle.air[u].group] += battle.air[u].duty == Duty.LOST
