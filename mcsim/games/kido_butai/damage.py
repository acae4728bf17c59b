"""What hits do to carriers, to the island, and to the squadrons that depend on them."""

from mcsim.core.jit import rule
from mcsim.core.sides import ALLIES, JAPAN
from mcsim.games.kido_butai.events import Log, note
from mcsim.games.kido_butai.formations import remove_ship
from mcsim.games.kido_butai.limits import is_aboard
from mcsim.games.kido_butai.pools import ground_squadrons
from mcsim.games.kido_butai.state import HOME, ISLAND, NOBODY, Bridge, Day, Load, Stage


@rule
def _of_commonest_type(bridge: Bridge, deck: int) -> int:
    """A squadron aboard. Bombers go before Zeros when there are as many of each."""
    bombers, bomber, fighter = 0, NOBODY, NOBODY
    for s in range(bridge.squadron_count):
        squadron = bridge.squadrons[s]
        if is_aboard(squadron) and squadron.deck == deck:
            if squadron.load == Load.GUNS:
                fighter = s
            else:
                bombers, bomber = bombers + 1, s
    return bomber if 2 * bombers >= bridge.decks[deck].aboard else fighter


@rule
def _shrink_hangar(day: Day, carrier: int, capacity: int) -> None:
    deck = day.bridge.decks[carrier]
    deck.capacity = min(deck.capacity, capacity)
    while deck.aboard > deck.capacity:
        lost = _of_commonest_type(day.bridge, carrier)
        day.bridge.squadrons[lost].stage = Stage.LOST
        deck.aboard -= 1
        note(day, Log.LOST_ABOARD, JAPAN, lost, carrier, 0, 0)


@rule
def take_hit(day: Day, place: int, index: int) -> None:
    """The first hit reduces and the last finishes. One in between does nothing (optional rule 10a)."""
    ship, rating, side = day.ships[index], day.ratings[index], JAPAN if place == HOME else ALLIES
    ship.hits += 1
    finished = ship.hits == rating.hits
    if finished:
        note(day, Log.DESTROYED if place == ISLAND else Log.SUNK, side, index, 0, 0, 0)
    elif ship.hits == 1:
        note(day, Log.REDUCED, side, index, 0, 0, 0)
    else:
        note(day, Log.HIT_AGAIN, side, index, 0, 0, 0)
        return
    if side == JAPAN:
        _shrink_hangar(day, index, 0 if finished else rating.reduced_capacity)
    else:
        ground_squadrons(day, rating.grounds)


@rule
def apply_hits(day: Day) -> None:
    """A strike's hits land together, so those beyond a ship's last are wasted."""
    fleet, place = day.fleets[day.strike.target], 0
    while place < fleet.count:
        ship, rating = day.ships[fleet.ships[place]], day.ratings[fleet.ships[place]]
        for _ in range(min(ship.incoming, rating.hits - ship.hits)):
            take_hit(day, day.strike.target, fleet.ships[place])
        ship.incoming = 0
        if ship.hits == rating.hits:
            remove_ship(fleet, place)
        else:
            place += 1
