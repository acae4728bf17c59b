"""The deck cycle: ready, in the air, landing, rearming. Also CAP, diversions and transfers."""

from mcsim.core.hexes import distance
from mcsim.core.jit import inlined, rule
from mcsim.operations.events import Log, note
from mcsim.operations.forces import can_fly, is_carrier, is_wrecked
from mcsim.operations.ratings import Role, ShipType
from mcsim.operations.rolls import For, d12
from mcsim.operations.state import AIR_PER_DECK, NOBODY, AirUnit, Battle, Deck, Duty, Force, Status


@rule
def is_bomber(unit: AirUnit) -> bool:
    return Role.DIVE <= unit.plane.role <= Role.LEVEL


@rule
def is_aboard(unit: AirUnit) -> bool:
    return unit.duty <= Duty.REARMING


@inlined
def force_of(battle: Battle, deck: Deck) -> Force:
    return battle.forces[battle.ships[deck.ship].force]


@rule
def count_role(battle: Battle, deck: Deck, role: int) -> int:
    count = 0
    for i in range(deck.count):
        count += battle.air[deck.units[i]].plane.role == role
    return count


@rule
def armed_bombers(battle: Battle, deck: Deck) -> int:
    count = 0
    for i in range(deck.count):
        unit = battle.air[deck.units[i]]
        count += is_bomber(unit) and is_aboard(unit)
    return count


@rule
def _strike_off(battle: Battle, u: int) -> None:
    deck = battle.decks[battle.air[u].deck]
    kept = 0
    for i in range(deck.count):
        if deck.units[i] != u:
            deck.units[kept] = deck.units[i]
            kept += 1
    deck.count = kept


@rule
def lose(battle: Battle, u: int) -> None:
    """This shortens the unit's deck list, so a loop over that list must run backwards."""
    _strike_off(battle, u)
    battle.air[u].duty = Duty.LOST


@rule
def move_unit(battle: Battle, u: int, d: int, hours: int) -> None:
    """Move a unit to another deck, to be ready in `hours`. As with `lose`, its old deck's list shortens."""
    unit, deck = battle.air[u], battle.decks[d]
    _strike_off(battle, u)
    deck.units[deck.count] = u
    deck.count += 1
    unit.deck, unit.duty, unit.until = d, Duty.REARMING, battle.now + hours


@rule
def rebase(battle: Battle, u: int, d: int, event: int) -> None:
    move_unit(battle, u, d, battle.rules.flight.rearm_hours)
    force = force_of(battle, battle.decks[d])
    note(battle, event, force.side, force.place, u, battle.decks[d].ship, 0, 0)


@rule
def _makes_up_a_loss(battle: Battle, unit: AirUnit, deck: Deck) -> bool:
    role = unit.plane.role
    return role <= Role.DIVE and count_role(battle, deck, role) < deck.establishment[role]


@rule
def _can_take(battle: Battle, deck: Deck, unit: AirUnit) -> bool:
    ship, origin = battle.ships[deck.ship], battle.ships[unit.origin]
    if deck.count == AIR_PER_DECK or not can_fly(battle, deck):
        return False
    if ship.type == ShipType.BASE:
        return True
    if not (is_carrier(ship) and is_carrier(origin)):
        return False
    if origin.rules.replacements and deck.ship != unit.origin and not _makes_up_a_loss(battle, unit, deck):
        return False
    return deck.count < deck.complement + battle.rules.flight.spare_room


@rule
def _refuge(battle: Battle, unit: AirUnit, home: Force) -> int:
    """The nearest friendly deck in reach that can take a stranded unit."""
    nearest, least = NOBODY, unit.reach + 1
    for d in range(battle.deck_count):
        force = force_of(battle, battle.decks[d])
        apart = distance(force.place, home.place)
        if force.side == home.side and apart < least and _can_take(battle, battle.decks[d], unit):
            nearest, least = d, apart
    return nearest


