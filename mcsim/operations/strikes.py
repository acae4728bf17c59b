"""Doctrine: what each deck launches, and at what, within its strike limits."""

from mcsim.core.hexes import distance
from mcsim.core.jit import rule
from mcsim.operations.decks import force_of, is_bomber
from mcsim.operations.forces import can_fly, is_base
from mcsim.operations.ratings import Role
from mcsim.operations.state import NOBODY, Battle, Deck, Duty, Force, Report, Sky, Status
from mcsim.operations.targets import best_target
from mcsim.operations.waves import form_up
from mcsim.operations.weather import sky_at


@rule
def _ready(battle: Battle, deck: Deck, role: int, apart: int, full_load: bool) -> int:
    """A ready unit of this role with the range. Without `full_load`, one that can fly with a light bomb."""
    found = NOBODY
    for i in range(deck.count):
        unit = battle.air[deck.units[i]]
        plane = unit.plane
        if unit.duty != Duty.READY or plane.role != role or unit.reach < apart:
            continue
        if role == Role.FIGHTER and plane.garrison:
            continue
        if plane.light_load != full_load:
            return deck.units[i]
        if found == NOBODY and (full_load or plane.may_fly_light):
            found = deck.units[i]
    return found


@rule
def _choose(battle: Battle, u: int, position: int, light: bool) -> None:
    battle.air[u].duty, battle.air[u].light = Duty.STRIKE, light
    battle.chosen[position] = u


@rule
def choose_strike(battle: Battle, deck: Deck, apart: int, bombers: int, escorts: int) -> int:
    """List in `battle.chosen` a strike of up to so many units, taking each kind of bomber in turn."""
    limits = battle.ships[deck.ship].rules
    bombers = min(bombers, limits.strike_bombers, limits.strike_units)
    count = dive_bombers = 0
    before = -1
    while before < count < bombers:
        before = count
        for role in (Role.DIVE, Role.TORPEDO, Role.LEVEL):
            full_load = role != Role.DIVE or dive_bombers < limits.full_loads
            u = _ready(battle, deck, role, apart, full_load) if count < bombers else NOBODY
            if u != NOBODY:
                _choose(battle, u, count, not full_load)
                dive_bombers += role == Role.DIVE
                count += 1
    if count == 0:
        return 0
    for _ in range(min(escorts, limits.strike_units - count)):
        u = _ready(battle, deck, Role.FIGHTER, apart, True)
        if u == NOBODY:
            break
        _choose(battle, u, count, False)
        count += 1
    return count


@rule
def _bombers_to_send(battle: Battle, side: int, deck: Deck, report: Report) -> int:
    """Against anything but fleet carriers, a reserve stays aboard while they may yet appear."""
    bombers = ready = 0
    for i in range(deck.count):
        unit = battle.air[deck.units[i]]
        bombers += is_bomber(unit)
        ready += is_bomber(unit) and unit.duty == Duty.READY
    if report.seen.decks >= 2 or not battle.sides[side].carriers_unmet:
        return ready
    return ready - int(battle.rules.doctrine[side].reserve * bombers + 0.5)


@rule
def _longest_reach(battle: Battle, force: Force) -> int:
    reach = -1
    for d in range(force.deck_count):
        deck = battle.decks[force.decks[d]]
        if not can_fly(battle, deck):
            continue
        for i in range(deck.count):
            unit = battle.air[deck.units[i]]
            if unit.duty == Duty.READY and is_bomber(unit):
                reach = max(reach, unit.reach)
    return reach


@rule
def launch_strikes(battle: Battle, side: int) -> None:
    """Each force sends what it can at the best target in reach. A deck launches one strike at a time."""
    own, fresh = battle.sides[side], battle.rules.search.fresh_hours
    if battle.now - own.last_report > fresh and not own.strike_airfield:
        return
    for i in range(own.count):
        force = battle.forces[own.forces[i]]
        if force.deck_count == 0 or force.status != Status.ON_MAP:
            continue
        reach = _longest_reach(battle, force)
        stays_out = battle.rules.doctrine[side].withdraw_at == 0 and not is_base(force)
        if reach < 0 or stays_out:
            continue
        target = best_target(battle, side, force.place, reach, fresh, bool(own.strike_airfield))
        if target == NOBODY:
            continue
        report = own.contacts[target].latest
        if sky_at(battle, report.place) == Sky.STORM:
            continue
        for d in range(force.deck_count):
            deck = battle.decks[force.decks[d]]
            if deck.launched_at != battle.now and can_fly(battle, deck):
                bombers = _bombers_to_send(battle, side, deck, report)
                chosen = choose_strike(battle, deck, distance(force.place, report.place), bombers, deck.count)
                form_up(battle, deck, chosen, target, report.place)


@rule
def launch_opening_strikes(battle: Battle, airfield: int) -> None:
    """A dive bomber, a torpedo bomber and a fighter from each carrier so ordered, whatever the weather."""
    place = battle.forces[airfield].place
    for d in range(battle.deck_count):
        deck = battle.decks[d]
        force = force_of(battle, deck)
        if force.briefing.opening_strike and force.status == Status.ON_MAP:
            chosen = choose_strike(battle, deck, distance(force.place, place), 2, 1)
            form_up(battle, deck, chosen, airfield, place)
