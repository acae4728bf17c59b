"""A strike by either side: escorts against CAP, CAP against bombers, AA, and the attack."""

from mcsim.core.jit import rule
from mcsim.core.sides import ALLIES
from mcsim.games.kido_butai.events import Log, note
from mcsim.games.kido_butai.rolls import For, d6, roll
from mcsim.games.kido_butai.settings import Spread
from mcsim.games.kido_butai.state import ISLAND, NOBODY, Day, Fleet, Flight, Flyer, Result, Ship, Strike
from mcsim.games.kido_butai.tables import attack_hits, can_intercept, interception_result


@rule
def begin_strike(strike: Strike, side: int, target: int) -> None:
    strike.side, strike.target = side, target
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
def _next_flying(flight: Flight, start: int) -> int:
    """The first squadron still in the attack, going round from `start`."""
    for step in range(flight.count):
        if flight.flyers[(start + step) % flight.count].result == Result.FLYING:
            return (start + step) % flight.count
    return NOBODY


@rule
def _fire_at_fighter(day: Day, side: int, firer: Flyer, target: Flyer) -> None:
    pips = d6(day, For.DOGFIGHT, firer.id)
    firer.fired = True
    if pips >= day.rules.dogfight[side]:
        target.result = Result.SHOT_DOWN
    note(day, Log.DOGFIGHT, side, firer.tag, target.tag, pips, target.result)


@rule
def fight_escorts(day: Day) -> None:
    """Each escort ties up one CAP squadron. They fire at once, but low CAP cannot (clarification 7)."""
    strike, pairs = day.strike, 0
    for low in (not day.rules.cap.high_met_first, bool(day.rules.cap.high_met_first)):
        for c in range(strike.cap.count):
            defender = strike.cap.flyers[c]
            if defender.low == low and pairs < strike.escorts.count:
                escort = strike.escorts.flyers[pairs]
                pairs += 1
                defender.engaged = True
                _fire_at_fighter(day, strike.side, escort, defender)
                if low:
                    note(day, Log.NEUTRALISED, 1 - strike.side, defender.tag, 0, 0, 0)
                else:
                    _fire_at_fighter(day, 1 - strike.side, defender, escort)


@rule
def intercept(day: Day) -> None:
    """The rest of the CAP fire once each, going round the bombers."""
    strike, numbers, start = day.strike, day.rules.interception, 0
    for c in range(strike.cap.count):
        defender, b = strike.cap.flyers[c], _next_flying(strike.bombers, start)
        if b != NOBODY and not defender.engaged and can_intercept(defender.low, strike.diving):
            bomber, pips = strike.bombers.flyers[b], d6(day, For.INTERCEPT, defender.id)
            bomber.result = interception_result(pips, numbers.abort, numbers.kill)
            defender.fired = True
            start = b + 1
            note(day, Log.INTERCEPTION, 1 - strike.side, defender.tag, bomber.tag, pips, bomber.result)


@rule
def is_special(day: Day) -> bool:
    """Against a fleet with no CAP, or by dive bombers against low CAP only (clarification 6c)."""
    strike, special = day.strike, day.rules.special
    for c in range(strike.cap.count):
        defender = strike.cap.flyers[c]
        tied_up = defender.engaged and special.despite_engaged_cap
        if can_intercept(defender.low, strike.diving) and not tied_up:
            return False
    return strike.target != ISLAND and bool(special.against[1 - strike.side])


@rule
def _aa_dice(ship: Ship) -> int:
    return ship.rating.reduced_aa_dice if ship.hits else ship.rating.aa_dice


@rule
def _fire_flak(day: Day, ship: int, bomber: Flyer, pips: int) -> None:
    side = 1 - day.strike.side
    if pips >= day.rules.flak[side]:
        bomber.result = Result.ABORTED
    note(day, Log.FLAK, side, ship, bomber.tag, pips, bomber.result)


@rule
def random_target(day: Day, fleet: Fleet, bomber: Flyer) -> int:
    """Optional rule 10c. Leaving out a sunk ship's faces is the same as rolling again."""
    faces = 0
    for place in range(fleet.count):
        faces += day.ships[fleet.ships[place]].rating.target_faces
    pips, place = roll(day, For.TARGET, bomber.id, 0, faces), 0
    while pips > day.ships[fleet.ships[place]].rating.target_faces:
        pips -= day.ships[fleet.ships[place]].rating.target_faces
        place += 1
    return fleet.ships[place]


@rule
def regular_attack(day: Day) -> None:
    """Bombers are dealt to the ships from left to right. Each ship fires only at its own assailants."""
    strike, fleet, dealt = day.strike, day.fleets[day.strike.target], 0
    number = day.rules.attack.island if strike.target == ISLAND else day.rules.attack.carrier
    for b in range(strike.bombers.count):
        bomber = strike.bombers.flyers[b]
        if bomber.result != Result.FLYING:
            continue
        target = fleet.ships[dealt % fleet.count]
        dealt += 1
        if strike.side == ALLIES and day.rules.raids.random_targets:
            target = random_target(day, fleet, bomber)
        for shot in range(_aa_dice(day.ships[target])):
            if bomber.result == Result.FLYING:
                _fire_flak(day, target, bomber, roll(day, For.FLAK, bomber.id, shot, 6))
        if bomber.result == Result.FLYING:
            pips = d6(day, For.ATTACK, bomber.id)
            hits = attack_hits(pips, number, False)
            day.ships[target].incoming += hits
            note(day, Log.ATTACK, strike.side, bomber.tag, target, pips, hits)


@rule
def spread_hits(day: Day, fleet: Fleet, hits: int) -> None:
    """Deal out a special attack's hits from left to right, wasting none on a ship that is finished."""
    at_once = 1 if day.rules.special.spread == Spread.EVENLY else hits
    undealt = 0
    while hits != undealt:
        undealt = hits
        for place in range(fleet.count):
            ship = day.ships[fleet.ships[place]]
            taken = min(at_once, hits, ship.rating.hits - ship.hits - ship.incoming)
            ship.incoming += taken
            hits -= taken


@rule
def special_attack(day: Day) -> None:
    """Every ship fires AA, each hit aborting a bomber. The rest attack the whole fleet."""
    strike, fleet, total = day.strike, day.fleets[day.strike.target], 0
    note(day, Log.UNOPPOSED, strike.side, strike.target, 0, 0, 0)
    for place in range(fleet.count):
        ship = day.ships[fleet.ships[place]]
        for shot in range(_aa_dice(ship)):
            b = _next_flying(strike.bombers, 0)
            if b != NOBODY:
                pips = roll(day, For.FLAK, ship.id, shot, 6)
                _fire_flak(day, fleet.ships[place], strike.bombers.flyers[b], pips)
    for b in range(strike.bombers.count):
        bomber = strike.bombers.flyers[b]
        if bomber.result == Result.FLYING:
            hits = attack_hits(d6(day, For.ATTACK, bomber.id), 0, True)
            total += hits
            note(day, Log.SPECIAL_ATTACK, strike.side, bomber.tag, strike.target, hits, 0)
    spread_hits(day, fleet, total)


@rule
def fight(day: Day) -> bool:
    """Fight `day.strike`, leaving its hits `incoming`. The answer is whether the attack was special."""
    fight_escorts(day)
    intercept(day)
    special = is_special(day)
    if special:
        special_attack(day)
    else:
        regular_attack(day)
    return special