@rule
def _land(battle: Battle, u: int, deck: Deck) -> None:
    unit, home = battle.air[u], force_of(battle, deck)
    risky = unit.duty == Duty.STRIKE and (unit.stretched or not battle.daylight)
    ditches = risky and d12(battle, For.DITCH, unit.id, 0) <= battle.rules.flight.ditch
    if not ditches and not deck.closed and not is_wrecked(battle, deck):
        unit.duty = Duty.REARMING if unit.duty == Duty.STRIKE else Duty.READY
        unit.until = battle.now + battle.rules.flight.rearm_hours
        return
    refuge = NOBODY if ditches else _refuge(battle, unit, home)
    if refuge == NOBODY:
        note(battle, Log.DITCHED if ditches else Log.STRANDED, home.side, home.place, u, 0, 0, 0)
        lose(battle, u)
    else:
        rebase(battle, u, refuge, Log.DIVERTED)


@rule
def recover_aircraft(battle: Battle) -> None:
    """Land the flights whose time is up, and ready those that have rearmed."""
    for d in range(battle.deck_count):
        deck = battle.decks[d]
        for i in range(deck.count - 1, -1, -1):
            unit = battle.air[deck.units[i]]
            if not is_aboard(unit) and unit.until <= battle.now:
                _land(battle, deck.units[i], deck)
            if unit.duty == Duty.REARMING and unit.until <= battle.now:
                unit.duty = Duty.READY


@rule
def recall_aircraft(battle: Battle) -> None:
    """Have every flight come in at the next recovery, and every unit finish rearming."""
    for u in range(battle.air_count):
        battle.air[u].until = battle.now


@rule
def fly_cap(battle: Battle) -> None:
    """Put up the doctrine's share of each carrier's fighters, and every fighter that cannot escort."""
    for d in range(battle.deck_count):
        deck = battle.decks[d]
        if deck.count == 0 or not can_fly(battle, deck):
            continue
        fighters = 0
        for i in range(deck.count):
            plane = battle.air[deck.units[i]].plane
            fighters += plane.role == Role.FIGHTER and not plane.garrison
        share = battle.rules.doctrine[force_of(battle, deck).side].cap_share
        wanted = int(share * fighters + 0.5) if is_carrier(battle.ships[deck.ship]) else fighters
        for i in range(deck.count - 1, -1, -1):
            unit = battle.air[deck.units[i]]
            if (
                unit.plane.role == Role.FIGHTER
                and unit.duty == Duty.READY
                and (wanted or unit.plane.garrison)
            ):
                wanted -= not unit.plane.garrison
                unit.duty, unit.until, unit.turned_back = Duty.CAP, battle.now + 1, False


@rule
def _give_replacements(battle: Battle, donor: Deck, d: int) -> None:
    deck = battle.decks[d]
    apart = distance(force_of(battle, donor).place, force_of(battle, deck).place)
    for i in range(donor.count - 1, -1, -1):
        unit = battle.air[donor.units[i]]
        if unit.duty != Duty.READY or apart > unit.reach or not _makes_up_a_loss(battle, unit, deck):
            continue
        spare = count_role(battle, donor, unit.plane.role) > count_role(battle, deck, unit.plane.role) + 1
        if spare and _can_take(battle, deck, unit):
            rebase(battle, donor.units[i], d, Log.TRANSFER)


@rule
def transfer_replacements(battle: Battle) -> None:
    """Fighters replace lost fighters and dive bombers lost dive bombers, until the groups are level."""
    for giver in range(battle.deck_count):
        donor = battle.decks[giver]
        if not battle.ships[donor.ship].rules.replacements or not can_fly(battle, donor):
            continue
        for d in range(battle.deck_count):
            force = force_of(battle, battle.decks[d])
            friendly = force.side == force_of(battle, donor).side and force.status == Status.ON_MAP
            if friendly and is_carrier(battle.ships[battle.decks[d].ship]):
                _give_replacements(battle, donor, d)
