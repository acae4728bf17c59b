"""Launching searches and strikes: each deck sends what doctrine asks of it, within its limits."""

from mcsim.core.hexes import arc_of, distance
from mcsim.core.jit import inlined, rule
from mcsim.core.sides import JAPAN
from mcsim.games.carrier_clashes.decks import can_fly
from mcsim.games.carrier_clashes.doctrine import bombers_held, strike_target
from mcsim.games.carrier_clashes.state import Clash
from mcsim.operations.contacts import ARCS, arc_rank, search_number, sight
from mcsim.operations.decks import force_of, form_up, is_bomber, join, new_wave
from mcsim.operations.doctrine import bombers_to_search
from mcsim.operations.movement import sky_at
from mcsim.operations.settings import Role
from mcsim.operations.state import NEVER, NOBODY, Battle, Deck, Duty, Force, Report, Sky, Status, is_surface
from mcsim.operations.umpire import For as Shared
from mcsim.operations.umpire import d12, pair


@inlined
def _merit(battle: Battle, u: int) -> int:
    """Scouts go first, then the bombers that a strike would miss least."""
    unit = battle.air[u]
    return 1000 * (unit.role == Role.SCOUT) + 100 * battle.planes[unit.group].light_load + unit.reach


@rule
def _rank_searchers(battle: Battle, force: Force, bombers: int) -> int:
    """List in `battle.chosen`, by merit, every ready scout and the best so many bombers."""
    count, room = 0, bombers
    for d in range(force.deck_count):
        deck = battle.decks[force.decks[d]]
        for i in range(deck.count if can_fly(battle, deck) else 0):
            u, unit = deck.units[i], battle.air[deck.units[i]]
            if not (unit.role == Role.SCOUT or (bombers and is_bomber(unit))) or unit.duty != Duty.READY:
                continue
            at, merit = count, _merit(battle, u)
            while at and _merit(battle, battle.chosen[at - 1]) < merit:
                battle.chosen[at] = battle.chosen[at - 1]
                at -= 1
            battle.chosen[at] = u
            room += unit.role == Role.SCOUT
            count = min(count + (merit > 0), room)
    return count


@rule
def send_searchers(battle: Battle, force: Force) -> int:
    """List in `battle.chosen` the air units that search, and count them."""
    own, briefing = battle.sides[force.side], battle.briefings[force.index]
    if briefing.search_ban and not NEVER < own.first_sighting < battle.now:
        return 0
    count = _rank_searchers(battle, force, bombers_to_search(battle.rules, own, force))
    for i in range(count):
        if briefing.single_arcs and i * battle.rules.search.arcs_per_unit >= ARCS - force.scouts:
            return i
        battle.air[battle.chosen[i]].duty, battle.air[battle.chosen[i]].until = Duty.SEARCH, battle.now + 1
    return count


@rule
def _search_for(battle: Battle, force: Force, searches: int, target: Force) -> None:
    """Roll each search whose arc holds the target. A bomber that finds it attacks: an armed search."""
    apart, own = distance(force.place, target.place), battle.sides[force.side]
    single = battle.briefings[force.index].single_arcs
    arcs = ARCS if single else battle.rules.doctrine[force.side].search_arcs
    rank = arc_rank(arc_of(force.place, own.threat), arc_of(force.place, target.place)) if apart else 0
    if rank >= arcs:
        return
    number = search_number(battle, force.side, target, apart)
    for search in range(rank, searches, arcs):
        flight = (search - force.scouts) // battle.rules.search.arcs_per_unit
        u = battle.chosen[flight] if flight >= 0 else NOBODY
        if apart > (force.scout_reach if u == NOBODY else battle.air[u].reach):
            continue
        if d12(battle, Shared.SEARCH, pair(force.id, target.id), search) <= number:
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
        if battle.briefings[force.index].single_arcs:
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
def _ready(battle: Battle, deck: Deck, role: int, apart: int, full_load: bool) -> int:
    """A ready unit of this role with the range. Without `full_load`, one that can fly with a light bomb."""
    found = NOBODY
    for i in range(deck.count):
        unit = battle.air[deck.units[i]]
        if (unit.role != role) | (unit.duty != Duty.READY) | (unit.reach < apart):
            continue
        plane = battle.planes[unit.group]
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
def choose_strike(clash: Clash, deck: Deck, apart: int, bombers: int, escorts: int) -> int:
    """List in `battle.chosen` a strike of up to so many units, taking each kind of bomber in turn."""
    battle = clash.battle
    limits = clash.ship_rules[deck.ship]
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
    bombers = ready = 0
    for i in range(deck.count):
        unit = battle.air[deck.units[i]]
        bombers += is_bomber(unit)
        ready += is_bomber(unit) & (unit.duty == Duty.READY)
    return ready - bombers_held(battle.rules, battle.sides[side], report, bombers)


