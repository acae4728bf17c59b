"""Strikes in the air: forming up, and finding the target or not."""

from mcsim.core.hexes import distance
from mcsim.core.jit import rule
from mcsim.operations.contacts import sight, suspect, unmask
from mcsim.operations.decks import is_bomber
from mcsim.operations.events import Log, note
from mcsim.operations.forces import is_base, is_surface
from mcsim.operations.ratings import Mission, Role
from mcsim.operations.rolls import For, d12
from mcsim.operations.state import Battle, Deck, Duty, Force, Sky, Status, Wave


@rule
def new_wave(battle: Battle, wave_id: int, origin: Force, target: int, place: int) -> Wave:
    wave = battle.waves[battle.wave_count]
    battle.wave_count += 1
    wave.id, wave.origin, wave.target, wave.place = wave_id, origin.index, target, place
    wave.armed_search = False
    wave.count = 0
    return wave


@rule
def join(battle: Battle, wave: Wave, u: int, light: bool) -> None:
    unit = battle.air[u]
    unit.duty, unit.until = Duty.STRIKE, battle.now + battle.rules.flight.sortie_hours
    unit.light, unit.turned_back = light, False
    unit.stretched = distance(battle.forces[wave.origin].place, wave.place) >= unit.reach
    at = wave.count
    while at and is_bomber(unit) and not is_bomber(battle.air[wave.units[at - 1]]):
        wave.units[at] = wave.units[at - 1]
        at -= 1
    wave.units[at] = u
    wave.count += 1


@rule
def _wave_for(battle: Battle, wave_id: int, origin: Force, target: int, place: int) -> Wave:
    for w in range(battle.wave_count):
        if battle.waves[w].id == wave_id and battle.waves[w].target == target:
            return battle.waves[w]
    return new_wave(battle, wave_id, origin, target, place)


@rule
def form_up(battle: Battle, deck: Deck, chosen: int, target: int, place: int) -> None:
    """Send off the first `chosen` units of `battle.chosen`, whose bomb loads are set.

    They join their force's one wave, or fly alone, or arrive piecemeal: torpedo planes first, then level
    bombers, then dive bombers with the escort. Aircraft from an airfield always arrive piecemeal.
    """
    if chosen == 0:
        return
    ship, rules = battle.ships[deck.ship], battle.rules.flight
    force = battle.forces[ship.force]
    joined = d12(battle, For.JOIN_UP, ship.id, 0) <= rules.join_up[force.side]
    together = joined or d12(battle, For.KEEP_TOGETHER, ship.id, 0) <= rules.keep_together[force.side]
    bombers, escorted = 0, ship.id
    for role in (Role.TORPEDO, Role.LEVEL, Role.DIVE, Role.FIGHTER):
        for i in range(chosen):
            unit = battle.air[battle.chosen[i]]
            if unit.plane.role != role:
                continue
            if role != Role.FIGHTER:
                bombers += 1
                apart = is_base(force) or not together
                escorted = ship.id + 2 * role if apart else force.id if joined else ship.id
            join(battle, _wave_for(battle, escorted, force, target, place), battle.chosen[i], unit.light)
    deck.launched_at = battle.now
    tag = battle.forces[target].tag
    note(battle, Log.LAUNCH, force.side, place, deck.ship, tag, bombers, chosen - bombers)


@rule
def find_number(battle: Battle, side: int, target: Force, place: int) -> int:
    if target.status != Status.ON_MAP or target.sky == Sky.STORM:
        return 0
    rules = battle.rules.flight
    number = rules.find_target[side] - rules.find_per_hex * distance(place, target.place)
    return number - rules.find_cloud if target.sky == Sky.CLOUD else number


@rule
def _ships_in(battle: Battle, side: int, place: int, otherwise: int) -> int:
    own = battle.sides[side]
    for i in range(own.count):
        force = battle.forces[own.forces[i]]
        if force.place == place and is_surface(force) and force.count:
            return force.index
    return otherwise


@rule
def find_target(battle: Battle, wave: Wave) -> bool:
    """Whether the wave finds something to attack. If its target is gone, other ships in the hex will do."""
    origin, target = battle.forces[wave.origin], battle.forces[wave.target]
    if is_base(target):
        return target.status == Status.ON_MAP
    if target.status != Status.ON_MAP:
        wave.target = _ships_in(battle, target.side, wave.place, wave.target)
        target = battle.forces[wave.target]
    number = find_number(battle, origin.side, target, wave.place)
    found = number > 0 if wave.armed_search else d12(battle, For.FIND, wave.id, 0) <= number
    if not found:
        note(battle, Log.ASTRAY, origin.side, wave.place, origin.tag, target.tag, wave.count, 0)
        return False
    if target.mission == Mission.DECOY:
        unmask(battle, target)
        return False
    own = battle.sides[origin.side]
    if own.contacts[target.index].latest.hour != battle.now:
        sight(battle, origin, target, False)
    if not is_base(origin) and not wave.armed_search:
        suspect(battle, origin)  # The raiders' course gives away where they came from.
        own.has_struck = True
    return True
