"""CAP: over a fighter's own force, and under CAP 2 over other ships, with its transit and endurance."""

from mcsim.core.hexes import distance
from mcsim.core.jit import rule
from mcsim.games.flat_top.doctrine import hour_of_day, need_of_cover, share_out_fighters
from mcsim.games.flat_top.state import Fray
from mcsim.games.flat_top.strikes import flying_hours
from mcsim.operations.decks import force_of
from mcsim.operations.ratings import Role
from mcsim.operations.state import NOBODY, Deck, Duty, Force, is_surface


@rule
def _cap_range(fray: Fray, u: int) -> int:
    return fray.planes[u].patrol_nm // fray.battle.rules.map.hex_nm or fray.battle.air[u].reach // 2


@rule
def _is_away(fray: Fray, u: int) -> bool:
    return fray.battle.air[u].duty == Duty.CAP and fray.patrols[u].post != 0


@rule
def _ward_of(fray: Fray, force: Force, reach: int) -> int:
    """The friendly force in reach that most needs distant CAP, if any."""
    battle, own = fray.battle, fray.battle.sides[force.side]
    neediest, most = NOBODY, 0
    for i in range(own.count):
        ward = battle.forces[own.forces[i]]
        allowed = fray.rules.optional.distant_cap or ward.place == battle.rules.objective
        in_reach = allowed and is_surface(ward) and 0 < distance(force.place, ward.place) <= reach
        if in_reach and need_of_cover(ward) > most:
            neediest, most = ward.index, need_of_cover(ward)
    return neediest


@rule
def post_at(fray: Fray, u: int, place: int, arrives: int, transit: int) -> None:
    """Put a factor on CAP over a distant hex, until it must leave to be home on time."""
    unit, patrol = fray.battle.air[u], fray.patrols[u]
    unit.duty, unit.turned_back, fray.hangars[unit.deck].has_sent_cap_away = Duty.CAP, False, True
    patrol.post, patrol.ward, patrol.second_box = place, NOBODY, False
    patrol.arrives, patrol.leaves, patrol.transit = arrives, unit.until - transit, transit


@rule
def _send_out(fray: Fray, u: int, force: Force) -> bool:
    """Under CAP 2 it flies out as a strike does, and stays as long as its endurance and the light allow."""
    battle = fray.battle
    ward = _ward_of(fray, force, _cap_range(fray, u))
    if ward == NOBODY:
        return False
    place, transit, aloft = battle.forces[ward].place, 0, 1
    if fray.rules.optional.distant_cap:
        transit = flying_hours(fray, distance(force.place, place))
        endurance = fray.planes[u].patrol_turns * battle.rules.turn_hours
        aloft = min(endurance, fray.rules.daylight.dusk - hour_of_day(fray.rules, battle.now))
    if aloft <= 2 * transit:
        return False
    battle.air[u].until = battle.now + aloft
    post_at(fray, u, place, battle.now + transit, transit)
    fray.patrols[u].ward = ward
    return True


@rule
def follow_wards(fray: Fray, deck: Deck) -> None:
    """Distant CAP keeps with its ships while they stay in its range, and no more turns from home."""
    battle = fray.battle
    for i in range(deck.count):
        u, patrol = deck.units[i], fray.patrols[deck.units[i]]
        if _is_away(fray, u) and patrol.ward != NOBODY and is_surface(battle.forces[patrol.ward]):
            place = battle.forces[patrol.ward].place
            apart = distance(force_of(battle, deck).place, place)
            if apart <= _cap_range(fray, u) and flying_hours(fray, apart) <= patrol.transit:
                patrol.post = place


@rule
def fly_cap(fray: Fray, d: int) -> None:
    battle, deck, hangar = fray.battle, fray.battle.decks[d], fray.hangars[d]
    force = force_of(battle, deck)
    may_cover = fray.rules.optional.distant_cap or fray.tasks[force.index].covers
    overhead, spare = share_out_fighters(battle.rules, battle.sides[force.side], hangar, may_cover)
    for i in range(deck.count if fray.rules.optional.distant_cap else 0):
        spare -= _is_away(fray, deck.units[i])
    for i in range(deck.count):
        u = deck.units[i]
        unit = battle.air[u]
        if unit.role != Role.FIGHTER or unit.duty != Duty.READY:
            continue
        if overhead:
            overhead -= 1
        elif spare > 0:
            spare -= 1
            if _send_out(fray, u, force) or hangar.bombers:
                continue
        else:
            break
        unit.duty, unit.until, unit.turned_back = Duty.CAP, battle.now + 1, False
        fray.patrols[u].post, fray.patrols[u].second_box = 0, False