@rule
def _longest_reach(battle: Battle, force: Force) -> int:
    reach = -1
    for d in range(force.deck_count):
        deck = battle.decks[force.decks[d]]
        if not can_fly(battle, deck):
            continue
        for i in range(deck.count):
            unit = battle.air[deck.units[i]]
            reach = max(reach, unit.reach if is_bomber(unit) & (unit.duty == Duty.READY) else -1)
    return reach


@rule
def launch_strikes(clash: Clash, side: int) -> None:
    """Each force sends what it can at the best target in reach. A deck launches one strike at a time."""
    battle = clash.battle
    own = battle.sides[side]
    if battle.now - own.last_report > battle.rules.fresh_hours and not own.strike_airfield:
        return
    for i in range(own.count):
        force = battle.forces[own.forces[i]]
        if force.deck_count == 0 or force.status != Status.ON_MAP:
            continue
        reach = _longest_reach(battle, force)
        target = strike_target(battle.rules, own, force, reach) if reach >= 0 else NOBODY
        if target == NOBODY:
            continue
        report = own.contacts[target].latest
        if sky_at(battle, report.place) == Sky.STORM:
            continue
        for d in range(force.deck_count):
            deck = battle.decks[force.decks[d]]
            able = deck.launched_at != battle.now and can_fly(battle, deck)
            bombers = _bombers_to_send(battle, side, deck, report) if able else 0
            if bombers > 0:
                chosen = choose_strike(clash, deck, distance(force.place, report.place), bombers, deck.count)
                form_up(battle, deck, chosen, target, report.place)


@rule
def launch_opening_strikes(clash: Clash, airfield: int) -> None:
    """A dive bomber, a torpedo bomber and a fighter from each carrier so ordered, whatever the weather."""
    battle = clash.battle
    place = battle.forces[airfield].place
    for d in range(battle.deck_count):
        deck = battle.decks[d]
        force = force_of(battle, deck)
        if battle.briefings[force.index].opening_strike and force.status == Status.ON_MAP:
            chosen = choose_strike(clash, deck, distance(force.place, place), 2, 1)
            form_up(battle, deck, chosen, airfield, place)


@rule
def can_open(battle: Battle) -> bool:
    """Whether every opening strike ordered is Japanese and in range, as `schema.check` demands."""
    for f in range(battle.force_count):
        briefing, miles = battle.briefings[f], 0
        if not briefing.opening_strike:
            continue
        if battle.forces[f].side != JAPAN:
            return False
        for i in range(briefing.first_start, briefing.first_start + briefing.start_count):
            miles = max(miles, battle.rules.map.hex_nm * distance(battle.starts[i], battle.rules.objective))
        for u in range(battle.air_count):
            radius = battle.planes[battle.air[u].group].radius_nm
            if battle.ships[battle.air[u].origin].force == f and miles > radius + battle.rules.map.hex_nm / 2:
                return False
    return True
