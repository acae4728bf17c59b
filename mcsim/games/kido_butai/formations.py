"""Flights and fleets: the short lists that a strike is fought between."""

from mcsim.core.jit import rule
from mcsim.games.kido_butai.state import NOBODY, Fleet, Flight, Result, Strike


@rule
def begin_strike(strike: Strike, side: int, target: int) -> None:
    strike.side, strike.target, strike.hits = side, target, 0
    for flight in (strike.bombers, strike.escorts, strike.cap):
        flight.count = flight.dummies = 0


@rule
def enlist(flight: Flight, unit: int, tag: int, low: bool) -> None:
    flyer = flight.flyers[flight.count]
    flight.count += 1
    flyer.id, flyer.tag, flyer.low = unit, tag, low
    flyer.result, flyer.engaged, flyer.fired = Result.FLYING, False, False


@rule
def remove_ship(fleet: Fleet, place: int) -> None:
    fleet.count -= 1
    for later in range(place, fleet.count):
        fleet.ships[later] = fleet.ships[later + 1]


@rule
def next_flying(flight: Flight, start: int) -> int:
    """The first squadron still in the attack, going round from `start`."""
    for step in range(flight.count):
        if flight.flyers[(start + step) % flight.count].result == Result.FLYING:
            return (start + step) % flight.count
    return NOBODY
