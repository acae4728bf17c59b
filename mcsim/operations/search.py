"""Searching by air, in 60-degree arcs fanned out from the threat, and by lookouts within a hex."""

from mcsim.core.hexes import arc_of, distance
from mcsim.core.jit import rule
from mcsim.operations.contacts import sight
from mcsim.operations.decks import is_bomber
from mcsim.operations.forces import can_fly, is_base, is_surface
from mcsim.operations.ratings import Mission, Role
from mcsim.operations.rolls import For, d12, pair
from mcsim.operations.state import NEVER, NOBODY, Battle, Duty, Force, Sky, Status
from mcsim.operations.waves import join, new_wave

ARCS = 6


@rule
def arc_rank(axis: int, arc: int) -> int:
    """An arc's place in the order of searching: the axis first, then each side of it in turn."""
    turn = (arc - axis) % ARCS
    return 0 if turn == 0 else 2 * turn - 1 if turn <= 3 else 2 * (ARCS - turn)


@rule
def _best_scout(battle: Battle, force: Force, bombers_too: bool) -> int:
    """Scouts go first, then the bombers that a strike would miss least."""
    best, most = NOBODY, 0
    for d in range(force.deck_count):
        deck = battle.decks[force.decks[d]]
        if not can_fly(battle, deck):
            continue
        for i in range(deck.count):
            unit = battle.air[deck.units[i]]
            scout = unit.plane.role == Role.SCOUT
            if unit.duty == Duty.READY and (scout or (bombers_too and is_bomber(unit))):
                merit = 1000 * scout + 100 * unit.plane.light_load + unit.reach
                if merit > most:
                    best, most = deck.units[i], merit
    return best


@rule
def send_searchers(battle: Battle, force: Force) -> int:
    """List in `battle.chosen` the air units that search, and count them."""
    own = battle.sides[force.side]
    if force.briefing.search_ban and not NEVER < own.first_sighting < battle.now:
        return 0
    carriers_located = battle.now - own.carriers_seen_at <= battle.rules.search.fresh_hours
    bombers = 0 if carriers_located or is_base(force) else battle.rules.doctrine[force.side].search_units
    count = 0
    while count * battle.rules.search.arcs_per_unit < ARCS - force.scouts or not force.briefing.single_arcs:
        u = _best_scout(battle, force, bombers > 0)
        if u == NOBODY:
            break
        unit = battle.air[u]
        bombers -= is_bomber(unit)
        unit.duty, unit.until = Duty.SEARCH, battle.now + 1
        battle.chosen[count] = u
        count += 1
    return count


@rule
def search_number(battle: Battle, side: int, target: Force, apart: int) -> int:
    rules = battle.rules.search
    number = rules.aircraft[side] - apart * battle.rules.map.hex_nm // rules.falloff_nm
    if battle.now - battle.sides[side].contacts[target.index].looked_at <= rules.fresh_hours:
        number += rules.shadowing
    return number - rules.cloud if target.sky == Sky.CLOUD else number


@rule
def _search_for(battle: Battle, force: Force, searches: int, target: Force) -> None:
    """Roll each search whose arc holds the target. A bomber that finds it attacks: an armed search."""
    apart, own = distance(force.place, target.place), battle.sides[force.side]
    arcs = ARCS if force.briefing.single_arcs else battle.rules.doctrine[force.side].search_arcs
    rank = arc_rank(arc_of(force.place, own.threat), arc_of(force.place, target.place)) if apart else 0
    if rank >= arcs:
        return
    for search in range(rank, searches, arcs):
        flight = (search - force.scouts) // battle.rules.search.arcs_per_unit
        u = battle.chosen[flight] if flight >= 0 else NOBODY
        if apart > (force.scout_reach if u == NOBODY else battle.air[u].reach):
            continue
        number = search_number(battle, force.side, target, apart)
        if d12(battle, For.SEARCH, pair(force.id, target.id), search) <= number:
            sight(battle, force, target, True)
            armed = u != NOBODY and is_bomber(battle.air[u]) and battle.air[u].duty == Duty.SEARCH
            if armed and target.status == Status.ON_MAP:
                wave = new_wave(battle, battle.air[u].id, force, target.index, target.place)
                wave.armed_search = True
                join(battle, wave, u, True)
            return


@rule
def search_by_air(battle: Battle) -> None:
    """Every force searches toward the threat, as its side last appraised it."""
    for f in range(battle.force_count):
        force = battle.forces[f]
        if force.status != Status.ON_MAP or force.sky == Sky.STORM:
            continue
        units = send_searchers(battle, force) if force.deck_count else 0
        searches = force.scouts + units * battle.rules.search.arcs_per_unit
        if searches == 0:
            continue
        if force.briefing.single_arcs:
            searches = min(searches, ARCS)
        own, enemy, reach = battle.sides[force.side], battle.sides[1 - force.side], force.scout_reach
        for i in range(units):
            reach = max(reach, battle.air[battle.chosen[i]].reach)
        for i in range(enemy.count):
            target = battle.forces[enemy.forces[i]]
            if not is_surface(target) or distance(force.place, target.place) > reach:
                continue
            if own.contacts[target.index].latest.hour != battle.now and target.sky != Sky.STORM:
                _search_for(battle, force, searches, target)


@rule
def lookouts_meet(battle: Battle, first: Force, second: Force) -> bool:
    """Whether two enemy forces in one hex come in sight. Each then reports any surface ships it sees."""
    rules = battle.rules.search
    number = rules.lookouts_day if battle.daylight and first.sky != Sky.STORM else rules.lookouts_night
    if d12(battle, For.LOOKOUTS, pair(first.id, second.id), 0) > number:
        return False
    for observer, target in ((first, second), (second, first)):
        if observer.mission != Mission.DECOY and is_surface(target):
            sight(battle, observer, target, False)
    return first.mission != Mission.DECOY and second.mission != Mission.DECOY
