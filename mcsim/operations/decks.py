"""The air units that belong to a deck."""

from mcsim.core.jit import inlined, rule
from mcsim.operations.ratings import Role
from mcsim.operations.state import AirUnit, Battle, Deck, Duty, Force


@rule
def is_bomber(unit: AirUnit) -> bool:
    return Role.DIVE <= unit.role <= Role.LEVEL


@rule
def is_aboard(unit: AirUnit) -> bool:
    return unit.duty <= Duty.REARMING


@inlined
def force_of(battle: Battle, deck: Deck) -> Force:
    return battle.forces[battle.ships[deck.ship].force]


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
def recall_aircraft(battle: Battle) -> None:
    """Have every flight come in at the next recovery, and every unit finish rearming."""
    for u in range(battle.air_count):
        battle.air[u].until = battle.now
